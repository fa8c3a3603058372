// Where the sites of a voyage's island lie, and who guards what.

import type { Random } from "../../base/random.ts";
import { distancesFrom, neighbours, stepsApart, type Tile } from "../grid.ts";
import type { Site } from "../setup.ts";
import { hasFullTour, type Spot } from "../spots.ts";
import type { Tide } from "../tide.ts";

type Kind = Exclude<Site["kind"], "warden" | "altar">;

/** A site between `from` and `to` of the way from the landing (0) to the warden (1). */
export interface SiteOrder {
  readonly kind: Kind;
  readonly from: number;
  readonly to: number;
  /** Who stands beside it, and keeps it shut until beaten. */
  readonly guard?: "foe" | "elite";
}

export interface GuardedSpot extends Spot<Kind> {
  readonly guard?: Tile;
}

const MOST_SCATTERINGS = 8;
/** A site is put only where the straight way to it leaves this many steps to spare. */
const SPARE_STEPS = 3;

/** Those of `items` that pass each test in turn, unless none would. */
export function preferring<T>(items: readonly T[], ...tests: ((item: T) => boolean)[]): readonly T[] {
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), items);
}

function scatter(tide: Tide, orders: readonly SiteOrder[], density: number, random: Random): GuardedSpot[] {
  const { grid, toWarden, marks, chart } = tide;
  const progressAt = (tile: Tile): number => 1 - toWarden[tile]! / toWarden[chart.landing]!;
  // Land behind the warden stays empty: nobody could get there.
  const fromLanding = distancesFrom(grid, chart.landing, (_from, to) => to !== chart.warden && grid.land[to]!);
  const reached = [...fromLanding.keys()].filter((tile) => fromLanding[tile]! > 0);
  const free = new Set(reached.filter((tile) => (tide.rule.burnsAt ? !tide.burns(tile, 0) : !marks.includes(tile))));
  const crowded = new Set(neighbours(grid, chart.warden));
  const spots: GuardedSpot[] = [];
  const put = (kind: Kind, tile: Tile, guard?: Tile): void => {
    free.delete(tile);
    spots.push({ kind, tile, progress: progressAt(tile), ...(guard !== undefined && { guard }) });
    if (kind === "foe" || kind === "elite") for (const next of neighbours(grid, tile)) crowded.add(next);
  };
  // A guard outlasts what it guards, so waiting never opens that.
  const postsBy = (tile: Tile): Tile[] =>
    neighbours(grid, tile).filter((next) => free.has(next) && tide.lostAt(next) >= tide.lostAt(tile));
  /** A foe should leave a choice of sides to attack it from. */
  const isRoomy = (tile: Tile): boolean =>
    !crowded.has(tile) && neighbours(grid, tile).filter((next) => grid.land[next]).length > 2;

  for (const { kind, from, to, guard } of orders) {
    if (spots.length >= reached.length * density) break;
    const fitting = preferring(
      [...free].filter((tile) => !guard || postsBy(tile).length > 0),
      (tile) => fromLanding[tile]! + SPARE_STEPS < tide.lostAt(tile),
      (tile) => progressAt(tile) >= from && progressAt(tile) <= to,
      (tile) => (guard ? postsBy(tile).some(isRoomy) : (kind !== "foe" && kind !== "elite") || isRoomy(tile)),
      (tile) => spots.every((other) => stepsApart(grid, tile, other.tile) > 1),
    );
    if (fitting.length === 0) continue;
    const tile = random.pick(fitting);
    const post = guard && random.pick(preferring(postsBy(tile), isRoomy));
    put(kind, tile, post);
    if (guard) put(guard, post!);
  }
  return spots;
}

/** Whether there is a way to the warden on which no elite stands. */
function hasBypass(tide: Tide, spots: readonly Spot[]): boolean {
  const { landing, warden } = tide.chart;
  const isElite = (tile: Tile): boolean => spots.some((spot) => spot.tile === tile && spot.kind === "elite");
  return !tide.route(landing, warden, 0, isElite)?.some(isElite);
}

/**
 * Places `orders` in turn until the share `density` of the island is full. If it can, it leaves every elite to the
 * player's choice, and no route that visits all.
 */
export function layOut(tide: Tide, orders: readonly SiteOrder[], density: number, random: Random): GuardedSpot[] {
  for (let tries = 1; ; tries++) {
    const spots = scatter(tide, orders, density, random);
    const tiles = spots.map(({ tile }) => tile);
    if (tries === MOST_SCATTERINGS || (hasBypass(tide, spots) && !hasFullTour(tide, tiles))) return spots;
  }
}
