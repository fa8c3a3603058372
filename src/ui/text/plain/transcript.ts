import { duelOf, type Position } from "../../../game/position.ts";
import type { Report } from "../../../game/timeline.ts";
import { viewRun } from "../../../island/view.ts";
import { narrate } from "../words/narration.ts";
import { introductionLines, sceneLines } from "./situation.ts";

export function eventLines(report: Report): string[] {
  return narrate(report).map(({ kind, text }) => (kind === "turn" ? `-- ${text} --` : text));
}

/** What plain text says as a game is opened. */
export function openingLines(position: Position): string[] {
  return [...(position.kind === "expedition" ? introductionLines(viewRun(position.run)) : []), ...sceneLines(position)];
}

/**
 * What plain text says after an action that led to `position`: what happened, and then where things stand,
 * unless it is the computer's turn and nobody has to decide.
 */
export function stepLines(step: Report, position: Position, hotSeat: boolean): string[] {
  const decides = hotSeat || duelOf(position)?.active.seat !== 1;
  return [...eventLines(step), ...(decides ? sceneLines(position) : [])];
}
