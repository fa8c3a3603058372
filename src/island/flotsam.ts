// Flotsam is used once: thrown in a duel as a free spell, or opened on the island.

import { memoised } from "../base/memo.ts";
import type { AbilitySpec } from "../duel/abilities/ability.ts";
import type { CardSpec } from "../duel/card.ts";
import type { Graded, Outcome } from "./setup.ts";

/** With one piece more, the player must let one go. */
export const MOST_FLOTSAM = 3;

/** A piece has either use, or a choice of both. */
export interface Flotsam extends Graded {
  readonly name: string;
  /** What throwing it does. */
  readonly abilities: readonly AbilitySpec[];
  /** What opening it does. */
  readonly outcomes: readonly Outcome[];
}

/** A piece as it enters a duel. One that can only be opened keeps its place there, as a spell of no abilities. */
export const spellOf = memoised(
  ({ name, abilities }: Flotsam): CardSpec => ({
    kind: "spell",
    name,
    cost: 0,
    damage: 0,
    life: 0,
    traits: [],
    effects: [],
    abilities,
  }),
);
