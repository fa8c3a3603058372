import type { MapReport } from "../../../ai/expedition/map-report.ts";
import type { FoeReport, RunsReport } from "../../../ai/run/runs-report.ts";
import type { Value } from "../../../base/message.ts";
import { message, named } from "../../../base/message.ts";
import { cut, printable } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import { RANKS } from "../../../island/setup.ts";
import { table } from "./columns.ts";
import { decimal, grouped, histogram, percent, rateText, runLines } from "./figures.ts";

const LONGEST_TITLE = 28;

function resultLines(words: Words, { winRate, lostTo, games, meanScore }: RunsReport): string[] {
  const rows = [
    [words.say("report-won"), rateText(words, winRate)],
    ...RANKS.map((rank) => [words.say(`report-lost-to-${rank}`), percent(words, lostTo[rank] / games).padStart(6)]),
    [words.say("report-mean-score"), grouped(words, Math.round(meanScore)).padStart(6)],
  ];
  return [words.say("report-endings"), ...table(rows, [{ least: 18 }, {}])];
}

function spreadLines(
  words: Words,
  heading: Value,
  counts: readonly (readonly [value: number, times: number])[],
): string[] {
  if (counts.length === 0) return [];
  const total = counts.reduce((sum, [, times]) => sum + times, 0);
  const mean = counts.reduce((sum, [value, times]) => sum + value * times, 0) / total;
  return [words.say("report-spread", { heading, mean: decimal(words, mean) }), ...histogram(words, counts)];
}

function foeLines(words: Words, foes: readonly FoeReport[]): string[] {
  const headings = [
    words.say("report-name"),
    words.say("report-rank"),
    words.say("report-foe-duels"),
    words.say("report-beaten"),
    words.say("report-life-lost"),
    words.say("report-rounds"),
  ];
  const rows = foes.map(({ name, rank, duels, losses, meanWounds, meanRounds }) => [
    words.name(name),
    words.say(`report-rank-${rank}`),
    grouped(words, duels),
    percent(words, 1 - losses / duels),
    decimal(words, meanWounds),
    decimal(words, meanRounds),
  ]);
  const figure = { least: 10, right: true };
  return [
    words.say("report-foes"),
    ...table([headings, ...rows], [{ least: 17 }, { gap: 1, least: 6 }, figure, figure, figure, figure]),
  ];
}

/** A report of runs under a `heading`, with any `more` sections at its end. */
export function runsReportLines(
  words: Words,
  heading: readonly string[],
  report: RunsReport,
  ...more: string[][]
): string[] {
  const { duelsPerWin, roundsPerDuel } = report;
  if (report.games === 0) return [...heading];
  const sections = [
    resultLines(words, report),
    spreadLines(
      words,
      message("report-duels-per-win"),
      duelsPerWin.map(({ duels, runs }) => [duels, runs]),
    ),
    spreadLines(
      words,
      message("report-rounds-per-duel"),
      roundsPerDuel.map(({ rounds, duels }) => [rounds, duels]),
    ),
    foeLines(words, report.foes),
    ...more,
  ];
  return [...heading, ...sections.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : []))];
}

/** The report of `simulate --map`. */
export function mapReportLines(words: Words, report: MapReport): string[] {
  const { title, hero, difficulty, agent } = report;
  const subject = words.say("report-map", {
    map: cut(printable(words.name(title)), LONGEST_TITLE),
    hero: named(hero),
    difficulty: named(difficulty),
    agent,
  });
  return runsReportLines(words, [...runLines(words, report, "runs", report.seed), subject], report);
}
