// The ways in which a voyage's island could be walked: where the tide, its foes and its rule let a player go next.

import { type Direction, type Tile, UNREACHED } from "../../island/grid.ts";
import { addTolls, type Toll, tollAlong, tollOf } from "../../island/island-rules.ts";
import type { RunView, SiteView } from "../../island/view.ts";
import { MOST_STOPS, type Routes, stepWorthOn, type Way } from "../run/beam.ts";

/** A site, or a tile on which the island's rule has left something to find. */
export interface Stop {
  readonly tile: Tile;
  readonly site: SiteView | null;
}

/** A way of beginning a fight from where the player stands, and what it is expected to cost. */
export interface Attack {
  readonly side: Direction | undefined;
  readonly route: readonly Tile[];
  readonly wounds: number;
}

export interface Journey extends Way {
  readonly first: (Stop & { readonly attack: Attack | undefined }) | null;
  readonly tile: Tile;
  /** The stops that it has made, as a bit mask. */
  readonly made: number;
  readonly steps: number;
  readonly pearls: number;
  /** How many powers the warden still has on loan. */
  readonly loans: number;
}

/** What becomes of a journey that has just arrived. */
export interface Reckoning {
  /** The attacks on a site that have been looked into, if any have. */
  attacksOn(site: SiteView): readonly Attack[] | undefined;
  /** `wounds` are given for the first stop, if its attacks have been looked into. */
  visit(journey: Journey, site: SiteView, wounds: number | undefined): Journey;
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
    const loans = sites.get(chart.warden)!.loans.length;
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
      const attacks = !from.first && site ? this.reckoning.attacksOn(site) : undefined;
      if (!attacks) return this.arrive(from, index, reach.steps[tile]!, reach.tolls[tile] ?? null);
      return attacks.flatMap((attack) => {
        const toll = tollAlong(this.view.tide, from.tile, attack.route, from.steps);
        return this.arrive(from, index, attack.route.length, toll, attack);
      });
    });
  }

  private arrive(from: Journey, index: number, away: number, toll: Toll | null, attack?: Attack): Journey[] {
    const { tide } = this.view;
    const stop = this.stops[index]!;
    const { tile, site } = stop;
    // Whoever stands on a place that has just been opened waits a step to enter it.
    const steps = from.steps + Math.max(1, away);
    if (steps >= tide.lostAt(tile)) return [];
    const there = { ...from, first: from.first ?? { ...stop, attack }, tile, made: from.made | (1 << index), steps };
    if (!site) return [this.reckoning.pay(there, tide.rule.find!)];
    // What is found on the way counts when it is a stop of its own.
    const paid = toll && !tide.rule.find ? this.reckoning.pay(there, toll) : there;
    return [this.reckoning.visit(paid, site, attack?.wounds)];
  }

  /** Spreads out from the end of a journey, round the foes that it has not beaten. */
  private reach({ tile: start, made, steps: now }: Journey): Reach {
    const { tide } = this.view;
    const steps = new Int32Array(tide.around.length).fill(UNREACHED);
    const tolls: Reach["tolls"] = [];
    const queue = [start];
    steps[start] = 0;
    for (const from of queue) {
      if ((this.foes.get(from) ?? 0) & ~made) continue;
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
