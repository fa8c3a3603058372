import type { Random } from "../../base/random.ts";
import type { Action } from "../../island/notation.ts";
import { allowedActions, islandRefusal } from "../../island/refusal.ts";
import type { RunView } from "../../island/view.ts";
import type { Level } from "../levels.ts";
import { type Advice, walkTo } from "./advice.ts";

/**
 * Decides outside the duels: on the island, and at whatever is met there. Its action is always allowed and always
 * costs a step, a prize or pearls, so every run ends. It depends on the view and the generator alone.
 */
export type Navigator = (view: RunView, random: Random) => Action;

/** How many journeys each level plans at a time. */
export const WIDTH = { easy: 1, normal: 8, hard: 64 };

/** The warden can always be walked to, so there is always something to pick. */
const wander: Navigator = (view, random) => {
  if (view.phase !== "island") return random.pick(allowedActions(view));
  const walks = [...view.sites.keys()].map((tile) => walkTo(view, tile));
  return random.pick(walks.filter((action) => islandRefusal(view, action) === null));
};

/** The levels, from advice that plans `width` journeys at a time. Only `hard` and `expert`, which differ in duels alone, are `daring`. */
export function navigatorsOf(
  adviser: (view: RunView, width: number, daring?: boolean) => Advice,
): Record<Level, Navigator> {
  const hard: Navigator = (view) => adviser(view, WIDTH.hard, true).action;
  return {
    random: wander,
    // A beginner follows one journey without comparing it to others, and takes whichever card catches the eye.
    easy: (view, random) =>
      view.phase === "offer" && view.choices.every(({ prize }) => prize.kind === "card")
        ? { verb: "take", index: random.below(view.choices.length) }
        : adviser(view, WIDTH.easy).action,
    normal: (view) => adviser(view, WIDTH.normal).action,
    hard,
    expert: hard,
  };
}
