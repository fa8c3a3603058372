// What is said of a reviewed game, on the full screen and as text.

import { list, type Message, message, named, type Value } from "../../../base/message.ts";
import type { Board } from "../../../duel/board.ts";
import type { CardSpec } from "../../../duel/card.ts";
import { isFromHand, kindOf, type Move, MoveKind, sourceOf, targetOf } from "../../../duel/move.ts";
import { moveText } from "../../../duel/notation.ts";
import type { LineStep } from "../../../game/review/better-line.ts";
import { accuracyOf, type ReviewedTurn, type Verdict } from "../../../game/review/review.ts";
import type { TurnPlace } from "../../../game/review/turns.ts";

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

/** The card that makes a move. */
function actorOf({ mine, hand, fight }: Board, move: Move): CardSpec | null | undefined {
  const kind = kindOf(move);
  if (isFromHand(move)) return hand[sourceOf(move)];
  if (kind === MoveKind.Use) return mine.weapon;
  if (kind === MoveKind.Throw) return fight!.flotsam[sourceOf(move)];
  return mine.slots[kind === MoveKind.Step ? targetOf(move) : sourceOf(move)]?.card;
}

/** "set 2 to 4 (Crab)". */
export function stepText({ view, move }: LineStep): Value {
  const actor = actorOf(view.duel!.board, move);
  return actor ? message("review-step", { command: moveText(move), card: named(actor.name) }) : moveText(move);
}

/** What there is to show beside the line that was played: a better one, or else a win that was missed at little cost. */
export function betterOf({ better, missedWin }: ReviewedTurn): ReviewedTurn["better"] {
  return better ?? (missedWin && { moves: missedWin.moves, why: message("review-gain-win") });
}

export function accuracyText(turns: readonly ReviewedTurn[]): Message {
  const accuracy = accuracyOf(turns);
  return accuracy === null
    ? message("review-no-turns")
    : message("review-accuracy", { accuracy: chanceText(accuracy) });
}

export function countText(turns: readonly ReviewedTurn[], verdict: Exclude<Verdict, "good">): Message {
  return message(`review-count-${verdict}`, { count: turns.filter((turn) => turn.verdict === verdict).length });
}

export function tallyText(turns: readonly ReviewedTurn[]): Value {
  const counts = (["inaccuracy", "mistake", "blunder"] as const).map((verdict) => countText(turns, verdict));
  return list([accuracyText(turns), ...(turns.length > 0 ? counts : [])], "commas");
}
