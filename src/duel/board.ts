import type { CardSpec } from "./card.ts";
import { cardAt, strength } from "./creatures.ts";
import { type Duel, hasSlot, otherSeat, type Seat, type Side, SLOTS } from "./state.ts";

export interface CreatureSight {
  readonly card: CardSpec;
  readonly damage: number;
  readonly life: number;
  readonly status: "asleep" | "spent" | "awake";
}

/** What anyone at the table can see of a side. */
export interface SideSight {
  readonly seat: Seat;
  readonly life: number;
  readonly lifeGained: number;
  readonly mana: number;
  readonly dry: number;
  readonly handSize: number;
  readonly pileSize: number;
  /** The top card is last. */
  readonly grave: readonly CardSpec[];
  readonly slots: readonly (CreatureSight | null)[];
  readonly weapon: CardSpec | null;
  readonly weaponUsed: boolean;
}

/** The table as plain data, from one seat. */
export interface Board {
  readonly mine: SideSight;
  readonly theirs: SideSight;
  readonly hand: readonly CardSpec[];
  readonly round: number;
  readonly turn: Seat;
  readonly winner: Seat | null;
}

function specsOf(duel: Duel, ids: Int16Array, length: number): CardSpec[] {
  return Array.from(ids.subarray(0, length), (id) => duel.cards[id]!.spec);
}

function creatureSight(duel: Duel, side: Side, slot: number): CreatureSight | null {
  if (!hasSlot(side.occupied, slot)) return null;
  const status = hasSlot(side.asleep, slot) ? "asleep" : hasSlot(side.spent, slot) ? "spent" : "awake";
  const card = cardAt(duel, side, slot).spec;
  return { card, damage: strength(duel, side, slot), life: side.slotLife[slot]!, status };
}

function sideSight(duel: Duel, side: Side): SideSight {
  const { seat, life, lifeGained, mana, dry, handSize, pileSize, weaponUsed } = side;
  const grave = specsOf(duel, side.grave, side.graveSize);
  const slots = Array.from({ length: SLOTS }, (_, slot) => creatureSight(duel, side, slot));
  const weapon = duel.cards[side.weapon]?.spec ?? null;
  return { seat, life, lifeGained, mana, dry, handSize, pileSize, grave, slots, weapon, weaponUsed };
}

export function boardOf(duel: Duel, seat: Seat): Board {
  const mine = duel.sides[seat];
  return {
    mine: sideSight(duel, mine),
    theirs: sideSight(duel, duel.sides[otherSeat(seat)]),
    hand: specsOf(duel, mine.hand, mine.handSize),
    round: duel.round,
    turn: duel.active.seat,
    winner: duel.winner,
  };
}
