import { Random } from "../base/random.ts";
import type { Ability, Hearing, Power } from "./abilities/ability.ts";
import type { Card } from "./card.ts";
import { effort } from "./effort.ts";
import type { Fight, FightSetup } from "./fight/script.ts";
import { OPEN_GROUND, type TerrainSlots } from "./fight/terrain.ts";
import { DECK_RULES, type Rules } from "./rules.ts";
import type { Tides } from "./tides.ts";

export const SLOTS = 7;
export const HAND_LIMIT = 7;
export const MANA_LIMIT = 15;
/** The most damage or life that a card of a deck has. */
export const STAT_LIMIT = 9;
export const ALL_SLOTS = (1 << SLOTS) - 1;
/** Dry slots of a fight with no water beside it, and the fewest the sea ever leaves. */
export const INLAND_DRY = 5;
export const LEAST_DRY = 2;

export type Seat = 0 | 1;
/** An index into `Duel.cards`. */
export type CardId = number;
export const NO_CARD = -1;
export const NO_WAVE = -1;

/** Where `Side.counters` keeps what. From `Slots` on there is one for each slot, then one for each ability of the side. */
export const Counter = { Drowned: 0, Spells: 1, Plays: 2, Halved: 3, Tax: 4, Slots: 5, Powers: 5 + SLOTS } as const;
/** The counter `Halved`. A side changes only once its own turn has ended, so that its new moves are announced in time. */
export const Halved = { No: 0, Fallen: 1, Changed: 2 } as const;
/** In a slot's counter, above the bits of the abilities that it has used up: it sleeps through its next turn. */
export const STUNNED = 0x100;
/** Beside it, and only within a move: it is about to strike, wherever abilities take it first. */
export const STRIKING = 0x200;
/** Beside them: it is a stun that it sleeps through in this turn. No rule reads it, but the board tells it. */
export const DAZED = 0x400;

/** What a table has beyond the classic rules, as plain data. */
export interface ExtensionSetup {
  readonly rules: Rules;
  readonly tides: Tides | null;
  readonly powers: readonly [readonly Power[], readonly Power[]];
  /** By seat, the life of which half begins the second phase. */
  readonly fullLife: readonly [number, number];
  readonly fight: FightSetup | null;
}

/** The same, made ready for play. */
export interface Extension {
  readonly setup: ExtensionSetup;
  readonly powers: readonly [readonly Ability[], readonly Ability[]];
  readonly powersHear: readonly [Hearing, Hearing];
  /** By seat, how many flooded slots a land creature can stand in. */
  readonly footing: readonly [number, number];
  readonly stormRound: number;
  readonly fight: Fight | null;
}

/** One player's half of the table. Sets of slots are bit masks, with slot 0 as the lowest bit. */
export class Side {
  life = 0;
  /** Life gained in this duel, which an expedition takes back afterwards. */
  lifeGained = 0;
  mana = 0;
  /** The first `dry` slots are dry; only sea creatures stand in the rest. */
  dry = SLOTS;
  /** The slots beyond them that stay dry at any tide. */
  rock = 0;
  weapon: CardId = NO_CARD;
  weaponUsed = false;
  refills = 0;

  occupied = 0;
  asleep = 0;
  spent = 0;
  shields = 0;
  /** The creatures whose card has hooks or abilities. The rules need not look at the cards of the others. */
  hooked = 0;
  /** No less than the `Hearing` of its creatures and powers together, so that most news need be told to nobody. */
  hearsFriends = -1;
  hearsEnemies = -1;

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
  /** What abilities need to remember, by `Counter`. Empty under the classic rules alone. */
  readonly counters: Int16Array;

  /** `capacity` is the most cards this side can come to own. */
  constructor(
    readonly seat: Seat,
    readonly capacity: number,
    counters: number,
  ) {
    this.memory = new Int16Array(HAND_LIMIT + 3 * SLOTS + 3 * capacity + counters);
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
    this.counters = take(counters);
  }
}

