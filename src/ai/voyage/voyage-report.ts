// What a tally of voyages says about them.

import { type RunsReport, runsReportOf } from "../run/runs-report.ts";
import type { JobResult } from "../simulator/pool.ts";
import { cellOf, type Tally } from "../simulator/tally.ts";
import { type Judged, packVerdicts } from "./pack-verdicts.ts";
import { cardRow, choiceRow, keepsakeRow, PickCell, relicRow, type VoyageJob, voyageRoster } from "./voyages.ts";

export interface PickReport {
  readonly name: string;
  readonly offered: number;
  readonly picked: number;
  readonly pickRate: number;
  /** The voyages on which it was picked, and the share of them that were won, if there are any. */
  readonly voyages: number;
  readonly winRate: number | null;
}

/** `simulate --voyage --json` prints this as it stands. */
export interface VoyageReport extends RunsReport {
  readonly seed: number;
  readonly hero: string;
  readonly deck: string;
  readonly depth: number;
  /** A level, or a bot as it was typed. */
  readonly agent: string;
  /** Over the voyages that were won, and 0 if none was. */
  readonly meanDuels: number;
  /** Those that were offered. */
  readonly cards: readonly PickReport[];
  readonly relics: readonly PickReport[];
  readonly flotsam: readonly PickReport[];
  readonly charms: readonly PickReport[];
  readonly choices: readonly PickReport[];
  /** Only with packs: each card, relic and foe of theirs. */
  readonly verdicts?: readonly Judged[];
}

function pickReport(tally: Tally, name: string, row: string): PickReport[] {
  const [offered, picked] = [cellOf(tally, row, PickCell.Offered), cellOf(tally, row, PickCell.Picked)];
  const voyages = cellOf(tally, row, PickCell.Held);
  const winRate = voyages > 0 ? cellOf(tally, row, PickCell.Won) / voyages : null;
  return offered > 0 ? [{ name, offered, picked, pickRate: picked / offered, voyages, winRate }] : [];
}

export function voyageReportOf(
  { catalogue, plan }: Pick<VoyageJob, "catalogue" | "plan">,
  agent: string,
  result: JobResult,
): VoyageReport {
  const { seed, hero, deck, depth } = plan;
  const { tally } = result;
  const subject = { seed, hero: hero.name, deck: deck.name, depth, agent };
  const report = runsReportOf(subject, voyageRoster(catalogue), result);
  const duelsWon = report.duelsPerWin.reduce((sum, { duels, runs }) => sum + duels * runs, 0);
  return {
    ...report,
    meanDuels: duelsWon / Math.max(1, report.wins[0]),
    cards: catalogue.cards.flatMap(({ name }) => pickReport(tally, name, cardRow(name))),
    relics: catalogue.relics.flatMap(({ name }) => pickReport(tally, name, relicRow(name))),
    flotsam: catalogue.flotsam.flatMap(({ name }) => pickReport(tally, name, keepsakeRow("flotsam", name))),
    charms: catalogue.charms.flatMap(({ name }) => pickReport(tally, name, keepsakeRow("charm", name))),
    choices: catalogue.events.flatMap(({ name, choices }) =>
      choices.flatMap(({ label }) => pickReport(tally, `${name}: ${label}`, choiceRow(name, label))),
    ),
    ...(catalogue.broughtBy.size > 0 && { verdicts: packVerdicts(catalogue, tally) }),
  };
}
