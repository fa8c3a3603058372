import type { Random } from "../base/random.ts";
import { columnOf, type Grid, neighbours, rowOf, type Tile } from "./grid.ts";

/** Hills across the map's longer side. Fewer give one round blob, more a ragged mesh. */
const HILLS = 4;
/** How much the ground falls from the middle to the edge, against hills of height 1. */
const SLOPE = 0.35;
const LAND_SHARE = { least: 0.45, most: 0.62 };

/** Rolling ground: random heights on a coarse lattice, blended in between. */
function hills(spacing: number, random: Random): (x: number, y: number) => number {
  const lattice = Array.from({ length: HILLS + 2 }, () => Array.from({ length: HILLS + 2 }, () => random.fraction()));
  const blend = (from: number, to: number, share: number): number => from + (to - from) * share;
  return (x, y) => {
    const [across, down] = [x / spacing, y / spacing];
    const along = (row: number[]): number => blend(row[Math.floor(across)]!, row[Math.floor(across) + 1]!, across % 1);
    return blend(along(lattice[Math.floor(down)]!), along(lattice[Math.floor(down) + 1]!), down % 1);
  };
}

/** One connected island of at least two tiles, on a map that has room for them. */
export function randomIsland(width: number, height: number, random: Random): Grid {
  const grid = { width, height, land: Array<boolean>(width * height).fill(false) };
  const hillAt = hills(Math.max(width, height) / HILLS, random);
  const heights = grid.land.map((_, tile) => {
    const [x, y] = [columnOf(grid, tile) + 0.5, rowOf(grid, tile) + 0.5];
    return hillAt(x, y) - SLOPE * ((2 * x) / width - 1) ** 2 - SLOPE * ((2 * y) / height - 1) ** 2;
  });
  const highest = (tiles: Iterable<Tile>): Tile =>
    [...tiles].reduce((best, tile) => (heights[tile]! > heights[best]! ? tile : best));

  // The land spreads from the summit, always to the highest tile beside it, so it stays in one piece.
  const share = LAND_SHARE.least + random.fraction() * (LAND_SHARE.most - LAND_SHARE.least);
  const shore = new Set([highest(heights.keys())]);
  for (let left = Math.max(2, Math.round(share * heights.length)); left > 0; left--) {
    const tile = highest(shore);
    shore.delete(tile);
    grid.land[tile] = true;
    for (const next of neighbours(grid, tile)) if (!grid.land[next]) shore.add(next);
  }
  return grid;
}
