// The ways in which a voyage's island could be walked: where the tide, its foes and its rule let a player go next.

import { type Direction, neighbours, type Tile, UNREACHED } from "../../island/grid.ts";
import { addTolls, type Toll, tollAlong, tollOf } from "../../island/island-rules.ts";
import type { Loan } from "../../island/setup.ts";
import type { RunView, SiteView } from "../../island/view.ts";
import { approachesTo } from "../../island/ways.ts";
import { MOST_STOPS, type Routes, stepWorthOn, type Way } from "../run/beam.ts";

/** A site, or a tile on which the island's rule has left something to find. */
export interface Stop {
  readonly tile: Tile;
  readonly site: SiteView | null;
}

/** A way of getting to a stop, and what a fight there is then expected to cost. */
interface Arrival {
  readonly side?: Direction;
  readonly away: number;
  readonly toll: Toll | null;
  readonly wounds: number;
}

export interface Journey extends Way {
  readonly first: (Stop & Pick<Arrival, "side">) | null;
  readonly tile: Tile;
  /** The stops that it has made, as a bit mask. */
  readonly made: number;
  readonly steps: number;
  readonly pearls: number;
  /** The powers that the warden still has on loan. */
  readonly loans: readonly Loan[];
}

/** What becomes of a journey that has just arrived. */
export interface Reckoning {
  /** Of the fight at a site, if it is begun from the tile `ground` with the step `steps`. */
  wounds(site: SiteView, ground: Tile, steps: number): number;
  visit(journey: Journey, site: SiteView, wounds: number): Journey;
  pay(journey: Journey, toll: Toll): Journey;
}

/** For each tile, the steps to it and what the island's rule makes of them. */
interface Reach {
  readonly steps: Int32Array;
  readonly tolls: (Toll | null)[];
}

export class Journeys implements Routes<Journey> {
  readonly start: Journey;
  private readonly stops: readonly Stop[];
  /** By tile, the bit of the stop at which a foe waits. */
  private readonly foes: ReadonlyMap<Tile, number>;
  private readonly stepWorth: number;

  constructor(
    private readonly view: RunView,
    private readonly reckoning: Reckoning,
  ) {
    const { tide, tile, steps, life, pearls, sites, chart } = view;
    const finds = tide.rule.find ? tide.marks.map((mark) => ({ tile: mark, site: null })) : [];
    const open = [...sites.values()].flatMap((site) => (site.visited ? [] : [{ tile: site.tile, site }]));
    this.stops = [...finds, ...open].slice(-MOST_STOPS);
    this.foes = new Map(this.stops.flatMap((stop, i) => (stop.site?.foe ? [[stop.tile, 1 << i]] : [])));
    this.stepWorth = stepWorthOn(chart);
    const { loans } = sites.get(chart.warden)!;
    this.start = { first: null, tile, made: 0, steps, life, pearls, loans, worth: 0 };
  }

  hasEnded({ tile }: Journey): boolean {
    return tile === this.view.chart.warden;
  }

  delay({ tile, steps }: Journey): number {
    return this.stepWorth * (steps + this.view.tide.toWarden[tile]!);
  }

  onward(from: Journey): Journey[] {
    const reach = this.reach(from);
    return this.stops.flatMap((stop, index) => {
      const { tile, site } = stop;
      const isShut = site !== null && site.guard !== null && !(from.made & (this.foes.get(site.guard) ?? 0));
      if (reach.steps[tile] === UNREACHED || (from.made >> index) & 1 || isShut) return [];
      const straight = { away: reach.steps[tile]!, toll: reach.tolls[tile] ?? null, wounds: 0 };
      const arrivals = site?.foe ? this.attacks(from, site, reach, straight) : [straight];
      return arrivals.flatMap((arrival) => this.arrive(from, index, arrival));
    });
  }

  /** The quickest attack on a site, and the best if that is another. */
  private attacks(from: Journey, site: SiteView, reach: Reach, straight: Arrival): Arrival[] {
    const sides = from.first ? this.laterSides(from, site, reach) : this.sides(site);
    if (sides.length === 0)
      return [{ ...straight, wounds: this.reckoning.wounds(site, site.tile, from.steps + straight.away) }];
    const stepWorth = site.kind === "warden" ? 0 : this.stepWorth;
    const cost = ({ wounds, away }: Arrival): number => wounds + stepWorth * away;
    const quickest = sides.sort((a, b) => a.away - b.away || a.wounds - b.wounds)[0]!;
    const best = sides.reduce((a, b) => (cost(b) < cost(a) ? b : a));
    return best === quickest ? [best] : [best, quickest];
  }

  /** From where the player stands, by the very ways that a walk would take. */
  private sides(site: SiteView): Arrival[] {
    const { tide, tile, steps } = this.view;
    return approachesTo(this.view, site.tile).map(({ side, ground, route }) => ({
      side,
      away: route.length,
      toll: tollAlong(tide, tile, route, steps),
      wounds: this.reckoning.wounds(site, ground, steps + route.length),
    }));
  }

  private laterSides(from: Journey, site: SiteView, reach: Reach): Arrival[] {
    const { tide } = this.view;
    return neighbours(tide.grid, site.tile).flatMap((ground) => {
      if (reach.steps[ground] === UNREACHED || this.isHeld(ground, from.made)) return [];
      const away = reach.steps[ground]! + 1;
      const steps = from.steps + away;
      const toll = addTolls(reach.tolls[ground] ?? null, tollOf(tide, { from: ground, to: site.tile, steps }));
      return steps < tide.lostAt(site.tile) ? { away, toll, wounds: this.reckoning.wounds(site, ground, steps) } : [];
    });
  }

  /** Whether a foe waits on a tile once the stops `made` have been. */
  private isHeld(tile: Tile, made: number): boolean {
    return ((this.foes.get(tile) ?? 0) & ~made) !== 0;
  }

  private arrive(from: Journey, index: number, { side, away, toll, wounds }: Arrival): Journey[] {
    const { tide } = this.view;
    const stop = this.stops[index]!;
    const { tile, site } = stop;
    // Whoever stands on a place that has just been opened waits a step to enter it.
    const steps = from.steps + Math.max(1, away);
    if (steps >= tide.lostAt(tile)) return [];
    const there = { ...from, first: from.first ?? { ...stop, side }, tile, made: from.made | (1 << index), steps };
    if (!site) return [this.reckoning.pay(there, tide.rule.find!)];
    // What is found on the way counts when it is a stop of its own.
    const paid = toll && !tide.rule.find ? this.reckoning.pay(there, toll) : there;
    return [this.reckoning.visit(paid, site, wounds)];
  }

  /** Spreads out from the end of a journey, round the foes that it has not beaten. */
  private reach({ tile: start, made, steps: now }: Journey): Reach {
    const { tide } = this.view;
    const steps = new Int32Array(tide.around.length).fill(UNREACHED);
    const tolls: Reach["tolls"] = [];
    const queue = [start];
    steps[start] = 0;
    for (const from of queue) {
      if (this.isHeld(from, made)) continue;
      const taken = steps[from]! + 1;
      for (const to of tide.around[from]!) {
        if (steps[to] !== UNREACHED || !tide.stands(to, now + taken)) continue;
        steps[to] = taken;
        if (tide.rule.onStep) tolls[to] = addTolls(tolls[from] ?? null, tollOf(tide, { from, to, steps: now + taken }));
        queue.push(to);
      }
    }
    return { steps, tolls };
  }
}
