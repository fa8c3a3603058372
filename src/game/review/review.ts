// What each of a seat's turns did to its chance of winning.

import type { Moves } from "../../ai/chance/candidates.ts";
import { critique } from "../../ai/chance/critique.ts";
import type { Message } from "../../base/message.ts";
import { streamSeed } from "../../base/random.ts";
import type { Seat } from "../../duel/state.ts";
import { movesOf, type PlayedTurn, playedTurns, type Recording, type TurnPlace } from "./turns.ts";

/** The least loss of chance that earns each verdict, the worst first. */
const LOSSES = { blunder: 0.15, mistake: 0.1, inaccuracy: 0.05, good: 0 } as const;
export type Verdict = keyof typeof LOSSES;
export const VERDICTS = Object.keys(LOSSES) as Verdict[];

/** A line is played from the turn's first action on. One that draws a card may stop short of `finish`. */
export interface ReviewedTurn extends TurnPlace {
  readonly played: Moves;
  /** With the best line, and with the one played. Cards drawn within the turn count in both, so luck is no part of the gap. */
  readonly chanceBefore: number;
  readonly chanceAfter: number;
  readonly verdict: Verdict;
  /** Null for a good turn. */
  readonly better: { readonly moves: Moves; readonly why: Message } | null;
  /** A line that was sure to win the duel in this turn, which did not. Its first `known` moves are those played. */
  readonly missedWin: { readonly moves: Moves; readonly known: number } | null;
}

/** A game with more turns than this has less work spent on each. A card drawn within a turn counts as one more. */
const USUAL_TURNS = { duel: 9, run: 50 };

/** A turn, and its share of the usual work. */
export interface ReviewTask {
  readonly turn: PlayedTurn;
  readonly share: number;
}

export function reviewTasks(game: Recording, seat: Seat): ReviewTask[] {
  const turns = playedTurns(game, seat);
  const decisions = turns.flatMap(({ stretches }) => stretches).length;
  const share = Math.min(1, USUAL_TURNS[game.start.kind === "duel" ? "duel" : "run"] / decisions);
  return turns.map((turn) => ({ turn, share }));
}

const inThousandths = (chance: number): number => Math.round(1000 * chance);

/** The same on any machine and thread. */
export function reviewTurn({ turn: { place, stretches, won, isUnfinished }, share }: ReviewTask): ReviewedTurn {
  const seed = streamSeed(place.action, "review");
  const critiques = stretches.map(({ situation, moves }, i) => ({
    ...critique(situation, moves, share / stretches.length, seed),
    before: movesOf(stretches.slice(0, i)),
  }));
  const after = inThousandths(critiques.at(-1)!.chance);
  const lost = Math.min(1000 - after, inThousandths(critiques.reduce((sum, { loss }) => sum + loss, 0)));
  const verdict = VERDICTS.find((name) => lost >= inThousandths(LOSSES[name]))!;
  const { better, before } = critiques.reduce((a, b) => (b.loss > a.loss ? b : a));
  const winning = won || isUnfinished ? undefined : critiques.find(({ sureWin }) => sureWin);
  return {
    ...place,
    played: movesOf(stretches),
    chanceBefore: (after + lost) / 1000,
    chanceAfter: after / 1000,
    verdict,
    better: verdict === "good" ? null : { moves: [...before, ...better!.moves], why: better!.why },
    missedWin: winning ? { moves: [...winning.before, ...winning.sureWin!], known: winning.before.length } : null,
  };
}

/** On this thread, which it blocks for seconds. `reviewOnThreads` gives the same. */
export function reviewGame(game: Recording, seat: Seat): ReviewedTurn[] {
  return reviewTasks(game, seat).map(reviewTurn);
}

export const lossOf = ({ chanceBefore, chanceAfter }: ReviewedTurn): number => chanceBefore - chanceAfter;

/** The `most` turns that cost most, in the order in which they were played. None is good. */
export function turningPoints(turns: readonly ReviewedTurn[], most: number): ReviewedTurn[] {
  const worst = turns.filter(({ better }) => better).sort((a, b) => lossOf(b) - lossOf(a));
  return worst.slice(0, most).sort((a, b) => a.action - b.action);
}

/** A turn that loses this much is half as accurate as the best. */
const HALVING_LOSS = 0.1;
/** What a turn counts for when the game was decided either way, where one at even chances counts for 0.5 more. */
const LEAST_WEIGHT = 0.02;

/** From 0 to 1, or null without a turn. Turns count by how open the game was: nothing can be lost in a hopeless one. */
export function accuracyOf(turns: readonly ReviewedTurn[]): number | null {
  let [sum, weights] = [0, 0];
  for (const turn of turns) {
    const weight = LEAST_WEIGHT + Math.min(turn.chanceBefore, 1 - turn.chanceAfter);
    sum += weight * 0.5 ** (lossOf(turn) / HALVING_LOSS);
    weights += weight;
  }
  return turns.length === 0 ? null : inThousandths(sum / weights) / 1000;
}
