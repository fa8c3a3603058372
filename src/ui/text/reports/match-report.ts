// What a match with a bot adds to the report of `simulate`.

import { type Estimate, rate } from "../../../ai/simulator/statistics.ts";
import { cellOf } from "../../../ai/simulator/tally.ts";
import { wrap } from "../../../base/text.ts";
import { eloOf, type MatchResult } from "../../../net/bot/match.ts";
import { grouped } from "./figures.ts";

/** The keys that are added to `--json`. An Elo bound that is infinite becomes null there. */
export interface MatchFigures {
  readonly names: MatchResult["names"];
  /** How far the first contestant is above the second. */
  readonly elo: Estimate;
  readonly decisions: number;
  readonly forfeits: readonly number[];
  readonly forfeitReasons: readonly Readonly<Record<string, number>>[];
}

export function matchFigures({ names, tally, games, decisions, forfeits }: MatchResult): MatchFigures {
  return {
    names,
    elo: eloOf(games === 0 ? { value: 0.5, low: 0, high: 1 } : rate(cellOf(tally, "wins", 0), games)),
    decisions,
    forfeits: forfeits.map((byReason) => byReason.values().reduce((sum, { games }) => sum + games, 0)),
    forfeitReasons: forfeits.map((byReason) =>
      Object.fromEntries(byReason.entries().map(([reason, { games }]) => [reason, games])),
    ),
  };
}

function eloText(points: number): string {
  const size = Number.isFinite(points) ? Math.abs(Math.round(points)) : "infinity";
  return `${Math.round(points) < 0 ? "-" : "+"}${size}`;
}

export function matchLines(result: MatchResult): string[] {
  if (result.games === 0) return [];
  const { elo, decisions } = matchFigures(result);
  const forfeits = result.forfeits.flatMap((byReason, i) =>
    [...byReason].flatMap(([reason, { games, firstGame, detail }]) => [
      `  ${"AB"[i]} forfeited ${grouped(games)}: ${reason}`,
      ...wrap(`In game ${grouped(firstGame)} it ${detail}.`, 76).map((line) => `    ${line}`),
    ]),
  );
  return [
    "",
    "Match (each deal is played twice, with the seats swapped)",
    `  Elo of A over B: ${eloText(elo.value)}  (${eloText(elo.low)} to ${eloText(elo.high)})`,
    `  Decisions by bots: ${grouped(decisions)}, ${grouped(Math.round(decisions / result.seconds))} a second`,
    ...(forfeits.length > 0 ? forfeits : ["  No game was forfeited."]),
  ];
}
