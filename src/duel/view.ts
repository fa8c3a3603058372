import { Random } from "../base/random.ts";
import type { Card } from "./card.ts";
import type { DuelEvent } from "./events.ts";
import { legalMoves } from "./legal.ts";
import type { Move } from "./move.ts";
import { play } from "./play.ts";
import { type Refusal, refusal } from "./refusal.ts";
import { blankLike, copyDuel, type Duel, NO_CARD, otherSeat, type Seat, type Side } from "./state.ts";

/** Pools the pile with `hidden` cards of the hand and deals both again. Sorting first erases the true order. */
function redeal(side: Side, hidden: number, random: Random): void {
  const { pile, hand } = side;
  for (let i = 0; i < hidden; i++) pile[side.pileSize++] = hand[i]!;
  pile.fill(0x7fff, side.pileSize).sort();
  random.shuffle(pile, side.pileSize);
  for (let i = 0; i < hidden; i++) hand[i] = pile[--side.pileSize]!;
}

/**
 * What search may ask of a duel. A seat knows both deck lists and everything played,
 * but neither the order of a pile nor the other hand. A view is live: it follows the duel and copies
 * nothing, so it never leaves the rules and the opponents. Everyone else gets a `SeatDuel`.
 */
export class DuelView {
  readonly #duel: Duel;

  constructor(
    duel: Duel,
    readonly seat: Seat,
  ) {
    this.#duel = duel;
  }

  /** Every card that can appear. Views of one duel share this array. */
  get cards(): readonly Card[] {
    return this.#duel.cards;
  }

  /** As `legalMoves`; none while it is the other seat's turn. */
  legalMoves(out: Int32Array): number {
    return this.#duel.active.seat === this.seat ? legalMoves(this.#duel, out) : 0;
  }

  /** Off turn nothing is looked at, as the answer would tell of the other hand. */
  refusal(move: Move): Refusal | null {
    const { active, winner } = this.#duel;
    return winner === null && active.seat !== this.seat ? "not-your-turn" : refusal(this.#duel, move);
  }

  get hasTides(): boolean {
    return this.#duel.tides !== null;
  }

  /** Whether this seat has a weapon. */
  get isArmed(): boolean {
    return this.#duel.sides[this.seat].weapon !== NO_CARD;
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
}
