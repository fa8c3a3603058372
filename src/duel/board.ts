import type { Power } from "./abilities/ability.ts";
import type { CardSpec } from "./card.ts";
import { cardAt, strength } from "./creatures.ts";
import { type BoardFight, boardFight } from "./fight/threats.ts";
import type { Intent } from "./intents.ts";
import { intentsOf } from "./intents.ts";
import {
  Counter,
  DAZED,
  type Duel,
  hasSlot,
  otherSeat,
  phaseOf,
  type Seat,
  type Side,
  SLOTS,
  STUNNED,
  surfSlots,
} from "./state.ts";
import { incomeOf } from "./turn.ts";
import { levelAhead } from "./water.ts";

export interface BoardCreature {
  readonly card: CardSpec;
  readonly damage: number;
  readonly life: number;
  readonly status: "asleep" | "spent" | "awake";
  /** Whether a stun costs it its next strike. */
  readonly stunned: boolean;
}

/** What anyone at the table can see of a side. */
export interface BoardSide {
  readonly seat: Seat;
  readonly life: number;
  readonly lifeGained: number;
  readonly mana: number;
  /** The mana that its next turn brings. */
  readonly income: number;
  /** The slots in which its land creatures can stand. */
  readonly dry: number;
  readonly handSize: number;
  readonly pileSize: number;
  /** The top card is last. */
  readonly grave: readonly CardSpec[];
  readonly slots: readonly (BoardCreature | null)[];
  readonly weapon: CardSpec | null;
  readonly weaponUsed: boolean;
  readonly powers: readonly Power[];
  /** 2 once it has fallen to half life and ended a turn. */
  readonly phase: 1 | 2;
  readonly intents: readonly Intent[];
}

/** The water, under the tides. */
export interface BoardTide {
  readonly dry: number;
  /** The dry slots in the rounds to come. The water moves after the second seat's strikes. */
  readonly forecast: readonly number[];
  /** The slots in the surf, and the damage that they add. */
  readonly surf: readonly number[];
  readonly surfDamage: number;
  /** The round, counted from 0, from which each turn begins with the storm. */
  readonly stormRound: number;
}

const FORECAST_ROUNDS = 4;

/** The table as plain data, from one seat. */
export interface Board {
  readonly mine: BoardSide;
  readonly theirs: BoardSide;
  readonly hand: readonly CardSpec[];
  /** Null under the classic rules. */
  readonly tide: BoardTide | null;
  /** Only where the second seat plays a script. */
  readonly fight?: BoardFight;
  readonly round: number;
  readonly turn: Seat;
  readonly winner: Seat | null;
}

function specsOf(duel: Duel, ids: Int16Array, length: number): CardSpec[] {
  return Array.from(ids.subarray(0, length), (id) => duel.cards[id]!.spec);
}

function creatureSight(duel: Duel, side: Side, slot: number): BoardCreature | null {
  if (!hasSlot(side.occupied, slot)) return null;
  // A script's creature will have woken before it matters, so the board does not call it asleep.
  const sleeps = hasSlot(side.asleep, slot) && !(duel.fight && side.seat === 1 && side === duel.waiting);
  const status = sleeps ? "asleep" : hasSlot(side.spent, slot) ? "spent" : "awake";
  const isDazed = side === duel.active && status === "asleep";
  const stunned = ((side.counters[Counter.Slots + slot] ?? 0) & (isDazed ? STUNNED | DAZED : STUNNED)) !== 0;
  const card = cardAt(duel, side, slot).spec;
  return { card, damage: strength(duel, side, slot), life: side.slotLife[slot]!, status, stunned };
}

function sideSight(duel: Duel, side: Side): BoardSide {
  const { seat, life, lifeGained, mana, dry, handSize, pileSize, weaponUsed } = side;
  const grave = specsOf(duel, side.grave, side.graveSize);
  const slots = Array.from({ length: SLOTS }, (_, slot) => creatureSight(duel, side, slot));
  const weapon = duel.cards[side.weapon]?.spec ?? null;
  return {
    ...{ seat, life, lifeGained, mana, dry, handSize, pileSize, grave, slots, weapon, weaponUsed },
    income: incomeOf(duel, side, duel.round + Number(seat <= duel.active.seat)),
    powers: duel.extension?.setup.powers[seat] ?? [],
    phase: phaseOf(side),
    intents: intentsOf(duel, side),
  };
}

function tideSight(duel: Duel): BoardTide | null {
  if (duel.tides === null) return null;
  return {
    dry: duel.water,
    forecast: Array.from({ length: FORECAST_ROUNDS }, (_, i) => levelAhead(duel, i + 1)),
    surf: [duel.water - 1, duel.water].filter((slot) => hasSlot(surfSlots(duel), slot)),
    surfDamage: duel.tides.surf,
    stormRound: duel.extension!.stormRound,
  };
}

export function boardOf(duel: Duel, seat: Seat): Board {
  const mine = duel.sides[seat];
  return {
    mine: sideSight(duel, mine),
    theirs: sideSight(duel, duel.sides[otherSeat(seat)]),
    hand: specsOf(duel, mine.hand, mine.handSize),
    tide: tideSight(duel),
    ...(duel.fight && { fight: boardFight(duel) }),
    round: duel.round,
    turn: duel.active.seat,
    winner: duel.winner,
  };
}
