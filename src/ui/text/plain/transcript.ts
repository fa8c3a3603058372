import type { Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { SeatView } from "../../../game/seat.ts";
import type { Report } from "../../../game/timeline.ts";
import { runView } from "../../../island/view.ts";
import { narrate } from "../words/narration.ts";
import { introductionLines, sceneLines } from "./situation.ts";

/** Rounds count from 1 under the tides, as on the full screen. Scripts read those of the classic rules, from 0. */
export function eventLines(words: Words, report: Report, { duel }: SeatView): Value[] {
  return narrate(words, report, duel?.board.tide ? 1 : 0).map(({ kind, text }) =>
    kind === "turn" ? `-- ${text} --` : text,
  );
}

/** What plain text says as a game is opened. */
export function openingLines(words: Words, view: SeatView): Value[] {
  return [...(view.run ? introductionLines(runView(view.run)) : []), ...sceneLines(words, view)];
}

/** What plain text says after an action: what happened, and then where things stand, unless the other seat is to act. */
export function stepLines(words: Words, report: Report, view: SeatView): Value[] {
  const waits = view.toAct !== null && view.toAct !== view.seat;
  return [...eventLines(words, report, view), ...(waits ? [] : sceneLines(words, view))];
}
