// Questions asked in a box over a screen.

import { width } from "../../base/text.ts";
import type { App } from "../app.ts";
import { type Canvas, type Line, lineWidth } from "../terminal/canvas.ts";
import { type Key, numbersOf, shortcutOf } from "../terminal/keys.ts";
import type { Draw } from "../terminal/terminal.ts";
import { centred, drawPanel } from "./boxes.ts";
import { flow } from "./flow.ts";
import { CHOOSING_KEYS, drawKeys, type KeyHint, TYPING_KEYS } from "./key-hints.ts";
import { TextEntry } from "./text-entry.ts";

const TEXT_COLUMNS = 56;
/** A longer list scrolls. */
const MOST_OPTIONS = 17;
const LONGEST_ENTRY = 200;

export interface Question {
  readonly title: string;
  readonly text?: string;
}

interface Body {
  readonly lines: readonly Line[];
  readonly keys: readonly KeyHint[];
  /** The option on the first line, if the lines are options. */
  readonly firstOption?: number;
}

function drawDialog(canvas: Canvas, { title, text }: Question, body: Body): Canvas {
  const above = [[], ...(text ? [...flow([text], TEXT_COLUMNS), []] : [])];
  const lines = [...above, ...body.lines, []];
  const columns = Math.max(30, width(title) + 2, ...lines.map(lineWidth));
  const area = centred(canvas, columns + 6, lines.length + 2);
  canvas.fade();
  if (canvas.painted) canvas.tint({ ...area, x: area.x + 2, y: area.y + 1 }, 0, canvas.theme.light ? 0.15 : 0.45);
  else canvas.clear(centred(canvas, columns + 8, lines.length + 2));
  const inside = drawPanel(canvas, area, title, "accent");
  canvas.writeLines({ ...inside, x: inside.x + 1, width: inside.width - 1 }, lines);
  const { firstOption } = body;
  if (firstOption !== undefined) {
    const option = (_x: number, y: number): Key => `option:${firstOption + y}`;
    const list = { ...inside, y: inside.y + above.length, height: body.lines.length };
    canvas.region(list, { point: option, click: (x, y) => [option(x, y), "enter"] });
    canvas.region(canvas.area, { wheelUp: "up", wheelDown: "down" });
  }
  drawKeys(canvas, body.keys);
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

/** The first line of a list to show: `first`, moved no more than keeps the cursor in view. */
export function scrolledTo(first: number, cursor: number, rows: number, length: number): number {
  return Math.max(0, Math.min(Math.max(first, cursor - rows + 1), cursor, length - rows));
}

/** Returns the chosen option, or null on Esc. With `shortcuts`, an option's first letter chooses it. */
export async function pickOption<T extends string>(
  app: App,
  backdrop: Draw,
  question: Question & { readonly initial?: T | undefined },
  options: readonly T[],
  shortcuts = false,
): Promise<T | null> {
  for (let cursor = Math.max(0, options.indexOf(question.initial!)), first = 0; ; ) {
    first = scrolledTo(first, cursor, MOST_OPTIONS, options.length);
    const lines = options.map((option, i) => optionLine(option, i === cursor)).slice(first, first + MOST_OPTIONS);
    const hidden = options.length - first - lines.length;
    const keys: readonly KeyHint[] = hidden > 0 ? [...CHOOSING_KEYS, ["↓", `${hidden} more`]] : CHOOSING_KEYS;
    const key = await app.terminal.present((frame) =>
      drawDialog(backdrop(frame), question, { lines, keys, firstOption: first }),
    );
    if (key === "escape") return null;
    if (key === "enter") return options[cursor]!;
    const typed = shortcuts ? options.find((option) => option[0]!.toLowerCase() === shortcutOf(key)) : undefined;
    if (typed) return typed;
    cursor = numbersOf(key, "option")?.[0] ?? stepCursor(cursor, key, options.length);
  }
}

/** The cursor starts on No, so that a hurried Enter loses nothing. Y and N answer at once. */
export async function askYesNo(app: App, backdrop: Draw, question: Question): Promise<boolean> {
  return (await pickOption(app, backdrop, question, ["No", "Yes"], true)) === "Yes";
}

/** Waits for any key. */
export async function notify(app: App, backdrop: Draw, question: Question): Promise<void> {
  const body: Body = { lines: flow([question.text ?? ""], TEXT_COLUMNS), keys: [["Any key", "go on"]] };
  await app.terminal.present((frame) => drawDialog(backdrop(frame), { title: question.title }, body));
}

/** `text` after a key that may edit it. */
export function edited(text: string, key: Key): string {
  const entry = new TextEntry(text, LONGEST_ENTRY);
  entry.press(key);
  return entry.text;
}

/** The end of what is being typed, with a cursor, in at most `columns`. */
export function entryLine(text: string, columns: number): Line {
  return promptLine(new TextEntry(text, LONGEST_ENTRY), columns);
}

const promptLine = (entry: TextEntry, columns: number): Line => [["> ", "accent"], ...entry.line(columns - 2)];

/** Asks for a line of text until `fault` finds nothing wrong with it. Returns it trimmed, or null on Esc. */
export async function askText(
  app: App,
  backdrop: Draw,
  question: Question,
  initial = "",
  fault: (text: string) => string | null = () => null,
): Promise<string | null> {
  const entry = new TextEntry(initial, LONGEST_ENTRY);
  let complaint: string | null = null;
  for (;;) {
    const lines = [
      promptLine(entry, TEXT_COLUMNS),
      [" ".repeat(TEXT_COLUMNS)],
      ...(complaint ? flow([[complaint, "alarm"]], TEXT_COLUMNS) : []),
    ];
    const key = await app.terminal.present((frame) =>
      drawDialog(backdrop(frame), question, { lines, keys: TYPING_KEYS }),
    );
    if (key === "escape") return null;
    entry.press(key);
    const text = entry.text.trim();
    complaint = key !== "enter" ? null : text === "" ? "Type something first." : fault(text);
    if (key === "enter" && complaint === null) return text;
  }
}
