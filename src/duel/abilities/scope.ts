// The questions that acting abilities and auras both ask.

import type { Card } from "../card.ts";
import { NOWHERE } from "../move.ts";
import { type Duel, firstSlot, phaseOf, type Side } from "../state.ts";
import type { Ability, Scope } from "./ability.ts";

/** No amount is multiplied beyond this. */
export const LARGEST_AMOUNT = 30;

/** Working memory, which is filled before each use. */
export function blankScope(): Scope {
  const unset = null as never;
  return {
    duel: unset,
    ability: unset,
    owner: unset,
    self: NOWHERE,
    itSide: unset,
    it: NOWHERE,
    itCard: null,
    place: NOWHERE,
  };
}

/** Sets a scope for an ability that is about nothing but its own creature, if it has one. */
export function enter(scope: Scope, duel: Duel, ability: Ability, owner: Side, self: number, card: Card | null): void {
  scope.duel = duel;
  scope.ability = ability;
  scope.owner = owner;
  scope.self = self;
  scope.itSide = owner;
  scope.it = self;
  scope.itCard = card;
}

/** Whether the phase, the round and the condition allow it. */
export function applies({ duel, ability: { phase, every, condition }, owner, itSide, it, itCard }: Scope): boolean {
  if (phase !== null && phase !== phaseOf(owner)) return false;
  if (every > 1 && (duel.round + 1) % every !== 0) return false;
  return condition === null || condition.holds(duel, condition.ofDuel ? owner : itSide, it, itCard!);
}

/** The amount, with what is counted of a creature counted of the one in `slot` of `side`. */
export function amountAt({ duel, ability: { amount, count }, owner }: Scope, side: Side, slot: number): number {
  if (count === null) return amount;
  return Math.min(LARGEST_AMOUNT, amount * count.of(duel, count.ofCreature ? side : owner, slot));
}

/** Those of `slots` that the ability's `which` lets through. An empty one is judged as if its token stood there. */
export function narrowed({ duel, ability: { filter, token } }: Scope, side: Side, slots: number): number {
  if (filter === null) return slots;
  let kept = 0;
  for (let rest = token < 0 ? slots & side.occupied : slots & ~side.occupied; rest !== 0; rest &= rest - 1) {
    const slot = firstSlot(rest);
    if (filter.holds(duel, side, slot, duel.cards[token < 0 ? side.slotCard[slot]! : token]!)) kept |= 1 << slot;
  }
  return kept;
}
