import { mix } from "../../base/hash.ts";
import { Random, streamSeed } from "../../base/random.ts";
import type { CardSpec } from "../../duel/card.ts";
import { play } from "../../duel/play.ts";
import { deal, deckTable, layTable, type Start, type Table } from "../../duel/setup.ts";
import { blankLike, type CardId, copyDuel, type Duel, type Side } from "../../duel/state.ts";
import { DuelView } from "../../duel/view.ts";
import type { Level } from "../levels.ts";
import { OPPONENTS, type Opponent } from "../opponents.ts";
import { Dealer } from "./dealer.ts";
import { bump, type Player, type Tally } from "./tally.ts";

type Pair<T> = readonly [T, T];

/** Two contestants, each a deck and a level. The first has the first seat in even-numbered games. */
export interface DuelJob {
  readonly kind: "duels";
  readonly decks: Pair<readonly CardSpec[]>;
  readonly levels: Pair<Level>;
  readonly start: Start;
  readonly seed: number;
}

/**
 * `wins` is by contestant, `seatWins` by seat and `rounds` by length of game. `early0` and `early1` count, for each
 * card of a contestant, the games in which it came early; `earlyWins0` and `earlyWins1` those that were won.
 */
export type DuelTally = Tally<"wins" | "seatWins" | "moves" | "rounds" | `${"early" | "earlyWins"}${0 | 1}`>;

/**
 * How many cards from the top of a shuffled deck count as early. Counting every card that was drawn would
 * credit all cards with whatever makes a game long; where the shuffle put a card owes nothing to the play.
 */
export function earlyCards(deck: readonly unknown[]): number {
  return Math.min(8, deck.length >> 1);
}

/** The table of an even-numbered game. Its card ids are those of the tally. */
export function tableOf({ decks, start }: Pick<DuelJob, "decks" | "start">): Table {
  return deckTable(decks[0], decks[1], start);
}

/** The same seats with the decks exchanged. */
function swapped(table: Table): Table {
  const [first, second] = table.sides;
  return {
    ...table,
    sides: [
      { ...first, deck: second.deck },
      { ...second, deck: first.deck },
    ],
  };
}

/** Plays game after game at one table, in the same memory. */
class Seating {
  private readonly laid: Duel;
  private readonly duel: Duel;
  private readonly views: Pair<DuelView>;
  private readonly random = new Random(0);
  private readonly dealer = new Dealer();
  private readonly early: Pair<Int16Array>;
  /** The last game in which each card of each seat was counted, so that copies count once. */
  private readonly counted: Pair<Float64Array>;
  private games = 0;

  /** `firstSeat` is the contestant who moves first. */
  constructor(
    private readonly table: Table,
    private readonly opponents: Pair<Opponent>,
    private readonly firstSeat: 0 | 1,
  ) {
    const [first, second] = table.sides;
    this.laid = layTable(table);
    this.duel = blankLike(this.laid);
    this.views = [new DuelView(this.duel, 0), new DuelView(this.duel, 1)];
    this.early = [new Int16Array(earlyCards(first.deck)), new Int16Array(earlyCards(second.deck))];
    this.counted = [new Float64Array(table.cards.length), new Float64Array(table.cards.length)];
  }

  play(seed: number, tally: DuelTally): void {
    const { duel, random, dealer } = this;
    random.state = seed;
    dealer.state = seed;
    copyDuel(this.laid, duel);
    deal(duel, this.table, dealer);
    this.noteEarly(duel.sides[0]);
    this.noteEarly(duel.sides[1]);
    bump(tally.moves, 0, this.playOut());
    bump(tally.wins, duel.winner! ^ this.firstSeat);
    bump(tally.seatWins, duel.winner!);
    bump(tally.rounds, duel.round + 1);
    this.games++;
    this.countEarly(duel.sides[this.firstSeat], tally.early0, tally.earlyWins0);
    this.countEarly(duel.sides[1 - this.firstSeat]!, tally.early1, tally.earlyWins1);
  }

  private playOut(): number {
    const { duel, random } = this;
    const [firstView, secondView] = this.views;
    const first = this.opponents[this.firstSeat];
    const second = this.opponents[1 - this.firstSeat]!;
    let moves = 0;
    for (; duel.winner === null; moves++) {
      play(duel, duel.active.seat === 0 ? first(firstView, random) : second(secondView, random));
    }
    return moves;
  }

  private noteEarly({ seat, hand, handSize, pile, pileSize }: Side): void {
    const early = this.early[seat];
    for (let i = 0; i < early.length; i++) early[i] = i < handSize ? hand[i]! : pile[pileSize - 1 - (i - handSize)]!;
  }

  private countEarly({ seat }: Side, games: number[], wins: number[]): void {
    const early = this.early[seat];
    const counted = this.counted[seat];
    const won = this.duel.winner === seat ? 1 : 0;
    for (let i = 0; i < early.length; i++) {
      const id: CardId = early[i]!;
      if (counted[id] === this.games) continue;
      counted[id] = this.games;
      bump(games, id);
      bump(wins, id, won);
    }
  }
}

/** As `duelPlayer`, for any two opponents. */
export function matchPlayer(job: Omit<DuelJob, "kind" | "levels">, opponents: Pair<Opponent>): Player {
  const table = tableOf(job);
  const seatings = [new Seating(table, opponents, 0), new Seating(swapped(table), opponents, 1)];
  const seed = streamSeed(job.seed, "simulate");
  return (first, count) => {
    const tally: DuelTally = {
      wins: [],
      seatWins: [],
      moves: [],
      rounds: [],
      early0: [],
      early1: [],
      earlyWins0: [],
      earlyWins1: [],
    };
    for (let game = first; game < first + count; game++) seatings[game % 2]!.play(mix(seed, game), tally);
    return tally;
  };
}

export function duelPlayer(job: DuelJob): Player {
  return matchPlayer(job, [OPPONENTS[job.levels[0]], OPPONENTS[job.levels[1]]]);
}
