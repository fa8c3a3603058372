// Creatures changing slots. One that is in the way takes the place that the other left.

import { announce, followExchange } from "./abilities/chain.ts";
import { When } from "./abilities/moments.ts";
import { cardAt, drownStranded } from "./creatures.ts";
import type { Sink } from "./events.ts";
import { Counter, type Duel, firstSlot, hasSlot, lastSlot, type Side, SLOTS } from "./state.ts";

const withBitsExchanged = (slots: number, a: number, b: number): number =>
  hasSlot(slots, a) === hasSlot(slots, b) ? slots : slots ^ (1 << a) ^ (1 << b);

function exchangeValues(values: Int16Array, a: number, b: number): void {
  const held = values[a]!;
  values[a] = values[b]!;
  values[b] = held;
}

function noteMoved(duel: Duel, side: Side, from: number, slot: number, events: Sink): void {
  if (!hasSlot(side.occupied, slot)) return;
  events?.push({ type: "moved", seat: side.seat, slot, from, card: cardAt(duel, side, slot).spec });
  announce(duel, When.moved, side, slot, cardAt(duel, side, slot));
}

/** Exchanges what stands in two slots. A land creature that ends up in the water drowns. */
export function exchange(duel: Duel, side: Side, from: number, to: number, events: Sink): void {
  if (from === to) return;
  side.occupied = withBitsExchanged(side.occupied, from, to);
  side.asleep = withBitsExchanged(side.asleep, from, to);
  side.spent = withBitsExchanged(side.spent, from, to);
  side.shields = withBitsExchanged(side.shields, from, to);
  side.hooked = withBitsExchanged(side.hooked, from, to);
  exchangeValues(side.slotCard, from, to);
  exchangeValues(side.slotLife, from, to);
  exchangeValues(side.slotDamage, from, to);
  exchangeValues(side.counters, Counter.Slots + from, Counter.Slots + to);
  followExchange(side, from, to);
  noteMoved(duel, side, from, to, events);
  noteMoved(duel, side, to, from, events);
  drownStranded(duel, side, events);
}

/** Moves creatures seaward, or inland if `distance` is negative. The foremost goes first, and none passes another. */
export function shove(duel: Duel, side: Side, slots: number, distance: number, events: Sink): void {
  const seaward = distance > 0;
  let limit = seaward ? SLOTS - 1 : 0;
  for (let rest = slots & side.occupied; rest !== 0; ) {
    const from = seaward ? lastSlot(rest) : firstSlot(rest);
    const to = seaward ? Math.min(limit, from + distance) : Math.max(limit, from + distance);
    rest &= ~(1 << from);
    if (to === from) events?.push({ type: "capped", seat: side.seat, limit: "room" });
    exchange(duel, side, from, to, events);
    if (hasSlot(side.occupied, to)) limit = seaward ? to - 1 : to + 1;
  }
}
