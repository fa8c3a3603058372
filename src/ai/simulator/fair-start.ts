// Finds the head start that gives each seat half the wins between two decks. Which deck is the stronger plays no part,
// as they take the first seat in turn.

import type { CardSpec, RuleSet } from "../../duel/card.ts";
import { effort } from "../../duel/effort.ts";
import { QUIT } from "../../duel/move.ts";
import { OPPONENTS, type Opponent } from "../opponents.ts";
import { matchPlayer } from "./duels.ts";
import type { HeadStart, Pair } from "./matchup.ts";
import { type BatchPlayer, cellOf } from "./tally.ts";

interface Ladder {
  /** From no head start to the largest. */
  readonly rungs: readonly HeadStart[];
  /** Where most decks come out. */
  readonly usual: number;
  /** About how much of the first seat's chance one rung takes away. */
  readonly slope: number;
}

const rungsOf = (steps: readonly (readonly [cards: number, mana: number, life?: number])[]): HeadStart[] =>
  steps.map(([cards, mana, life = 0]) => ({ cards, mana, life }));

/** Under the tides a turn brings cards enough, so only mana and life count. */
export const LADDERS: Record<RuleSet, Ladder> = {
  classic: {
    rungs: rungsOf([
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
      [1, 2],
      [1, 3],
      [2, 2],
      [2, 3],
      [2, 4],
      [3, 4],
      [3, 5],
      [3, 6],
      [3, 8],
      [3, 10],
      [3, 12],
    ]),
    usual: 5,
    slope: 0.06,
  },
  tides: {
    rungs: rungsOf([
      ...Array.from({ length: 24 }, (_, rung) => [0, rung >> 1, 3 * (rung & 1)] as const),
      // More mana than this would find no cards to pay for.
      ...[9, 15, 21, 27, 33, 39].map((life) => [0, 11, life] as const),
    ]),
    usual: 6,
    slope: 0.02,
  },
};

export function usualStart(rules: RuleSet): HeadStart {
  const { rungs, usual } = LADDERS[rules];
  return rungs[usual]!;
}

/** Both are counted, not timed, so that every machine finds the same start. */
const MOST_PAIRS = 200;
const MOST_WORK = 900_000;
/** The usual start weighs as much as this many pairs of duels. */
const TRUST = 4;

/** Both decks in an order that owes nothing to how they were written or seated. */
function ordered(decks: Pair<readonly CardSpec[]>): Pair<readonly CardSpec[]> {
  const [first, second] = decks.map((deck) => deck.map((card) => JSON.stringify(card)).sort());
  const pair = first!.join() <= second!.join() ? [first!, second!] : [second!, first!];
  const [a, b] = pair.map((texts) => texts.map((text): CardSpec => JSON.parse(text)));
  return [a!, b!];
}

/** Plays pairs of duels under `normal`, and after each moves up or down the ladder by a step that shrinks. */
export function fitStart(decks: Pair<readonly CardSpec[]>, rules: RuleSet): HeadStart {
  const { rungs, usual, slope } = LADDERS[rules];
  const matchup = { decks: ordered(decks), rules, seed: 0 };
  // A copy of the duel takes longer with long piles, and under the tides each is played on for three turns.
  const copyCost = (rules === "tides" ? 2 : 1) + Math.floor(decks.flat().length / 500);
  const work = (): number => copyCost * effort.copies + effort.abilities;
  const limit = work() + MOST_WORK;
  const counted: Opponent = (view, random) => (work() > limit ? QUIT : OPPONENTS.normal(view, random));
  const players = new Map<number, BatchPlayer>();
  let height = usual;
  for (let pair = 0; pair < MOST_PAIRS; pair++) {
    const play = players.getOrInsertComputed(Math.round(height), (rung) =>
      matchPlayer({ ...matchup, headStart: rungs[rung]! }, [counted, counted]),
    );
    const lead = cellOf(play(2 * pair, 2), "seatWins", 0) / 2 - 0.5;
    if (work() > limit) break;
    height = Math.max(0, Math.min(rungs.length - 1, height + lead / slope / (pair + TRUST)));
  }
  return rungs[Math.round(height)]!;
}
