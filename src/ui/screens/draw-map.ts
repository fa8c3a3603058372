import { columnOf, type Direction, type Grid, rowOf, stepsApart, type Tile, tileAt } from "../../island/grid.ts";
import type { Canvas } from "../terminal/canvas.ts";
import type { Area, Size } from "../terminal/geometry.ts";
import type { Style } from "../terminal/theme.ts";
import { drawCoastline } from "./island/coastline.ts";
import type { Cover } from "./island/covers.ts";
import { drawLandscape } from "./island/landscape.ts";
import type { TileLayout } from "./island/terrain.ts";
import { showsPictures } from "./picture.ts";

/** What stands on a tile. */
export interface Mark {
  /** One character for small tiles, a word of up to seven for large ones, and for those a name to show if it fits. */
  readonly glyph: string;
  readonly word: string;
  readonly name?: string | undefined;
  readonly style: Style;
  /** Its name among the pictures of marks, and that of one to draw if it has none. */
  readonly picture?: string;
  readonly standIn?: string | undefined;
  /** Whether its picture is behind bars. */
  readonly barred?: boolean;
}

/** How one tile is drawn. */
export interface TileLook {
  /** "scenery" is land that is not played on, and "sunk" land that the tide has taken. */
  readonly terrain: "water" | "sunk" | "land" | "scenery";
  readonly mark?: Mark | undefined;
  /** Up to four characters. */
  readonly note?: { readonly text: string; readonly style: Style } | undefined;
  /** From 0 to 1: how dark the land has grown, and how far under it has gone. Neither shows without pixels. */
  readonly doom?: number;
  readonly submerged?: number;
  readonly onRoute?: boolean;
  /** What lies on the land, and one character that tells it without colour. */
  readonly cover?: Cover | undefined;
  readonly sign?: string | undefined;
  readonly misty?: boolean;
}

export interface MapState {
  readonly grid: Pick<Grid, "width" | "height">;
  readonly cursor: Tile | null;
  /** What stays in view when the map has to scroll. */
  readonly focus: Tile;
  /** A way to draw, from its first tile on. */
  readonly route?: readonly Tile[];
  /** `isSmall` if tiles have room for signs only. */
  look(tile: Tile, isSmall: boolean): TileLook;
}

/** A map as it lies in its area. */
export interface MapLayout extends TileLayout {
  /** Those in sight. */
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  readonly cursor: Area | null;
  /** The steps of the route that are in sight. */
  readonly trail: readonly (readonly [from: Area, to: Area])[];
  cellOf(column: number, row: number): Area;
  /** Off the map there is water. */
  lookAt(column: number, row: number): TileLook;
}

export interface DrawnMap {
  /** Whether marks were words. */
  readonly inWords: boolean;
  /** Whether only a part of the map fits. */
  readonly scrolls: boolean;
  /** The tile at a cell, counted from the area's corner. */
  tileAt(x: number, y: number): Tile | null;
  /** The edge of that tile to which the cell is nearest. */
  edgeAt(x: number, y: number): Direction;
}

/** The smallest is also used when the map must scroll. */
const TILE_ROWS = { least: 2, most: 7 };
const LEAST_TILE_COLUMNS = 6;
const WATER: TileLook = { terrain: "water" };

/** The largest tiles that fit and look about square. One more column and row are kept for the coast. */
function pitchFor(grid: MapState["grid"], area: Size): Size {
  const [across, down] = [Math.floor((area.width - 1) / grid.width), Math.floor((area.height - 1) / grid.height)];
  const height = Math.max(TILE_ROWS.least, Math.min(TILE_ROWS.most, down, (across >> 1) - 1));
  const width = Math.max(LEAST_TILE_COLUMNS, Math.min(across, height === TILE_ROWS.least ? 0 : 2 * height + 4));
  return { width, height };
}

/** The tiles shown along one axis, and where tile 0 would start. */
function viewport(tiles: number, focus: number, room: number, pitch: number): [shown: number[], start: number] {
  const length = Math.min(tiles, Math.floor((room - 1) / pitch));
  const first = Math.max(0, Math.min(tiles - length, focus - (length >> 1)));
  return [Array.from({ length }, (_, i) => first + i), ((room - length * pitch) >> 1) - first * pitch];
}

function layoutOf(area: Area, { grid, cursor, focus, route = [], look }: MapState): MapLayout {
  const pitch = pitchFor(grid, area);
  const [columns, startX] = viewport(grid.width, columnOf(grid, focus), area.width, pitch.width);
  const [rows, startY] = viewport(grid.height, rowOf(grid, focus), area.height, pitch.height);
  const [left, top] = [area.x + startX, area.y + startY];
  const cellOf = (column: number, row: number): Area => ({
    x: left + column * pitch.width,
    y: top + row * pitch.height,
    ...pitch,
  });
  const inSight = (tile: Tile | null): Area | null =>
    tile !== null && columns.includes(columnOf(grid, tile)) && rows.includes(rowOf(grid, tile))
      ? cellOf(columnOf(grid, tile), rowOf(grid, tile))
      : null;
  const looks = new Map<Tile, TileLook>();
  const lookAt = (column: number, row: number): TileLook => {
    const tile = tileAt(grid, column, row);
    return tile === null ? WATER : looks.getOrInsertComputed(tile, () => look(tile, pitch.height === TILE_ROWS.least));
  };
  const way = route.map(inSight);
  const trail = way.flatMap((to, i) =>
    to && way[i - 1] && stepsApart(grid, route[i - 1]!, route[i]!) === 1 ? [[way[i - 1]!, to] as const] : [],
  );
  return { left, top, pitch, columns, rows, cursor: inSight(cursor), trail, cellOf, lookAt };
}

function edgeNear(column: number, row: number): Direction {
  const [across, down] = [(column % 1) - 0.5, (row % 1) - 0.5];
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? "west" : "east";
  return down < 0 ? "north" : "south";
}

/** Draws a map as large as fits in `area`, or the part of it around its focus. */
export function drawMap(canvas: Canvas, area: Area, sight: MapState): DrawnMap {
  const { grid } = sight;
  const layout = layoutOf(area, sight);
  const { left, top, pitch, columns, rows, cursor } = layout;
  if (showsPictures(canvas)) drawLandscape(canvas, area, layout);
  else drawCoastline(canvas, area, layout);

  const [midX, midY] = [area.x + (area.width >> 1), area.y + (area.height >> 1)];
  if (columns[0]! > 0) canvas.put(area.x, midY, "◀", "accent");
  if (columns.at(-1)! < grid.width - 1) canvas.put(area.x + area.width - 1, midY, "▶", "accent");
  if (rows[0]! > 0) canvas.put(midX, area.y, "↑", "accent");
  if (rows.at(-1)! < grid.height - 1) canvas.put(midX, area.y + area.height - 1, "↓", "accent");
  if (cursor) canvas.focus(cursor.x + (cursor.width >> 1), cursor.y + (cursor.height >> 1));
  return {
    inWords: pitch.height > TILE_ROWS.least,
    scrolls: columns.length < grid.width || rows.length < grid.height,
    tileAt: (x, y) =>
      tileAt(grid, Math.floor((area.x + x - left) / pitch.width), Math.floor((area.y + y - top) / pitch.height)),
    edgeAt: (x, y) => edgeNear((area.x + x + 0.5 - left) / pitch.width, (area.y + y + 0.5 - top) / pitch.height),
  };
}
