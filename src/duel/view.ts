import { Random } from "../base/random.ts";
import type { Card, CardSpec } from "./card.ts";
import { cardAt, strength } from "./creatures.ts";
import type { DuelEvent } from "./events.ts";
import { legalMoves } from "./legal.ts";
import type { Move } from "./move.ts";
import { isCountable, pickCounted, pickListed } from "./pick.ts";
import { play } from "./play.ts";
import { type Refusal, refusal } from "./refusal.ts";
import { blankLike, copyDuel, type Duel, hasSlot, otherSeat, type Seat, type Side, SLOTS } from "./state.ts";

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

/** Pools the pile with `hidden` cards of the hand and deals both again. Sorting first erases the true order. */
function redeal(side: Side, hidden: number, random: Random): void {
  const { pile, hand } = side;
  for (let i = 0; i < hidden; i++) pile[side.pileSize++] = hand[i]!;
  pile.fill(0x7fff, side.pileSize).sort();
  random.shuffle(pile, side.pileSize);
  for (let i = 0; i < hidden; i++) hand[i] = pile[--side.pileSize]!;
}

/**
 * The one gate between a duel and whoever sits at it. A seat knows both deck lists and everything played,
 * but neither the order of a pile nor the other hand. A view is live: it follows the duel and copies nothing.
 */
export class DuelView {
  readonly #duel: Duel;
  readonly #isCountable: boolean;

  constructor(
    duel: Duel,
    readonly seat: Seat,
  ) {
    this.#duel = duel;
    this.#isCountable = isCountable(duel);
  }

  /** Every card that can appear. Views of one duel share this array. */
  get cards(): readonly Card[] {
    return this.#duel.cards;
  }

  /** As `legalMoves`; none while it is the other seat's turn. */
  legalMoves(out: Int32Array): number {
    return this.#duel.active.seat === this.seat ? legalMoves(this.#duel, out) : 0;
  }

  /** One of the legal moves, each as likely as any other. Only for this seat's turn. */
  randomMove(random: Random): Move {
    return this.#isCountable ? pickCounted(this.#duel, random) : pickListed(this.#duel, random);
  }

  /** Only for this seat's turn. */
  refusal(move: Move): Refusal | null {
    return refusal(this.#duel, move);
  }

  /** A state that `imagine` can fill. */
  blankWorld(): Duel {
    return blankLike(this.#duel);
  }

  /** Fills `world` with a duel that looks the same from this seat, with the hidden cards dealt by `random`. */
  imagine(world: Duel, random: Random): void {
    copyDuel(this.#duel, world);
    const theirs = world.sides[otherSeat(this.seat)];
    redeal(world.sides[this.seat], 0, random);
    redeal(theirs, theirs.handSize, random);
    world.random.state = random.below(1 << 30);
  }

  /** What a legal move would do. */
  preview(move: Move): DuelEvent[] {
    const world = this.blankWorld();
    const events: DuelEvent[] = [];
    this.imagine(world, new Random(0));
    play(world, move, events);
    return events;
  }

  board(): Board {
    const duel = this.#duel;
    const mine = duel.sides[this.seat];
    return {
      mine: sideSight(duel, mine),
      theirs: sideSight(duel, duel.sides[otherSeat(this.seat)]),
      hand: specsOf(duel, mine.hand, mine.handSize),
      round: duel.round,
      turn: duel.active.seat,
      winner: duel.winner,
    };
  }

  /** The cards left in this seat's pile, in an order that tells nothing. */
  pile(): CardSpec[] {
    const { pile, pileSize } = this.#duel.sides[this.seat];
    return specsOf(this.#duel, pile.slice(0, pileSize).sort(), pileSize);
  }
}
