// Under the tides nobody names a target: a creature strikes straight ahead.

import { opposing } from "./abilities/ability.ts";
import { settle } from "./abilities/chain.ts";
import { attackCreature, attackPlayer, windUp } from "./attack.ts";
import { cardAt, strength, wound } from "./creatures.ts";
import type { Sink } from "./events.ts";
import { NOWHERE } from "./move.ts";
import { hurtPlayer } from "./players.ts";
import { besideSlots, type Duel, firstSlot, hasSlot, readySlots, type Side, SLOTS } from "./state.ts";

/** Abilities can keep bringing creatures that are ready, so a turn has only so many strikes. */
const MOST_STRIKES = 2 * SLOTS;

/** The slot that the creature in `slot` would hit, or `NOWHERE` for the player. */
function laneTarget(duel: Duel, side: Side, slot: number): number {
  const { occupied, shields } = opposing(duel, side);
  if (cardAt(duel, side, slot).flying) {
    const meets = hasSlot(occupied, slot) && cardAt(duel, opposing(duel, side), slot).flying;
    return meets || hasSlot(shields, slot) ? slot : NOWHERE;
  }
  if (hasSlot(occupied, slot)) return slot;
  const guards = shields & besideSlots(slot);
  return guards === 0 ? NOWHERE : firstSlot(guards);
}

/** Deals a creature's damage along its lane. It is no strike, so neither side's turn nor any trait comes into it. */
export function lash(duel: Duel, side: Side, slot: number, events: Sink): void {
  const target = laneTarget(duel, side, slot);
  const damage = strength(duel, side, slot);
  if (target === NOWHERE) hurtPlayer(duel, opposing(duel, side), damage, events);
  else wound(duel, opposing(duel, side), target, damage, events);
}

/** Every ready creature of the active side strikes, from the land to the sea. */
export function strikeAll(duel: Duel, events: Sink): void {
  const { active } = duel;
  for (let strikes = 0; strikes < MOST_STRIKES && readySlots(active) !== 0 && duel.winner === null; strikes++) {
    const slot = windUp(duel, firstSlot(readySlots(active)), events);
    const damage = slot === NOWHERE ? 0 : strength(duel, active, slot);
    if (damage === 0) continue;
    const target = laneTarget(duel, active, slot);
    if (target === NOWHERE) attackPlayer(duel, slot, damage, events);
    else attackCreature(duel, slot, target, damage, events);
    settle(duel, events);
  }
}
