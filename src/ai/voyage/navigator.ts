import type { RunView } from "../../island/view.ts";
import type { Advice } from "../run/advice.ts";
import { navigatorsOf, WIDTH } from "../run/navigator.ts";
import { mindingAltar } from "./altar.ts";
import { bestChoice } from "./choices.ts";
import { bestCourse, bestCrossing } from "./course.ts";
import { bestAttachment, bestOpening, bestParting } from "./keepsakes.ts";
import { Prospects } from "./prospects.ts";

function courseOf(prospects: Prospects, width: number): Advice {
  const course = bestCourse(prospects, width);
  return prospects.daring ? mindingAltar(prospects.view, course) : course;
}

/** What to do outside the duels, planning `width` journeys at a time. */
export function adviceOn(prospects: Prospects, width: number): Advice {
  const { phase, charm, crossing } = prospects.view;
  if (crossing) return bestCrossing(prospects, crossing);
  if (charm) return bestAttachment(prospects, charm);
  if (phase === "drop") return bestParting(prospects);
  return phase === "island" ? (bestOpening(prospects) ?? courseOf(prospects, width)) : bestChoice(prospects, width);
}

export const VOYAGE_NAVIGATORS = navigatorsOf((view, width, daring) => adviceOn(new Prospects(view, daring), width));

/** What `hard` would do, and why. It makes for the fourth island only for a player who has begun to. */
export function voyageHint(view: RunView): Advice {
  return adviceOn(new Prospects(view, Boolean(view.voyage!.gifts?.given.length)), WIDTH.hard);
}
