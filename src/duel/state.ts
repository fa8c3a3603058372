import { Random } from "../base/random.ts";
import type { Card } from "./card.ts";

export const SLOTS = 7;
export const HAND_LIMIT = 7;
export const MANA_LIMIT = 15;
export const STAT_LIMIT = 9;
export const ALL_SLOTS = (1 << SLOTS) - 1;
/** Dry slots of a fight with no water beside it, and the fewest the sea ever leaves. */
export const INLAND_DRY = 5;
export const LEAST_DRY = 2;

export type Seat = 0 | 1;
/** An index into `Duel.cards`. */
export type CardId = number;
export const NO_CARD = -1;

/** One player's half of the table. Sets of slots are bit masks, with slot 0 as the lowest bit. */
export class Side {
  life = 0;
  /** Life gained in this duel, which an expedition takes back afterwards. */
  lifeGained = 0;
  mana = 0;
  /** The first `dry` slots are dry; only sea creatures stand in the rest. */
  dry = SLOTS;
  weapon: CardId = NO_CARD;
  weaponUsed = false;
  refills = 0;

  occupied = 0;
  asleep = 0;
  spent = 0;
  shields = 0;
  /** The creatures whose card has hooks. The rules need not look at the cards of the others. */
  hooked = 0;

  handSize = 0;
  pileSize = 0;
  graveSize = 0;
  discardSize = 0;

  /** Backs every array below, so that a side is copied in one call. */
  readonly memory: Int16Array;
  readonly hand: Int16Array;
  readonly slotCard: Int16Array;
  readonly slotLife: Int16Array;
  readonly slotDamage: Int16Array;
  /** The top of the pile and of the graveyard is the end. */
  readonly pile: Int16Array;
  readonly grave: Int16Array;
  /** Spells that were cast or sacrificed. */
  readonly discard: Int16Array;

  /** `capacity` is the most cards this side can come to own. */
  constructor(
    readonly seat: Seat,
    readonly capacity: number,
  ) {
    this.memory = new Int16Array(HAND_LIMIT + 3 * SLOTS + 3 * capacity);
    let used = 0;
    const take = (length: number): Int16Array => {
      used += length;
      return this.memory.subarray(used - length, used);
    };
    this.hand = take(HAND_LIMIT);
    this.slotCard = take(SLOTS);
    this.slotLife = take(SLOTS);
    this.slotDamage = take(SLOTS);
    this.pile = take(capacity);
    this.grave = take(capacity);
    this.discard = take(capacity);
  }
}

/** The whole state of a duel. Its shape never changes, so playing and copying allocate nothing. */
export class Duel {
  /** The side whose turn it is, and the other one. */
  active: Side;
  waiting: Side;
  round = 0;
  winner: Seat | null = null;
  readonly sides: readonly [Side, Side];
  /** Shuffles a refilled pile. */
  readonly random = new Random(0);

  /** With `refillsPiles`, an empty pile is refilled from the played cards, as on an expedition. */
  constructor(
    readonly cards: readonly Card[],
    capacity: number,
    readonly refillsPiles: boolean,
  ) {
    this.active = new Side(0, capacity);
    this.waiting = new Side(1, capacity);
    this.sides = [this.active, this.waiting];
  }
}

/** An empty duel that `duel` can be copied into. */
export function blankLike(duel: Duel): Duel {
  return new Duel(duel.cards, duel.active.capacity, duel.refillsPiles);
}

function copySide(from: Side, to: Side): void {
  to.life = from.life;
  to.lifeGained = from.lifeGained;
  to.mana = from.mana;
  to.dry = from.dry;
  to.weapon = from.weapon;
  to.weaponUsed = from.weaponUsed;
  to.refills = from.refills;
  to.occupied = from.occupied;
  to.asleep = from.asleep;
  to.spent = from.spent;
  to.shields = from.shields;
  to.hooked = from.hooked;
  to.handSize = from.handSize;
  to.pileSize = from.pileSize;
  to.graveSize = from.graveSize;
  to.discardSize = from.discardSize;
  to.memory.set(from.memory);
}

/** `to` must come from `blankLike(from)`. */
export function copyDuel(from: Duel, to: Duel): void {
  copySide(from.sides[0], to.sides[0]);
  copySide(from.sides[1], to.sides[1]);
  to.active = to.sides[from.active.seat];
  to.waiting = to.sides[from.waiting.seat];
  to.round = from.round;
  to.winner = from.winner;
  to.random.state = from.random.state;
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

// These run several times a move. Bun inlines a constant for free, but checks a declared function each time.

export const hasSlot = (slots: number, slot: number): boolean => (slots & (1 << slot)) !== 0;

/** The lowest slot of a set that is not empty. */
export const firstSlot = (slots: number): number => 31 - Math.clz32(slots & -slots);

/** How many slots a set has. */
export const slotCount = (slots: number): number => (slots === 0 ? 0 : 1 + slotCount(slots & (slots - 1)));

/** The slots of `side` that `card` could enter. */
export const freeSlots = (side: Side, card: Card): number =>
  ~side.occupied & (card.sea ? ALL_SLOTS : (1 << side.dry) - 1);

/** The creatures of `side` that can still attack this turn. */
export const readySlots = (side: Side): number => side.occupied & ~side.asleep & ~side.spent;

/** How many more slots are flooded than inland. */
export function floodDepth(side: Side): number {
  return Math.max(0, INLAND_DRY - side.dry);
}

/** 1, 2, 4, then always 8. */
export function manaIncome(round: number): number {
  return round < 3 ? 1 << round : 8;
}
