// An ability is data: when, on what condition, to whom, which action, how much. Cards, relics and wardens all use it.

import type { Card, CardSpec } from "../card.ts";
import type { Duel, Side } from "../state.ts";
import type { Condition, ConditionName, CreatureConditionName } from "./conditions.ts";
import type { Count, CountName } from "./counts.ts";
import type { Deed, DeedName } from "./deeds.ts";
import type { MomentName } from "./moments.ts";
import type { Target, TargetName } from "./targets.ts";

export interface AbilitySpec {
  readonly when: MomentName;
  /** Whose moment it waits for. Left out, a creature waits for its own, and anything else for a friend's. */
  readonly of?: "friend" | "enemy";
  /** Must hold of the duel, or of the creature that the moment is about. */
  readonly if?: ConditionName;
  readonly do: DeedName;
  readonly amount?: number;
  /** Multiplies the amount. */
  readonly per?: CountName;
  readonly to?: TargetName;
  /** Narrows `to`. */
  readonly which?: CreatureConditionName;
  /** What `summon` makes. */
  readonly token?: CardSpec;
  readonly once?: "turn" | "duel";
  /** Only in every so-manieth round. */
  readonly every?: number;
  /** The slots, from 1, that the target `lane` takes in turn. */
  readonly lanes?: readonly number[];
  /** Only before, or only after, its owner has fallen to half life. */
  readonly phase?: 1 | 2;
}

/** Abilities of a whole side, under one name: a relic, a hero's rule or a warden's. */
export interface Power {
  readonly name: string;
  readonly abilities: readonly AbilitySpec[];
}

/** Whose moment an ability waits for. */
export const Whose = { self: 0, friend: 1, enemy: 2 } as const;
export type Whose = (typeof Whose)[keyof typeof Whose];

/** An ability with its names looked up once, so that play never touches a string. */
export interface Ability {
  readonly spec: AbilitySpec;
  /** The name of its card or power, and its place among the abilities of that card or of the side. */
  readonly source: string;
  readonly index: number;
  /** These repeat the spec, whose shape differs from one ability to the next and so is slow to read. */
  readonly phase: 1 | 2 | null;
  readonly every: number;
  /** The lowest of a counter's bits that note its use, or 0 if it acts any number of times. */
  readonly once: number;
  /** A bit of `When` or of `Aura`. */
  readonly moment: number;
  readonly hears: Whose;
  readonly condition: Condition | null;
  /** These repeat the deed and the target, for the same reason. */
  readonly apply: Deed["apply"];
  readonly fillsSlots: boolean;
  /** The direction in which an aura changes its value. */
  readonly sign: number;
  readonly places: Target["places"];
  readonly amount: number;
  readonly count: Count | null;
  readonly filter: Condition | null;
  readonly token: number;
}

/** The moments that some abilities wait for, by whose they are. An aura counts for those whom it may reach. */
export interface Hearing {
  readonly hearsSelf: number;
  readonly hearsFriends: number;
  readonly hearsEnemies: number;
}

/** Where an ability acts from, and what it is about. A slot that does not apply is `NOWHERE`. */
export interface Scope {
  duel: Duel;
  ability: Ability;
  owner: Side;
  /** The slot of the creature that has the ability. */
  self: number;
  /** The creature that the moment is about, or that was aimed at. Otherwise it is `self`. */
  itSide: Side;
  it: number;
  itCard: Card | null;
  /** The slot that the player named. */
  place: number;
}

/** Places on the table, as bits: for each seat its seven slots and then the player. */
export type Places = number;

export const placesOf = (side: Side, slots: number): Places => slots << (8 * side.seat);
export const slotsIn = (places: Places, side: Side): number => (places >> (8 * side.seat)) & 0xff;
export const opposing = ({ sides }: Duel, side: Side): Side => sides[1 - side.seat]!;
