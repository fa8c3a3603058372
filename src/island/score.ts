import type { Run } from "./run.ts";
import type { Points, Rank } from "./setup.ts";

export interface ScorePart {
  readonly item: keyof Points;
  readonly label: string;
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
  const line = (item: keyof Points, label: string, count: number): ScorePart => ({
    item,
    label,
    count,
    points: count * points[item],
  });
  const lines = [
    line("foe", "Foes beaten", beaten("foe")),
    line("elite", "Elites beaten", beaten("elite")),
    line("place", "Places used", run.placesUsed),
    line("warden", run.setup.voyage ? "Wardens beaten" : "Warden beaten", beaten("warden")),
    line("life", "Life left", hasWon(run) ? run.life : 0),
    line("pearl", "Pearls left", hasWon(run) ? run.pearls : 0),
  ];
  const sum = lines.reduce((total, entry) => total + entry.points, 0);
  return { lines, percent, total: Math.round((sum * percent) / 100) };
}
