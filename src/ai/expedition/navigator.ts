import type { Random } from "../../base/random.ts";
import type { Action } from "../../island/notation.ts";
import { islandRefusal } from "../../island/refusal.ts";
import type { RunView } from "../../island/view.ts";
import type { Level } from "../levels.ts";
import { type Advice, walkTo } from "./advice.ts";
import { bestCourse } from "./itinerary.ts";
import { bestPrize, bestTrade } from "./shopping.ts";

/**
 * Decides outside the duels: on the island, at an offer and at a trader. Its action is always allowed and always
 * costs a step, a prize or pearls, so every run ends. It depends on the view and the generator alone.
 */
export type Navigator = (view: RunView, random: Random) => Action;

/** How many journeys each level plans at a time. */
const WIDTH = { easy: 1, normal: 8, hard: 64 };

function advise(view: RunView, width: number): Advice {
  if (view.phase === "offer") return bestPrize(view);
  return view.phase === "trader" ? bestTrade(view) : bestCourse(view, width);
}

function candidates(view: RunView): Action[] {
  const each = (verb: "take" | "buy" | "remove", items: readonly unknown[]): Action[] =>
    items.map((_item, index) => ({ verb, index }));
  if (view.phase === "offer") return [...each("take", view.choices), { verb: "skip" }];
  if (view.phase === "trader") return [...each("buy", view.choices), ...each("remove", view.deck), { verb: "leave" }];
  return [...view.sites.keys()].map((tile) => walkTo(view, tile));
}

/** The warden can always be walked to, so there is always something to pick. */
const wander: Navigator = (view, random) =>
  random.pick(candidates(view).filter((action) => islandRefusal(view, action) === null));

/** Follows one journey without comparing it to others, and takes whichever card catches the eye. */
const beginner: Navigator = (view, random) =>
  view.phase === "offer" && view.choices.every(({ prize }) => prize.kind === "card")
    ? { verb: "take", index: random.below(view.choices.length) }
    : advise(view, WIDTH.easy).action;

export const NAVIGATORS: Record<Level, Navigator> = {
  random: wander,
  easy: beginner,
  normal: (view) => advise(view, WIDTH.normal).action,
  hard: (view) => advise(view, WIDTH.hard).action,
};

/** What `hard` would do, and why. */
export function islandHint(view: RunView): Advice {
  return advise(view, WIDTH.hard);
}
