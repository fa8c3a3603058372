// The foe commits to its next wave as the player's turn begins, and carries it out as its own does.

import { announce, announceCast, settle } from "../abilities/chain.ts";
import { When } from "../abilities/moments.ts";
import { arrive, cardAt, drown, place } from "../creatures.ts";
import type { Sink } from "../events.ts";
import { NOWHERE } from "../move.ts";
import { ALL_SLOTS, type Duel, freeSlots, hasSlot, NO_WAVE, phaseOf } from "../state.ts";
import { laneFor } from "./aims.ts";
import type { Fight, ReadyOrder } from "./script.ts";

/** The lane of the committed wave's order at `index`, or `NOWHERE` if it found no room. */
export const committedLane = (duel: Duel, index: number): number => (duel.lanes >> (3 * index)) & 7;

export function waveAfter(duel: Duel, { waves, firstRage }: Fight): number {
  const rages = firstRage < waves.length && phaseOf(duel.sides[1]) === 2;
  const next = duel.wave + 1;
  if (!rages) return next % firstRage;
  return next > firstRage && next < waves.length ? next : firstRage;
}

/** A creature sees no danger in quicksand or a whirlpool, so it can be led into one. */
function slotFor(duel: Duel, { card, aim }: ReadyOrder, taken: number): number {
  return laneFor(duel, aim(duel), freeSlots(duel.sides[1], duel.cards[card]!) & ~taken);
}

export function formUp(duel: Duel, { formation }: Fight): void {
  const foe = duel.sides[1];
  for (const order of formation) {
    const slot = slotFor(duel, order, 0);
    if (slot !== NOWHERE) place(duel, foe, slot, order.card);
  }
  foe.asleep = 0;
}

export function commit(duel: Duel, fight: Fight): void {
  duel.wave = waveAfter(duel, fight);
  duel.lanes = 0;
  const orders = fight.waves[duel.wave]!;
  let arrivals = 0;
  let spells = 0;
  for (let i = 0; i < orders.length; i++) {
    const order = orders[i]!;
    const { isCreature } = duel.cards[order.card]!;
    const lane = isCreature ? slotFor(duel, order, arrivals) : laneFor(duel, order.aim(duel), ALL_SLOTS & ~spells);
    if (isCreature) arrivals |= 1 << lane;
    else spells |= 1 << lane;
    duel.lanes |= lane << (3 * i);
  }
}

/** An arrival strikes at once. It is lost if its slot has been taken, and drowns if its slot has been flooded. */
function land(duel: Duel, id: number, slot: number, events: Sink): void {
  const foe = duel.sides[1];
  const card = duel.cards[id]!;
  if (hasSlot(foe.occupied, slot)) {
    events?.push({ type: "barred", seat: foe.seat, slot, card: card.spec });
    announce(duel, When.bar, foe, slot, cardAt(duel, foe, slot));
    return;
  }
  const stands = hasSlot(freeSlots(foe, card), slot);
  (stands ? arrive : place)(duel, foe, slot, id);
  foe.asleep &= ~(1 << slot);
  events?.push({ type: "set", seat: foe.seat, slot, card: card.spec });
  if (!stands) drown(duel, foe, slot, events);
}

export function carryOut(duel: Duel, { waves }: Fight, events: Sink): void {
  if (duel.wave === NO_WAVE) return;
  const orders = waves[duel.wave]!;
  for (let i = 0; i < orders.length && duel.winner === null; i++) {
    const id = orders[i]!.card;
    const card = duel.cards[id]!;
    const lane = committedLane(duel, i);
    if (lane === NOWHERE) continue;
    if (card.isCreature) land(duel, id, lane, events);
    else {
      events?.push({ type: "cast", seat: 1, card: card.spec });
      announceCast(duel, card, duel.waiting, NOWHERE, lane);
      settle(duel, events);
      announce(duel, When.spell, duel.active);
    }
    settle(duel, events);
  }
}
