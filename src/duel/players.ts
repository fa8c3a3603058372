// What can happen to a player: life, mana and draws. These are constants for speed, as in state.ts.

import { announce } from "./abilities/chain.ts";
import { When } from "./abilities/moments.ts";
import type { Sink } from "./events.ts";
import {
  type CardId,
  Counter,
  type Duel,
  HAND_LIMIT,
  Halved,
  MANA_LIMIT,
  otherSeat,
  phaseOf,
  type Side,
} from "./state.ts";

export const lose = (duel: Duel, side: Side, events: Sink): void => {
  if (duel.winner !== null) return;
  duel.winner = otherSeat(side.seat);
  events?.push({ type: "won", seat: duel.winner });
};

const noteHalfLife = (duel: Duel, side: Side, events: Sink): void => {
  const { setup, powers } = duel.extension!;
  if (side.counters[Counter.Halved] !== Halved.No || 2 * side.life > setup.fullLife[side.seat]) return;
  side.counters[Counter.Halved] = Halved.Fallen;
  const rages = side.seat === 1 && setup.fight?.script.rage !== undefined;
  if (events && (rages || powers[side.seat].some(({ spec }) => spec.phase || spec.when === "half"))) {
    events.push({ type: "halved", seat: side.seat });
  }
  announce(duel, When.half, side);
};

/** What a blow takes. A foe keeps half its life until it rages, so that no burst of damage skips the rage. */
const braced = ({ fight, extension }: Duel, side: Side, blow: number): number => {
  if (fight === null || side.seat === 0 || fight.firstRage === fight.waves.length || phaseOf(side) === 2) return blow;
  return Math.min(blow, Math.max(0, side.life - (extension!.setup.fullLife[1] >> 1)));
};

export const hurtPlayer = (duel: Duel, side: Side, blow: number, events: Sink): void => {
  const amount = braced(duel, side, blow);
  side.life -= amount;
  events?.push({ type: "life", seat: side.seat, change: 0 - amount, left: side.life });
  if (amount < blow) events?.push({ type: "capped", seat: side.seat, limit: "brace" });
  if (side.life < 1) lose(duel, side, events);
  else if (duel.extension !== null) noteHalfLife(duel, side, events);
};

export const healPlayer = (side: Side, amount: number, events: Sink): void => {
  side.life += amount;
  side.lifeGained += amount;
  events?.push({ type: "life", seat: side.seat, change: amount, left: side.life });
};

export const changeMana = (side: Side, change: number, events: Sink): void => {
  const mana = Math.min(MANA_LIMIT, side.mana + change);
  if (mana !== side.mana) events?.push({ type: "mana", seat: side.seat, change: mana - side.mana });
  if (mana < side.mana + change) events?.push({ type: "capped", seat: side.seat, limit: "mana" });
  side.mana = mana;
};

export const takeFromHand = (side: Side, position: number): CardId => {
  const { hand } = side;
  const id = hand[position]!;
  const last = --side.handSize;
  for (let i = position; i < last; i++) hand[i] = hand[i + 1]!;
  return id;
};

/** The cost rises even when there is nothing to shuffle back, which ends a duel. The tides have the storm for that. */
const refill = (duel: Duel, side: Side, events: Sink): void => {
  while (side.graveSize > 0) side.pile[side.pileSize++] = side.grave[--side.graveSize]!;
  while (side.discardSize > 0) side.pile[side.pileSize++] = side.discard[--side.discardSize]!;
  duel.random.shuffle(side.pile, side.pileSize);
  events?.push({ type: "refill", seat: side.seat });
  if (duel.tides === null) hurtPlayer(duel, side, ++side.refills, events);
};

export const draw = (duel: Duel, side: Side, events: Sink): void => {
  const handIsFull = side.handSize === HAND_LIMIT;
  if (handIsFull || (side.pileSize === 0 && !duel.refillsPiles)) {
    events?.push({ type: "draw-failed", seat: side.seat, cause: handIsFull ? "hand" : "pile" });
    if (duel.tides === null) hurtPlayer(duel, side, 1, events);
    return;
  }
  if (side.pileSize === 0) {
    if (duel.tides !== null && side.graveSize + side.discardSize === 0) return;
    refill(duel, side, events);
    if (side.pileSize === 0 || duel.winner !== null) return;
  }
  side.hand[side.handSize++] = side.pile[--side.pileSize]!;
  events?.push({ type: "draw", seat: side.seat });
};
