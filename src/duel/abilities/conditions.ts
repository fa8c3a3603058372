import type { Card } from "../card.ts";
import { besideSlots, type Duel, hasSlot, type Side, surfSlots } from "../state.ts";
import { opposing, type Voice } from "./ability.ts";

const HIGH_TIDE = 3;
const LOW_TIDE = 5;

export interface Condition {
  /** Of a creature, what follows its name. Otherwise a whole clause. */
  text(voice: Voice): string;
  readonly ofDuel: boolean;
  /** Set if it is about where a creature stands, which a move changes. */
  readonly ofPlace?: true;
  /** `side` is the creature's or, for a condition of the duel, the owner's. */
  holds(duel: Duel, side: Side, slot: number, card: Card): boolean;
}

const is = (text: string, holds: Condition["holds"]): Condition => ({ text: () => text, ofDuel: false, holds });
const stands = (text: string, holds: Condition["holds"]): Condition => ({ ...is(text, holds), ofPlace: true });
const clause = (text: Condition["text"], holds: Condition["holds"]): Condition => ({ text, ofDuel: true, holds });

export const CREATURE_CONDITIONS = {
  "in-surf": stands("in the surf", (duel, _side, slot) => hasSlot(surfSlots(duel), slot)),
  "in-water": stands("in the water", (duel, _side, slot) => slot >= duel.water),
  ashore: stands("ashore", (duel, _side, slot) => slot < duel.water),
  blocked: stands("with a creature opposite", (duel, side, slot) => hasSlot(opposing(duel, side).occupied, slot)),
  unblocked: stands("in an open lane", (duel, side, slot) => !hasSlot(opposing(duel, side).occupied, slot)),
  alone: stands("without neighbours", (_duel, side, slot) => (side.occupied & besideSlots(slot)) === 0),
  flanked: stands(
    "between two creatures",
    (_duel, side, slot) => slot > 0 && ((side.occupied >> (slot - 1)) & 5) === 5,
  ),
  wounded: is("with wounds", (_duel, side, slot, card) => side.slotLife[slot]! < card.life),
  sea: is("with Sea", (_duel, _side, _slot, card) => card.sea),
  land: is("without Sea", (_duel, _side, _slot, card) => !card.sea),
  shield: is("with Shield", (_duel, _side, _slot, card) => card.shield),
  flying: is("with Flying", (_duel, _side, _slot, card) => card.flying),
  pack: is("with Pack", (_duel, _side, _slot, card) => card.pack),
  small: is("costing 2 or less", (_duel, _side, _slot, card) => card.cost <= 2),
  large: is("costing 4 or more", (_duel, _side, _slot, card) => card.cost >= 4),
  token: is("that is a token", (_duel, _side, _slot, card) => card.token),
  card: is("that is no token", (_duel, _side, _slot, card) => !card.token),
} satisfies Record<string, Condition>;

const DUEL_CONDITIONS = {
  "high-tide": clause(
    () => `at most ${HIGH_TIDE} slots are dry`,
    (duel) => duel.water <= HIGH_TIDE,
  ),
  "low-tide": clause(
    () => `${LOW_TIDE} or more slots are dry`,
    (duel) => duel.water >= LOW_TIDE,
  ),
  "empty-hand": clause(
    ({ your }) => `${your} hand is empty`,
    (_duel, side) => side.handSize === 0,
  ),
  "no-friends": clause(
    ({ your }) => `${your} slots are empty`,
    (_duel, side) => side.occupied === 0,
  ),
  behind: clause(
    ({ your }) => `${your} life is the lower`,
    (duel, side) => side.life < opposing(duel, side).life,
  ),
} satisfies Record<string, Condition>;

/** What an ability can depend on. Records name these, so a shipped entry never changes. */
export const CONDITIONS = { ...CREATURE_CONDITIONS, ...DUEL_CONDITIONS };

export type CreatureConditionName = keyof typeof CREATURE_CONDITIONS;
export type ConditionName = keyof typeof CONDITIONS;
