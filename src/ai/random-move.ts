import type { Random } from "../base/random.ts";
import type { Card } from "../duel/card.ts";
import { kindOf, MAX_MOVES, type Move, MoveKind } from "../duel/move.ts";
import type { DuelView } from "../duel/view.ts";

const moves = new Int32Array(MAX_MOVES);

/** Whether all attackers share their targets, and no card is aimed or has abilities. */
export function isSimple(cards: readonly Card[]): boolean {
  return cards.every((card) => !card.flying && card.aim === "nothing" && card.abilities.length === 0);
}

const playsCard = (move: Move): number => Number(kindOf(move) === MoveKind.Set || kindOf(move) === MoveKind.Cast);

/** Any legal move, each as likely as any other. Seeds depend on how they are numbered: in a simple duel, cards last. */
export function randomMove(view: DuelView, random: Random): Move {
  const count = view.legalMoves(moves);
  const picked = random.below(count);
  if (view.isArmed || view.hasTides || !isSimple(view.cards)) return moves[picked]!;
  return [...moves.subarray(0, count)].sort((a, b) => playsCard(a) - playsCard(b))[picked]!;
}
