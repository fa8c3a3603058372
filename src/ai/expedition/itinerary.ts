// Where to go on an expedition. Worth is counted in points of life.

import { message } from "../../base/message.ts";
import type { RunView, SiteView } from "../../island/view.ts";
import { type Advice, walkTo } from "../run/advice.ts";
import { type Danger, dangerTo } from "./danger.ts";
import { nextStop, type Visit } from "./planner.ts";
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

/** The most steps that are spent waiting for the tide. */
const PATIENCE = 8;

function visitOn(view: RunView, danger: Danger): Visit {
  return (journey, { kind, tile, foe }) => {
    const { life, worth, pearls } = journey;
    switch (kind) {
      case "altar":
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
        const wounds = danger(foe!, view.tide.drySlots(tile, journey.steps));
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
  };
}

/** Goes to the warden's door and waits there, if the duel would be easier once the tide has come. */
function bideTime(view: RunView, { tile, foe }: SiteView, danger: Danger): Advice | null {
  const { tide, steps } = view;
  const route = view.routeTo(tile);
  if (!route) return null;
  const door = route.at(-2) ?? view.tile;
  const dangerAt = (step: number): number => danger(foe!, tide.drySlots(tile, step));
  const arrival = steps + route.length;
  const latest = Math.min(arrival + PATIENCE, steps + tide.stepsLeft(door, steps));
  if (dangerAt(latest) >= dangerAt(arrival)) return null;
  const action = door === view.tile ? ({ verb: "wait" } as const) : walkTo(view, door);
  return { action, why: message("why-wait") };
}

/** Where to go next, planning `width` journeys at a time. */
export function bestItinerary(view: RunView, width: number): Advice {
  const danger = dangerTo(view);
  const stop = nextStop(view, visitOn(view, danger), width);
  const biding = stop.kind === "warden" ? bideTime(view, stop, danger) : null;
  return biding ?? { action: walkTo(view, stop.tile), why: message(`why-visit-${stop.kind}`) };
}
