// Where to go on a voyage's island, and which island to sail to.

import { message } from "../../base/message.ts";
import type { Toll } from "../../island/island-rules.ts";
import type { Rank } from "../../island/setup.ts";
import { tideOf } from "../../island/tide.ts";
import { fieldOf, type IslandView, type RunView, type SiteView } from "../../island/view.ts";
import { type Advice, walkTo } from "../run/advice.ts";
import { bestWay } from "../run/beam.ts";
import { usualWounds, woundsOn } from "./danger.ts";
import { type Attack, type Journey, Journeys, type Reckoning } from "./journeys.ts";
import type { Prospects } from "./prospects.ts";

/** What places are expected to add to the kit, in points. A view does not show it from afar. */
const HOPE = { chest: 7, event: 2, camp: 2, shrine: 2.5 };
const MOST_SPENT = 110;
const REST = 14;
/** The share of its worth that life keeps past a warden, as a crossing heals. */
const LIFE_LEFT = 0.4;
/** The share of its wounds that each power on loan adds to a warden's fight. */
const LOAN = 0.3;
const USUAL_ROUNDS = 5;
/** What an island in the fog is taken to hold. */
const USUAL_PLACES = 9;
/** A navigator plays a fight out once for so many journeys that it follows. */
const JOURNEYS_A_PLAYOUT = 8;

const playoutsAt = (width: number): number => Math.floor(width / JOURNEYS_A_PLAYOUT);

/** Takes every fight at a glance, until it is told to look into one. */
class Course implements Reckoning {
  private readonly attacks = new Map<SiteView, Attack[]>();
  private readonly spoils: ReadonlyMap<SiteView, number>;

  constructor(
    private readonly prospects: Prospects,
    private readonly view = prospects.view,
  ) {
    this.spoils = new Map([...this.view.sites.values()].map((site) => [site, site.foe ? prospects.spoils(site) : 0]));
  }

  attacksOn(site: SiteView): Attack[] | undefined {
    return this.attacks.get(site);
  }

  lookInto(site: SiteView, playouts: number): void {
    const { view, prospects } = this;
    const approaches = prospects.approaches(site);
    const ways = approaches.length > 0 ? approaches : [{ side: undefined, route: view.routeTo(site.tile)! }];
    const attacks = ways.map(({ side, route }) => {
      const field = fieldOf(view, site, route.at(-2) ?? view.tile, view.steps + route.length);
      return { side, route, wounds: woundsOn(view, site.kind as Rank, site.foe!, field, playouts) };
    });
    this.attacks.set(site, attacks);
  }

  pay(journey: Journey, { kind, amount }: Toll): Journey {
    const { life, pearls, steps, worth } = journey;
    if (kind === "life") return { ...journey, life: Math.max(1, life + amount) };
    if (kind === "tide") return { ...journey, steps: steps + amount };
    if (kind === "weaken") return { ...journey, worth: worth + this.prospects.weakening(amount) };
    return { ...journey, pearls: pearls + amount, worth: worth + this.prospects.pearls(amount / 2) };
  }

  /** Of a fight that is not next, from its best side if it has been looked into. */
  private woundsAt(site: SiteView): number {
    const known = this.attacks.get(site)?.map(({ wounds }) => wounds);
    return known ? Math.min(...known) : usualWounds(this.view, site.kind as Rank);
  }

  private fight(journey: Journey, site: SiteView, lost: number): Journey {
    const { view, prospects } = this;
    const { life, worth, pearls, loans } = journey;
    const lends = view.sites.get(view.chart.warden)!.loans.some(({ tile }) => tile === site.tile);
    const after = {
      ...journey,
      life: Math.max(1, life - lost) + (view.perks.recovery ?? 0),
      worth: worth + this.spoils.get(site)! - prospects.risk(lost, life),
      pearls: pearls + (site.spoils?.pearls ?? 0),
      loans: loans - Number(lends),
    };
    const toll = view.tide.rule.onVictory?.(USUAL_ROUNDS);
    return toll ? this.pay(after, toll) : after;
  }

