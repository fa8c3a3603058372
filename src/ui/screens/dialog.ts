// Questions asked in a box over a screen.

import { characters, width } from "../../base/text.ts";
import type { App } from "../app.ts";
import { type Canvas, type Line, lineWidth } from "../terminal/canvas.ts";
import { type Key, shortcutOf, textOf } from "../terminal/keys.ts";
import type { Draw } from "../terminal/terminal.ts";
import { centred, drawKeys, drawPanel, flow, type KeyHint } from "./frame.ts";

const TEXT_COLUMNS = 56;
/** A longer list scrolls. */
const MOST_OPTIONS = 17;
const LONGEST_ENTRY = 200;

export interface Question {
  readonly title: string;
  readonly text?: string;
}

function drawDialog(
  canvas: Canvas,
  { title, text }: Question,
  below: readonly Line[],
  keys: readonly KeyHint[],
): Canvas {
  const lines = [[], ...(text ? [...flow([text], TEXT_COLUMNS), []] : []), ...below, []];
  const columns = Math.max(30, width(title) + 2, ...lines.map(lineWidth));
  canvas.fade();
  canvas.clear(centred(canvas, columns + 8, lines.length + 2));
  const inside = drawPanel(canvas, centred(canvas, columns + 6, lines.length + 2), title, "accent");
  canvas.writeLines({ ...inside, x: inside.x + 1, width: inside.width - 1 }, lines);
  drawKeys(canvas, keys);
  return canvas;
}

/** A line of a list, marked by more than colour when the cursor is on it. */
export function optionLine(label: string, chosen: boolean): Line {
  return chosen
    ? [
        ["▸", "accent"],
        [` ${label} `, "chosen"],
      ]
    : [`  ${label} `];
}

/** Moves a cursor through `length` entries, round from either end to the other. */
export function stepCursor(cursor: number, key: Key, length: number): number {
  const step = ["down", "right", "tab"].includes(key) ? 1 : ["up", "left", "backtab"].includes(key) ? -1 : 0;
  return (cursor + step + length) % length;
}

/** Returns the chosen option, or null on Esc. With `shortcuts`, an option's first letter chooses it. */
export async function pickOption<T extends string>(
  app: App,
  backdrop: Draw,
  question: Question,
  options: readonly T[],
  shortcuts = false,
): Promise<T | null> {
  const keys: KeyHint[] = [
    ["↑↓", "choose"],
    ["Enter", "confirm"],
    ["Esc", "back"],
  ];
  for (let cursor = 0; ; ) {
    const first = Math.max(0, Math.min(cursor - (MOST_OPTIONS >> 1), options.length - MOST_OPTIONS));
    const lines = options.map((option, i) => optionLine(option, i === cursor)).slice(first, first + MOST_OPTIONS);
    const key = await app.terminal.present((size) => drawDialog(backdrop(size), question, lines, keys));
    if (key === "escape") return null;
    if (key === "enter") return options[cursor]!;
    const typed = shortcuts ? options.find((option) => option[0]!.toLowerCase() === shortcutOf(key)) : undefined;
    if (typed) return typed;
    cursor = stepCursor(cursor, key, options.length);
  }
}

/** The cursor starts on No, so that a hurried Enter loses nothing. Y and N answer at once. */
export async function askYesNo(app: App, backdrop: Draw, question: Question): Promise<boolean> {
  return (await pickOption(app, backdrop, question, ["No", "Yes"], true)) === "Yes";
}

/** Waits for any key. */
export async function notify(app: App, backdrop: Draw, question: Question): Promise<void> {
  await app.terminal.present((size) =>
    drawDialog(backdrop(size), { title: question.title }, flow([question.text ?? ""], TEXT_COLUMNS), [
      ["Any key", "go on"],
    ]),
  );
}

/** `text` after a key that may edit it. */
export function edited(text: string, key: Key): string {
  if (key === "backspace") return characters(text).slice(0, -1).join("");
  if (key === "ctrl-u") return "";
  return characters(text + textOf(key))
    .slice(0, LONGEST_ENTRY)
    .join("");
}

/** The end of what is being typed, with a cursor, in at most `columns`. */
export function entryLine(text: string, columns: number): Line {
  const shown = characters(text);
  while (width(shown.join("")) > columns - 3) shown.shift();
  return [["> ", "accent"], shown.join(""), [" ", "caret"]];
}

/** Asks for a line of text until `fault` finds nothing wrong with it. Returns it trimmed, or null on Esc. */
export async function askText(
  app: App,
  backdrop: Draw,
  question: Question,
  initial = "",
  fault: (text: string) => string | null = () => null,
): Promise<string | null> {
  const keys: KeyHint[] = [
    ["Enter", "confirm"],
    ["Ctrl-U", "clear"],
    ["Esc", "back"],
  ];
  let text = initial;
  let complaint: string | null = null;
  for (;;) {
    const lines = [
      entryLine(text, TEXT_COLUMNS),
      [" ".repeat(TEXT_COLUMNS)],
      ...(complaint ? flow([[complaint, "alarm"]], TEXT_COLUMNS) : []),
    ];
    const key = await app.terminal.present((size) => drawDialog(backdrop(size), question, lines, keys));
    if (key === "escape") return null;
    text = edited(text, key);
    complaint = key !== "enter" ? null : text.trim() === "" ? "Type something first." : fault(text.trim());
    if (key === "enter" && complaint === null) return text.trim();
  }
}
