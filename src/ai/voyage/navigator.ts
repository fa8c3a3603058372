import type { RunView } from "../../island/view.ts";
import type { Advice } from "../run/advice.ts";
import { navigatorsOf, WIDTH } from "../run/navigator.ts";
import { bestChoice } from "./choices.ts";
import { bestCourse, bestCrossing } from "./course.ts";
import { Prospects } from "./prospects.ts";

/** What to do outside the duels, planning `width` journeys at a time. */
export function adviceOn(prospects: Prospects, width: number): Advice {
  const { phase, crossing } = prospects.view;
  if (crossing) return bestCrossing(prospects, crossing);
  return phase === "island" ? bestCourse(prospects, width) : bestChoice(prospects);
}

export const VOYAGE_NAVIGATORS = navigatorsOf((view, width) => adviceOn(new Prospects(view), width));

/** What `hard` would do, and why. */
export function voyageHint(view: RunView): Advice {
  return adviceOn(new Prospects(view), WIDTH.hard);
}
