import { fit, printable, width } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import { type Canvas, clipped, type Line, lineWidth, plainText } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import { drawMore, drawPanel } from "../boxes.ts";
import { scrolledTo } from "../dialog.ts";
import type { TableColumn, TablePage } from "./page.ts";

/** The panel's edges and padding, and the cursor. */
const MARGINS = 5;

export interface TableState {
  readonly page: TablePage;
  /** The page's rows, as they are sorted. */
  readonly rows: readonly unknown[];
  readonly order: { readonly column: number; readonly reversed: boolean } | null;
  readonly cursor: number;
  /** The first row in view, if the cursor is in view with it. */
  readonly first: number;
}

/** With the gap before it. */
const roomOf = (words: Words, column: TableColumn<unknown>): number =>
  1 + Math.max(column.width, width(words.tell(column.title)));

/** The width of a panel that holds `columns`. */
export function tableWidth(words: Words, columns: readonly TableColumn<unknown>[]): number {
  return columns.reduce((sum, column) => sum + roomOf(words, column), MARGINS);
}

/** A cell at its column's width. */
function padded(cell: Line, columns: number, isRight: boolean): Line {
  const spare = columns - lineWidth(cell);
  if (spare >= 0) return isRight ? [" ".repeat(spare), ...cell] : [...cell, " ".repeat(spare)];
  const [first] = cell;
  return [[fit(clipped(printable(plainText(cell)), columns), columns), typeof first === "object" ? first[1] : "plain"]];
}

/** A row is the region "row:N", and the head of a column that sorts is "sort:N". A click on the cursor's row is Enter. */
export function drawTable(canvas: Canvas, area: Area, { page, rows, order, cursor, first: wanted }: TableState): void {
  const { words } = canvas;
  const inside = drawPanel(canvas, area, clipped(words.tell(page.caption), area.width - 6));
  const shown = [...page.columns];
  while (tableWidth(words, shown) > area.width && shown.length > 1) shown.pop();
  const extra = area.width - tableWidth(words, shown);
  const widths = shown.map((column) => roomOf(words, column) - 1 + (column.role === "name" ? extra : 0));
  const lineOf = (cell: (column: TableColumn<unknown>) => Line): Line =>
    shown.flatMap((column, i) => [" ", ...padded(cell(column), widths[i]!, column.role === "figure")]);

  let x = inside.x + 1;
  for (const [i, { title, role, rank }] of shown.entries()) {
    const place = { x, y: inside.y, width: widths[i]! + 1, height: 1 };
    const arrow = order?.column !== i ? " " : order.reversed ? "↑" : "↓";
    const head: Line = [[arrow + words.tell(title), arrow === " " ? "faint" : "accent"]];
    canvas.write(x, inside.y, padded(head, place.width, role === "figure"));
    if (rank) canvas.region(place, { click: `sort:${i}` });
    if (rank && canvas.isPointedAt(place)) canvas.tint(place, canvas.palette.accent, 0.25);
    x += place.width;
  }

  const screenful = inside.height - 1;
  const first = scrolledTo(wanted, cursor, screenful, rows.length);
  for (const [i, row] of rows.slice(first, first + screenful).entries()) {
    const place = { ...inside, y: inside.y + 1 + i, height: 1 };
    const line = lineOf((column) => column.cell(row));
    const isChosen = first + i === cursor;
    if (isChosen || canvas.isPointedAt(place)) canvas.tint(place, canvas.palette.accent, isChosen ? 0.28 : 0.12);
    canvas.write(place.x, place.y, [[isChosen ? "▸" : " ", "accent"], ...line], place.width);
    if (isChosen) canvas.focus(place.x + 1, place.y);
    canvas.region(place, { click: isChosen ? "enter" : `row:${first + i}` });
  }
  drawMore(canvas, area, 0, rows.length - first - screenful);
}
