// Where to go on a voyage's island, and which island to sail to.

import { message } from "../../base/message.ts";
import type { Tile } from "../../island/grid.ts";
import type { Toll } from "../../island/island-rules.ts";
import type { Rank } from "../../island/setup.ts";
import { tideOf } from "../../island/tide.ts";
import { fieldOf, groundOf, type IslandView, type RunView, type SiteView } from "../../island/view.ts";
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
  private readonly recovery: number;
  private readonly victoryToll: Toll | undefined;

  constructor(
    private readonly prospects: Prospects,
    private readonly view = prospects.view,
  ) {
    this.spoils = new Map([...this.view.sites.values()].map((site) => [site, site.foe ? prospects.spoils(site) : 0]));
    this.recovery = view.perks.recovery ?? 0;
    this.victoryToll = view.tide.rule.onVictory?.(USUAL_ROUNDS);
  }

  wounds(site: SiteView, ground: Tile, steps: number): number {
    const { tide, chart } = this.view;
    const tiles = tide.around.length;
    // The step tells only by the slots that it leaves dry.
    const dry = tide.drySlots(groundOf(chart, site, ground), steps);
    const key = (dry * tiles + site.tile) * tiles + ground;
    let wounds = this.knownWounds.get(key);
    if (wounds === undefined) {
      wounds = this.prospects.wounds(site.kind as Rank, site.foe!, fieldOf(this.view, site, ground, steps));
      this.knownWounds.set(key, wounds);
    }
    return wounds;
  }

  pay(journey: Journey, { kind, amount }: Toll): void {
    if (kind === "life") journey.life = Math.max(1, journey.life + amount);
    else if (kind === "tide") journey.steps += amount;
    else if (kind === "weaken") journey.worth += this.prospects.weakening(amount);
    else {
      journey.pearls += amount;
      journey.worth += this.prospects.pearls(amount / 2);
    }
  }

  private fight(journey: Journey, site: SiteView, lost: number): void {
    const { life, worth, loans } = journey;
    journey.life = Math.max(1, life - lost) + this.recovery;
    journey.worth = worth + this.spoils.get(site)! - this.prospects.risk(lost, life);
    journey.pearls += site.spoils?.pearls ?? 0;
    if (loans.length > 0) journey.loans = loans.filter(({ tile }) => tile !== site.tile);
    if (this.victoryToll) this.pay(journey, this.victoryToll);
  }

  visit(journey: Journey, site: SiteView, wounds: number): void {
    const { view, prospects } = this;
    const { kind } = site;
    const { life, pearls, loans } = journey;
    switch (kind) {
      case "warden": {
        const lost = wounds * (1 + menaceOf(loans));
        journey.life = LIFE_LEFT * (life - lost);
        journey.worth -= 2 * prospects.risk(lost, life);
        break;
      }
      case "foe":
      case "elite":
        this.fight(journey, site, wounds);
        break;
      case "altar":
        journey.worth += prospects.gift();
        break;
      case "trader": {
        const spent = Math.min(pearls, MOST_SPENT);
        journey.worth += prospects.pearls(spent);
        journey.pearls -= spent;
        break;
      }
      default: {
        const gain = prospects.lasting(HOPE[kind]);
        const rested = kind === "camp" ? Math.min(view.maxLife - life, REST) : 0;
        if (rested > gain) journey.life += rested;
        else journey.worth += gain;
      }
    }
  }
}

/** What the best journey is worth on the island of `view`, which may be as an event would leave it. */
export function courseWorth(prospects: Prospects, view: RunView, width: number): number {
  const course = new Course(prospects, view);
  const journeys = new Journeys(view, course);
  const seat = view.sites.get(view.chart.warden)!;
  const best = bestWay(journeys.start, journeys, width);
  if (!best) course.visit(journeys.start, seat, course.wounds(seat, seat.tile, view.steps));
  const { worth, life } = best ?? journeys.start;
  return worth + life;
}

/** Where to go next, planning `width` journeys at a time. */
export function bestCourse(prospects: Prospects, width: number): Advice {
  const { view } = prospects;
  const journeys = new Journeys(view, new Course(prospects));
  const best = bestWay(journeys.start, journeys, width);
  const { tile, site } = best?.first ?? { tile: view.chart.warden, site: view.sites.get(view.chart.warden)! };
  const side = best?.side;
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
