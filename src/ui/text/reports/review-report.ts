// A review as text that is printed turn by turn. It draws without colour, within 80 columns.

import { named } from "../../../base/message.ts";
import { fit, printable, wrap } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import { type LineStep, layLine } from "../../../game/review/better-line.ts";
import type { ReviewedTurn } from "../../../game/review/review.ts";
import type { Recording } from "../../../game/review/turns.ts";
import { betterOf, stepText, verdictText } from "../words/review-text.ts";
import { indented, table } from "./columns.ts";

const BAR = 20;
const DETAIL = { indent: 4, columns: 74 };

/** `#` for the chance that was kept, and `x` for what was lost. */
function bar({ chanceBefore, chanceAfter, verdict }: ReviewedTurn): string {
  const kept = Math.round(BAR * chanceAfter);
  const lost = verdict === "good" ? 0 : Math.max(1, Math.round(BAR * chanceBefore) - kept);
  return `[${fit(
    "#"
      .repeat(kept)
      .padEnd(kept + lost, "x")
      .padEnd(BAR, "."),
    BAR,
  )}]`;
}

function detailLines(words: Words, game: Recording, turn: ReviewedTurn): string[] {
  const line = betterOf(turn);
  if (!line) return [];
  const rowsOf = (label: string, steps: readonly LineStep[]): string[][] =>
    steps.map((step, i) => [i === 0 ? label : "", words.tell(stepText(step))]);
  const rows = [
    ...rowsOf(words.say("review-played"), layLine(game, turn.action, turn.played).steps),
    ...rowsOf(words.say("review-better"), layLine(game, turn.action, line.moves).steps),
  ];
  return indented(
    [...table(rows, [{ gap: 0 }, {}]), ...wrap(words.say("review-why", { why: line.why }), DETAIL.columns)],
    DETAIL.indent,
  );
}

/** With a heading, if it is the first of a run's duel. `previous` is the turn before it. */
export function turnLines(words: Words, game: Recording, turn: ReviewedTurn, previous?: ReviewedTurn): string[] {
  const { duel, foe, round } = turn;
  const heading =
    foe !== null && duel !== previous?.duel ? ["", words.say("review-duel", { duel, foe: named(foe) })] : [];
  const cells = [words.say("review-round", { round }), bar(turn), words.tell(verdictText(turn))];
  return [...heading.map(printable), ...table([cells], [{ least: 8 }, {}, {}]), ...detailLines(words, game, turn)];
}
