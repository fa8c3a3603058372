/**
 * A typed character, a name such as "up", "shift-left", "enter", "escape" or "ctrl-r", pasted text (see `textOf`),
 * or a name that a screen gave to a region of its own.
 */
export type Key = string;

const PASTE = "paste:";

/** Whether a key is a character to type, not a name. */
export function isCharacter(key: Key): boolean {
  return key.length <= 2 && [...key].length === 1;
}

export function pasteKey(text: string): Key {
  return PASTE + text;
}

/** What was pasted, with its line breaks and tabs, or null for any other key. */
export function pasteOf(key: Key): string | null {
  return key.startsWith(PASTE) ? key.slice(PASTE.length) : null;
}

/** What a key adds to a line of text: its character, all that was pasted, or nothing. */
export function textOf(key: Key): string {
  return isCharacter(key) ? key : (pasteOf(key) ?? "").replace(/\n+$/, "").replace(/[\n\t]+/g, " ");
}

const LATIN = "qwertyuiopasdfghjklzxcvbnm[]";
/** What the same keys type in Russian, Ukrainian, Greek, Hebrew and Korean. A space marks one that types no letter. */
const LAYOUTS = [
  "йцукенгшщзфывапролдячсмитьхъ",
  "           і               ї",
  " ςερτυθιοπασδφγηξκλζχψωβνμ",
  "  קראטוןםפשדגכעיחלךזסבהנמצ",
  "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
];

/** The key as a shortcut: a letter is the small Latin one, whatever Caps Lock and the layout made of it. */
export function shortcutOf(key: Key): Key {
  if (!isCharacter(key) || key === " ") return key;
  const small = key.toLowerCase();
  const layout = LAYOUTS.find((letters) => letters.includes(small));
  // Input methods type Latin letters and digits in their full-width forms.
  return layout ? LATIN[layout.indexOf(small)]! : /[！-～]/.test(small) ? small.normalize("NFKC") : small;
}

/** The top row from 0 to 9, and what it types without Shift in France and Belgium. */
const DIGIT_ROWS = ["0123456789", "à&é\"'(-è_ç", "      §"];

/** The digit on a key, or null. On AZERTY "-" is 6, so "-" must do nothing that a slip would regret. */
export function digitOf(key: Key): number | null {
  const typed = shortcutOf(key);
  const row = isCharacter(typed) && typed !== " " ? DIGIT_ROWS.find((keys) => keys.includes(typed)) : undefined;
  return row ? row.indexOf(typed) : null;
}

/** The numbers in a region's key: [3, 4] for "tile:3,4" and the name "tile". Null for any other key. */
export function numbersOf(key: Key, name: string): number[] | null {
  if (!key.startsWith(`${name}:`)) return null;
  return key
    .slice(name.length + 1)
    .split(",")
    .map(Number);
}

const ARROWS: ReadonlyMap<Key, readonly [across: number, down: number]> = new Map([
  ["up", [0, -1]],
  ["down", [0, 1]],
  ["left", [-1, 0]],
  ["right", [1, 0]],
]);

/** The way an arrow key points, or undefined for any other key. */
export function arrowOf(key: Key): readonly [across: number, down: number] | undefined {
  return ARROWS.get(key);
}

/** Apple's Terminal sends Shift only with Left and Right, so the brackets stand in for it with Up and Down. */
const SHIFTED: ReadonlyMap<Key, Key> = new Map([
  ...[...ARROWS.keys()].map((arrow) => [`shift-${arrow}`, arrow] as const),
  ["[", "up"],
  ["]", "down"],
]);

/** The arrow key that was pressed with Shift, or undefined for any other key. */
export function shiftedArrowOf(key: Key): Key | undefined {
  return SHIFTED.get(shortcutOf(key));
}
