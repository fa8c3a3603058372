import { hasControl } from "../../base/text.ts";

/** A typed character, or a name such as "up", "shift-left", "enter", "escape" or "ctrl-r". */
export type Key = string;

const ESC = "\x1b";

/** The first sequence of each key is the one that `sequenceOf` gives. */
const SEQUENCES: Readonly<Record<Key, readonly string[]>> = {
  up: [`${ESC}[A`, `${ESC}OA`],
  down: [`${ESC}[B`, `${ESC}OB`],
  right: [`${ESC}[C`, `${ESC}OC`],
  left: [`${ESC}[D`, `${ESC}OD`],
  "shift-up": [`${ESC}[1;2A`],
  "shift-down": [`${ESC}[1;2B`],
  "shift-right": [`${ESC}[1;2C`],
  "shift-left": [`${ESC}[1;2D`],
  home: [`${ESC}[H`, `${ESC}OH`, `${ESC}[1~`, `${ESC}[7~`],
  end: [`${ESC}[F`, `${ESC}OF`, `${ESC}[4~`, `${ESC}[8~`],
  pageup: [`${ESC}[5~`],
  pagedown: [`${ESC}[6~`],
  delete: [`${ESC}[3~`],
  backtab: [`${ESC}[Z`],
  escape: [ESC],
  enter: ["\r", "\n", "\r\n", `${ESC}OM`],
  tab: ["\t"],
  backspace: ["\x7f", "\b"],
};
const NAMES = new Map(Object.entries(SEQUENCES).flatMap(([key, all]) => all.map((sequence) => [sequence, key])));
const TOKEN = new RegExp(`${ESC}\\[[0-?]*[ -/]*[@-~]|${ESC}O[A-Z]|\r\n|.`, "gsu");
const UNFINISHED = new RegExp(`${ESC}(\\[[0-?]{0,16}|O)?$`);

/** How much of the end of `input` may be the start of a longer sequence. */
export function unfinishedLength(input: string): number {
  return UNFINISHED.exec(input)?.[0].length ?? 0;
}

/** Sequences that we have no name for are dropped. */
export function parseKeys(input: string): Key[] {
  return (input.match(TOKEN) ?? []).flatMap((token) => {
    const name = NAMES.get(token);
    if (name) return [name];
    if (token.length === 1 && token >= "\x01" && token <= "\x1a")
      return [`ctrl-${String.fromCharCode(token.charCodeAt(0) + 96)}`];
    return hasControl(token) ? [] : [token];
  });
}

/** Whether a key is a character to type, not a name. */
export function isCharacter(key: Key): boolean {
  return [...key].length === 1;
}

/** What a terminal sends for a key. */
export function sequenceOf(key: Key): string {
  if (key.startsWith("ctrl-")) return String.fromCharCode(key.charCodeAt(5) - 96);
  return SEQUENCES[key]?.[0] ?? key;
}

const ARROWS: Readonly<Record<Key, readonly [across: number, down: number]>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

/** The way an arrow key points, or undefined for any other key. */
export function arrowOf(key: Key): readonly [across: number, down: number] | undefined {
  return ARROWS[key];
}
