import { mixHash } from "../../base/hash.ts";
import { Random, streamSeed } from "../../base/random.ts";
import { Twister } from "../../base/twister.ts";
import type { Move } from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import { deal, layTable, refillSeed, type SideSetup, type Table } from "../../duel/setup.ts";
import { blankLike, copyDuel, type Duel } from "../../duel/state.ts";
import { DuelView } from "../../duel/view.ts";
import type { Level } from "../levels.ts";
import { OPPONENTS, type Opponent } from "../opponents.ts";
import { isSimple, randomMove } from "../random-move.ts";
import { countedMove } from "./counted-move.ts";
import { Dealer } from "./dealer.ts";
import { EarlyCards, earlyCount } from "./early.ts";
import { type Matchup, type Pair, swapped, tableOf } from "./matchup.ts";
import { type BatchPlayer, bump, type Tally } from "./tally.ts";
import type { DealtDuel } from "./transcript.ts";

/** Two contestants, each a deck and a level. The first has the first seat in even-numbered games. */
export interface DuelJob extends Matchup {
  readonly kind: "duels";
  readonly levels: Pair<Level>;
  readonly seed: number;
}

/**
 * `wins` is by contestant, `seatWins` by seat and `rounds` by length of game. `early0` and `early1` count, for each
 * card of a contestant, the games in which it came early; `earlyWins0` and `earlyWins1` those that were won.
 */
type DuelTally = Tally<"wins" | "seatWins" | "moves" | "rounds" | `${"early" | "earlyWins"}${0 | 1}`>;

/** Plays game after game at one table, in the same memory. */
class Seating {
  private readonly laid: Duel;
  private readonly duel: Duel;
  private readonly views: Pair<DuelView>;
  private readonly bySeat: Pair<Opponent>;
  private readonly random = new Random(0);
  private readonly dealer = new Dealer();

  /** `firstSeat` is the contestant who moves first. */
  constructor(
    private readonly table: Table,
    opponents: Pair<Opponent>,
    private readonly firstSeat: 0 | 1,
  ) {
    this.laid = layTable(table);
    this.duel = blankLike(this.laid);
    this.views = [new DuelView(this.duel, 0), new DuelView(this.duel, 1)];
    const { duel } = this;
    const counted: Opponent = (_view, random) => countedMove(duel, random);
    const quickest = (opponent: Opponent): Opponent =>
      opponent === randomMove && isSimple(duel.cards) && duel.extension === null ? counted : opponent;
    this.bySeat = [quickest(opponents[firstSeat]), quickest(opponents[1 - firstSeat]!)];
  }

  /** Plays one game, and counts it in `tally` and in each contestant's `early`. `made` gets its moves. */
  play(
    seed: number,
    tally: Tally<"wins" | "seatWins" | "moves" | "rounds">,
    early: Pair<EarlyCards>,
    made?: Move[],
  ): void {
    const { duel, firstSeat } = this;
    this.random.state = seed;
    this.dealer.state = seed;
    copyDuel(this.laid, duel);
    if (duel.refillsPiles) duel.random.state = refillSeed(seed) | 0;
    deal(duel, this.table, this.dealer);
    early[0].note(duel.sides[firstSeat]);
    early[1].note(duel.sides[1 - firstSeat]!);
    bump(tally.moves, 0, this.playOut(made));
    const winner = duel.winner! ^ firstSeat;
    bump(tally.wins, winner);
    bump(tally.seatWins, duel.winner!);
    bump(tally.rounds, duel.round + 1);
    early[winner]!.creditWin();
  }

  /** The game of `seed`, with the decks stacked so that the classic shuffle deals what the dealer did. */
  dealt(seed: number): DealtDuel {
    const { table, dealer, firstSeat } = this;
    const twister = new Twister(seed >>> 0);
    dealer.state = seed;
    const stacked = (side: SideSetup): SideSetup => {
      const [wanted, places, deck] = [Int16Array.from(side.deck), Int16Array.from(side.deck.keys()), [...side.deck]];
      dealer.shuffle(wanted, deck.length);
      twister.shuffle(places, deck.length);
      for (const [i, place] of places.entries()) deck[place] = wanted[i]!;
      return { ...side, deck };
    };
    const sides = [stacked(table.sides[0]), stacked(table.sides[1])] as const;
    return { table: { ...table, sides }, seed: seed >>> 0, players: [firstSeat, 1 - firstSeat] };
  }

  /** Returns the number of moves. */
  private playOut(made?: Move[]): number {
    const { duel, random } = this;
    const [firstView, secondView] = this.views;
    const [first, second] = this.bySeat;
    let moves = 0;
    for (; duel.winner === null; moves++) {
      const move = duel.active.seat === 0 ? first(firstView, random) : second(secondView, random);
      made?.push(move);
      play(duel, move);
    }
    return moves;
  }
}

/** As `duelPlayer`, for any two opponents. */
export function matchPlayer(job: Omit<DuelJob, "kind" | "levels">, opponents: Pair<Opponent>): BatchPlayer {
  const table = tableOf(job);
  const seatings = [new Seating(table, opponents, 0), new Seating(swapped(table), opponents, 1)];
  const seed = streamSeed(job.seed, "simulate");
  return (first, count, witness) => {
    const tally = { wins: [], seatWins: [], moves: [], rounds: [] };
    const [a, b] = job.decks.map((deck) => new EarlyCards(earlyCount(deck), table.cards.length));
    const early = [a!, b!] as const;
    for (let game = first; game < first + count; game++) {
      const seating = seatings[game % 2]!;
      const made: Move[] | undefined = witness && [];
      seating.play(mixHash(seed, game), tally, early, made);
      witness?.({
        game,
        dealt: seating.dealt(mixHash(seed, game)),
        actions: made!.map((move) => ({ verb: "duel", move })),
      });
    }
    return {
      ...tally,
      early0: [...early[0].games],
      early1: [...early[1].games],
      earlyWins0: [...early[0].wins],
      earlyWins1: [...early[1].wins],
    } satisfies DuelTally;
  };
}

export function duelPlayer(job: DuelJob): BatchPlayer {
  return matchPlayer(job, [OPPONENTS[job.levels[0]], OPPONENTS[job.levels[1]]]);
}
