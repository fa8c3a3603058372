// Plans the order in which to visit an island's sites before the tide takes them.

import { distancesFrom, UNREACHED } from "../../island/grid.ts";
import { holds } from "../../island/prizes.ts";
import type { RunView, SiteView } from "../../island/view.ts";
import { bestWay, MOST_STOPS, type Routes, stepWorthOn, type Way } from "../run/beam.ts";

export interface Journey extends Way {
  readonly first: SiteView | null;
  /** The index of the last site reached, and of all reached so far as a bit mask. */
  readonly at: number;
  readonly seen: number;
  readonly steps: number;
  readonly pearls: number;
  readonly mayEvolve: boolean;
}

/** What a journey has become once the site that it has just reached is dealt with. */
export type Visit = (journey: Journey, site: SiteView) => Journey;

class Planner implements Routes<Journey> {
  private readonly sites: readonly SiteView[];
  /** Steps from each site to each other, round every foe. The last row starts from the player. */
  private readonly legs: readonly (readonly number[])[];
  private readonly stepWorth: number;

  constructor(
    private readonly view: RunView,
    private readonly visited: Visit,
  ) {
    const { tide, tile, steps } = view;
    const open = [...view.sites.values()].filter((site) => !site.visited);
    this.sites = open.slice(-MOST_STOPS);
    this.legs = [...this.sites.map((site) => site.tile), tile].map((start) => {
      const distances = distancesFrom(
        tide.grid,
        start,
        (from, to, taken) => (from === start || !view.sites.get(from)?.foe) && tide.stands(to, steps + taken),
      );
      return this.sites.map((site) => distances[site.tile]!);
    });
    this.stepWorth = stepWorthOn(tide.chart);
  }

  /** The first site of the best journey to the warden, by a beam search that follows `width` journeys at a time. */
  firstStop(width: number): SiteView | null {
    const { steps, life, pearls, weapon } = this.view;
    const mayEvolve = holds(this.view, weapon.catalyst);
    const start = { first: null, at: this.sites.length, seen: 0, steps, life, pearls, mayEvolve, worth: 0 };
    return bestWay<Journey>(start, this, width)?.first ?? null;
  }

  onward(from: Journey): Journey[] {
    return this.sites.flatMap((site, index) => this.extended(from, index, site) ?? []);
  }

  hasEnded({ at }: Journey): boolean {
    return this.sites[at]!.kind === "warden";
  }

  delay({ at, steps }: Journey): number {
    return this.stepWorth * (steps + this.view.tide.toWarden[this.sites[at]!.tile]!);
  }

  private extended(from: Journey, at: number, site: SiteView): Journey | null {
    const leg = this.legs[from.at]![at]!;
    const steps = from.steps + leg;
    if (leg === UNREACHED || (from.seen >> at) & 1 || !this.view.tide.stands(site.tile, steps)) return null;
    return this.visited({ ...from, first: from.first ?? site, at, seen: from.seen | (1 << at), steps }, site);
  }
}

/** Where to go next, planning `width` journeys at a time. */
export function nextStop(view: RunView, visited: Visit, width: number): SiteView {
  return new Planner(view, visited).firstStop(width) ?? view.sites.get(view.tide.chart.warden)!;
}
