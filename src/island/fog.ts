import { isOnIsland } from "./chart.ts";
import { stepsApart, type Tile } from "./grid.ts";
import type { Island } from "./setup.ts";
import { type Tide, tideOf } from "./tide.ts";

/** The tiles on which no site can be seen from the landing. The warden and an altar always can. */
export function fogOn({ chart, sites }: Island): Set<Tile> {
  const tide = tideOf(chart);
  if (tide.rule.sight === undefined) return new Set();
  const fog = new Set([...chart.sinksAt.keys()].filter((tile) => isOnIsland(chart, tile)));
  for (const { kind, tile } of sites) if (kind === "warden" || kind === "altar") fog.delete(tile);
  liftFog(fog, tide, chart.landing);
  return fog;
}

/** Clears for good what can be seen from `tile`. */
export function liftFog(fog: Set<Tile>, { grid, rule }: Tide, tile: Tile): void {
  for (const other of fog) if (stepsApart(grid, tile, other) <= rule.sight!) fog.delete(other);
}
