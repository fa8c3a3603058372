import { besideSlots, Counter, type Duel, type Side, SLOTS, slotCount } from "../state.ts";
import { opposing } from "./ability.ts";

export interface Count {
  /** Set if it counts something of the creature that the ability is about. */
  readonly ofCreature?: true;
  /** `side` is that creature's, or else the owner's. */
  of(duel: Duel, side: Side, slot: number): number;
}

/** What an amount can be multiplied by. Records name these, so a shipped entry never changes. */
export const COUNTS = {
  friends: { of: (_duel, side) => slotCount(side.occupied) },
  enemies: { of: (duel, side) => slotCount(opposing(duel, side).occupied) },
  shields: { of: (_duel, side) => slotCount(side.shields) },
  flooded: { of: (duel) => SLOTS - duel.water },
  dry: { of: (duel) => duel.water },
  hand: { of: (_duel, side) => side.handSize },
  grave: { of: (_duel, side) => side.graveSize },
  drowned: { of: (_duel, side) => side.counters[Counter.Drowned]! },
  spells: { of: (_duel, side) => side.counters[Counter.Spells]! },
  neighbours: {
    ofCreature: true,
    of: (_duel, side, slot) => slotCount(side.occupied & besideSlots(slot)),
  },
  life: {
    ofCreature: true,
    of: (_duel, side, slot) => Math.max(0, side.slotLife[slot]!),
  },
  damage: { ofCreature: true, of: (_duel, side, slot) => side.slotDamage[slot]! },
} satisfies Record<string, Count>;

export type CountName = keyof typeof COUNTS;
