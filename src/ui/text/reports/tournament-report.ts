import type { JobResult } from "../../../ai/simulator/pool.ts";
import { named } from "../../../base/message.ts";
import { cut, printable } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import type { ForfeitBook } from "../../../net/bot/forfeits.ts";
import type { Standing, TournamentJob } from "../../../net/bot/tournament.ts";
import { table } from "./columns.ts";
import { grouped, percent, runLines } from "./figures.ts";
import { eloText, forfeitLines } from "./match-report.ts";

const WIDEST_NAME = 20;
/** What a line of the cross table has for the name and the players' columns, after the rank. */
const ROOM = 74;
const CELL = 4;

export interface Tournament {
  readonly job: TournamentJob;
  readonly deck: string;
  readonly result: JobResult;
  readonly standings: readonly Standing[];
  readonly forfeits: ForfeitBook;
}

function standingLines(words: Words, standings: readonly Standing[]): string[] {
  const columns = ["player", "elo", "interval", "games", "won", "forfeits"] as const;
  const rows = standings.map(({ name, elo, low, high, games, wins, forfeits }, i) => [
    String(i + 1),
    cut(name, WIDEST_NAME),
    eloText(words, elo),
    words.say("figure-range", { low: eloText(words, low), high: eloText(words, high) }),
    grouped(words, games),
    games > 0 ? percent(words, wins / games) : "-",
    grouped(words, forfeits),
  ]);
  const headings = ["", ...columns.map((column) => words.say(`tournament-column-${column}`))];
  return table(
    [headings, ...rows],
    headings.map((_, i) => ({ right: i !== 1 })),
  );
}

function crossLines(words: Words, standings: readonly Standing[]): string[] {
  const room = Math.min(WIDEST_NAME, ROOM - CELL * standings.length);
  const ranks = standings.map((_, i) => String(i + 1));
  const rows = standings.map(({ name, against }, i) => [
    ranks[i]!,
    cut(name, room),
    ...against.map(({ games, wins }) => (games > 0 ? String(Math.round((100 * wins) / games)) : "-")),
  ]);
  const layout = [{ right: true }, {}, ...ranks.map(() => ({ gap: 1, least: CELL - 1, right: true }))];
  return [words.say("tournament-cross"), ...table([["", "", ...ranks], ...rows], layout)];
}

export function tournamentLines(words: Words, { job, deck, result, standings, forfeits }: Tournament): string[] {
  const rules = job.table.tides ? "tides" : "classic";
  const heading = [
    ...runLines(words, result, "duels", job.seed, "fair"),
    printable(words.say("tournament-terms", { deck: named(deck), rules })),
  ];
  if (result.games === 0) return heading;
  const forfeited = job.names.flatMap((name, player) => forfeitLines(words, name, forfeits.of(player)));
  const sections = [
    heading,
    [words.say("tournament-standings"), ...standingLines(words, standings)],
    standings.length > 2 ? crossLines(words, standings) : [],
    forfeited.length > 0 ? [words.say("tournament-column-forfeits"), ...forfeited] : [],
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);
}
