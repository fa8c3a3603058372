import { printable, width } from "../../../base/text.ts";

export interface Column {
  /** Columns that it takes at the least. It grows to hold its widest cell. */
  readonly least?: number;
  /** Spaces before it. */
  readonly gap?: number;
  readonly right?: boolean;
}

/** Lines up rows of cells, which may come from a file. */
export function table(rows: readonly (readonly string[])[], layout: readonly Column[]): string[] {
  const shown = rows.map((row) => row.map(printable));
  const widths = layout.map(({ least = 0 }, i) => Math.max(least, ...shown.map((row) => width(row[i] ?? ""))));
  const padded = (cell: string, i: number): string => {
    const { gap = 2, right } = layout[i]!;
    const rest = " ".repeat(widths[i]! - width(cell));
    return " ".repeat(gap) + (right ? rest + cell : cell + rest);
  };
  return shown.map((row) => row.map(padded).join("").trimEnd());
}

/** A table with two spaces between its columns. Those in `right` are set flush right. */
export function columns(rows: readonly (readonly string[])[], right: readonly number[] = []): string[] {
  return table(
    rows,
    (rows[0] ?? []).map((_, i) => ({ gap: i === 0 ? 0 : 2, right: right.includes(i) })),
  );
}

export const indented = (lines: readonly string[], by = 2): string[] => lines.map((line) => " ".repeat(by) + line);
