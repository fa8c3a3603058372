// The ways in which a voyage's island could be walked: where the tide, its foes and its rule let a player go next.

import { type Direction, type Tile, UNREACHED } from "../../island/grid.ts";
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
  readonly side: Direction | undefined;
  readonly away: number;
  readonly toll: Toll | null;
  readonly wounds: number;
}

/** It changes only as it arrives, before anything goes on from it. */
export interface Journey extends Way {
  /** The stop that it made first, and from which side. */
  readonly first: Stop | null;
  readonly side: Direction | undefined;
  readonly tile: Tile;
  /** The stops that it has made, as a bit mask. */
  readonly made: number;
  steps: number;
  life: number;
  pearls: number;
  /** The powers that the warden still has on loan. */
  loans: readonly Loan[];
  worth: number;
}

/** What becomes of a journey that has just arrived. */
export interface Reckoning {
  /** Of the fight at a site, if it is begun from the tile `ground` with the step `steps`. */
  wounds(site: SiteView, ground: Tile, steps: number): number;
  visit(journey: Journey, site: SiteView, wounds: number): void;
  pay(journey: Journey, toll: Toll): void;
}

const isQuicker = (a: Arrival, b: Arrival): boolean => a.away < b.away || (a.away === b.away && a.wounds < b.wounds);

export class Journeys implements Routes<Journey> {
  readonly start: Journey;
  private readonly stops: readonly Stop[];
  /** By tile, the bit of the stop at which a foe waits. */
  private readonly foes: Int32Array;
  private readonly stepWorth: number;
  /** For each tile, the steps to it from the journey that is going onward, and what the island's rule makes of them. */
  private readonly away: Int32Array;
  private readonly tolls: (Toll | null)[];
  private readonly queue: Int32Array;

  constructor(
    private readonly view: RunView,
    private readonly reckoning: Reckoning,
  ) {
    const { tide, tile, steps, life, pearls, sites, chart } = view;
    const tiles = tide.around.length;
    const finds = tide.rule.find ? tide.marks.map((mark) => ({ tile: mark, site: null })) : [];
    const open = [...sites.values()].filter(({ visited }) => !visited).map((site) => ({ tile: site.tile, site }));
    this.stops = [...finds, ...open].slice(-MOST_STOPS);
    this.foes = new Int32Array(tiles);
    for (const [i, stop] of this.stops.entries()) if (stop.site?.foe) this.foes[stop.tile] = 1 << i;
    this.stepWorth = stepWorthOn(chart);
    this.away = new Int32Array(tiles);
    this.tolls = Array<Toll | null>(tiles).fill(null);
    this.queue = new Int32Array(tiles);
    const { loans } = sites.get(chart.warden)!;
    this.start = { first: null, side: undefined, tile, made: 0, steps, life, pearls, loans, worth: 0 };
  }

  hasEnded({ tile }: Journey): boolean {
    return tile === this.view.chart.warden;
  }

  delay({ tile, steps }: Journey): number {
    return this.stepWorth * (steps + this.view.tide.toWarden[tile]!);
  }

  onward(from: Journey): Journey[] {
    this.spread(from);
    const journeys: Journey[] = [];
    for (let index = 0; index < this.stops.length; index++) {
      const { tile, site } = this.stops[index]!;
      const isShut = site !== null && site.guard !== null && !(from.made & this.foes[site.guard]!);
      if (this.away[tile] === UNREACHED || (from.made >> index) & 1 || isShut) continue;
      const arrivals = site?.foe ? this.attacks(from, site) : [this.straightTo(tile, 0)];
      for (let i = 0; i < arrivals.length; i++) {
        const journey = this.arrive(from, index, arrivals[i]!);
        if (journey) journeys.push(journey);
      }
    }
    return journeys;
  }

  private straightTo(tile: Tile, wounds: number): Arrival {
    return { side: undefined, away: this.away[tile]!, toll: this.tolls[tile]!, wounds };
  }

  /** The best attack on a site, and the quickest if that is another. */
  private attacks(from: Journey, site: SiteView): Arrival[] {
    const { tile, kind } = site;
    const sides = from.first ? this.laterSides(from, site) : this.sides(site);
    if (sides.length === 0)
      return [this.straightTo(tile, this.reckoning.wounds(site, tile, from.steps + this.away[tile]!))];
    const stepWorth = kind === "warden" ? 0 : this.stepWorth;
    let quickest = sides[0]!;
    let best = quickest;
    for (let i = 1; i < sides.length; i++) {
      const side = sides[i]!;
      const saved = best.wounds + stepWorth * best.away - (side.wounds + stepWorth * side.away);
      if (saved > 0 || (saved === 0 && isQuicker(side, best))) best = side;
      if (isQuicker(side, quickest)) quickest = side;
    }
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

  private laterSides(from: Journey, site: SiteView): Arrival[] {
    const { tide } = this.view;
    const sides: Arrival[] = [];
    for (const ground of tide.beside[site.tile]!) {
      if (this.away[ground] === UNREACHED || this.isHeld(ground, from.made)) continue;
      const away = this.away[ground]! + 1;
      const steps = from.steps + away;
      if (steps >= tide.lostAt(site.tile)) continue;
      const toll = addTolls(this.tolls[ground]!, tollOf(tide, { from: ground, to: site.tile, steps }));
      sides.push({ side: undefined, away, toll, wounds: this.reckoning.wounds(site, ground, steps) });
    }
    return sides;
  }

  /** Whether a foe waits on a tile once the stops `made` have been. */
  private isHeld(tile: Tile, made: number): boolean {
    return (this.foes[tile]! & ~made) !== 0;
  }

  /** Null if the stop would be lost by then. */
  private arrive(from: Journey, index: number, { side, away, toll, wounds }: Arrival): Journey | null {
    const { tide } = this.view;
    const stop = this.stops[index]!;
    const { tile, site } = stop;
    // Whoever stands on a place that has just been opened waits a step to enter it.
    const steps = from.steps + Math.max(1, away);
    if (steps >= tide.lostAt(tile)) return null;
    const { first, life, pearls, loans, worth } = from;
    const made = from.made | (1 << index);
    const there = {
      first: first ?? stop,
      side: first ? from.side : side,
      tile,
      made,
      steps,
      life,
      pearls,
      loans,
      worth,
    };
    // What is found on the way counts when it is a stop of its own.
    const due = site ? !tide.rule.find && toll : tide.rule.find;
    if (due) this.reckoning.pay(there, due);
    if (site) this.reckoning.visit(there, site, wounds);
    return there;
  }

  /** Spreads out from the end of a journey, round the foes that it has not beaten. */
  private spread({ tile: start, made, steps: now }: Journey): void {
    const { away, tolls, queue } = this;
    const { tide } = this.view;
    const hasTolls = tide.rule.onStep !== undefined;
    away.fill(UNREACHED);
    away[start] = 0;
    tolls[start] = null;
    queue[0] = start;
    for (let next = 0, end = 1; next < end; next++) {
      const from = queue[next]!;
      if (this.isHeld(from, made)) continue;
      const taken = away[from]! + 1;
      const around = tide.around[from]!;
      for (let side = 0; side < around.length; side++) {
        const to = around[side]!;
        if (away[to] !== UNREACHED || !tide.stands(to, now + taken)) continue;
        away[to] = taken;
        if (hasTolls) tolls[to] = addTolls(tolls[from]!, tollOf(tide, { from, to, steps: now + taken }));
        queue[end++] = to;
      }
    }
  }
}
