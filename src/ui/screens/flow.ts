import { characters, printable, width } from "../../base/text.ts";
import { type Line, plainText, type Span } from "../terminal/canvas.ts";
import type { Look } from "../terminal/theme.ts";

/** As a span of a line, makes the rest of it wrap to where it stands. */
export const HANG = "\t";

type Piece = readonly [text: string, look: Look];

/** Each with the spaces round it. A word may run over several spans, as a name in colour and its particle or comma do. */
function wordsOf(line: Line): (Piece[] | typeof HANG)[] {
  const words: (Piece[] | typeof HANG)[] = [];
  for (const span of line) {
    const [text, look] = typeof span === "string" ? ([span, "plain"] as const) : span;
    if (span === HANG) words.push(HANG);
    for (const part of (span !== HANG && printable(text).match(/ *[^ ]+ *| +/g)) || []) {
      const last = words.at(-1);
      if (Array.isArray(last) && !last.at(-1)![0].endsWith(" ") && !part.startsWith(" ")) last.push([part, look]);
      else words.push([[part, look]]);
    }
  }
  return words;
}

const widthOf = (word: readonly Piece[]): number => width(plainText(word).trimEnd());

/** Breaks a styled line at its spaces into lines of at most `columns`. A longer word, such as a path, is broken too. */
export function flow(line: Line, columns: number): Line[] {
  const lines: Span[][] = [[]];
  let used = 0;
  let indent = 0;
  const place = (word: readonly Piece[]): void => {
    const breaks = used > indent && used + widthOf(word) > columns;
    if (breaks) {
      lines.push([" ".repeat(indent)]);
      used = indent;
    }
    for (const [text, look] of word) {
      const placed = breaks ? text.trimStart() : text;
      lines.at(-1)!.push([placed, look]);
      used += width(placed);
    }
  };
  for (const word of wordsOf(line)) {
    if (word === HANG) indent = Math.min(used, columns >> 1);
    else if (widthOf(word) <= columns - indent) place(word);
    else for (const [text, look] of word) for (const character of characters(text)) place([[character, look]]);
  }
  return lines;
}

/** A line flowed into at most `rows`, with an ellipsis if there is more. */
export function shortened(line: Line, columns: number, rows: number): Line[] {
  const whole = flow(line, columns);
  if (whole.length <= rows) return whole;
  return flow(line, columns - 2)
    .slice(0, rows)
    .map((part, i): Line => (i === rows - 1 ? [...part, ["…", "faint"]] : part));
}

/** Paragraphs that take rows in turn until they are whole or `rows` are used up. Each has at least one. */
export function sharingRows(paragraphs: readonly Line[], columns: number, rows: number): Line[] {
  const shares = paragraphs.map((line) => ({ line, wants: flow(line, columns).length, has: 1 }));
  for (let spare = rows - shares.length; spare > 0; spare--) {
    const [neediest] = shares.filter(({ wants, has }) => has < wants).sort((a, b) => a.has - b.has);
    if (neediest) neediest.has++;
  }
  return shares.flatMap(({ line, has }) => shortened(line, columns, has));
}

/** The first `rows` of lines already flowed into `columns`, with an ellipsis if there are more. */
export function firstRows(lines: readonly Line[], columns: number, rows: number): readonly Line[] {
  if (lines.length <= rows) return lines;
  return lines
    .slice(0, Math.max(0, rows))
    .map((line, i): Line => (i === rows - 1 ? [...flow(line, columns - 2)[0]!, ["…", "faint"]] : line));
}
