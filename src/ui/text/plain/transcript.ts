import { message, named, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { SeatView } from "../../../game/seat.ts";
import type { Report } from "../../../game/timeline.ts";
import { runView } from "../../../island/view.ts";
import { accountOf, narrate } from "../words/narration.ts";
import { entranceOf } from "../words/tableaux.ts";
import { detailLines } from "./lines.ts";
import { introductionLines, sceneLines } from "./situation.ts";

/** Rounds count from 1 under the tides, as on the full screen. Scripts read those of the classic rules, from 0. */
export function eventLines(words: Words, report: Report, view: SeatView): Value[] {
  return narrate(words, accountOf(report, view), view.duel?.board.tide ? 1 : 0).map(({ kind, text }) =>
    kind === "turn" ? `-- ${text} --` : text,
  );
}

/** What plain text says as a game is opened. */
export function openingLines(words: Words, view: SeatView): Value[] {
  return [...(view.run ? introductionLines(runView(view.run)) : []), ...sceneLines(words, view)];
}

/** The events, with the entrance of a warden before those of its duel. */
function toldLines(words: Words, report: Report, view: SeatView): Value[] {
  const entrance = entranceOf(view, report);
  if (!entrance) return eventLines(words, report, view);
  const { warden, ground, greeting, facts } = entrance;
  const start = report.events.findIndex(({ type }) => type === "fight");
  const part = (from: number, to?: number): Value[] =>
    eventLines(words, { ...report, events: report.events.slice(from, to) }, view);
  const said = message("plain-entrance", { warden: named(warden.name), ground, greeting });
  return [...part(0, start), said, ...detailLines(facts), ...part(start)];
}

/** What plain text says after an action: what happened, and then where things stand, unless the other seat is to act. */
export function stepLines(words: Words, report: Report, view: SeatView): Value[] {
  const waits = view.toAct !== null && view.toAct !== view.seat;
  return [...toldLines(words, report, view), ...(waits ? [] : sceneLines(words, view))];
}
