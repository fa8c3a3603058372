// Where the sites of a voyage's island lie, and who guards what.

import type { Random } from "../../base/random.ts";
import { distancesFrom, type Tile } from "../grid.ts";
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

const isFoe = (kind: Kind): boolean => kind === "foe" || kind === "elite";

/** Those of `items` that pass each test in turn, unless none would. */
export function preferring<T>(items: readonly T[], ...tests: ((item: T) => boolean)[]): readonly T[] {
  let left = items;
  for (const test of tests) {
    const passed = left.filter(test);
    if (passed.length > 0) left = passed;
  }
  return left;
}

/** What is true of a tile, as bits. */
const Plot = { Free: 1, BesideFoe: 2, BesideSite: 4, Narrow: 8 } as const;

/** Scatters the sites of one island. */
class Scattering {
  readonly spots: GuardedSpot[] = [];
  private readonly plots: Uint8Array;

  /** `reached` are the tiles that are any steps `fromLanding`. */
  constructor(
    private readonly tide: Tide,
    private readonly fromLanding: Int32Array,
    private readonly reached: readonly Tile[],
  ) {
    const { grid, marks, chart, rule } = tide;
    this.plots = new Uint8Array(grid.land.length);
    for (const tile of reached) {
      const isFree = rule.burnsAt ? !tide.burns(tile, 0) : !marks.includes(tile);
      const isNarrow = this.tide.beside[tile]!.filter((next) => grid.land[next]).length <= 2;
      this.plots[tile] = (isFree ? Plot.Free : 0) | (isNarrow ? Plot.Narrow : 0);
    }
    this.markBeside(chart.warden, Plot.BesideFoe);
  }

  private is(tile: Tile, plot: number): boolean {
    return (this.plots[tile]! & plot) !== 0;
  }

  private markBeside(tile: Tile, plot: number): void {
    for (const next of this.tide.beside[tile]!) this.plots[next]! |= plot;
  }

  private progressAt(tile: Tile): number {
    const { toWarden, chart } = this.tide;
    return 1 - toWarden[tile]! / toWarden[chart.landing]!;
  }

  /** A guard outlasts what it guards, so waiting never opens that. */
  private mayGuard(post: Tile, tile: Tile): boolean {
    return this.is(post, Plot.Free) && this.tide.lostAt(post) >= this.tide.lostAt(tile);
  }

  /** A foe should leave a choice of sides to attack it from. */
  private isRoomy(tile: Tile): boolean {
    return !this.is(tile, Plot.BesideFoe | Plot.Narrow);
  }

  /** How well a free tile suits an order: a bit for each wish that it meets, the weightiest highest. -1 if it cannot. */
  private merit(tile: Tile, { kind, from, to, guard }: SiteOrder): number {
    let hasRoom = !guard && (!isFoe(kind) || this.isRoomy(tile));
    if (guard) {
      let hasPost = false;
      for (const post of this.tide.beside[tile]!) {
        if (!this.mayGuard(post, tile)) continue;
        hasPost = true;
        hasRoom ||= this.isRoomy(post);
      }
      if (!hasPost) return -1;
    }
    const lasts = this.fromLanding[tile]! + SPARE_STEPS < this.tide.lostAt(tile);
    const progress = this.progressAt(tile);
    const isInPlace = progress >= from && progress <= to;
    return (lasts ? 8 : 0) | (isInPlace ? 4 : 0) | (hasRoom ? 2 : 0) | (this.is(tile, Plot.BesideSite) ? 0 : 1);
  }

  private bestTiles(order: SiteOrder): Tile[] {
    let best: Tile[] = [];
    let most = 0;
    for (const tile of this.reached) {
      const merit = this.is(tile, Plot.Free) ? this.merit(tile, order) : -1;
      if (merit > most) best = [];
      if (merit < most) continue;
      best.push(tile);
      most = merit;
    }
    return best;
  }

  private put(kind: Kind, tile: Tile, guard?: Tile): void {
    this.plots[tile]! &= ~Plot.Free;
    this.markBeside(tile, Plot.BesideSite | (isFoe(kind) ? Plot.BesideFoe : 0));
    this.spots.push({ kind, tile, progress: this.progressAt(tile), ...(guard !== undefined && { guard }) });
  }

  place(order: SiteOrder, random: Random): void {
    const { kind, guard } = order;
    const fitting = this.bestTiles(order);
    if (fitting.length === 0) return;
    const tile = random.pick(fitting);
    const posts = this.tide.beside[tile]!.filter((post) => this.mayGuard(post, tile));
    const post = guard && random.pick(preferring(posts, (one) => this.isRoomy(one)));
    this.put(kind, tile, post);
    if (guard) this.put(guard, post!);
  }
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
  const { grid, chart } = tide;
  // Land behind the warden stays empty: nobody could get there.
  const fromLanding = distancesFrom(grid, chart.landing, (_from, to) => to !== chart.warden && grid.land[to]!);
  const reached = [...fromLanding.keys()].filter((tile) => fromLanding[tile]! > 0);
  for (let tries = 1; ; tries++) {
    const scattering = new Scattering(tide, fromLanding, reached);
    const { spots } = scattering;
    for (const order of orders) if (spots.length < reached.length * density) scattering.place(order, random);
    const tiles = spots.map(({ tile }) => tile);
    if (tries === MOST_SCATTERINGS || (hasBypass(tide, spots) && !hasFullTour(tide, tiles))) return spots;
  }
}
