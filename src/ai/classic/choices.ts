// The moves that a search needs to try, out of all that are legal.

import type { Card } from "../../duel/card.ts";
import { cardAt, strength } from "../../duel/creatures.ts";
import { EFFECTS } from "../../duel/effects.ts";
import { legalMoves } from "../../duel/legal.ts";
import { isFromHand, kindOf, type Move, MoveKind, NOWHERE, slotOf, sourceOf } from "../../duel/move.ts";
import { type Duel, firstSlot, readySlots, type Side } from "../../duel/state.ts";

/** In place of a position in the hand. */
export const NONE = -1;

/** The card that a move of the current player sets, casts, sacrifices or uses. */
export function cardOf(duel: Duel, move: Move): Card {
  const { active } = duel;
  return duel.cards[kindOf(move) === MoveKind.Use ? active.weapon : active.hand[sourceOf(move)]!]!;
}

/** Whether `card` is a spell that a sacrifice can prepare, by putting a creature on top of the graveyard. */
export function raisesDead(card: Card): boolean {
  return !card.isCreature && card.effects[0]?.effect === EFFECTS.rebirth;
}

/** The position of an affordable spell that `raisesDead`, or `NONE`. */
export function raiserInHand({ active, cards }: Duel): number {
  for (let position = 0; position < active.handSize; position++) {
    const card = cards[active.hand[position]!]!;
    if (raisesDead(card) && card.cost <= active.mana) return position;
  }
  return NONE;
}

/** The damage that the current player's creatures can still deal this turn. */
export function readyDamage(duel: Duel): number {
  let damage = 0;
  for (let rest = readySlots(duel.active); rest !== 0; rest &= rest - 1) {
    damage += strength(duel, duel.active, firstSlot(rest));
  }
  return damage;
}

function hasBonus({ hooks }: Card): boolean {
  for (let i = 0; i < hooks.length; i++) if (hooks[i]!.bonus) return true;
  return false;
}

/** Whether a creature of `side` has damage that may depend on what stands where. */
export function placesMatter(duel: Duel, side: Side): boolean {
  for (let rest = side.occupied; rest !== 0; rest &= rest - 1) {
    if (hasBonus(cardAt(duel, side, firstSlot(rest)))) return true;
  }
  return false;
}

/**
 * As `legalMoves`, without `finish` and without moves that differ only in a slot that makes no difference.
 * Only the first `known` cards of the hand are played: the rest were drawn in imagination.
 */
export function choices(duel: Duel, known: number, out: Int32Array): number {
  const { active } = duel;
  const free = ~active.occupied;
  const flooded = free & (-1 << active.dry);
  const usual = placesMatter(duel, active) ? free : (free & -free) | (flooded & -flooded) | (1 << NOWHERE);
  const legal = legalMoves(duel, out) - 1;
  let count = 0;
  for (let i = 0; i < legal; i++) {
    const move = out[i]!;
    if (isFromHand(move) && sourceOf(move) >= known) continue;
    if ((usual & (1 << slotOf(move))) !== 0 || hasBonus(cardOf(duel, move))) out[count++] = move;
  }
  return count;
}
