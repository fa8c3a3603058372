// Duels in which at least one side is a bot. They run on one thread, since a bot is one process.

import type { Level } from "../../ai/levels.ts";
import { OPPONENTS } from "../../ai/opponents.ts";
import { EarlyCards, earlyCount } from "../../ai/simulator/early.ts";
import type { Pair } from "../../ai/simulator/matchup.ts";
import type { JobResult, PoolOptions } from "../../ai/simulator/pool.ts";
import type { Estimate } from "../../ai/simulator/statistics.ts";
import { addTally, bump, type Tally } from "../../ai/simulator/tally.ts";
import type { Value } from "../../base/message.ts";
import { Random, streamSeed } from "../../base/random.ts";
import type { DuelEvent } from "../../duel/events.ts";
import { QUIT } from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import { seatDuel } from "../../duel/seat-duel.ts";
import { startDuel, type Table } from "../../duel/setup.ts";
import { type Duel, otherSeat } from "../../duel/state.ts";
import { DuelView } from "../../duel/view.ts";
import { Bot, type Forfeit, type ForfeitReason } from "./bot.ts";
import { duelQuestion } from "./question.ts";

export type Contestant = Level | Bot;

export interface Match {
  /** With the first contestant in the first seat, and then in the second. Both number their cards alike. */
  readonly tables: Pair<Table>;
  readonly contestants: Pair<Contestant>;
  readonly seed: number;
}

/** The games that one contestant forfeited for one reason. */
export interface Forfeits {
  games: number;
  /** The first of them, counted from 1, and what the bot did in it. */
  readonly firstGame: number;
  readonly detail: Value;
}

export interface MatchResult extends JobResult {
  /** Each contestant's level, or the name from its hello. */
  readonly names: Pair<string>;
  /** How many moves the bots were asked for. */
  readonly decisions: number;
  readonly forfeits: Pair<Map<ForfeitReason, Forfeits>>;
}

export interface Played {
  readonly moves: number;
  readonly decisions: number;
  /** The loser's, if it did not play the duel out. */
  readonly forfeit: Forfeit | null;
}

const nameOf = (contestant: Contestant): string => (contestant instanceof Bot ? contestant.name : contestant);

/** Plays a duel that has just been dealt, with `events`, to its end. */
export async function playBout(
  duel: Duel,
  events: DuelEvent[],
  bySeat: Pair<Contestant>,
  random: Random,
): Promise<Played> {
  const names = [nameOf(bySeat[0]), nameOf(bySeat[1])] as const;
  const told = [0, 0];
  let moves = 0;
  let decisions = 0;
  let forfeit: Forfeit | null = null;
  for (; duel.winner === null; moves++) {
    const { seat } = duel.active;
    const contestant = bySeat[seat];
    if (!(contestant instanceof Bot)) {
      play(duel, OPPONENTS[contestant](new DuelView(duel, seat), random), events);
      continue;
    }
    const move = await contestant.choose(duelQuestion(seatDuel(duel, seat), events.slice(told[seat]), names));
    told[seat] = events.length;
    decisions++;
    if (!move.ok) forfeit = move.error;
    play(duel, move.ok && move.value !== "concede" ? move.value.move : QUIT, events);
  }
  for (const [seat, contestant] of bySeat.entries())
    if (contestant instanceof Bot) contestant.over(duel.winner === seat);
  return { moves, decisions, forfeit };
}

/** Each deal is played twice, with the seats swapped. The tally has the rows of the simulator's. */
export async function playMatch(
  { tables, contestants, seed }: Match,
  { games, signal, onProgress }: Omit<PoolOptions, "threads">,
): Promise<MatchResult> {
  const started = performance.now();
  const seconds = (): number => (performance.now() - started) / 1000;
  const forfeits: MatchResult["forfeits"] = [new Map(), new Map()];
  const tally: Tally<"wins" | "seatWins" | "moves" | "rounds"> = { wins: [], seatWins: [], moves: [], rounds: [] };
  let played = 0;
  let decisions = 0;
  const early = tables[0].sides.map(({ deck }) => new EarlyCards(earlyCount(deck), tables[0].cards.length));
  let interrupt = (): void => {};
  signal.addEventListener("abort", () => interrupt());
  for (; played < games && !signal.aborted; played++) {
    const first = played % 2 === 0 ? 0 : 1;
    const events: DuelEvent[] = [];
    const deal = streamSeed(seed, "match", played >> 1);
    const duel = startDuel(tables[first], deal, events);
    const bySeat = [contestants[first], contestants[otherSeat(first)]] as const;
    const game = await new Promise<Played | null>((resolve, reject) => {
      interrupt = () => resolve(null);
      playBout(duel, events, bySeat, new Random(streamSeed(seed, "computer", played))).then(resolve, reject);
    });
    if (!game) break;
    const winner = duel.winner! ^ first;
    // Dealt again only now, as a game that is interrupted must leave no trace.
    for (const side of startDuel(tables[first], deal).sides) early[side.seat ^ first]!.note(side);
    early[winner]!.creditWin();
    bump(tally.wins, winner);
    bump(tally.seatWins, duel.winner!);
    bump(tally.moves, 0, game.moves);
    bump(tally.rounds, duel.round + 1);
    decisions += game.decisions;
    if (game.forfeit) {
      const { reason, detail } = game.forfeit;
      forfeits[1 - winner]!.getOrInsert(reason, { games: 0, firstGame: played + 1, detail }).games++;
    }
    onProgress(played + 1, seconds());
  }
  for (const [i, cards] of early.entries()) {
    addTally(tally, { [`early${i}`]: [...cards.games], [`earlyWins${i}`]: [...cards.wins] });
  }
  const names = [nameOf(contestants[0]), nameOf(contestants[1])] as const;
  return {
    names,
    tally,
    games: played,
    interrupted: played < games,
    threads: 1,
    seconds: seconds(),
    decisions,
    forfeits,
  };
}

/** The difference in Elo points that a win rate stands for. It is infinite at 0 and 1. */
export function eloOf({ value, low, high }: Estimate): Estimate {
  const points = (share: number): number => 400 * Math.log10(share / (1 - share));
  return {
    value: points(value),
    low: value === 0 ? points(0) : points(low),
    high: value === 1 ? points(1) : points(high),
  };
}
