import type { Terrain } from "../duel/fight/terrain.ts";
import { distancesFrom, type Grid, gridOf, islandsOf, neighbours, rowsOf, type Tile } from "./grid.ts";
import type { IslandRuleName } from "./island-rules.ts";

/** In `sinksAt`, for water, scenery and the warden's tile. */
export const NEVER = 0;

/** Steps before the landing sinks. */
const GRACE = 4;
/** An island of more tiles loses whole rings at a time. */
const LARGE_ISLAND = 100;
/** A tile with land on no more sides than this may be the only way along a spit. */
const SPIT_SIDES = 2;

export interface Patch extends Terrain {
  readonly tiles: readonly Tile[];
}

/** What a voyage deals an island beyond its shape. Where there is one, a fight is on the tile that it is begun from. */
export interface Geography {
  readonly rule: IslandRuleName | null;
  /** The tiles that the rule is about. */
  readonly marks: readonly Tile[];
  readonly patches: readonly Patch[];
}

/** Where a run on a map starts and ends, and how its tide comes in, all of which follows from the shape alone. */
export interface Chart {
  readonly rows: readonly string[];
  readonly landing: Tile;
  readonly warden: Tile;
  /** For each tile, the step with which it sinks. */
  readonly sinksAt: readonly number[];
  readonly geography?: Geography;
}

function farthest(distances: Int32Array): Tile {
  return distances.reduce((best, distance, tile) => (distance > distances[best]! ? tile : best), 0);
}

/**
 * A far end is always shore, so the warden takes the firmest ground within a step of it. Its duel then depends on
 * the island's shape, and on whether the player comes before the tide or with it.
 */
function seatNear(grid: Grid, end: Tile): Tile {
  const landAround = (tile: Tile): Tile[] => neighbours(grid, tile).filter((next) => grid.land[next]);
  const firmness = (tile: Tile): number => Math.max(landAround(tile).length, SPIT_SIDES);
  return landAround(end).reduce((best, tile) => (firmness(tile) > firmness(best) ? tile : best), end);
}

/** Steps to spare over the straight way to the warden. It grows more slowly than the land, so no route sees it all. */
function slack(tiles: number): number {
  return Math.max(GRACE, Math.round(1.7 * Math.sqrt(tiles)));
}

/** Charts the largest island of a map, or returns null if no two land tiles share a side. */
export function chartIsland(grid: Grid): Chart | null {
  const [island] = islandsOf(grid);
  if (!island || island.length < 2) return null;
  const warden = seatNear(grid, farthest(distancesFrom(grid, island[0]!)));
  const distances = distancesFrom(grid, warden);
  const landing = farthest(distances);
  const length = distances[landing]!;

  const stepsPerRing = (length + slack(island.length) - GRACE) / length;
  const rings = Map.groupBy(island, (tile) => distances[tile]!);
  const sinksAt = grid.land.map(() => NEVER);
  for (let distance = 1; distance <= length; distance++) {
    const ring = rings.get(distance)!;
    for (const [i, tile] of ring.entries()) {
      const withinRing = island.length > LARGE_ISLAND ? 0 : i / ring.length;
      const due = GRACE + Math.floor((length - distance + withinRing) * stepsPerRing);
      // The next tile on the way outlasts this one, so the tide never catches a player who walks straight on.
      const onward = neighbours(grid, tile).filter((next) => distances[next] === distance - 1);
      sinksAt[tile] = distance === 1 ? due : Math.min(due, Math.max(...onward.map((next) => sinksAt[next]!)) - 1);
    }
  }
  return { rows: rowsOf(grid), landing, warden, sinksAt };
}

/** Whether a tile belongs to the island that is played on, sunk or not. */
export function isOnIsland(chart: Chart, tile: Tile): boolean {
  return tile === chart.warden || (chart.sinksAt[tile] ?? NEVER) !== NEVER;
}

/** The same chart with whatever stands at step `now` sinking `steps` later. */
export function delayed(chart: Chart, steps: number, now = 0): Chart {
  return { ...chart, sinksAt: chart.sinksAt.map((step) => (step <= now ? step : step + steps)) };
}

/** The same chart with the tide coming up to `steps` sooner, but no sooner than would catch a player who walks straight on. */
export function hastened(chart: Chart, steps: number, from = chart.landing, now = 0): Chart {
  const toWarden = distancesFrom(gridOf(chart.rows), chart.warden);
  const passed = (tile: Tile): number => now + 1 + Math.max(0, toWarden[from]! - toWarden[tile]!);
  return { ...chart, sinksAt: chart.sinksAt.map((step, tile) => Math.min(step, Math.max(step - steps, passed(tile)))) };
}

export function terrainAt({ geography }: Chart, tile: Tile): Terrain | null {
  const patch = geography?.patches.find(({ tiles }) => tiles.includes(tile));
  return patch ? { kind: patch.kind, lanes: patch.lanes } : null;
}

export function withoutMark(chart: Chart, tile: Tile): Chart {
  const geography = chart.geography!;
  return { ...chart, geography: { ...geography, marks: geography.marks.filter((mark) => mark !== tile) } };
}
