// Questions asked in a box over a screen.

import { message, type Value } from "../../base/message.ts";
import { width } from "../../base/text.ts";
import { type Canvas, type Line, lineWidth } from "../terminal/canvas.ts";
import type { Key } from "../terminal/keys.ts";
import { centred, drawPanel } from "./boxes.ts";
import { flow } from "./flow.ts";
import { ANY_KEY, CHOOSING_KEYS, drawKeys, type KeyHint, TYPING_KEYS } from "./key-hints.ts";
import { TextEntry } from "./text-entry.ts";

const TEXT_COLUMNS = 56;
/** A longer list scrolls. */
export const MOST_OPTIONS = 17;
export const LONGEST_ENTRY = 200;

export interface Question {
  readonly title: Value;
  readonly text?: Value;
}

interface Body {
  readonly lines: readonly Line[];
  readonly keys: readonly KeyHint[];
  /** The option on the first line, if the lines are options. */
  readonly firstOption?: number;
}

function drawDialog(canvas: Canvas, question: Question, body: Body): Canvas {
  const [title, text] = [canvas.words.tell(question.title), canvas.words.tell(question.text ?? "")];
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

/** `first` is the option at the top of those that are in view. */
export function drawOptions(
  canvas: Canvas,
  question: Question,
  labels: readonly Value[],
  cursor: number,
  first: number,
): Canvas {
  const lines = labels
    .slice(first, first + MOST_OPTIONS)
    .map((label, i) => optionLine(canvas.words.tell(label), first + i === cursor));
  const count = labels.length - first - lines.length;
  const more: KeyHint[] = count > 0 ? [["↓", message("dialog-more-options", { count })]] : [];
  return drawDialog(canvas, question, { lines, keys: [...CHOOSING_KEYS, ...more], firstOption: first });
}

export function drawNotice(
  canvas: Canvas,
  { title, text = "" }: Question,
  keys: readonly KeyHint[] = [[ANY_KEY, message("does-go-on")]],
): Canvas {
  const lines = flow([canvas.words.tell(text)], TEXT_COLUMNS);
  return drawDialog(canvas, { title }, { lines, keys });
}

/** Lines of at most `columns` to read, which any key puts away. */
export function drawAside(canvas: Canvas, title: Value, lines: readonly Line[], columns: number): Canvas {
  canvas.fade();
  canvas.writeLines(drawPanel(canvas, centred(canvas, columns + 4, lines.length + 2), title, "accent"), lines);
  drawKeys(canvas, [[ANY_KEY, message("does-back")]]);
  return canvas;
}

export function drawTyping(canvas: Canvas, question: Question, entry: TextEntry, complaint: Value | null): Canvas {
  const lines = [
    promptLine(entry, TEXT_COLUMNS),
    [" ".repeat(TEXT_COLUMNS)],
    ...(complaint ? flow([[canvas.words.tell(complaint), "alarm"]], TEXT_COLUMNS) : []),
  ];
  return drawDialog(canvas, question, { lines, keys: TYPING_KEYS });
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
