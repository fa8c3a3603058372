// What is said of a reviewed game, on the full screen and as text.

import { list, type Message, message, named, type Value } from "../../../base/message.ts";
import { moveText } from "../../../duel/notation.ts";
import type { LineStep } from "../../../game/review/better-line.ts";
import { accuracyOf, type ReviewedTurn } from "../../../game/review/review.ts";
import type { TurnPlace } from "../../../game/review/turns.ts";
import { adviceText } from "./hint-text.ts";

export const chanceText = (chance: number): Message => message("review-chance", { percent: Math.round(100 * chance) });

export function placeText({ duel, round, foe }: TurnPlace): Message {
  return foe === null
    ? message("review-round", { round })
    : message("review-round-of-duel", { duel, round, foe: named(foe) });
}

export function verdictText({ verdict, chanceBefore, chanceAfter }: ReviewedTurn): Message {
  if (verdict === "good") return message("review-good", { chance: chanceText(chanceAfter) });
  return message(`review-${verdict}`, { before: chanceText(chanceBefore), after: chanceText(chanceAfter) });
}

/** "set 2 to 4 (play Crab)". */
export function stepText({ view, move }: LineStep): Message {
  return message("review-step", { command: moveText(move), advice: adviceText(view, { verb: "duel", move }) });
}

/** The accuracy, and how many turns got each verdict that is not good. */
export function tallyText(turns: readonly ReviewedTurn[]): Value {
  const accuracy = accuracyOf(turns);
  if (accuracy === null) return message("review-no-turns");
  const counts = (["inaccuracy", "mistake", "blunder"] as const).map((verdict) =>
    message(`review-count-${verdict}`, { count: turns.filter((turn) => turn.verdict === verdict).length }),
  );
  return message("review-tally", {
    accuracy: chanceText(accuracy),
    turns: turns.length,
    counts: list(counts, "commas"),
  });
}
