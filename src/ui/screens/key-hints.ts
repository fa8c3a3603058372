// The row of keys at the foot of a screen, each of which is also a button.

import { message, type Value } from "../../base/message.ts";
import { width } from "../../base/text.ts";
import type { Words } from "../../base/words.ts";
import type { Canvas } from "../terminal/canvas.ts";
import { isCharacter, type Key } from "../terminal/keys.ts";
import { CLICK, type Gestures } from "../terminal/mouse.ts";
import { panelColour } from "./boxes.ts";

/**
 * `keys` is a notation, the same in every language, such as "Enter", "←→" or "Home End". `keyCaps` puts it into words.
 * A click presses the keys that it names, or else `click`.
 */
export type KeyHint = readonly [keys: string, does: Value, click?: Key];

export const ANY_KEY = "Any key";

export const CHOOSING_KEYS: readonly KeyHint[] = [
  ["↑↓", message("does-choose")],
  ["Enter", message("does-confirm")],
  ["Esc", message("does-back")],
];
export const TYPING_KEYS: readonly KeyHint[] = [
  ["Enter", message("does-confirm")],
  ["Ctrl-U", message("does-clear")],
  ["Esc", message("does-back")],
];

/** For each word of the notation, what it is called and the key that it stands for. */
const NAMED_KEYS: ReadonlyMap<string, readonly [name: Value, key: Key]> = new Map([
  ["↑", ["↑", "up"]],
  ["↓", ["↓", "down"]],
  ["←", ["←", "left"]],
  ["→", ["→", "right"]],
  ["a-z", ["a-z", ":"]],
  ["Enter", [message("key-enter"), "enter"]],
  ["Esc", [message("key-escape"), "escape"]],
  ["Tab", [message("key-tab"), "tab"]],
  ["Shift-Tab", [message("key-shift-tab"), "backtab"]],
  ["Space", [message("key-space"), " "]],
  ["Home", [message("key-home"), "home"]],
  ["End", [message("key-end"), "end"]],
  ["PgUp", [message("key-page-up"), "pageup"]],
  ["PgDn", [message("key-page-down"), "pagedown"]],
  ["Del", [message("key-delete"), "delete"]],
  ["Backspace", [message("key-backspace"), "backspace"]],
  ["Arrows", [message("key-arrows"), "right"]],
  ["Shift+", [message("key-shift"), CLICK]],
  ["Shift+arrow", [message("key-shift-arrow"), CLICK]],
  ["Mouse", [message("key-mouse"), CLICK]],
  ["Paste", [message("key-paste"), CLICK]],
  [ANY_KEY, [message("key-any"), CLICK]],
]);

/** Keys that are pressed several times in a row, to move about or to count. */
const REPEATED = /^((shift-)?(up|down|left|right)|page(up|down)|backspace|[<>[\]+-])$/;

const button = (click: Key): Gestures => ({ click, repeats: REPEATED.test(click) });

/** One key of a notation, or with no `key` what stands between two. */
interface Cap {
  readonly text: string;
  readonly key: Key | null;
}

function capsOf(words: Words, keys: string): Cap[] {
  return (keys === ANY_KEY ? [keys] : (keys.match(/[↑↓←→]|,? +|(?:(?!, )[^ ↑↓←→])+/g) ?? [])).map((part) => {
    const known = NAMED_KEYS.get(part);
    if (known) return { text: words.tell(known[0]), key: known[1] };
    if (part.startsWith("Ctrl-"))
      return { text: words.say("key-control", { key: part.slice(5) }), key: part.toLowerCase() };
    return { text: part, key: part.endsWith(" ") ? null : isCharacter(part) ? part.toLowerCase() : CLICK };
  });
}

/** A notation such as "Home End" as the player's keyboard has it. */
export function keyCaps(words: Words, keys: string): string {
  return capsOf(words, keys)
    .map(({ text }) => text)
    .join("");
}

/** The columns that a hint takes. */
export const hintWidth = (words: Words, [keys, does]: KeyHint): number =>
  width(`${keyCaps(words, keys)} ${words.tell(does)}`);

/** Writes a hint as a button, and returns the column after it. Each key of one such as "←→" is a button too. */
function drawHint(canvas: Canvas, x: number, y: number, [keys, does, click]: KeyHint): number {
  const { words } = canvas;
  const caps = capsOf(words, keys);
  const end = canvas.write(x, y, [[keyCaps(words, keys), "accent"], ` ${words.tell(does)}`]);
  const area = { x, y, width: end - x, height: 1 };
  // Of "Shift+←→", only the arrows say which key is meant.
  const shift = keys.startsWith("Shift+") ? "shift-" : "";
  canvas.region(area, button(click ?? (shift ? CLICK : (caps.at(-1)?.key ?? CLICK))));
  let left = x;
  for (const { text, key } of click ? [] : caps) {
    if (key && !(shift && left === x))
      canvas.region({ x: left, y, width: width(text), height: 1 }, button(shift + key));
    left += width(text);
  }
  if (canvas.isPointedAt(area)) canvas.tint({ ...area, x: x - 1, width: area.width + 2 }, canvas.palette.accent, 0.25);
  return end;
}

/** Hints are left out from the end until the rest fit, but the way out and the way to all the keys go last. */
function fitting(words: Words, hints: readonly KeyHint[], columns: number): readonly KeyHint[] {
  if (hints.reduce((sum, hint) => sum + hintWidth(words, hint) + 2, -2) <= columns) return hints;
  const spare = hints.findLastIndex(([keys]) => keys !== "Esc" && keys !== "?");
  return fitting(words, hints.toSpliced(spare, 1), columns);
}

/** A row of hints, by default the bottom one. Returns the first free column. */
export function drawKeys(canvas: Canvas, hints: readonly KeyHint[], y = canvas.height - 1): number {
  canvas.clear({ x: 0, y, width: canvas.width, height: 1 }, panelColour(canvas));
  let x = 1;
  for (const hint of fitting(canvas.words, hints, Math.max(0, canvas.width - 1))) x = drawHint(canvas, x, y, hint) + 2;
  return x;
}
