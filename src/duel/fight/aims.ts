// How a foe chooses its lanes. Nothing is left to chance, so a player can learn to lead it.

import { NOWHERE } from "../move.ts";
import { ALL_SLOTS, type Duel, firstSlot, lastSlot, type Side, SLOTS } from "../state.ts";

/** The creatures with the most of a value, or with `sign` -1 the least. */
function extremes(side: Side, values: Int16Array, sign: 1 | -1): number {
  let slots = 0;
  for (let rest = side.occupied; rest !== 0; rest &= rest - 1) {
    const slot = firstSlot(rest);
    const lead = slots === 0 ? 1 : sign * (values[slot]! - values[firstSlot(slots)]!);
    if (lead >= 0) slots = (lead === 0 ? slots : 0) | (1 << slot);
  }
  return slots;
}

const widened = (slots: number): number => (slots | (slots << 1) | (slots >> 1)) & ALL_SLOTS;

/** The lanes that each aim wants. Records name these, so a shipped entry never changes. */
export const AIMS = {
  surf: ({ water }) => ((3 << water) >> 1) & ALL_SLOTS,
  inland: () => 1,
  seaward: () => 1 << (SLOTS - 1),
  /** Where nothing of the player's would stop it. */
  open: ({ sides: [player] }) => ALL_SLOTS & ~player.occupied & ~widened(player.shields),
  strongest: ({ sides: [player] }) => extremes(player, player.slotDamage, 1),
  frailest: ({ sides: [player] }) => extremes(player, player.slotLife, -1),
  outermost: ({ sides: [{ occupied }] }) => (occupied === 0 ? 0 : 1 << lastSlot(occupied)),
  /** The middle of three of the player's creatures, or else one of two. */
  crowd: ({ sides: [{ occupied }] }) =>
    occupied & (occupied << 1) & (occupied >> 1) || occupied & ((occupied << 1) | (occupied >> 1)) || occupied,
  /** Next to the foe's own creatures. */
  beside: ({ sides }) => widened(sides[1].occupied),
} satisfies Record<string, (duel: Duel) => number>;

export type AimName = keyof typeof AIMS;

/** Those of `slots` that are nearest to any of `wanted`. */
function nearest(slots: number, wanted: number): number {
  let reach = wanted;
  while (reach !== 0 && (slots & reach) === 0) reach = widened(reach);
  return reach === 0 ? slots : slots & reach;
}

/** The lanes that an order wants. A number is a slot, from 1. */
export function aimAt(at: AimName | number): (duel: Duel) => number {
  return typeof at === "number" ? () => 1 << (at - 1) : AIMS[at];
}

/** The one of `slots` nearest to those that are `wanted`. A tie goes to the waterline, and then inland. */
export function laneFor(duel: Duel, wanted: number, slots: number): number {
  return slots === 0 ? NOWHERE : firstSlot(nearest(nearest(slots, wanted), AIMS.surf(duel)));
}
