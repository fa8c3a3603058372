// The row of keys at the foot of a screen, each of which is also a button.

import { width } from "../../base/text.ts";
import type { Canvas } from "../terminal/canvas.ts";
import { isCharacter, type Key } from "../terminal/keys.ts";
import { CLICK, type Gestures } from "../terminal/mouse.ts";
import { panelColour } from "./boxes.ts";

/** A click presses the keys that the label names, or else `click`. */
export type KeyHint = readonly [label: string, does: string, click?: Key];

export const CHOOSING_KEYS: readonly KeyHint[] = [
  ["↑↓", "choose"],
  ["Enter", "confirm"],
  ["Esc", "back"],
];
export const TYPING_KEYS: readonly KeyHint[] = [
  ["Enter", "confirm"],
  ["Ctrl-U", "clear"],
  ["Esc", "back"],
];

const LABELLED_KEYS: Readonly<Record<string, Key>> = {
  "↑": "up",
  "↓": "down",
  "←": "left",
  "→": "right",
  Enter: "enter",
  Esc: "escape",
  Tab: "tab",
  "Shift-Tab": "backtab",
  Space: " ",
  Home: "home",
  End: "end",
  PgUp: "pageup",
  PgDn: "pagedown",
  Del: "delete",
  Backspace: "backspace",
  Arrows: "right",
  "a-z": ":",
};

/** Keys that are pressed several times in a row, to move about or to count. */
const REPEATED = /^((shift-)?(up|down|left|right)|page(up|down)|backspace|[<>[\]+-])$/;

const button = (click: Key): Gestures => ({ click, repeats: REPEATED.test(click) });

function keyOfLabel(label: string): Key {
  if (Object.hasOwn(LABELLED_KEYS, label)) return LABELLED_KEYS[label]!;
  return isCharacter(label) || label.startsWith("Ctrl-") ? label.toLowerCase() : CLICK;
}

/** Writes a hint as a button, and returns the column after it. Each key of a label such as "←→" is a button too. */
function drawHint(canvas: Canvas, x: number, y: number, [label, does, click]: KeyHint): number {
  const end = canvas.write(x, y, [[label, "accent"], ` ${does}`]);
  const area = { x, y, width: end - x, height: 1 };
  const parts = [...label.matchAll(/[↑↓←→]|[^ ↑↓←→]+/g)];
  // Of "Shift+←→", only the arrows say which key is meant.
  const shift = label.startsWith("Shift+") ? "shift-" : "";
  canvas.region(area, button(click ?? (shift ? CLICK : keyOfLabel(parts.at(-1)?.[0] ?? ""))));
  for (const { 0: part, index } of click ? [] : parts.slice(shift ? 1 : 0))
    canvas.region({ x: x + index, y, width: part.length, height: 1 }, button(shift + keyOfLabel(part)));
  if (canvas.isPointedAt(area)) canvas.tint({ ...area, x: x - 1, width: area.width + 2 }, canvas.palette.accent, 0.25);
  return end;
}

/** A row of hints, by default the bottom one. Those that do not fit are left out from the end. */
export function drawKeys(canvas: Canvas, hints: readonly KeyHint[], y = canvas.height - 1): void {
  canvas.clear({ x: 0, y, width: canvas.width, height: 1 }, panelColour(canvas));
  let x = 1;
  for (const hint of hints) {
    if (x + width(`${hint[0]} ${hint[1]}`) > canvas.width) return;
    x = drawHint(canvas, x, y, hint) + 2;
  }
}
