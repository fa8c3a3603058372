import type { Run } from "./run.ts";
import type { Honours, Points, Rank } from "./setup.ts";
import { hasStilledTide } from "./voyage/beyond.ts";

export interface ScorePart {
  /** `capped` takes off what a loss has beyond the most that it can score. */
  readonly item: keyof Points | keyof Honours | "capped";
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

const sumOf = (lines: readonly ScorePart[]): number => lines.reduce((sum, { points }) => sum + points, 0);

/** A win has `victory` on top of its deeds, and a loss no more than that in all. So every win outscores every loss. */
function honourLines(run: Run, { victory, beyond }: Honours, deeds: number): ScorePart[] {
  const line = (item: ScorePart["item"], points: number): ScorePart => ({ item, count: 1, points });
  if (run.victory) return [line("victory", victory), ...(hasStilledTide(run) ? [line("beyond", beyond)] : [])];
  return deeds > victory ? [line("capped", victory - deeds)] : [];
}

/** The score so far, itemised. Life and pearls count as they were when the run was won. */
export function scoreOf(run: Run): Score {
  const { points, scorePercent: percent, voyage } = run.setup;
  const beaten = (rank: Rank): number => run.results.filter(({ lair, won }) => won && lair.kind === rank).length;
  const line = (item: keyof Points, count: number): ScorePart => ({ item, count, points: count * points[item] });
  const deeds = [
    line("foe", beaten("foe")),
    line("elite", beaten("elite")),
    line("place", run.placesUsed),
    line("warden", beaten("warden")),
    line("life", run.victory?.life ?? 0),
    line("pearl", run.victory?.pearls ?? 0),
  ];
  const lines = voyage?.honours ? [...deeds, ...honourLines(run, voyage.honours, sumOf(deeds))] : deeds;
  return { lines, percent, total: Math.round((sumOf(lines) * percent) / 100) };
}
