import { columnOf, type Grid, rowOf, type Tile, tileAt } from "../../island/grid.ts";
import { type Area, type Canvas, clipped, type Line, type Size } from "../terminal/canvas.ts";
import type { Style } from "../terminal/theme.ts";

/** How one tile is drawn. Land has a coastline and water has waves, so neither depends on colour. */
export interface TileLook {
  /** "scenery" is land that is not played on, and "sunk" land that the tide has taken. */
  readonly terrain: "water" | "sunk" | "land" | "scenery";
  /** One character, a word of up to seven for large tiles, and a name for the largest. */
  readonly mark?:
    | { readonly glyph: string; readonly word: string; readonly name?: string | undefined; readonly style: Style }
    | undefined;
  /** Up to three characters; beside a mark on a small tile, only if it has two. */
  readonly note?: { readonly text: string; readonly style: Style } | undefined;
}

export interface MapSight {
  readonly grid: Pick<Grid, "width" | "height">;
  readonly cursor: Tile | null;
  /** What stays in view when the map has to scroll. */
  readonly focus: Tile;
  look(tile: Tile): TileLook;
}

/** Columns and rows from one tile to the next, largest first. The last is also used when the map must scroll. */
const PITCHES: readonly Size[] = [
  { width: 14, height: 6 },
  { width: 12, height: 5 },
  { width: 10, height: 4 },
  { width: 8, height: 3 },
  { width: 6, height: 2 },
];

/** By the coast that leaves a corner: 1 north, 2 east, 4 south, 8 west. */
const CORNERS = "   ╰ │╭  ╯─ ╮  ┼";

/** The first tile shown, how many are, and where they start, along one axis. */
function viewport(
  tiles: number,
  focus: number,
  room: number,
  pitch: number,
): { first: number; count: number; offset: number } {
  const count = Math.min(tiles, Math.floor((room - 1) / pitch));
  const first = Math.max(0, Math.min(tiles - count, focus - (count >> 1)));
  return { first, count, offset: (room - 1 - count * pitch) >> 1 };
}

/** Scattered, but fixed to the map so that it scrolls with it. */
function isWaveAt(x: number, y: number): boolean {
  return (((x + y * 7 + ((y * y) % 5) * 3) % 11) + 11) % 11 < 2;
}

function drawContents(canvas: Canvas, cell: Area, { terrain, mark, note }: TileLook): void {
  const middle = cell.y + ((cell.height - 1) >> 1);
  if (terrain === "sunk") canvas.writeCentred(cell, middle, [["≈", "water"]]);
  if (terrain === "scenery") canvas.fill(cell, "░", "faint");
  if (terrain === "land" && !mark && !(note && cell.height === 1)) canvas.writeCentred(cell, middle, [["∙", "sand"]]);
  const noted: Line = note ? [[note.text, note.style]] : [];
  if (cell.height > 1) {
    if (mark) canvas.writeCentred(cell, middle, [[mark.word, mark.style]]);
    if (mark?.name && cell.height > 3)
      canvas.writeCentred(cell, middle - 1, [[clipped(mark.name, cell.width), mark.style]]);
    canvas.writeCentred(cell, middle + 1, noted);
  } else if (!mark) {
    canvas.writeCentred(cell, middle, noted);
  } else {
    const fits = note && note.text.length <= 2;
    canvas.put(cell.x + (fits ? 1 : 2), middle, mark.glyph, mark.style);
    if (fits) canvas.writeRight(cell.x + cell.width, middle, noted);
  }
}

function drawCursor(canvas: Canvas, { x, y, width, height }: Area): void {
  canvas.write(x - 1, y - 1, [["┏━", "accent"]]);
  canvas.write(x - 1, y + height, [["┗━", "accent"]]);
  canvas.write(x + width - 1, y - 1, [["━┓", "accent"]]);
  canvas.write(x + width - 1, y + height, [["━┛", "accent"]]);
}

/** Draws a map as large as fits in `area`, or the part of it around its focus. Says whether marks were words. */
export function drawMap(canvas: Canvas, area: Area, { grid, cursor, focus, look }: MapSight): { inWords: boolean } {
  const fits = (pitch: Size): boolean =>
    grid.width * pitch.width < area.width && grid.height * pitch.height < area.height;
  const pitch = PITCHES.find(fits) ?? PITCHES.at(-1)!;
  const across = viewport(grid.width, columnOf(grid, focus), area.width, pitch.width);
  const down = viewport(grid.height, rowOf(grid, focus), area.height, pitch.height);
  const left = area.x + across.offset - across.first * pitch.width;
  const top = area.y + down.offset - down.first * pitch.height;
  const cellOf = (column: number, row: number): Area => ({
    x: left + column * pitch.width + 1,
    y: top + row * pitch.height + 1,
    width: pitch.width - 1,
    height: pitch.height - 1,
  });
  const isLand = (column: number, row: number): boolean => {
    const tile = tileAt(grid, column, row);
    return tile !== null && ["land", "scenery"].includes(look(tile).terrain);
  };
  const columns = Array.from({ length: across.count + 1 }, (_, i) => across.first + i);
  const rows = Array.from({ length: down.count + 1 }, (_, i) => down.first + i);

  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) if (isWaveAt(x - left, y - top)) canvas.put(x, y, "~", "deep");
  }
  for (const row of rows.slice(0, -1)) {
    for (const column of columns.slice(0, -1)) {
      const cell = cellOf(column, row);
      const seen = look(tileAt(grid, column, row)!);
      const withEdges = { x: cell.x - 1, y: cell.y - 1, width: cell.width + 2, height: cell.height + 2 };
      if (seen.terrain !== "water") canvas.fill(withEdges);
      drawContents(canvas, cell, seen);
    }
  }
  // Each tile draws the coast along its north and west edges and the corner between them.
  for (const row of rows) {
    for (const column of columns) {
      const { x, y, width, height } = cellOf(column, row);
      const [here, west, north, diagonal] = [
        isLand(column, row),
        isLand(column - 1, row),
        isLand(column, row - 1),
        isLand(column - 1, row - 1),
      ];
      const corner =
        CORNERS[+(diagonal !== north) + 2 * +(here !== north) + 4 * +(here !== west) + 8 * +(diagonal !== west)]!;
      if (corner !== " ") canvas.put(x - 1, y - 1, corner, "sand");
      if (here !== north && column !== columns.at(-1)) canvas.fill({ x, y: y - 1, width, height: 1 }, "─", "sand");
      if (here !== west && row !== rows.at(-1)) canvas.fill({ x: x - 1, y, width: 1, height }, "│", "sand");
    }
  }
  if (cursor !== null) drawCursor(canvas, cellOf(columnOf(grid, cursor), rowOf(grid, cursor)));

  const [midX, midY] = [area.x + (area.width >> 1), area.y + (area.height >> 1)];
  if (across.first > 0) canvas.put(area.x, midY, "◀", "accent");
  if (across.first + across.count < grid.width) canvas.put(area.x + area.width - 1, midY, "▶", "accent");
  if (down.first > 0) canvas.put(midX, area.y, "↑", "accent");
  if (down.first + down.count < grid.height) canvas.put(midX, area.y + area.height - 1, "↓", "accent");
  return { inWords: pitch.height > 2 };
}
