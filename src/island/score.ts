import type { Run } from "./run.ts";
import type { Points, Rank } from "./setup.ts";

export interface ScorePart {
  readonly item: keyof Points;
  readonly count: number;
  readonly points: number;
}

export interface Score {
  readonly lines: readonly ScorePart[];
  /** What stage and difficulty make of the lines' sum. */
  readonly percent: number;
  readonly total: number;
}

export function hasWon(run: Run): boolean {
  return run.phase.name === "over" && run.phase.won;
}

/** The score so far, itemised. Life and pearls count only once the last warden is beaten. */
export function scoreOf(run: Run): Score {
  const { points, scorePercent: percent } = run.setup;
  const beaten = (rank: Rank): number => run.results.filter(({ lair, won }) => won && lair.kind === rank).length;
  const line = (item: keyof Points, count: number): ScorePart => ({ item, count, points: count * points[item] });
  const lines = [
    line("foe", beaten("foe")),
    line("elite", beaten("elite")),
    line("place", run.placesUsed),
    line("warden", beaten("warden")),
    line("life", hasWon(run) ? run.life : 0),
    line("pearl", hasWon(run) ? run.pearls : 0),
  ];
  const sum = lines.reduce((total, entry) => total + entry.points, 0);
  return { lines, percent, total: Math.round((sum * percent) / 100) };
}
