import { hashText, hex } from "../base/hash.ts";
import { memoised } from "../base/memo.ts";

export const LARGEST_SIDE = 64;

/** A map's land and water, row by row. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly land: readonly boolean[];
}

/** `row * width + column`. */
export type Tile = number;

export const DIRECTIONS = ["north", "east", "south", "west"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** In place of a distance, for a tile that cannot be reached. */
export const UNREACHED = -1;

type Bounds = Pick<Grid, "width" | "height">;

export const columnOf = (grid: Bounds, tile: Tile): number => tile % grid.width;
export const rowOf = (grid: Bounds, tile: Tile): number => Math.floor(tile / grid.width);

/** The tile at a column and row counted from 0, or null outside the map. */
export function tileAt(grid: Bounds, column: number, row: number): Tile | null {
  return column >= 0 && column < grid.width && row >= 0 && row < grid.height ? row * grid.width + column : null;
}

export function neighbour(grid: Bounds, tile: Tile, direction: Direction): Tile | null {
  const across = direction === "east" ? 1 : direction === "west" ? -1 : 0;
  const down = direction === "south" ? 1 : direction === "north" ? -1 : 0;
  return tileAt(grid, columnOf(grid, tile) + across, rowOf(grid, tile) + down);
}

/** The steps between two tiles, were there no water. */
export function stepsApart(grid: Bounds, a: Tile, b: Tile): number {
  return Math.abs(columnOf(grid, a) - columnOf(grid, b)) + Math.abs(rowOf(grid, a) - rowOf(grid, b));
}

/** In the order of `DIRECTIONS`, which routes depend on. */
export function neighbours(grid: Bounds, tile: Tile): Tile[] {
  const found: Tile[] = [];
  const column = columnOf(grid, tile);
  if (tile >= grid.width) found.push(tile - grid.width);
  if (column < grid.width - 1) found.push(tile + 1);
  if (tile < grid.width * (grid.height - 1)) found.push(tile + grid.width);
  if (column > 0) found.push(tile - 1);
  return found;
}

/** The `neighbours` of every tile. */
export const neighboursIn = memoised((grid: Grid): readonly (readonly Tile[])[] =>
  grid.land.map((_, tile) => neighbours(grid, tile)),
);

/**
 * Steps from `start` to every tile. `canStep` decides each step, and is told how many steps that would make.
 * Without it, any step onto land is allowed.
 */
export function distancesFrom(
  grid: Grid,
  start: Tile,
  canStep?: (from: Tile, to: Tile, steps: number) => boolean,
): Int32Array {
  const beside = neighboursIn(grid);
  const distances = new Int32Array(grid.land.length).fill(UNREACHED);
  distances[start] = 0;
  const queue = [start];
  for (let i = 0; i < queue.length; i++) {
    const from = queue[i]!;
    const steps = distances[from]! + 1;
    const sides = beside[from]!;
    for (let side = 0; side < sides.length; side++) {
      const to = sides[side]!;
      if (distances[to] !== UNREACHED || !(canStep ? canStep(from, to, steps) : grid.land[to])) continue;
      distances[to] = steps;
      queue.push(to);
    }
  }
  return distances;
}

/** Each stretch of connected land, largest first; of two as large, the one met first in reading order. */
export function islandsOf(grid: Grid): Tile[][] {
  const unseen = [...grid.land];
  const islands: Tile[][] = [];
  for (let first = unseen.indexOf(true); first !== -1; first = unseen.indexOf(true, first)) {
    const island = [first];
    unseen[first] = false;
    for (const tile of island) {
      for (const next of neighbours(grid, tile)) {
        if (unseen[next]) island.push(next);
        unseen[next] = false;
      }
    }
    islands.push(island.sort((a, b) => a - b));
  }
  return islands.sort((a, b) => b.length - a.length);
}

/** One string a row, with `X` for land and `-` for water. */
export function rowsOf(grid: Grid): string[] {
  const cells = grid.land.map((land) => (land ? "X" : "-")).join("");
  return Array.from({ length: grid.height }, (_, row) => cells.slice(row * grid.width, (row + 1) * grid.width));
}

/** The rest of a short row is water. */
export function gridOf(rows: readonly string[]): Grid {
  const width = Math.max(0, ...rows.map((row) => row.length));
  return {
    width,
    height: rows.length,
    land: rows.flatMap((row) => Array.from({ length: width }, (_, i) => row[i] === "X")),
  };
}

/** Without the rows and columns of open water around the land. */
export function cropped(grid: Grid): Grid {
  const rows = rowsOf(grid);
  const hasLand = (row: string): boolean => row.includes("X");
  const left = Math.min(...rows.filter(hasLand).map((row) => row.indexOf("X")));
  const kept = rows.slice(rows.findIndex(hasLand), rows.findLastIndex(hasLand) + 1);
  return gridOf(kept.map((row) => row.slice(left, row.lastIndexOf("X") + 1)));
}

/** Names a shape, however much water lies around it. Score lists are filed under it, so it is frozen. */
export function shapeHash(grid: Grid): string {
  return hex(hashText(rowsOf(cropped(grid)).join("/")));
}

/** Like `shapeHash`, of the island that is played on. For a map without scenery the two are the same. */
export function playedShape(grid: Grid): string {
  const island = new Set(islandsOf(grid)[0]);
  return shapeHash({ ...grid, land: grid.land.map((_, tile) => island.has(tile)) });
}
