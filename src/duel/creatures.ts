// What can happen to a creature in a slot. These are constants for speed, as in state.ts.

import type { Card } from "./card.ts";
import type { Sink } from "./events.ts";
import { type CardId, type Duel, hasSlot, type Side, STAT_LIMIT } from "./state.ts";

export const cardAt = (duel: Duel, side: Side, slot: number): Card => duel.cards[side.slotCard[slot]!]!;

/** Puts a fresh creature in a free slot. */
export const place = (duel: Duel, side: Side, slot: number, id: CardId): void => {
  const card = duel.cards[id]!;
  const bit = 1 << slot;
  side.slotCard[slot] = id;
  side.slotLife[slot] = card.life;
  side.slotDamage[slot] = card.damage;
  side.occupied |= bit;
  if (!card.speedy) side.asleep |= bit;
  if (card.shield) side.shields |= bit;
  if (card.hooks.length > 0) side.hooked |= bit;
};

/** Empties a slot and returns the card that stood there. */
export const lift = (side: Side, slot: number): CardId => {
  const others = ~(1 << slot);
  side.occupied &= others;
  side.asleep &= others;
  side.spent &= others;
  side.shields &= others;
  side.hooked &= others;
  return side.slotCard[slot]!;
};

export const kill = (duel: Duel, side: Side, slot: number, events: Sink): void => {
  events?.push({ type: "died", seat: side.seat, slot, card: cardAt(duel, side, slot).spec });
  side.grave[side.graveSize++] = lift(side, slot);
};

const softened = ({ hooks }: Card, damage: number): number => {
  let amount = damage;
  for (let i = 0; i < hooks.length; i++) amount = hooks[i]!.soften?.(amount) ?? amount;
  return amount;
};

/** Returns the damage that got through. */
export const wound = (duel: Duel, side: Side, slot: number, damage: number, events: Sink): number => {
  const amount = hasSlot(side.hooked, slot) ? softened(cardAt(duel, side, slot), damage) : damage;
  const left = side.slotLife[slot]! - amount;
  side.slotLife[slot] = left;
  events?.push({ type: "wounded", seat: side.seat, slot, card: cardAt(duel, side, slot).spec, amount, left });
  if (left < 1) kill(duel, side, slot, events);
  return amount;
};

/** Changes a creature's damage and raises its life, each within 0 to 9. */
export const alter = (
  duel: Duel,
  side: Side,
  slot: number,
  moreDamage: number,
  moreLife: number,
  events: Sink,
): void => {
  const damage = Math.max(0 - side.slotDamage[slot]!, Math.min(moreDamage, STAT_LIMIT - side.slotDamage[slot]!)) | 0;
  const life = Math.min(moreLife, STAT_LIMIT - side.slotLife[slot]!);
  if (damage === 0 && life === 0) return;
  side.slotDamage[slot]! += damage;
  side.slotLife[slot]! += life;
  events?.push({ type: "changed", seat: side.seat, slot, card: cardAt(duel, side, slot).spec, damage, life });
};

const bonusDamage = ({ hooks }: Card, side: Side, slot: number): number => {
  let bonus = 0;
  for (let i = 0; i < hooks.length; i++) bonus += hooks[i]!.bonus?.(side, slot) ?? 0;
  return bonus;
};

/** The damage a creature would deal now, with whatever its traits add. */
export const strength = (duel: Duel, side: Side, slot: number): number =>
  side.slotDamage[slot]! + (hasSlot(side.hooked, slot) ? bonusDamage(cardAt(duel, side, slot), side, slot) : 0);
