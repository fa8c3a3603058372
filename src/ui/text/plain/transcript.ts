import { ENGLISH } from "../../../base/words.ts";
import type { SeatView } from "../../../game/seat.ts";
import type { Report } from "../../../game/timeline.ts";
import { runView } from "../../../island/view.ts";
import { narrate } from "../words/narration.ts";
import { introductionLines, sceneLines } from "./situation.ts";

/** Rounds count from 1 under the tides, as on the full screen. Scripts read those of the classic rules, from 0. */
export function eventLines(report: Report, { duel }: SeatView): string[] {
  return narrate(ENGLISH, report, duel?.board.tide ? 1 : 0).map(({ kind, text }) =>
    kind === "turn" ? `-- ${text} --` : text,
  );
}

/** What plain text says as a game is opened. */
export function openingLines(view: SeatView): string[] {
  return [...(view.run ? introductionLines(runView(view.run)) : []), ...sceneLines(view)];
}

/** What plain text says after an action: what happened, and then where things stand, unless the other seat is to act. */
export function stepLines(report: Report, view: SeatView): string[] {
  const waits = view.toAct !== null && view.toAct !== view.seat;
  return [...eventLines(report, view), ...(waits ? [] : sceneLines(view))];
}
