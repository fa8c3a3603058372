import type { PickReport, VoyageReport } from "../../../ai/voyage/voyage-report.ts";
import { fit } from "../../../base/text.ts";
import { grouped, percent, runLines } from "./figures.ts";
import { runsReportLines } from "./run-report.ts";

function pickLines(heading: string, picks: readonly PickReport[]): string[] {
  const columns = Math.max(...picks.map(({ name }) => name.length));
  const row = (name: string, ...figures: readonly string[]): string =>
    `  ${fit(name, Math.min(columns, 50))}${figures.map((figure) => figure.padStart(9)).join("")}`;
  const line = ({ name, offered, pickRate, winRate }: PickReport): string =>
    row(name, grouped(offered), percent(pickRate), winRate === null ? "-" : percent(winRate));
  if (picks.length === 0) return [];
  return [
    `${heading}, and the voyages won after picking each`,
    row("Name", "Offered", "Picked", "Won"),
    ...picks.toSorted((a, b) => b.pickRate - a.pickRate).map(line),
  ];
}

/** The report of `simulate --voyage`. */
export function voyageReportLines(report: VoyageReport): string[] {
  const { hero, deck, depth, agent, seed, cards, relics, choices } = report;
  return runsReportLines(
    [...runLines(report, "voyage", seed), `${hero} (${deck}), depth ${depth}, played by ${agent}`],
    report,
    pickLines("Cards", cards),
    pickLines("Relics", relics),
    pickLines("Choices at events", choices),
  );
}
