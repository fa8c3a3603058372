import type { MapReport } from "../../../ai/expedition/map-report.ts";
import type { FoeReport, RunsReport } from "../../../ai/run/runs-report.ts";
import { cut, fit, printable } from "../../../base/text.ts";
import { RANKS, type Rank } from "../../../island/setup.ts";
import { grouped, histogram, percent, rateText, runLines } from "./figures.ts";

const LONGEST_TITLE = 28;
const BEATEN_BY: Record<Rank, string> = {
  foe: "Lost to a foe",
  elite: "Lost to an elite",
  warden: "Lost to the warden",
};

function resultLines({ winRate, lostTo, games, meanScore }: RunsReport): string[] {
  const row = (label: string, value: string): string => `  ${label.padEnd(20)}${value}`;
  return [
    "How the runs ended, with a 95% interval",
    row("Won", rateText(winRate)),
    ...RANKS.map((rank) => row(BEATEN_BY[rank], percent(lostTo[rank] / games).padStart(6))),
    row("Mean score", grouped(Math.round(meanScore)).padStart(6)),
  ];
}

function spreadLines(heading: string, counts: readonly (readonly [value: number, times: number])[]): string[] {
  if (counts.length === 0) return [];
  const total = counts.reduce((sum, [, times]) => sum + times, 0);
  const mean = counts.reduce((sum, [value, times]) => sum + value * times, 0) / total;
  return [`${heading} (on average ${mean.toFixed(1)})`, ...histogram(counts)];
}

function foeRow(name: string, rank: string, ...figures: readonly string[]): string {
  return `  ${fit(name, 18)}${rank.padEnd(6)}${figures.map((figure) => figure.padStart(12)).join("")}`;
}

function foeLine({ name, rank, duels, losses, meanWounds, meanRounds }: FoeReport): string {
  return foeRow(name, rank, grouped(duels), percent(1 - losses / duels), meanWounds.toFixed(1), meanRounds.toFixed(1));
}

/** A report of runs under a `heading`, with any `more` sections at its end. */
export function runsReportLines(heading: readonly string[], report: RunsReport, ...more: string[][]): string[] {
  const { duelsPerWin, roundsPerDuel } = report;
  if (report.games === 0) return [...heading];
  const sections = [
    resultLines(report),
    spreadLines(
      "Duels in a won run",
      duelsPerWin.map(({ duels, runs }) => [duels, runs]),
    ),
    spreadLines(
      "Rounds in a duel of a won run",
      roundsPerDuel.map(({ rounds, duels }) => [rounds, duels]),
    ),
    [
      "Foes, over all runs",
      foeRow("Name", "Rank", "Duels", "Beaten", "Life lost", "Rounds"),
      ...report.foes.map(foeLine),
    ],
    ...more,
  ];
  return [...heading, ...sections.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : []))];
}

/** The report of `simulate --map`. */
export function mapReportLines(report: MapReport): string[] {
  const { title, hero, difficulty, agent } = report;
  const subject = `${cut(printable(title), LONGEST_TITLE)}: ${hero}, ${difficulty} difficulty, played by ${agent}`;
  return runsReportLines([...runLines(report, "run", report.seed), subject], report);
}
