// A voyage's foe holds no cards. It plays written waves, and shows each a turn before it comes.

import type { CardSpec } from "../card.ts";
import type { CardId, Duel } from "../state.ts";
import type { AimName } from "./aims.ts";
import type { Goal } from "./goals.ts";
import type { Terrain, TerrainSlots } from "./terrain.ts";

/** A creature that arrives, or a spell that is cast at a lane. A number is a slot, from 1. */
export interface Order {
  readonly card: CardSpec;
  readonly at: AimName | number;
}

export type Wave = readonly Order[];

/** The lanes of a wave are packed into one integer, three bits each. */
export const MOST_ORDERS = 7;

export interface Script {
  /** The creatures that stand there as the duel begins. */
  readonly formation: Wave;
  /** One a turn, starting over after the last. */
  readonly waves: readonly Wave[];
  /** These take their place once the foe has fallen to half life. */
  readonly rage?: readonly Wave[];
}

/** What a table has when its second seat plays a script, as plain data. */
export interface FightSetup {
  readonly script: Script;
  readonly terrain: Terrain | null;
  readonly goal: Goal | null;
  /** Free spells of the player's, each for one throw. One without abilities cannot be thrown. */
  readonly flotsam?: readonly CardSpec[];
  /** Set if winning it wins the voyage. Only the computer reads it. */
  readonly isLast?: boolean;
}

export interface ReadyOrder {
  readonly card: CardId;
  readonly at: Order["at"];
  /** The lanes that it wants. */
  aim(duel: Duel): number;
}

/** The same, made ready for play. */
export interface Fight {
  readonly formation: readonly ReadyOrder[];
  /** The waves, and from `firstRage` on those of its rage. */
  readonly waves: readonly (readonly ReadyOrder[])[];
  readonly firstRage: number;
  readonly terrain: TerrainSlots;
  readonly goal: Goal | null;
  /** The creature that the goal is about. */
  readonly marked: CardId;
  readonly flotsam: readonly CardId[];
}
