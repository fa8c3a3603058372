import type { Card } from "../card.ts";
import { besideSlots, type Duel, hasSlot, type Side, surfSlots } from "../state.ts";
import { opposing } from "./ability.ts";

export const HIGH_TIDE = 3;
export const LOW_TIDE = 5;

export interface Condition {
  readonly ofDuel: boolean;
  /** Set if it is about where a creature stands, which a move changes. */
  readonly ofPlace?: true;
  /** `side` is the creature's or, for a condition of the duel, the owner's. */
  holds(duel: Duel, side: Side, slot: number, card: Card): boolean;
}

const is = (holds: Condition["holds"]): Condition => ({ ofDuel: false, holds });
const stands = (holds: Condition["holds"]): Condition => ({ ...is(holds), ofPlace: true });
const ofDuel = (holds: Condition["holds"]): Condition => ({ ofDuel: true, holds });

const isFlooded = (duel: Duel, slot: number): boolean => slot >= duel.water && !hasSlot(duel.terrain.rock, slot);

export const CREATURE_CONDITIONS = {
  "in-surf": stands((duel, _side, slot) => hasSlot(surfSlots(duel), slot)),
  "in-water": stands((duel, _side, slot) => isFlooded(duel, slot)),
  ashore: stands((duel, _side, slot) => !isFlooded(duel, slot)),
  blocked: stands((duel, side, slot) => hasSlot(opposing(duel, side).occupied, slot)),
  unblocked: stands((duel, side, slot) => !hasSlot(opposing(duel, side).occupied, slot)),
  alone: stands((_duel, side, slot) => (side.occupied & besideSlots(slot)) === 0),
  flanked: stands((_duel, side, slot) => slot > 0 && ((side.occupied >> (slot - 1)) & 5) === 5),
  wounded: is((_duel, side, slot, card) => side.slotLife[slot]! < card.life),
  sea: is((_duel, _side, _slot, card) => card.sea),
  land: is((_duel, _side, _slot, card) => !card.sea),
  shield: is((_duel, _side, _slot, card) => card.shield),
  flying: is((_duel, _side, _slot, card) => card.flying),
  pack: is((_duel, _side, _slot, card) => card.pack),
  small: is((_duel, _side, _slot, card) => card.cost <= 2),
  large: is((_duel, _side, _slot, card) => card.cost >= 4),
  token: is((_duel, _side, _slot, card) => card.token),
  card: is((_duel, _side, _slot, card) => !card.token),
} satisfies Record<string, Condition>;

const DUEL_CONDITIONS = {
  "high-tide": ofDuel((duel) => duel.water <= HIGH_TIDE),
  "low-tide": ofDuel((duel) => duel.water >= LOW_TIDE),
  "empty-hand": ofDuel((_duel, side) => side.handSize === 0),
  "no-friends": ofDuel((_duel, side) => side.occupied === 0),
  behind: ofDuel((duel, side) => side.life < opposing(duel, side).life),
} satisfies Record<string, Condition>;

/** What an ability can depend on. Records name these, so a shipped entry never changes. */
export const DECK_CONDITIONS = { ...CREATURE_CONDITIONS, ...DUEL_CONDITIONS };

/** What a relic can ask of a creature besides, in a fight. */
export const FIGHT_CONDITIONS = {
  "on-terrain": stands(({ terrain }, _side, slot) =>
    hasSlot(terrain.rock | terrain.quicksand | terrain.wreck | terrain.whirlpool, slot),
  ),
  "of-goal": is(({ fight, cards }, _side, _slot, card) => fight !== null && cards[fight.marked] === card),
} satisfies Record<string, Condition>;

export const CONDITIONS = { ...DECK_CONDITIONS, ...FIGHT_CONDITIONS };

export type CreatureConditionName = keyof typeof CREATURE_CONDITIONS | keyof typeof FIGHT_CONDITIONS;
export type ConditionName = keyof typeof CONDITIONS;
