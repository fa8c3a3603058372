import { alter, cardAt, kill, wound } from "./creatures.ts";
import type { Sink } from "./events.ts";
import { changeMana, healPlayer, hurtPlayer } from "./players.ts";
import { type Duel, floodDepth, hasSlot, INLAND_DRY, type Side } from "./state.ts";

/** In every hook about an attack, the attacker is on `duel.active` and its victim on `duel.waiting`. */
export interface Trait {
  readonly label: string;
  readonly text: string;
  /** In its place under the tides, where the trait means something else. */
  readonly tideText?: string;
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
  shield: {
    label: "Shield",
    text: "must be attacked first, even when new.",
    tideText: "also guards empty lanes beside it.",
  },
  speedy: { label: "Speedy", text: "never sleeps." },
  sea: { label: "Sea", text: "can stand in flooded slots." },
  flying: { label: "Flying", text: "attacks past shields.", tideText: "stopped only by a flier or shield opposite." },
  drain: {
    label: "Drain",
    text: "hitting the opponent empties their mana.",
    tideText: "hitting the opponent empties their saved mana.",
    // Negating 0 would give -0, and turn mana into a slower floating-point number for good.
    hitPlayer: (duel, _damage, events) => changeMana(duel.waiting, 0 - duel.waiting.mana, events),
  },
  tidal: {
    label: "Tidal",
    text: "+1 damage per flooded slot beyond two.",
    bonus: (side) => floodDepth(side),
  },
  rooted: {
    label: "Rooted",
    text: `+2 damage with ${INLAND_DRY - 1} or more dry slots.`,
    bonus: (side) => (side.dry >= INLAND_DRY - 1 ? 2 : 0),
  },
  pack: {
    label: "Pack",
    text: "+1 damage per creature next to it.",
    bonus: (side, slot) => ((side.occupied >> (slot + 1)) & 1) + (((side.occupied << 1) >> slot) & 1),
  },
  armour: {
    label: "Armour",
    text: "takes 1 less damage.",
    soften: (damage) => Math.max(0, damage - 1),
  },
  thorns: {
    label: "Thorns",
    text: "deals 2 damage to its attacker.",
    wasAttacked(duel, attacker, events) {
      wound(duel, duel.active, attacker, 2, events);
    },
  },
  venom: {
    label: "Venom",
    text: "kills any creature it wounds.",
    hitCreature(duel, target, damage, events) {
      if (damage > 0 && hasSlot(duel.waiting.occupied, target)) kill(duel, duel.waiting, target, events);
    },
  },
  crush: {
    label: "Crush",
    text: "damage left over from a kill hits the opponent.",
    hitCreature(duel, target, _damage, events) {
      const left = duel.waiting.slotLife[target]!;
      if (left < 0) hurtPlayer(duel, duel.waiting, -left, events);
    },
  },
  leech: {
    label: "Leech",
    text: "its owner gains the life it takes from the opponent.",
    hitPlayer(duel, damage, events) {
      if (damage > 0) healPlayer(duel.active, damage, events);
    },
  },
  regrow: {
    label: "Regrow",
    text: "heals its wounds each turn.",
    turnStarted(duel, slot, events) {
      const wounds = cardAt(duel, duel.active, slot).life - duel.active.slotLife[slot]!;
      if (wounds > 0) alter(duel, duel.active, slot, 0, wounds, events);
    },
  },
  grow: {
    label: "Grow",
    text: "gains 1 damage and 1 life each turn.",
    turnStarted: (duel, slot, events) => alter(duel, duel.active, slot, 1, 1, events),
  },
} satisfies Record<string, Trait>;

export type TraitName = keyof typeof TRAITS;

export const TRAIT_NAMES = Object.keys(TRAITS) as TraitName[];