/** The whole state of a duel. Its shape never changes, so playing and copying allocate nothing. */
export class Duel {
  /** The side whose turn it is, and the other one. */
  active: Side;
  waiting: Side;
  round = 0;
  winner: Seat | null = null;
  /** With an extension: the dry slots, the place in the forecast and the way through it, and how the water last moved. */
  water = SLOTS;
  tideAt = 0;
  tideWay = 1;
  lastChange = 0;
  /** In a fight: the wave that the foe has committed to, its lanes, and whether the goal has been missed. */
  wave = NO_WAVE;
  lanes = 0;
  missed = false;
  /** Whether the active side has had this turn's step. */
  stepped = false;
  /** The pieces of flotsam that the player has thrown, as a set of their positions. */
  thrown = 0;
  readonly fight: Fight | null;
  readonly terrain: TerrainSlots;
  readonly rules: Rules;
  readonly tides: Tides | null;
  readonly sides: readonly [Side, Side];
  /** Shuffles a refilled pile. */
  random = new Random(0);

  /** With `refillsPiles`, an empty pile is refilled from the played cards, as on an expedition. */
  constructor(
    readonly cards: readonly Card[],
    capacity: number,
    readonly refillsPiles: boolean,
    /** Null unless the table has tides or abilities. */
    readonly extension: Extension | null,
  ) {
    const counters = (seat: Seat): number => (extension ? Counter.Powers + extension.powers[seat].length : 0);
    this.rules = extension?.setup.rules ?? DECK_RULES;
    this.tides = extension?.setup.tides ?? null;
    this.active = new Side(0, capacity, counters(0));
    this.waiting = new Side(1, capacity, counters(1));
    this.sides = [this.active, this.waiting];
    this.fight = extension?.fight ?? null;
    this.terrain = this.fight?.terrain ?? OPEN_GROUND;
    this.active.rock = this.waiting.rock = this.terrain.rock;
  }
}

/** An empty duel that `duel` can be copied into. */
export function blankLike(duel: Duel): Duel {
  return new Duel(duel.cards, duel.active.capacity, duel.refillsPiles, duel.extension);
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
  to.hearsFriends = from.hearsFriends;
  to.hearsEnemies = from.hearsEnemies;
  to.handSize = from.handSize;
  to.pileSize = from.pileSize;
  to.graveSize = from.graveSize;
  to.discardSize = from.discardSize;
  to.memory.set(from.memory);
}

/** `to` must come from `blankLike(from)`. */
export function copyDuel(from: Duel, to: Duel): void {
  effort.copies++;
  copySide(from.sides[0], to.sides[0]);
  copySide(from.sides[1], to.sides[1]);
  to.active = to.sides[from.active.seat];
  to.waiting = to.sides[from.waiting.seat];
  to.round = from.round;
  to.winner = from.winner;
  to.random.state = from.random.state;
  if (from.extension === null) return;
  to.water = from.water;
  to.tideAt = from.tideAt;
  to.tideWay = from.tideWay;
  to.lastChange = from.lastChange;
  to.wave = from.wave;
  to.lanes = from.lanes;
  to.missed = from.missed;
  to.stepped = from.stepped;
  to.thrown = from.thrown;
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

// These run several times a move. Bun inlines a constant for free, but checks a declared function each time.

export const hasSlot = (slots: number, slot: number): boolean => (slots & (1 << slot)) !== 0;

/** The lowest slot of a set that is not empty. */
export const firstSlot = (slots: number): number => 31 - Math.clz32(slots & -slots);

export const lastSlot = (slots: number): number => 31 - Math.clz32(slots);

export const besideSlots = (slot: number): number => ((5 << slot) >> 1) & ALL_SLOTS;

export const phaseOf = (side: Side): 1 | 2 => (side.counters[Counter.Halved] === Halved.Changed ? 2 : 1);

/** The slots on either side of the waterline, under tides that have surf. */
export const surfSlots = (duel: Duel): number => (duel.tides?.surf ? ((3 << duel.water) >> 1) & ALL_SLOTS : 0);

/** How many slots a set has. */
export const slotCount = (slots: number): number => (slots === 0 ? 0 : 1 + slotCount(slots & (slots - 1)));

/** The slots in which the land creatures of `side` can stand. */
export const landSlots = (side: Side): number => ((1 << side.dry) - 1) | side.rock;

/** The slots of `side` that `card` could enter. */
export const freeSlots = (side: Side, card: Card): number => ~side.occupied & (card.sea ? ALL_SLOTS : landSlots(side));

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
