// Where to go on a voyage's island, and which island to sail to.

import { message } from "../../base/message.ts";
import type { Tile } from "../../island/grid.ts";
import type { Toll } from "../../island/island-rules.ts";
import type { Rank } from "../../island/setup.ts";
import { tideOf } from "../../island/tide.ts";
import { fieldOf, type IslandView, type RunView, type SiteView } from "../../island/view.ts";
import { type Advice, walkTo } from "../run/advice.ts";
import { bestWay } from "../run/beam.ts";
import { menaceOf } from "./danger.ts";
import { type Journey, Journeys, type Reckoning } from "./journeys.ts";
import type { Prospects } from "./prospects.ts";

/** What places are expected to add to the kit, in points. A view does not show it from afar. */
const HOPE = { chest: 7, event: 2, camp: 2, shrine: 2.5 };
const MOST_SPENT = 110;
const REST = 14;
/** The share of its worth that life keeps past a warden, as a crossing heals. */
const LIFE_LEFT = 0.4;
const USUAL_ROUNDS = 5;
/** What an island in the fog is taken to hold. */
const USUAL_PLACES = 9;

class Course implements Reckoning {
  /** Many journeys come to the same fight. */
  private readonly knownWounds = new Map<number, number>();
  private readonly spoils: ReadonlyMap<SiteView, number>;

  constructor(
    private readonly prospects: Prospects,
    private readonly view = prospects.view,
  ) {
    this.spoils = new Map([...this.view.sites.values()].map((site) => [site, site.foe ? prospects.spoils(site) : 0]));
  }

  wounds(site: SiteView, ground: Tile, steps: number): number {
    const tiles = this.view.tide.around.length;
    return this.knownWounds.getOrInsertComputed((steps * tiles + site.tile) * tiles + ground, () =>
      this.prospects.wounds(site.kind as Rank, site.foe!, fieldOf(this.view, site, ground, steps)),
    );
  }

  pay(journey: Journey, { kind, amount }: Toll): Journey {
    const { life, pearls, steps, worth } = journey;
    if (kind === "life") return { ...journey, life: Math.max(1, life + amount) };
    if (kind === "tide") return { ...journey, steps: steps + amount };
    if (kind === "weaken") return { ...journey, worth: worth + this.prospects.weakening(amount) };
    return { ...journey, pearls: pearls + amount, worth: worth + this.prospects.pearls(amount / 2) };
  }

  private fight(journey: Journey, site: SiteView, lost: number): Journey {
    const { view, prospects } = this;
    const { life, worth, pearls, loans } = journey;
    const after = {
      ...journey,
      life: Math.max(1, life - lost) + (view.perks.recovery ?? 0),
      worth: worth + this.spoils.get(site)! - prospects.risk(lost, life),
      pearls: pearls + (site.spoils?.pearls ?? 0),
      loans: loans.filter(({ tile }) => tile !== site.tile),
    };
    const toll = view.tide.rule.onVictory?.(USUAL_ROUNDS);
    return toll ? this.pay(after, toll) : after;
  }

  visit(journey: Journey, site: SiteView, wounds: number): Journey {
    const { view, prospects } = this;
    const { kind } = site;
    const { life, worth, pearls, loans } = journey;
    switch (kind) {
      case "warden": {
        const lost = wounds * (1 + menaceOf(loans));
        return { ...journey, life: LIFE_LEFT * (life - lost), worth: worth - 2 * prospects.risk(lost, life) };
      }
      case "foe":
      case "elite":
        return this.fight(journey, site, wounds);
      case "altar":
        return { ...journey, worth: worth + prospects.gift() };
      case "trader": {
        const spent = Math.min(pearls, MOST_SPENT);
        return { ...journey, worth: worth + prospects.pearls(spent), pearls: pearls - spent };
      }
      default: {
        const gain = prospects.lasting(HOPE[kind]);
        const rested = kind === "camp" ? Math.min(view.maxLife - life, REST) : 0;
        return rested > gain ? { ...journey, life: life + rested } : { ...journey, worth: worth + gain };
      }
    }
  }
}

/** What the best journey is worth on the island of `view`, which may be as an event would leave it. */
export function courseWorth(prospects: Prospects, view: RunView, width: number): number {
  const course = new Course(prospects, view);
  const journeys = new Journeys(view, course);
  const seat = view.sites.get(view.chart.warden)!;
  const { worth, life } =
    bestWay(journeys.start, journeys, width) ??
    course.visit(journeys.start, seat, course.wounds(seat, seat.tile, view.steps));
  return worth + life;
}

/** Where to go next, planning `width` journeys at a time. */
export function bestCourse(prospects: Prospects, width: number): Advice {
  const { view } = prospects;
  const journeys = new Journeys(view, new Course(prospects));
  const warden = { tile: view.chart.warden, site: view.sites.get(view.chart.warden)!, side: undefined };
  const { tile, site, side } = bestWay(journeys.start, journeys, width)?.first ?? warden;
  const why = site ? message(`why-visit-${site.kind}`) : message("why-find");
  if (tile === view.tile) return { action: { verb: "wait" }, why };
  const route = view.routeTo(tile, side)!;
  // What comes out of the fog may change the plan.
  const beforeFog = route.findIndex((next) => view.fog.includes(next));
  if (beforeFog !== -1)
    return { action: walkTo(view, route[Math.max(0, beforeFog - 1)]!), why: message("why-explore") };
  return { action: walkTo(view, tile, side), why };
}

/** Places are good, and wounds from the warden bad. Its loans may yet be taken from it, and count half. */
function promiseOf(prospects: Prospects, { chart, sites }: IslandView): number {
  const seat = sites.find(({ tile }) => tile === chart.warden)!;
  const tide = tideOf(chart);
  const field = fieldOf({ ...prospects.view, tide }, seat, chart.warden, 0);
  const places = tide.rule.sight ? USUAL_PLACES : sites.filter(({ foe }) => !foe).length;
  const wounds = prospects.wounds("warden", seat.foe!, field) * (1 + menaceOf(seat.loans) / 2);
  return places * prospects.lasting(HOPE.event) - wounds;
}

/** The island whose warden is least to be feared, allowing for the places on the way to it. */
export function bestCrossing(prospects: Prospects, islands: readonly IslandView[]): Advice {
  const { view, daring } = prospects;
  if (view.voyage!.won) {
    return daring
      ? { action: { verb: "take", index: 0 }, why: message("why-beyond") }
      : { action: { verb: "leave" }, why: message("why-home") };
  }
  const promises = islands.map((island) => promiseOf(prospects, island));
  const index = promises.indexOf(Math.max(...promises));
  return { action: { verb: "take", index }, why: message("why-island") };
}
