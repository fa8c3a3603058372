// Plans the order in which to visit an island's sites before the tide takes them. Worth is counted in points of life.

import { distancesFrom, UNREACHED } from "../../island/grid.ts";
import { holds } from "../../island/prizes.ts";
import type { RunView, SiteView } from "../../island/view.ts";

/** A way from where the player stands to one site after another. */
export interface Journey {
  readonly first: SiteView | null;
  /** The index of the last site reached, and of all reached so far as a bit mask. */
  readonly at: number;
  readonly seen: number;
  readonly steps: number;
  readonly life: number;
  readonly pearls: number;
  readonly mayEvolve: boolean;
  readonly worth: number;
}

/** What a journey has become once the site that it has just reached is dealt with. */
export type Visit = (journey: Journey, site: SiteView) => Journey;

/** What the steps still to spare may bring, if all of the tide's time were left. */
const LEISURE = 30;

/** The sites that fit in a journey's bit mask. */
const MOST_SITES = 30;

class Planner {
  private readonly sites: readonly SiteView[];
  /** Steps from each site to each other, round every foe. The last row starts from the player. */
  private readonly legs: readonly (readonly number[])[];
  private readonly stepWorth: number;

  constructor(
    private readonly view: RunView,
    private readonly visited: Visit,
  ) {
    const { tide, tile, steps } = view;
    const open = [...view.sites.values()].filter((site) => !site.visited && site.guard === null);
    this.sites = open.slice(-MOST_SITES);
    this.legs = [...this.sites.map((site) => site.tile), tile].map((start) => {
      const distances = distancesFrom(
        tide.grid,
        start,
        (from, to, taken) => (from === start || !view.sites.get(from)?.foe) && tide.stands(to, steps + taken),
      );
      return this.sites.map((site) => distances[site.tile]!);
    });
    this.stepWorth = LEISURE / tide.chart.sinksAt.reduce((a, b) => Math.max(a, b));
  }

  /** The first site of the best journey to the warden, by a beam search that follows `width` journeys at a time. */
  firstStop(width: number): SiteView | null {
    const { steps, life, pearls, weapon } = this.view;
    const mayEvolve = holds(this.view, weapon.catalyst);
    let beam: Journey[] = [{ first: null, at: this.sites.length, seen: 0, steps, life, pearls, mayEvolve, worth: 0 }];
    let best: Journey | undefined;
    while (beam.length > 0) {
      const onward: { journey: Journey; promise: number }[] = [];
      for (const from of beam) {
        for (const [index, site] of this.sites.entries()) {
          const journey = this.extended(from, index, site);
          if (!journey) continue;
          const promise = journey.worth + journey.life;
          const time = journey.steps + this.view.tide.toWarden[site.tile]!;
          if (site.kind !== "warden") onward.push({ journey, promise: promise - this.stepWorth * time });
          else if (!best || promise > best.worth + best.life) best = journey;
        }
      }
      onward.sort((a, b) => b.promise - a.promise);
      beam = onward.slice(0, width).map(({ journey }) => journey);
    }
    return best?.first ?? null;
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
