// The outcomes that change the map. None touches the warden or takes land from the way to it that the tide would not,
// and the sea never kills, so a voyage can be finished after any of them.

import type { Terrain } from "../duel/fight/terrain.ts";
import { delayed, hastened, isOnIsland, NEVER } from "./chart.ts";
import { liftFog } from "./fog.ts";
import { distancesFrom, neighbours, rowsOf, type Tile } from "./grid.ts";
import { recallLoan } from "./loans.ts";
import type { Run, RunSink } from "./run.ts";
import { type Cache, isLair, type Outcome, type PlaceKind, type Site, type Trader } from "./setup.ts";
import { tideOf } from "./tide.ts";
import { guardOf } from "./travel.ts";
import { needsCalm } from "./voyage/patches.ts";

/** Records name these, so a shipped one never changes what it does. */
export type Reshaping =
  | { readonly kind: "tide" | "hasten"; readonly amount: number }
  | { readonly kind: "sink"; readonly rank: "foe" | "elite" }
  | { readonly kind: "swamp" | "carry"; readonly place: PlaceKind }
  /** The site's own tile means nothing. It goes where it lengthens the way to the warden by about `detour` steps. */
  | { readonly kind: "appear"; readonly site: Cache | Trader; readonly detour: number }
  | { readonly kind: "terrain"; readonly terrain: Terrain }
  | { readonly kind: "unguard" | "breach" | "sandbar" | "reveal" };

const KINDS: Readonly<Record<Reshaping["kind"], true>> = {
  ...{ tide: true, hasten: true, sink: true, swamp: true, carry: true, appear: true },
  ...{ terrain: true, unguard: true, breach: true, sandbar: true, reveal: true },
};

export const isReshaping = (outcome: Outcome): outcome is Reshaping => outcome.kind in KINDS;

/** The island as it lies, and where the player is on it. */
export type Lie = Pick<Run, "tide" | "tile" | "steps" | "sites" | "fog">;

/** Being carried, or a sandbar, must save this many steps. */
const LEAST_SAVED = 2;
/** Steps for which a sandbar stands, beyond those that it takes to cross it and come back. */
const SANDBAR_GRACE = 4;

/** A lie to try things out on. */
export function copyLie({ tide, tile, steps, sites, fog }: Lie): Lie {
  return { tide, tile, steps, sites: new Map(sites), fog: new Set(fog) };
}

function nearestFirst({ tide, tile, sites }: Lie): Site[] {
  const distances = distancesFrom(tide.grid, tile);
  return [...sites.values()].sort((a, b) => distances[a.tile]! - distances[b.tile]!);
}

const inSight = (lie: Lie): Site[] => nearestFirst(lie).filter(({ tile }) => !lie.fog.has(tile));

/** Whether a tile is bare land, from which a player who is there at the step `steps` can walk to the warden. */
function isFooting({ tide, sites }: Lie, tile: Tile, steps: number): boolean {
  const isBare = isOnIsland(tide.chart, tile) && !sites.has(tile) && !tide.marks.includes(tile);
  return isBare && tide.stands(tile, steps) && tide.route(tile, tide.chart.warden, steps, () => false) !== null;
}

function sink(lie: Lie, site: Site | undefined, events: RunSink): boolean {
  if (!site) return false;
  lie.sites.delete(site.tile);
  events?.push({ type: "sank", kind: site.kind, foe: isLair(site) ? site.foe.name : null });
  recallLoan(lie, site.tile, events);
  return true;
}

function appear(lie: Lie, site: Cache | Trader, detour: number): boolean {
  const { tide, tile: here, steps, sites } = lie;
  const { grid, toWarden } = tide;
  const away = distancesFrom(grid, here, (_, to, taken) => tide.stands(to, steps + taken) && !isLair(sites.get(to)));
  const miss = (tile: Tile): number => Math.abs(away[tile]! + toWarden[tile]! - toWarden[here]! - detour);
  const tile = [...away.keys()]
    .filter((tile) => away[tile]! > 0)
    .sort((a, b) => miss(a) - miss(b) || away[a]! - away[b]!)
    .find((tile) => isFooting(lie, tile, steps + away[tile]!));
  if (tile === undefined) return false;
  sites.set(tile, { ...site, tile });
  lie.fog.delete(tile);
  return true;
}

/** To the farthest place of a kind, or rather next to it, so that going in is left to the player. */
function carry(lie: Lie, place: PlaceKind): boolean {
  const { tide, steps } = lie;
  const away = distancesFrom(tide.grid, lie.tile);
  const tile = inSight(lie)
    .filter(({ kind, tile }) => kind === place && away[tile]! > LEAST_SAVED && tide.lostAt(tile) > steps + 1)
    .flatMap((site) => neighbours(tide.grid, site.tile))
    .findLast((tile) => isFooting(lie, tile, steps));
  if (tile === undefined) return false;
  lie.tile = tile;
  liftFog(lie.fog, tide, tile);
  return true;
}

