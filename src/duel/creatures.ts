// What can happen to a creature in a slot. These are constants for speed, as in state.ts.

import { auraOn } from "./abilities/auras.ts";
import { announce } from "./abilities/chain.ts";
import { Aura, When } from "./abilities/moments.ts";
import { LARGEST_AMOUNT } from "./abilities/scope.ts";
import type { Card } from "./card.ts";
import type { Sink } from "./events.ts";
import { WRECK_ARMOUR } from "./fight/terrain.ts";
import {
  type CardId,
  Counter,
  type Duel,
  firstSlot,
  freeSlots,
  hasSlot,
  landSlots,
  type Side,
  STAT_LIMIT,
  STUNNED,
  surfSlots,
} from "./state.ts";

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
  if (card.hooked) side.hooked |= bit;
  if (duel.extension === null) return;
  side.counters[Counter.Slots + slot] = 0;
  side.hearsFriends |= card.hearsFriends;
  side.hearsEnemies |= card.hearsEnemies;
};

/** As `place`, for a creature that is set, revived or summoned. */
export const arrive = (duel: Duel, side: Side, slot: number, id: CardId): void => {
  place(duel, side, slot, id);
  if (duel.extension !== null) announce(duel, When.arrive, side, slot, duel.cards[id]!);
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

/** A token is no card, so it leaves nothing behind. That is why the zones cannot overflow. */
const bury = (duel: Duel, side: Side, slot: number): void => {
  const id = lift(side, slot);
  if (duel.extension === null || !duel.cards[id]!.token) side.grave[side.graveSize++] = id;
  if (duel.extension !== null) announce(duel, When.die, side, slot, duel.cards[id]!);
};

export const kill = (duel: Duel, side: Side, slot: number, events: Sink): void => {
  events?.push({ type: "died", seat: side.seat, slot, card: cardAt(duel, side, slot).spec });
  bury(duel, side, slot);
};

/** Drowning is dying too. */
export const drown = (duel: Duel, side: Side, slot: number, events: Sink): void => {
  const card = cardAt(duel, side, slot);
  events?.push({ type: "drowned", seat: side.seat, slot, card: card.spec });
  side.counters[Counter.Drowned] = Math.min(LARGEST_AMOUNT, side.counters[Counter.Drowned]! + 1);
  bury(duel, side, slot);
  announce(duel, When.drown, side, slot, card);
};

/** Drowns the land creatures that stand in the water. */
export const drownStranded = (duel: Duel, side: Side, events: Sink): void => {
  for (let rest = side.occupied & ~landSlots(side); rest !== 0; rest &= rest - 1) {
    if (!cardAt(duel, side, firstSlot(rest)).sea) drown(duel, side, firstSlot(rest), events);
  }
};

/** Puts a creature back on top of its side's pile. */
export const sweep = (duel: Duel, side: Side, slot: number, events: Sink): void => {
  const card = cardAt(duel, side, slot);
  events?.push({ type: "swept", seat: side.seat, slot, card: card.spec });
  const id = lift(side, slot);
  if (!card.token) side.pile[side.pileSize++] = id;
};

export const wake = (duel: Duel, side: Side, slot: number, events: Sink): void => {
  side.asleep &= ~(1 << slot);
  if (duel.extension !== null) side.counters[Counter.Slots + slot]! &= ~STUNNED;
  events?.push({ type: "roused", seat: side.seat, slot, card: cardAt(duel, side, slot).spec });
};

/** The top creature of the graveyard enters the lowest slot that it can. */
export const revive = (duel: Duel, side: Side, events: Sink): void => {
  const free = side.graveSize === 0 ? 0 : freeSlots(side, duel.cards[side.grave[side.graveSize - 1]!]!);
  if (free === 0) {
    events?.push({ type: "rebirth-failed", seat: side.seat });
    return;
  }
  const slot = firstSlot(free);
  arrive(duel, side, slot, side.grave[--side.graveSize]!);
  events?.push({ type: "reborn", seat: side.seat, slot, card: cardAt(duel, side, slot).spec });
};

/** A token enters the lowest of `slots` that it can, and one of the sea leaves the land to the last. */
export const summon = (duel: Duel, side: Side, slots: number, token: CardId, events: Sink): boolean => {
  const free = slots & freeSlots(side, duel.cards[token]!);
  if (free === 0) return false;
  const slot = firstSlot(free & (-1 << side.dry) & ~duel.terrain.rock || free);
  arrive(duel, side, slot, token);
  events?.push({ type: "summoned", seat: side.seat, slot, card: cardAt(duel, side, slot).spec });
  return true;
};

const softened = ({ hooks }: Card, damage: number): number => {
  let amount = damage;
  for (let i = 0; i < hooks.length; i++) amount = hooks[i]!.soften?.(amount) ?? amount;
  return amount;
};

const armourOf = (duel: Duel, side: Side, slot: number): number =>
  auraOn(duel, Aura.armour, side, slot) + (hasSlot(duel.terrain.wreck, slot) ? WRECK_ARMOUR : 0);

/** Returns the damage that got through. */
export const wound = (duel: Duel, side: Side, slot: number, damage: number, events: Sink): number => {
  const blow = duel.extension === null ? damage : Math.max(0, damage - armourOf(duel, side, slot));
  const amount = hasSlot(side.hooked, slot) ? softened(cardAt(duel, side, slot), blow) : blow;
  const left = side.slotLife[slot]! - amount;
  side.slotLife[slot] = left;
  events?.push({ type: "wounded", seat: side.seat, slot, card: cardAt(duel, side, slot).spec, amount, left });
  if (left < 1) kill(duel, side, slot, events);
  else if (duel.extension !== null && amount > 0) announce(duel, When.hurt, side, slot, cardAt(duel, side, slot));
  return amount;
};

/** Changes a creature's damage and raises its life, each within the limit of the rules. */
export const alter = (
  duel: Duel,
  side: Side,
  slot: number,
  moreDamage: number,
  moreLife: number,
  events: Sink,
): void => {
  const { statLimit } = duel.rules;
  const damage = Math.max(0 - side.slotDamage[slot]!, Math.min(moreDamage, statLimit - side.slotDamage[slot]!)) | 0;
  const life = Math.min(moreLife, statLimit - side.slotLife[slot]!);
  side.slotDamage[slot]! += damage;
  side.slotLife[slot]! += life;
  if (!events) return;
  const card = cardAt(duel, side, slot).spec;
  if (damage !== 0 || life !== 0) events.push({ type: "changed", seat: side.seat, slot, card, damage, life });
  if (damage >= moreDamage && life >= moreLife) return;
  events.push({
    type: "capped",
    seat: side.seat,
    limit: "value",
    ...(statLimit !== STAT_LIMIT && { most: statLimit }),
  });
};

const bonusDamage = ({ hooks }: Card, side: Side, slot: number): number => {
  let bonus = 0;
  for (let i = 0; i < hooks.length; i++) bonus += hooks[i]!.bonus?.(side, slot) ?? 0;
  return bonus;
};

/** The damage a creature would deal now, with whatever its traits, the surf and auras add. */
export const strength = (duel: Duel, side: Side, slot: number): number => {
  const own =
    side.slotDamage[slot]! + (hasSlot(side.hooked, slot) ? bonusDamage(cardAt(duel, side, slot), side, slot) : 0);
  if (duel.extension === null) return own;
  if (hasSlot(duel.terrain.quicksand, slot)) return 0;
  return Math.max(
    0,
    own + (hasSlot(surfSlots(duel), slot) ? duel.tides!.surf : 0) + auraOn(duel, Aura.damage, side, slot),
  );
};