  visit(journey: Journey, site: SiteView, wounds: number | undefined): Journey {
    const { view, prospects } = this;
    const { kind } = site;
    const { life, worth, pearls, loans } = journey;
    switch (kind) {
      case "warden": {
        // A playout has the loans as they stand now, and the usual wounds have none.
        const counted = this.attacks.has(site) ? site.loans.length : 0;
        const lost = ((wounds ?? this.woundsAt(site)) * (1 + LOAN * loans)) / (1 + LOAN * counted);
        return { ...journey, life: LIFE_LEFT * (life - lost), worth: worth - 2 * prospects.risk(lost, life) };
      }
      case "foe":
      case "elite":
        return this.fight(journey, site, wounds ?? this.woundsAt(site));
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

/** The first stop of the best journey. A fight that would be next is played out first, and the journey planned again. */
function nextStop(prospects: Prospects, width: number): NonNullable<Journey["first"]> {
  const { view } = prospects;
  const course = new Course(prospects);
  const journeys = new Journeys(view, course);
  const warden = view.sites.get(view.chart.warden)!;
  for (;;) {
    const stop = bestWay(journeys.start, journeys, width)?.first ?? {
      tile: warden.tile,
      site: warden,
      attack: undefined,
    };
    if (!stop.site?.foe || course.attacksOn(stop.site)) return stop;
    course.lookInto(stop.site, playoutsAt(width));
  }
}

/** What the best journey is worth on the island of `view`, which may be as an event would leave it. */
export function courseWorth(prospects: Prospects, view: RunView, width: number): number {
  const course = new Course(prospects, view);
  const journeys = new Journeys(view, course);
  const { worth, life } =
    bestWay(journeys.start, journeys, width) ??
    course.visit(journeys.start, view.sites.get(view.chart.warden)!, undefined);
  return worth + life;
}

/** Where to go next, planning `width` journeys at a time. */
export function bestCourse(prospects: Prospects, width: number): Advice {
  const { view } = prospects;
  const { tile, site, attack } = nextStop(prospects, width);
  const why = site ? message(`why-visit-${site.kind}`) : message("why-find");
  if (tile === view.tile) return { action: { verb: "wait" }, why };
  const route = attack?.route ?? view.routeTo(tile)!;
  // What comes out of the fog may change the plan.
  const beforeFog = route.findIndex((next) => view.fog.includes(next));
  if (beforeFog !== -1)
    return { action: walkTo(view, route[Math.max(0, beforeFog - 1)]!), why: message("why-explore") };
  return { action: walkTo(view, tile, attack?.side), why };
}

/** Places are good, and wounds from the warden bad. Its loans may yet be taken from it, and count half. */
function promiseOf(prospects: Prospects, { chart, sites }: IslandView, playouts: number): number {
  const { view } = prospects;
  const seat = sites.find(({ tile }) => tile === chart.warden)!;
  const tide = tideOf(chart);
  const field = fieldOf({ ...view, tide }, seat, chart.warden, 0);
  const places = tide.rule.sight ? USUAL_PLACES : sites.filter(({ foe }) => !foe).length;
  const wounds = woundsOn(view, "warden", seat.foe!, field, playouts) / (1 + (LOAN * seat.loans.length) / 2);
  return places * prospects.lasting(HOPE.event) - wounds;
}

/** The island whose warden is least to be feared, allowing for the places on the way to it. */
export function bestCrossing(prospects: Prospects, islands: readonly IslandView[], width: number): Advice {
  const { view, daring } = prospects;
  if (view.voyage!.won) {
    return daring
      ? { action: { verb: "take", index: 0 }, why: message("why-beyond") }
      : { action: { verb: "leave" }, why: message("why-home") };
  }
  const promises = islands.map((island) => promiseOf(prospects, island, playoutsAt(width)));
  const index = promises.indexOf(Math.max(...promises));
  return { action: { verb: "take", index }, why: message("why-island") };
}
