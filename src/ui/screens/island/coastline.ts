// A map in characters alone. Land has a coastline and water has waves, so neither depends on colour.

import { cut } from "../../../base/text.ts";
import { type Canvas, clipped, type Line, lineWidth } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import type { MapLayout, TileLook } from "../draw-map.ts";

/** By the coast that leaves a corner: 1 north, 2 east, 4 south, 8 west. */
const CORNERS = "   ╰ │╭  ╯─ ╮  ┼";

/** Scattered, but fixed to the map so that it scrolls with it. */
function isWaveAt(x: number, y: number): boolean {
  return (((x + y * 7 + ((y * y) % 5) * 3) % 11) + 11) % 11 < 2;
}

function drawContents(
  canvas: Canvas,
  cell: Area,
  { terrain, mark, note, onRoute, sign: corner, misty }: TileLook,
): void {
  const middle = cell.y + ((cell.height - 1) >> 1);
  const noted = note ? ([[note.text, note.style]] as const) : [];
  if (terrain === "sunk") canvas.writeCentred(cell, middle, note ? noted : [["≈", "water"]]);
  if (terrain === "scenery") canvas.fill(cell, "░", "faint");
  if (terrain !== "land") return;
  if (misty) canvas.fill(cell, "▒", "faint");
  if (corner && cell.height > 1) canvas.put(cell.x + cell.width - 1, cell.y + cell.height - 1, corner, "strong");
  const [sign, style] = mark
    ? [mark.glyph, mark.style]
    : onRoute
      ? (["◇", "accent"] as const)
      : (["∙", "sand"] as const);
  if (cell.height === 1) {
    const line: Line = mark || onRoute || !note ? [[sign, style], ...noted] : noted;
    const hasRoom = corner && lineWidth(line) < cell.width;
    canvas.writeCentred(cell, middle, hasRoom ? [...line, [corner, "strong"]] : line);
    return;
  }
  canvas.writeCentred(cell, middle, [[clipped(mark?.word ?? sign, cell.width), style]]);
  canvas.writeCentred(cell, middle + 1, noted);
}

/** Above the mark. On a low tile that is where the coast runs, so it keeps clear of the corners. */
function drawName(canvas: Canvas, cell: Area, { mark }: TileLook): void {
  if (!mark?.name || cell.height === 1) return;
  const y = cell.y + ((cell.height - 1) >> 1) - 1;
  const name = y < cell.y ? cut(mark.name, cell.width - 2).trimEnd() : clipped(mark.name, cell.width);
  canvas.writeCentred(cell, y, [[name, mark.style]]);
}

/** A tile less its north and west edges, where the coast runs. */
function inner({ x, y, width, height }: Area): Area {
  return { x: x + 1, y: y + 1, width: width - 1, height: height - 1 };
}

function drawCursor(canvas: Canvas, { x, y, width, height }: Area): void {
  canvas.write(x, y, [["┏━", "accent"]]);
  canvas.write(x, y + height, [["┗━", "accent"]]);
  canvas.write(x + width - 1, y, [["━┓", "accent"]]);
  canvas.write(x + width - 1, y + height, [["━┛", "accent"]]);
}

export function drawCoastline(canvas: Canvas, area: Area, layout: MapLayout): void {
  const { left, top, columns, rows, cellOf, lookAt, cursor } = layout;
  const isLand = (column: number, row: number): boolean => ["land", "scenery"].includes(lookAt(column, row).terrain);
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) if (isWaveAt(x - left, y - top)) canvas.put(x, y, "~", "deep");
  }
  for (const row of rows) {
    for (const column of columns) {
      const [cell, look] = [cellOf(column, row), lookAt(column, row)];
      if (look.terrain !== "water") canvas.fill({ ...cell, width: cell.width + 1, height: cell.height + 1 });
      drawContents(canvas, inner(cell), look);
    }
  }
  // Each tile draws the coast along its north and west edges and the corner between them.
  const [beyondColumn, beyondRow] = [columns.at(-1)! + 1, rows.at(-1)! + 1];
  for (const row of [...rows, beyondRow]) {
    for (const column of [...columns, beyondColumn]) {
      const { x, y, width, height } = inner(cellOf(column, row));
      const [here, west] = [isLand(column, row), isLand(column - 1, row)];
      const [north, diagonal] = [isLand(column, row - 1), isLand(column - 1, row - 1)];
      const corner =
        CORNERS[+(diagonal !== north) + 2 * +(here !== north) + 4 * +(here !== west) + 8 * +(diagonal !== west)]!;
      if (corner !== " ") canvas.put(x - 1, y - 1, corner, "sand");
      if (here !== north && column !== beyondColumn) canvas.fill({ x, y: y - 1, width, height: 1 }, "─", "sand");
      if (here !== west && row !== beyondRow) canvas.fill({ x: x - 1, y, width: 1, height }, "│", "sand");
    }
  }
  for (const row of rows) {
    for (const column of columns) drawName(canvas, inner(cellOf(column, row)), lookAt(column, row));
  }
  if (cursor) drawCursor(canvas, cursor);
}
