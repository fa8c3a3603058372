import { characters, printable, width } from "../../base/text.ts";
import type { Line, Span } from "../terminal/canvas.ts";
import type { Look } from "../terminal/theme.ts";

/** As a span of a line, makes the rest of it wrap to where it stands. */
export const HANG = "\t";

/** Breaks a styled line at its spaces into lines of at most `columns`. A longer word, such as a path, is broken too. */
export function flow(line: Line, columns: number): Line[] {
  const lines: Span[][] = [[]];
  let used = 0;
  let indent = 0;
  const place = (word: string, style: Look): void => {
    const breaks = used > indent && used + width(word.trimEnd()) > columns;
    if (breaks) {
      lines.push([" ".repeat(indent)]);
      used = indent;
    }
    const placed = breaks ? word.trimStart() : word;
    lines.at(-1)!.push([placed, style]);
    used += width(placed);
  };
  for (const span of line) {
    const [text, style] = typeof span === "string" ? ([span, "plain"] as const) : span;
    if (span === HANG) indent = Math.min(used, columns >> 1);
    for (const word of (span !== HANG && printable(text).match(/ *[^ ]+ *| +/g)) || []) {
      for (const piece of width(word.trimEnd()) > columns - indent ? characters(word) : [word]) place(piece, style);
    }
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
