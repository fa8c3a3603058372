// What a bot adds to the report of `simulate`.

import { eloOf } from "../../../ai/simulator/elo.ts";
import { type Estimate, rate } from "../../../ai/simulator/statistics.ts";
import { cellOf } from "../../../ai/simulator/tally.ts";
import { wrap } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import type { Forfeits } from "../../../net/bot/forfeits.ts";
import type { SeriesResult } from "../../../net/bot/series.ts";

/** The keys that are added to `--json`. Each list has an entry for each player. */
export interface BotFigures<Names> {
  readonly names: Names;
  readonly decisions: number;
  readonly forfeits: readonly number[];
  readonly forfeitReasons: readonly Readonly<Record<string, number>>[];
}

export function botFigures<Names extends readonly string[]>(result: SeriesResult, names: Names): BotFigures<Names> {
  const byPlayer = names.map((_, player) => result.forfeits.of(player));
  return {
    names,
    decisions: cellOf(result.tally, "decisions"),
    forfeits: byPlayer.map((all) => all.reduce((sum, { games }) => sum + games, 0)),
    forfeitReasons: byPlayer.map((all) => Object.fromEntries(all.map(({ first, games }) => [first.reason, games]))),
  };
}

/** How far the first contestant is above the second. A bound that is infinite becomes null in JSON. */
export function matchElo({ tally, games }: SeriesResult): Estimate {
  return eloOf(games === 0 ? { value: 0.5, low: 0, high: 1 } : rate(cellOf(tally, "wins", 0), games));
}

export function eloText(words: Words, points: number): string {
  const size = Number.isFinite(points) ? Math.abs(Math.round(points)) : words.say("report-infinity");
  return `${Math.round(points) < 0 ? "-" : "+"}${size}`;
}

export function forfeitLines(words: Words, side: string, forfeits: readonly Forfeits[]): string[] {
  return forfeits.flatMap(({ games, first: { reason, game, detail } }) => [
    `  ${words.say("report-forfeited", { side, games, reason })}`,
    ...wrap(words.say("report-first-forfeit", { game: game + 1, detail }), 76).map((line) => `    ${line}`),
  ]);
}

/** `sides` is what each player is called. */
export function conductLines(words: Words, result: SeriesResult, sides: readonly string[]): string[] {
  const decisions = cellOf(result.tally, "decisions");
  const forfeits = sides.flatMap((side, player) => forfeitLines(words, side, result.forfeits.of(player)));
  return [
    `  ${words.say("report-decisions", { decisions, rate: Math.round(decisions / result.seconds) })}`,
    ...(forfeits.length > 0 ? forfeits : [`  ${words.say("report-no-forfeit")}`]),
  ];
}

export function matchLines(words: Words, result: SeriesResult): string[] {
  if (result.games === 0) return [];
  const { value, low, high } = matchElo(result);
  return [
    "",
    words.say("report-match"),
    `  ${words.say("report-elo", { elo: eloText(words, value), low: eloText(words, low), high: eloText(words, high) })}`,
    ...conductLines(words, result, ["A", "B"]),
  ];
}
