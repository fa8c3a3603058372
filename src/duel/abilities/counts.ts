import { besideSlots, Counter, type Duel, type Side, SLOTS, slotCount } from "../state.ts";
import { opposing, type Voice } from "./ability.ts";

export interface Count {
  /** What follows "for each". */
  text(voice: Voice): string;
  /** Set if it counts something of the creature that the ability is about. */
  readonly ofCreature?: true;
  /** `side` is that creature's, or else the owner's. */
  of(duel: Duel, side: Side, slot: number): number;
}

/** What an amount can be multiplied by. Records name these, so a shipped entry never changes. */
export const COUNTS = {
  friends: { text: ({ friend }) => friend, of: (_duel, side) => slotCount(side.occupied) },
  enemies: { text: ({ enemy }) => enemy, of: (duel, side) => slotCount(opposing(duel, side).occupied) },
  shields: { text: ({ friend }) => `${friend} with Shield`, of: (_duel, side) => slotCount(side.shields) },
  flooded: { text: () => "flooded slot", of: (duel) => SLOTS - duel.water },
  dry: { text: () => "dry slot", of: (duel) => duel.water },
  hand: { text: ({ your }) => `card in ${your} hand`, of: (_duel, side) => side.handSize },
  grave: { text: ({ your }) => `card in ${your} graveyard`, of: (_duel, side) => side.graveSize },
  drowned: { text: ({ friend }) => `${friend} drowned so far`, of: (_duel, side) => side.counters[Counter.Drowned]! },
  spells: { text: () => "spell cast this turn", of: (_duel, side) => side.counters[Counter.Spells]! },
  neighbours: {
    text: () => "neighbour",
    ofCreature: true,
    of: (_duel, side, slot) => slotCount(side.occupied & besideSlots(slot)),
  },
  life: {
    text: () => "point of its life",
    ofCreature: true,
    of: (_duel, side, slot) => Math.max(0, side.slotLife[slot]!),
  },
  damage: { text: () => "point of its damage", ofCreature: true, of: (_duel, side, slot) => side.slotDamage[slot]! },
} satisfies Record<string, Count>;

export type CountName = keyof typeof COUNTS;
