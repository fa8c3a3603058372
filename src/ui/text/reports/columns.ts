import { printable, width } from "../../../base/text.ts";

/** Lines up rows of cells, which may come from a file. The columns in `right` are set flush right. */
export function columns(rows: readonly (readonly string[])[], right: readonly number[] = []): string[] {
  const shown = rows.map((row) => row.map(printable));
  const widths = (shown[0] ?? []).map((_, i) => Math.max(...shown.map((row) => width(row[i] ?? ""))));
  const padded = (cell: string, i: number): string => {
    const gap = " ".repeat(widths[i]! - width(cell));
    return right.includes(i) ? gap + cell : cell + gap;
  };
  return shown.map((row) => row.map(padded).join("  ").trimEnd());
}
