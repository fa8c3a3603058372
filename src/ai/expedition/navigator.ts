import type { RunView } from "../../island/view.ts";
import type { Advice } from "../run/advice.ts";
import { navigatorsOf, WIDTH } from "../run/navigator.ts";
import { bestItinerary } from "./itinerary.ts";
import { bestPrize, bestTrade } from "./shopping.ts";

function advise(view: RunView, width: number): Advice {
  if (view.phase === "offer") return bestPrize(view);
  return view.phase === "trader" ? bestTrade(view) : bestItinerary(view, width);
}

export const NAVIGATORS = navigatorsOf(advise);

/** What `hard` would do, and why. */
export function islandHint(view: RunView): Advice {
  return advise(view, WIDTH.hard);
}
