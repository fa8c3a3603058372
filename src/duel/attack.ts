// One creature of the active side attacking, whether the player named its target or its lane did.

import { announce, isHeard, settle } from "./abilities/chain.ts";
import { When } from "./abilities/moments.ts";
import { cardAt, wound } from "./creatures.ts";
import type { Sink } from "./events.ts";
import { NOWHERE } from "./move.ts";
import { hurtPlayer } from "./players.ts";
import { Counter, type Duel, hasSlot, SLOTS, STRIKING } from "./state.ts";

/** `damage` is the creature's `strength`. */
export function attackPlayer(duel: Duel, slot: number, damage: number, events: Sink): void {
  const { active } = duel;
  active.spent |= 1 << slot;
  events?.push({ type: "attack", seat: active.seat, slot, card: cardAt(duel, active, slot).spec, target: null });
  hurtPlayer(duel, duel.waiting, damage, events);
  if (duel.extension !== null && damage > 0) announce(duel, When.hit, active, slot, cardAt(duel, active, slot));
  if (!hasSlot(active.hooked, slot)) return;
  const { hooks } = cardAt(duel, active, slot);
  for (let i = 0; i < hooks.length; i++) hooks[i]!.hitPlayer?.(duel, damage, events);
}

export function attackCreature(duel: Duel, slot: number, target: number, damage: number, events: Sink): void {
  const { active, waiting } = duel;
  const attacker = cardAt(duel, active, slot);
  const victim = cardAt(duel, waiting, target);
  active.spent |= 1 << slot;
  events?.push({ type: "attack", seat: active.seat, slot, card: attacker.spec, target: victim.spec });
  const dealt = wound(duel, waiting, target, damage, events);
  for (let i = 0; i < attacker.hooks.length; i++) attacker.hooks[i]!.hitCreature?.(duel, target, dealt, events);
  if (duel.extension !== null && !hasSlot(waiting.occupied, target)) announce(duel, When.kill, active, slot, attacker);
  for (let i = 0; i < victim.hooks.length; i++) victim.hooks[i]!.wasAttacked?.(duel, slot, events);
}

/** Lets the abilities act that wait for a creature to strike. Returns where it then stands, or `NOWHERE`. */
export function windUp(duel: Duel, from: number, events: Sink): number {
  const { active } = duel;
  active.spent |= 1 << from;
  if (!isHeard(duel, When.strike, active, cardAt(duel, active, from))) return from;
  active.counters[Counter.Slots + from]! |= STRIKING;
  announce(duel, When.strike, active, from, cardAt(duel, active, from));
  settle(duel, events);
  for (let slot = 0; slot < SLOTS; slot++) {
    if ((active.counters[Counter.Slots + slot]! & STRIKING) === 0) continue;
    active.counters[Counter.Slots + slot]! &= ~STRIKING;
    if (duel.winner === null && hasSlot(active.occupied, slot)) return slot;
  }
  return NOWHERE;
}
