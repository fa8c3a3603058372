// Where on an island its sites lie.

import type { Random } from "../base/random.ts";
import { distancesFrom, type Tile } from "./grid.ts";
import type { Site } from "./setup.ts";
import type { Tide } from "./tide.ts";

const MOST_SCATTERINGS = 16;
/** Ways tried before giving up. A tour that is harder to find than this is as good as none. */
const MOST_TRIES = 20_000;

/** What an island is to hold. */
export interface SpotLayout<Kind extends Site["kind"]> {
  /** The share of an island's tiles that hold something. */
  readonly density: number;
  /** Placed in order until the island is full, each between `from` and `to` of the way from landing (0) to warden (1). */
  readonly sites: readonly { readonly kind: Kind; readonly from: number; readonly to: number }[];
}

export interface Spot<Kind extends Site["kind"] = Site["kind"]> {
  readonly kind: Kind;
  readonly tile: Tile;
  /** 0 at the landing, 1 at the warden. */
  readonly progress: number;
}

function scatter<Kind extends Site["kind"]>(
  tide: Tide,
  layout: SpotLayout<Kind>,
  extraFoes: number,
  random: Random,
): Spot<Kind | "foe">[] {
  const { landing, warden } = tide.chart;
  const progressAt = (tile: Tile): number => 1 - tide.toWarden[tile]! / tide.toWarden[landing]!;
  // Land behind the warden stays empty: nobody could get there.
  const fromLanding = distancesFrom(tide.grid, landing, (_from, to) => to !== warden && tide.stands(to, 0));
  let free = [...fromLanding.keys()].filter((tile) => fromLanding[tile]! > 0);
  const usual = layout.sites.slice(0, Math.ceil(free.length * layout.density));
  const extra = Array.from({ length: extraFoes }, () => ({ kind: "foe", from: 0, to: 1 }) as const);
  return [...usual, ...extra].slice(0, free.length).map(({ kind, from, to }) => {
    const fitting = free.filter((tile) => progressAt(tile) >= from && progressAt(tile) <= to);
    const tile = random.pick(fitting.length > 0 ? fitting : free);
    free = free.filter((other) => other !== tile);
    return { kind, tile, progress: progressAt(tile) };
  });
}

/** Whether one route from the landing reaches every one of `tiles` before it sinks. */
export function hasFullTour(tide: Tide, tiles: readonly Tile[]): boolean {
  const stops = tiles.toSorted((a, b) => tide.stepsLeft(a, 0) - tide.stepsLeft(b, 0));
  const apart: Int32Array[] = [];
  const made = new Uint8Array(stops.length);
  let tries = 0;
  const completes = (away: Int32Array, steps: number, left: number): boolean => {
    if (++tries > MOST_TRIES) return false;
    for (let i = 0; i < stops.length; i++)
      if (!made[i] && !tide.stands(stops[i]!, steps + away[stops[i]!]!)) return false;
    for (let i = 0; i < stops.length; i++) {
      if (made[i]) continue;
      apart[i] ??= distancesFrom(tide.grid, stops[i]!);
      made[i] = 1;
      if (completes(apart[i]!, steps + away[stops[i]!]!, left - 1)) return true;
      made[i] = 0;
    }
    return left === 0;
  };
  return completes(distancesFrom(tide.grid, tide.chart.landing), 0, stops.length);
}

/** Scatters the sites until no route can visit them all. Along a single path one always can, so the tries are few. */
export function chooseSpots<Kind extends Site["kind"]>(
  tide: Tide,
  layout: SpotLayout<Kind>,
  extraFoes: number,
  random: Random,
): Spot<Kind | "foe">[] {
  const tilesOf = (spots: readonly Spot[]): Tile[] => spots.map(({ tile }) => tile);
  let spots = scatter(tide, layout, extraFoes, random);
  for (let i = 1; i < MOST_SCATTERINGS && hasFullTour(tide, tilesOf(spots)); i++) {
    spots = scatter(tide, layout, extraFoes, random);
  }
  return spots;
}

/** The share of its life that a warden lacks on an island with nothing else on it. */
const UNREADY = 0.8;

/** The life of a warden whose island holds only the share `readiness` of the usual sites. */
export function unreadyLife(life: number, readiness: number): number {
  return Math.ceil(life * (1 - UNREADY * (1 - readiness)));
}
