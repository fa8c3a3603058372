// What a choice at an event is worth. What it does to the tide and the map is judged by planning the island anew.

import { memoised } from "../../base/memo.ts";
import { isReshaping } from "../../island/reshaping.ts";
import type { Outcome } from "../../island/setup.ts";
import { type RunView, viewAfter } from "../../island/view.ts";
import type { EventChoiceView } from "../../island/voyage/voyage-view.ts";
import { courseWorth } from "./course.ts";
import type { Prospects } from "./prospects.ts";

/** The share of its usual worth that a change keeps beside the plan's verdict, for what no plan foresees. */
const UNFORESEEN = { clear: 0.25, foggy: 0.7 };

/** A plan takes fights at a glance, and does not see into the fog. */
const showsInPlan = (outcome: Outcome): boolean =>
  isReshaping(outcome) && outcome.kind !== "terrain" && outcome.kind !== "reveal";

/** `plan` tells what the best journey is worth on a view's island. */
function certainWorth(
  prospects: Prospects,
  { outcomes, after }: EventChoiceView,
  plan: (view: RunView) => number,
): number {
  const { view } = prospects;
  if (!after) return prospects.outcomes(outcomes);
  const { planned = [], other = [] } = Object.groupBy(outcomes, (one) => (showsInPlan(one) ? "planned" : "other"));
  return (
    plan(viewAfter(view, after)) -
    plan(view) +
    UNFORESEEN[view.fog.length > 0 ? "foggy" : "clear"] * prospects.outcomes(planned) +
    prospects.outcomes(other) +
    (after.washed ? prospects.life(-view.tideDamage) : 0)
  );
}

/** Tells what each choice is worth. The island as it lies is planned only once for all of them. */
export function choiceWorths(prospects: Prospects, width: number): (choice: EventChoiceView) => number {
  const plan = memoised((view: RunView) => courseWorth(prospects, view, width));
  return (choice) => {
    const certain = certainWorth(prospects, choice, plan);
    if (!choice.gamble) return certain;
    const { percent, win, lose } = choice.gamble;
    return certain + (percent * prospects.outcomes(win) + (100 - percent) * prospects.outcomes(lose)) / 100;
  };
}