function unguard(lie: Lie): boolean {
  const shut = inSight(lie).find((site): site is Cache | Trader => guardOf(lie, site) !== null);
  if (!shut) return false;
  const { guard, ...open } = shut;
  lie.sites.set(open.tile, open);
  return true;
}

function layTerrain(lie: Lie, terrain: Terrain): boolean {
  const { tide, steps, sites } = lie;
  const { chart, grid } = tide;
  const foes = [...sites.values()].filter((site) => isLair(site) && site.kind !== "warden");
  const around = (some: Site[]): Tile[] => some.flatMap(({ tile }) => neighbours(grid, tile));
  const calm = terrain.kind === "whirlpool" ? around(foes.filter(needsCalm)) : [];
  const tiles = around(foes).filter((tile) => tide.stands(tile, steps) && !calm.includes(tile));
  if (!chart.geography || tiles.length === 0) return false;
  const patches = [{ ...terrain, tiles: [...new Set(tiles)] }, ...chart.geography.patches];
  lie.tide = tideOf({ ...chart, geography: { ...chart.geography, patches } });
  return true;
}

/** Sinks all that is farther from the warden than the player is. */
function breach(lie: Lie): boolean {
  const { chart, toWarden } = lie.tide;
  const now = Math.max(NEVER + 1, lie.steps);
  const sinksAt = chart.sinksAt.map((step, tile) =>
    toWarden[tile]! > toWarden[lie.tile]! ? Math.min(step, now) : step,
  );
  lie.tide = tideOf({ ...chart, sinksAt });
  return true;
}

/** Raises the shortest way to the site that this brings nearest. It keeps clear of foes, scenery and marked tiles. */
function raiseSandbar(lie: Lie): boolean {
  const { tide, tile: here, steps, sites } = lie;
  const { chart, grid } = tide;
  const isClear = (tile: Tile): boolean =>
    tile === here ||
    (!isLair(sites.get(tile)) && !tide.marks.includes(tile) && grid.land[tile] === isOnIsland(chart, tile));
  const [byLand, bySea] = [distancesFrom(grid, here), distancesFrom(grid, here, isClear)];
  const saved = ({ tile }: Site): number => byLand[tile]! - bySea[tile]!;
  const [goal] = inSight(lie)
    .filter((site) => bySea[site.tile]! > 0 && saved(site) >= LEAST_SAVED)
    .filter(({ tile }) => steps + bySea[tile]! < tide.lostAt(tile))
    .sort((a, b) => saved(b) - saved(a));
  if (!goal) return false;
  const [land, sinksAt] = [[...grid.land], [...chart.sinksAt]];
  const until = steps + 2 * bySea[goal.tile]! + SANDBAR_GRACE;
  for (let tile = goal.tile, left = bySea[tile]! - 1; left > 0; left--) {
    tile = neighbours(grid, tile).find((next) => bySea[next] === left && isClear(next))!;
    land[tile] = true;
    sinksAt[tile] = Math.max(sinksAt[tile]!, until);
  }
  lie.tide = tideOf({ ...chart, rows: rowsOf({ ...grid, land }), sinksAt });
  return true;
}

/** Returns whether there was anything to change. Only what sinks is told of. */
export function reshape(lie: Lie, outcome: Reshaping, events?: RunSink): boolean {
  switch (outcome.kind) {
    case "tide":
      if (outcome.amount > 0) lie.steps += outcome.amount;
      else lie.tide = tideOf(delayed(lie.tide.chart, -outcome.amount, lie.steps));
      return true;
    case "hasten":
      lie.tide = tideOf(hastened(lie.tide.chart, outcome.amount, lie.tile, lie.steps));
      return true;
    case "sink":
      return sink(
        lie,
        nearestFirst(lie).find(({ kind }) => kind === outcome.rank),
        events,
      );
    case "swamp":
      return sink(
        lie,
        inSight(lie).find(({ kind }) => kind === outcome.place),
        events,
      );
    case "carry":
      return carry(lie, outcome.place);
    case "appear":
      return appear(lie, outcome.site, outcome.detour);
    case "terrain":
      return layTerrain(lie, outcome.terrain);
    case "unguard":
      return unguard(lie);
    case "breach":
      return breach(lie);
    case "sandbar":
      return raiseSandbar(lie);
    case "reveal": {
      const hides = lie.fog.size > 0;
      lie.fog.clear();
      return hides;
    }
  }
}
