// What can happen to a creature in a slot.

import type { Card } from "./card.ts";
import type { Sink } from "./events.ts";
import { type CardId, type Duel, type Side, STAT_LIMIT } from "./state.ts";

export function cardAt(duel: Duel, side: Side, slot: number): Card {
  return duel.cards[side.slotCard[slot]!]!;
}

/** Puts a fresh creature in a free slot. */
export function place(duel: Duel, side: Side, slot: number, id: CardId): void {
  const card = duel.cards[id]!;
  const bit = 1 << slot;
  side.slotCard[slot] = id;
  side.slotLife[slot] = card.life;
  side.slotDamage[slot] = card.damage;
  side.occupied |= bit;
  if (!card.speedy) side.asleep |= bit;
  if (card.shield) side.shields |= bit;
}

/** Empties a slot and returns the card that stood there. */
export function lift(side: Side, slot: number): CardId {
  const others = ~(1 << slot);
  side.occupied &= others;
  side.asleep &= others;
  side.spent &= others;
  side.shields &= others;
  return side.slotCard[slot]!;
}

export function kill(duel: Duel, side: Side, slot: number, events: Sink): void {
  events?.push({ type: "died", seat: side.seat, slot, card: cardAt(duel, side, slot).spec });
  side.grave[side.graveSize++] = lift(side, slot);
}

/** Returns the damage that got through. */
export function wound(duel: Duel, side: Side, slot: number, damage: number, events: Sink): number {
  const { hooks, spec } = cardAt(duel, side, slot);
  let amount = damage;
  for (let i = 0; i < hooks.length; i++) amount = hooks[i]!.soften?.(amount) ?? amount;
  const left = side.slotLife[slot]! - amount;
  side.slotLife[slot] = left;
  events?.push({ type: "wounded", seat: side.seat, slot, card: spec, amount, left });
  if (left < 1) kill(duel, side, slot, events);
  return amount;
}

/** Changes a creature's damage and raises its life, each within 0 to 9. */
export function alter(duel: Duel, side: Side, slot: number, moreDamage: number, moreLife: number, events: Sink): void {
  const damage = Math.max(-side.slotDamage[slot]!, Math.min(moreDamage, STAT_LIMIT - side.slotDamage[slot]!)) | 0;
  const life = Math.min(moreLife, STAT_LIMIT - side.slotLife[slot]!);
  if (damage === 0 && life === 0) return;
  side.slotDamage[slot]! += damage;
  side.slotLife[slot]! += life;
  events?.push({ type: "changed", seat: side.seat, slot, card: cardAt(duel, side, slot).spec, damage, life });
}

/** The damage a creature would deal now, with whatever its traits add. */
export function strength(duel: Duel, side: Side, slot: number): number {
  const { hooks } = cardAt(duel, side, slot);
  let damage = side.slotDamage[slot]!;
  for (let i = 0; i < hooks.length; i++) damage += hooks[i]!.bonus?.(side, slot) ?? 0;
  return damage;
}
