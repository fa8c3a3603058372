// What a match with a bot adds to the report of `simulate`.

import { type Estimate, rate } from "../../../ai/simulator/statistics.ts";
import { cellOf } from "../../../ai/simulator/tally.ts";
import { wrap } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import { eloOf, type MatchResult } from "../../../net/bot/match.ts";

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

function eloText(words: Words, points: number): string {
  const size = Number.isFinite(points) ? Math.abs(Math.round(points)) : words.say("report-infinity");
  return `${Math.round(points) < 0 ? "-" : "+"}${size}`;
}

export function matchLines(words: Words, result: MatchResult): string[] {
  if (result.games === 0) return [];
  const { elo, decisions } = matchFigures(result);
  const forfeits = result.forfeits.flatMap((byReason, i) =>
    [...byReason].flatMap(([reason, { games, firstGame, detail }]) => [
      `  ${words.say("report-forfeited", { side: "AB"[i]!, games, reason })}`,
      ...wrap(words.say("report-first-forfeit", { game: firstGame, detail }), 76).map((line) => `    ${line}`),
    ]),
  );
  return [
    "",
    words.say("report-match"),
    `  ${words.say("report-elo", { elo: eloText(words, elo.value), low: eloText(words, elo.low), high: eloText(words, elo.high) })}`,
    `  ${words.say("report-decisions", { decisions, rate: Math.round(decisions / result.seconds) })}`,
    ...(forfeits.length > 0 ? forfeits : [`  ${words.say("report-no-forfeit")}`]),
  ];
}
