import { distancesFrom, type Tile } from "./grid.ts";
import type { Tide } from "./tide.ts";

/** Ways tried before giving up. A tour that is harder to find than this is as good as none. */
const MOST_TRIES = 20_000;

/** Whether one route from the landing reaches every one of `tiles` before it sinks. */
export function hasFullTour(tide: Tide, tiles: readonly Tile[]): boolean {
  const { landing } = tide.chart;
  const apart = new Map([landing, ...tiles].map((tile) => [tile, distancesFrom(tide.grid, tile)]));
  let tries = 0;
  const completes = (at: Tile, steps: number, rest: readonly Tile[]): boolean => {
    const arrival = (tile: Tile): number => steps + apart.get(at)![tile]!;
    if (++tries > MOST_TRIES || !rest.every((tile) => tide.stands(tile, arrival(tile)))) return false;
    return rest.length === 0 || rest.some((tile, i) => completes(tile, arrival(tile), rest.toSpliced(i, 1)));
  };
  const bySinking = tiles.toSorted((a, b) => tide.stepsLeft(a, 0) - tide.stepsLeft(b, 0));
  return completes(landing, 0, bySinking);
}
