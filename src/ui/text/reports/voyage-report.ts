import type { PickReport, VoyageReport } from "../../../ai/voyage/voyage-report.ts";
import { named } from "../../../base/message.ts";
import { cut } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import { table } from "./columns.ts";
import { grouped, percent, runLines } from "./figures.ts";
import { runsReportLines } from "./run-report.ts";
import { verdictLines } from "./verdict-report.ts";

const WIDEST_NAME = 50;
const PICKS = ["cards", "relics", "flotsam", "charms", "choices"] as const;

function pickLines(words: Words, kind: (typeof PICKS)[number], picks: readonly PickReport[]): string[] {
  if (picks.length === 0) return [];
  const headings = [
    words.say("report-name"),
    words.say("report-offered"),
    words.say("report-picked"),
    words.say("report-won-after"),
  ];
  const rows = picks
    .toSorted((a, b) => b.pickRate - a.pickRate)
    .map(({ name, offered, pickRate, winRate }) => [
      cut(words.name(name), WIDEST_NAME),
      grouped(words, offered),
      percent(words, pickRate),
      winRate === null ? "-" : percent(words, winRate),
    ]);
  const figure = { least: 7, right: true };
  return [words.say(`report-picked-${kind}`), ...table([headings, ...rows], [{}, figure, figure, figure])];
}

/** The report of `simulate --voyage`. `remarks` end its heading. */
export function voyageReportLines(words: Words, report: VoyageReport, remarks: readonly string[] = []): string[] {
  const { hero, deck, depth, agent, seed } = report;
  return runsReportLines(
    words,
    [
      ...runLines(words, report, "voyages", seed),
      words.say("report-voyage", { hero: named(hero), deck: named(deck), depth, agent }),
      ...remarks,
    ],
    report,
    ...PICKS.map((kind) => pickLines(words, kind, report[kind])),
    verdictLines(words, report.verdicts ?? []),
  );
}
