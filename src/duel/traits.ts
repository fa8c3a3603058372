import { alter, cardAt, kill, wound } from "./creatures.ts";
import type { Sink } from "./events.ts";
import { changeMana, healPlayer, hurtPlayer } from "./players.ts";
import { type Duel, floodDepth, hasSlot, INLAND_DRY, type Side } from "./state.ts";

export const ROOTED_DRY = INLAND_DRY - 1;

/** In every hook about an attack, the attacker is on `duel.active` and its victim on `duel.waiting`. */
export interface Trait {
  /** Damage added to the creature's own. */
  bonus?(side: Side, slot: number): number;
  /** The damage the creature takes in place of `damage`. */
  soften?(damage: number): number;
  hitPlayer?(duel: Duel, damage: number, events: Sink): void;
  hitCreature?(duel: Duel, target: number, damage: number, events: Sink): void;
  wasAttacked?(duel: Duel, attacker: number, events: Sink): void;
  turnStarted?(duel: Duel, slot: number, events: Sink): void;
}

/**
 * Every trait a creature can have. Records name them, so a shipped entry never changes what it does.
 * The first four decide which moves are legal, and so are read from the card's flags instead of a hook.
 */
export const TRAITS = {
  shield: {},
  speedy: {},
  sea: {},
  flying: {},
  drain: {
    // Negating 0 would give -0, and turn mana into a slower floating-point number for good.
    hitPlayer: (duel, _damage, events) => changeMana(duel.waiting, 0 - duel.waiting.mana, events),
  },
  tidal: {
    bonus: (side) => floodDepth(side),
  },
  rooted: {
    bonus: (side) => (side.dry >= ROOTED_DRY ? 2 : 0),
  },
  pack: {
    bonus: (side, slot) => ((side.occupied >> (slot + 1)) & 1) + (((side.occupied << 1) >> slot) & 1),
  },
  armour: {
    soften: (damage) => Math.max(0, damage - 1),
  },
  thorns: {
    wasAttacked(duel, attacker, events) {
      wound(duel, duel.active, attacker, 2, events);
    },
  },
  venom: {
    hitCreature(duel, target, damage, events) {
      if (damage > 0 && hasSlot(duel.waiting.occupied, target)) kill(duel, duel.waiting, target, events);
    },
  },
  crush: {
    hitCreature(duel, target, _damage, events) {
      const left = duel.waiting.slotLife[target]!;
      if (left < 0) hurtPlayer(duel, duel.waiting, -left, events);
    },
  },
  leech: {
    hitPlayer(duel, damage, events) {
      if (damage > 0) healPlayer(duel.active, damage, events);
    },
  },
  regrow: {
    turnStarted(duel, slot, events) {
      const wounds = cardAt(duel, duel.active, slot).life - duel.active.slotLife[slot]!;
      if (wounds > 0) alter(duel, duel.active, slot, 0, wounds, events);
    },
  },
  grow: {
    turnStarted: (duel, slot, events) => alter(duel, duel.active, slot, 1, 1, events),
  },
} satisfies Record<string, Trait>;

export type TraitName = keyof typeof TRAITS;

export const TRAIT_NAMES = Object.keys(TRAITS) as TraitName[];
