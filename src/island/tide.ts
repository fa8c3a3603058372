import { memoised } from "../base/memo.ts";
import { INLAND_DRY, LEAST_DRY } from "../duel/state.ts";
import { type Chart, isOnIsland, NEVER } from "./chart.ts";
import {
  DIRECTIONS,
  distancesFrom,
  type Grid,
  gridOf,
  neighbours,
  neighboursIn,
  stepsApart,
  type Tile,
  UNREACHED,
} from "./grid.ts";
import { type IslandRule, islandRule } from "./island-rules.ts";

/** The charts of one map share their rows, however their tides differ. */
const gridOfRows = memoised(gridOf);

/** A chart made ready for questions about the tide. `steps` is always the tide's clock: the steps taken so far. */
export class Tide {
  readonly grid: Grid;
  /** Steps from each tile to the warden. */
  readonly toWarden: Int32Array;
  readonly rule: IslandRule;
  readonly marks: readonly Tile[];
  /** The tiles that share a side with each, and those that are one step from it. */
  readonly beside: readonly (readonly Tile[])[];
  readonly around: readonly (readonly Tile[])[];
  /** By tile, the step with which it goes under. Water, causeways included, always has. */
  private readonly sinking: Float64Array;
  /** By tile, the step with which lava reaches it. */
  private readonly burning: Float64Array;
  /** Kept from one search to the next, all `UNREACHED`, so that a short route costs little on a large map. */
  private readonly distances: Int32Array;

  constructor(readonly chart: Chart) {
    this.grid = gridOfRows(chart.rows);
    this.toWarden = distancesFrom(this.grid, chart.warden);
    this.rule = islandRule(chart.geography?.rule);
    this.marks = chart.geography?.marks ?? [];
    this.beside = neighboursIn(this.grid);
    const around = [...this.beside];
    this.sinking = new Float64Array(around.length);
    for (let tile = 0; tile < around.length; tile++)
      this.sinking[tile] = isOnIsland(chart, tile) ? this.stepsLeft(tile, 0) : Number.NEGATIVE_INFINITY;
    this.burning = new Float64Array(around.length).fill(Number.POSITIVE_INFINITY);
    for (const [index, mark] of this.marks.entries()) {
      const twin = this.rule.joins && this.marks[this.rule.joins(index)];
      if (twin !== undefined) around[mark] = [...around[mark]!, twin];
      if (this.rule.burnsAt) this.burning[mark] = this.rule.burnsAt(this.marks.indexOf(mark));
    }
    this.around = around;
    this.distances = new Int32Array(around.length).fill(UNREACHED);
  }

  /** Steps until a tile of the island sinks: 0 or less once it has, Infinity for the warden's. */
  stepsLeft(tile: Tile, steps: number): number {
    const sinksAt = this.chart.sinksAt[tile]!;
    return sinksAt === NEVER ? Number.POSITIVE_INFINITY : sinksAt - steps;
  }

  /** Whether a tile is part of the island, or a causeway, and above water. */
  stands(tile: Tile, steps: number): boolean {
    if (steps < this.sinking[tile]!) return true;
    return this.isCauseway(tile) && !isOnIsland(this.chart, tile) && this.rule.bares!(steps);
  }

  isCauseway(tile: Tile): boolean {
    return this.rule.bares !== undefined && this.marks.includes(tile);
  }

  /** Steps until the causeways flood or, if they are flooded, lie bare again. */
  turnsIn(steps: number): number {
    let ahead = 1;
    while (this.rule.bares!(steps + ahead) === this.rule.bares!(steps)) ahead++;
    return ahead;
  }

  /** The step with which lava reaches a tile, or Infinity. */
  burnsAt(tile: Tile): number {
    return this.burning[tile]!;
  }

  burns(tile: Tile, steps: number): boolean {
    return steps >= this.burnsAt(tile);
  }

  /** The step with which a site on a tile is lost, or Infinity. */
  lostAt(tile: Tile): number {
    return Math.min(this.stepsLeft(tile, 0), this.burnsAt(tile));
  }

  /** The dry slots of a fight on a tile: each side that touches water floods one. */
  drySlots(tile: Tile, steps: number): number {
    let landSides = 0;
    for (const next of this.beside[tile]!) if (this.stands(next, steps)) landSides++;
    return Math.max(LEAST_DRY, INLAND_DRY - (DIRECTIONS.length - landSides));
  }

  /** Where the sea carries a player from a sunken tile: the first standing one on the way to the warden. */
  washUp(from: Tile, steps: number): Tile {
    let tile = isOnIsland(this.chart, from) ? from : this.shoreNear(from);
    while (!this.stands(tile, steps)) {
      const nearer = neighbours(this.grid, tile).filter((next) => this.toWarden[next] === this.toWarden[tile]! - 1);
      tile = nearer.find((next) => this.stands(next, steps)) ?? nearer[0] ?? this.chart.warden;
    }
    return tile;
  }

  private shoreNear(water: Tile): Tile {
    const { chart, grid } = this;
    return [...chart.sinksAt.keys()]
      .filter((tile) => isOnIsland(chart, tile))
      .reduce((best, tile) => (stepsApart(grid, water, tile) < stepsApart(grid, water, best) ? tile : best));
  }

  /**
   * The shortest way that keeps ahead of the tide, without `from` and with `to`, or null if there is none.
   * It leads over lava, and then through a tile that is `avoided`, only when it must, and never through `barred`.
   */
  route(from: Tile, to: Tile, steps: number, avoided: (tile: Tile) => boolean, barred?: Tile): Tile[] | null {
    const search = (shuns: (tile: Tile, steps: number) => boolean): Tile[] | null =>
      this.search(from, to, steps, (tile, at) => tile === from || (tile !== barred && !shuns(tile, at)));
    const cool = this.rule.burnsAt && search((tile, at) => avoided(tile) || this.burns(tile, at));
    const around = cool ?? search(avoided);
    if (around) return around;
    let route = search(() => false);
    // Released runs took the straight way, whatever else stood on it.
    for (const spared of (this.chart.geography && route?.slice(0, -1).filter(avoided)) ?? []) {
      const crossed = route!;
      route = search((tile) => tile === spared || (avoided(tile) && !crossed.includes(tile))) ?? crossed;
    }
    return route;
  }

  /** Spreads out from `from` no further than it must. */
  private search(from: Tile, to: Tile, steps: number, mayCross: (tile: Tile, steps: number) => boolean): Tile[] | null {
    const { around, distances } = this;
    const reached = [from];
    distances[from] = 0;
    for (let i = 0; i < reached.length && distances[to] === UNREACHED; i++) {
      const tile = reached[i]!;
      if (!mayCross(tile, steps + distances[tile]!)) continue;
      const taken = distances[tile]! + 1;
      const sides = around[tile]!;
      for (let side = 0; side < sides.length; side++) {
        const next = sides[side]!;
        if (distances[next] !== UNREACHED || !this.stands(next, steps + taken)) continue;
        distances[next] = taken;
        reached.push(next);
      }
    }
    const route: Tile[] | null = distances[to] === UNREACHED ? null : [];
    for (let tile = to; route && tile !== from; ) {
      route.push(tile);
      const before = distances[tile]! - 1;
      tile = around[tile]!.find((next) => distances[next] === before && mayCross(next, steps + before))!;
    }
    for (let i = 0; i < reached.length; i++) distances[reached[i]!] = UNREACHED;
    return route?.reverse() ?? null;
  }
}

/** The tide of a chart, made ready only once. */
export const tideOf = memoised((chart: Chart): Tide => new Tide(chart));
