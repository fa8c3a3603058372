// Plans the order in which to visit an island's sites before the tide takes them. Worth is counted in points of life.

import { distancesFrom, UNREACHED } from "../../island/grid.ts";
import { holds } from "../../island/prizes.ts";
import type { RunView, SiteSight } from "../../island/view.ts";
import { type Advice, walkTo } from "./advice.ts";
import { type Danger, dangerTo } from "./danger.ts";
import { EVOLUTION, PEARL } from "./shopping.ts";

/** What sites are expected to give. A view does not show it from afar. */
const HOPE = {
  foe: { worth: 13, pearls: 20 },
  elite: { worth: 20, pearls: 32 },
  chest: 8,
  rest: 16,
  vigour: 4,
  mostSpent: 90,
};
/** What losing the run is worth, against the life that would be left. */
const DEFEAT = 25;
/** What the steps still to spare may bring, if all of the tide's time were left. */
const LEISURE = 30;

/** The most steps that are spent waiting for the tide. */
const PATIENCE = 8;

/** A way from where the player stands to one site after another. */
interface Journey {
  readonly first: SiteSight | null;
  /** The index of the last site reached, and of all reached so far as a bit mask. */
  readonly at: number;
  readonly seen: number;
  readonly steps: number;
  readonly life: number;
  readonly pearls: number;
  readonly mayEvolve: boolean;
  readonly worth: number;
}

/** The sites that fit in a journey's bit mask. */
const MOST_SITES = 30;

class Planner {
  private readonly sites: readonly SiteSight[];
  /** Steps from each site to each other, round every foe. The last row starts from the player. */
  private readonly legs: readonly (readonly number[])[];
  private readonly stepWorth: number;

  constructor(
    private readonly view: RunView,
    private readonly danger: Danger,
  ) {
    const { tide, tile, steps } = view;
    const open = [...view.sites.values()].filter((site) => !site.visited);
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
  firstStop(width: number): SiteSight | null {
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

  private extended(from: Journey, at: number, site: SiteSight): Journey | null {
    const leg = this.legs[from.at]![at]!;
    const steps = from.steps + leg;
    if (leg === UNREACHED || (from.seen >> at) & 1 || !this.view.tide.stands(site.tile, steps)) return null;
    return this.visited({ ...from, first: from.first ?? site, at, seen: from.seen | (1 << at), steps }, site);
  }

  private visited(journey: Journey, { kind, tile, foe }: SiteSight): Journey {
    const { view } = this;
    const { life, worth, pearls } = journey;
    switch (kind) {
      case "event":
        return journey;
      case "chest":
        return { ...journey, worth: worth + HOPE.chest, mayEvolve: true };
      case "camp":
        return { ...journey, life: Math.max(life + HOPE.vigour, Math.min(view.maxLife, life + HOPE.rest)) };
      case "shrine":
        return journey.mayEvolve && !view.evolved
          ? { ...journey, worth: worth + EVOLUTION, mayEvolve: false }
          : { ...journey, life: life + HOPE.vigour };
      case "trader": {
        const spent = Math.min(pearls, HOPE.mostSpent);
        return { ...journey, worth: worth + spent * PEARL, pearls: pearls - spent };
      }
      default: {
        const wounds = this.danger(foe!, view.tide.drySlots(tile, journey.steps));
        if (kind === "warden") return { ...journey, life: life - wounds };
        const risk = Math.min(1, (wounds / life) ** 3);
        return {
          ...journey,
          life: Math.max(1, life - wounds) + (view.perks.recovery ?? 0),
          worth: worth + HOPE[kind].worth - DEFEAT * risk,
          pearls: pearls + HOPE[kind].pearls,
        };
      }
    }
  }
}

const REASONS: Record<SiteSight["kind"], string> = {
  foe: "this fight is worth its wounds",
  elite: "its gear is worth the wounds",
  warden: "nothing else is worth the time or the wounds",
  chest: "a chest holds gear",
  camp: "a camp gives life",
  shrine: "a shrine makes you stronger",
  event: "something is happening there",
  trader: "a trader can improve your deck",
};

/** Goes to the warden's door and waits there, if the duel would be easier once the tide has come. */
function bideTime(view: RunView, { tile, foe }: SiteSight, danger: Danger): Advice | null {
  const { tide, steps } = view;
  const route = view.routeTo(tile);
  if (!route) return null;
  const door = route.at(-2) ?? view.tile;
  const dangerAt = (step: number): number => danger(foe!, tide.drySlots(tile, step));
  const arrival = steps + route.length;
  const latest = Math.min(arrival + PATIENCE, steps + tide.stepsLeft(door, steps));
  if (dangerAt(latest) >= dangerAt(arrival)) return null;
  const action = door === view.tile ? ({ verb: "wait" } as const) : walkTo(view, door);
  return { action, why: "more water would hinder the warden more than you" };
}

/** Where to go next, planning `width` journeys at a time. */
export function bestCourse(view: RunView, width: number): Advice {
  const danger = dangerTo(view);
  const stop = new Planner(view, danger).firstStop(width) ?? view.sites.get(view.tide.chart.warden)!;
  const biding = stop.kind === "warden" ? bideTime(view, stop, danger) : null;
  return biding ?? { action: walkTo(view, stop.tile), why: REASONS[stop.kind] };
}
