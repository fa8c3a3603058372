// Where to go on a voyage's island, and which island to sail to.

import { message } from "../../base/message.ts";
import type { Rank } from "../../island/setup.ts";
import type { RunView, SiteView } from "../../island/view.ts";
import { type Advice, walkTo } from "../run/advice.ts";
import { nextStop, type Visit } from "../run/planner.ts";
import { woundsFrom } from "./danger.ts";
import type { Prospects } from "./prospects.ts";

/** What sites are expected to add to the kit, in points. A view does not show it from afar. */
const HOPE = { foe: 4, elite: 11, chest: 7, event: 2, camp: 2, shrine: 2.5 };
const PEARLS = { foe: 14, elite: 26, mostSpent: 110 };
const REST = 14;
/** The share of its worth that life keeps past a warden, as a crossing heals. */
const LIFE_LEFT = 0.4;

function visitOn(prospects: Prospects): Visit {
  const { view, strength } = prospects;
  const wounds = new Map([...view.sites.values()].map((site) => [site, woundsAt(site, strength)]));
  const weakening = prospects.weakening(view.voyage!.wardenLoss);
  return (journey, site) => {
    const { kind } = site;
    const { life, worth, pearls } = journey;
    switch (kind) {
      case "warden": {
        const lost = wounds.get(site)!;
        return { ...journey, life: LIFE_LEFT * (life - lost), worth: worth - 2 * prospects.risk(lost, life) };
      }
      case "foe":
      case "elite": {
        const lost = wounds.get(site)!;
        return {
          ...journey,
          life: Math.max(1, life - lost) + (view.perks.recovery ?? 0),
          worth:
            worth +
            weakening +
            prospects.lasting(HOPE[kind]) +
            prospects.pearls(PEARLS[kind] / 2) -
            prospects.risk(lost, life),
          pearls: pearls + PEARLS[kind],
        };
      }
      case "altar":
        return { ...journey, worth: worth + prospects.gift() };
      case "trader": {
        const spent = Math.min(pearls, PEARLS.mostSpent);
        return { ...journey, worth: worth + prospects.pearls(spent), pearls: pearls - spent };
      }
      default: {
        const gain = prospects.lasting(HOPE[kind]);
        const rested = kind === "camp" ? Math.min(view.maxLife - life, REST) : 0;
        return rested > gain ? { ...journey, life: life + rested } : { ...journey, worth: worth + gain };
      }
    }
  };
}

function woundsAt({ kind, foe }: SiteView, strength: number): number {
  return foe ? woundsFrom(kind as Rank, foe.life, strength) : 0;
}

/** Where to go next, planning `width` journeys at a time. */
export function bestCourse(prospects: Prospects, width: number): Advice {
  const { view } = prospects;
  const { kind, tile } = nextStop(view, visitOn(prospects), width);
  return { action: walkTo(view, tile), why: message(`why-visit-${kind}`) };
}

/** The island whose warden is least to be feared, allowing for the places on the way to it. */
export function bestCrossing(prospects: Prospects, islands: NonNullable<RunView["crossing"]>): Advice {
  const { strength, view, daring } = prospects;
  if (view.voyage!.won) {
    return daring
      ? { action: { verb: "take", index: 0 }, why: message("why-beyond") }
      : { action: { verb: "leave" }, why: message("why-home") };
  }
  const promises = islands.map(({ warden, sites }) => {
    const places = sites.filter(({ foe }) => !foe).length;
    return places * prospects.lasting(HOPE.event) - woundsFrom("warden", warden.life, strength);
  });
  const index = promises.indexOf(Math.max(...promises));
  return { action: { verb: "take", index }, why: message("why-island") };
}
