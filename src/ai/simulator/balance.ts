// What a tally of duels says about the decks.

import type { CardSpec, RuleSet } from "../../duel/card.ts";
import { earlyCount } from "./early.ts";
import { type HeadStart, type Matchup, NO_HEAD_START, type Pair, tableOf } from "./matchup.ts";
import type { JobResult } from "./pool.ts";
import { difference, type Estimate, rate } from "./statistics.ts";
import { cellOf } from "./tally.ts";

/** A card is marked when its whole interval lies this far from no effect. */
export const CLEAR_EFFECT = 0.05;

export interface CardBalance extends Pick<CardSpec, "name" | "kind" | "cost" | "damage" | "life" | "traits"> {
  readonly copies: number;
  /** How often a copy came early. With one deck on both sides, each side counts. */
  readonly early: number;
  /** The chance to win when it came early, minus that when it did not. Null until both have happened. */
  readonly effect: Estimate | null;
  readonly verdict: "too strong" | "too weak" | null;
}

export interface DeckBalance {
  readonly name: string;
  /** How many of the first cards count as early. */
  readonly earlyCards: number;
  /** The most helpful first. */
  readonly cards: readonly CardBalance[];
}

/** "even" is the one head start that suits the example deck, and "fair" one that suits the decks at hand. */
export type StartName = "classic" | "even" | "fair";

/** What was played, as a report names it. */
export interface Contest extends Matchup {
  readonly levels: Pair<string>;
  readonly start: StartName;
  readonly seed: number;
}

/** Exactly what `simulate --json` prints. */
export interface Balance extends Omit<JobResult, "tally"> {
  readonly wins: readonly [number, number];
  readonly firstSeatWins: number;
  readonly moves: number;
  readonly seed: number;
  readonly agents: Pair<string>;
  readonly rules: RuleSet;
  readonly start: StartName;
  readonly headStart: HeadStart;
  readonly winRates: readonly [Estimate, Estimate];
  readonly firstSeatRate: Estimate;
  readonly lengths: readonly { readonly rounds: number; readonly games: number }[];
  /** One entry if both contestants play the same deck. */
  readonly decks: readonly DeckBalance[];
}

function verdictOn(effect: Estimate | null): CardBalance["verdict"] {
  if (effect === null) return null;
  return effect.low > CLEAR_EFFECT ? "too strong" : effect.high < -CLEAR_EFFECT ? "too weak" : null;
}

/** `players` are the contestants who play the deck. */
export function deckBalance(
  name: string,
  players: readonly (0 | 1)[],
  job: Matchup,
  outcome: Pick<JobResult, "tally" | "games">,
): DeckBalance {
  const { cards: specs, sides } = tableOf(job);
  const { deck } = sides[players[0]!];
  const total = (count: (player: number) => number): number => players.reduce<number>((sum, p) => sum + count(p), 0);
  const trials = outcome.games * players.length;
  const wins = total((player) => cellOf(outcome.tally, "wins", player));
  const cards = [...Map.groupBy(deck, (id) => id)].map(([id, { length: copies }]): CardBalance => {
    const early = total((player) => cellOf(outcome.tally, `early${player}`, id));
    const earlyWins = total((player) => cellOf(outcome.tally, `earlyWins${player}`, id));
    const isKnown = early > 0 && early < trials;
    const effect = isKnown ? difference(rate(earlyWins, early), rate(wins - earlyWins, trials - early)) : null;
    const { kind, name, cost, damage, life, traits } = specs[id]!;
    return { kind, name, cost, damage, life, traits, copies, early, effect, verdict: verdictOn(effect) };
  });
  cards.sort((a, b) => (b.effect?.value ?? -2) - (a.effect?.value ?? -2));
  return { name, earlyCards: earlyCount(deck), cards };
}

/** `deckNames` has one name if both contestants play the same deck, else two. */
export function balanceOf(job: Contest, outcome: JobResult, deckNames: readonly string[]): Balance {
  const { tally, games, seconds, threads, interrupted } = outcome;
  const wins = [cellOf(tally, "wins", 0), cellOf(tally, "wins", 1)] as const;
  const firstSeatWins = cellOf(tally, "seatWins", 0);
  const playersOf = (deck: number): (0 | 1)[] => (deckNames.length === 1 ? [0, 1] : [deck as 0 | 1]);
  return {
    games,
    wins,
    firstSeatWins,
    moves: cellOf(tally, "moves"),
    seconds,
    threads,
    interrupted,
    seed: job.seed,
    agents: job.levels,
    rules: job.rules ?? "classic",
    start: job.start,
    headStart: job.headStart ?? NO_HEAD_START,
    winRates: [rate(wins[0], games), rate(wins[1], games)],
    firstSeatRate: rate(firstSeatWins, games),
    lengths: (tally.rounds ?? []).map((games, rounds) => ({ rounds, games })).filter(({ games }) => games > 0),
    decks: deckNames.map((name, deck) => deckBalance(name, playersOf(deck), job, outcome)),
  };
}
