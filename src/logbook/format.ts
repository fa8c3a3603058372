// A volume of the logbook is one JSON object a line, so damage costs no more than the lines that it touches.

import * as v from "valibot";
import { message } from "../base/message.ts";
import { type Fault, fail, ok, type Result } from "../base/result.ts";
import { BY_KIND } from "../content/complaints.ts";
import { isFields } from "../content/fields.ts";
import { explainIssue } from "../content/json.ts";
import type { Schema } from "../content/primitives.ts";
import { earns } from "../game/setup.ts";
import { RANKS } from "../island/setup.ts";
import { isoDate } from "../record/record.ts";
import type { GameFacts, LoggedRun, WholeGame } from "./logged.ts";

const LOGBOOK_FORMAT = 1;
export const VOLUME_BYTES = 16 << 20;
const MOST_LINES = 50_000;
/** The run is nine tenths of a line, and comes last so that a list can pass over it. */
const RUN_KEY = ',"run":';

/** A game with the line that holds it, which is written back as it is. `loggedRun` reads the rest of that. */
export interface LoggedGame extends GameFacts {
  readonly line: string;
}

const [text, figure, flag] = [v.string(), v.number(), v.boolean()];
const texts = v.array(text);

const FACTS = {
  id: text,
  kind: v.picklist(["duel", "expedition", "voyage"]),
  date: isoDate,
  hero: v.nullable(text),
  depth: v.nullable(figure),
  won: v.nullable(flag),
  score: v.nullable(figure),
  endedBy: v.nullable(text),
  title: text,
  players: texts,
  against: v.nullable(text),
  actions: figure,
  packs: v.exactOptional(texts),
  assisted: flag,
  autoplayed: flag,
  practice: flag,
};
const fight = v.tuple([text, v.picklist(RANKS), figure, figure]);
const route = v.array(v.object({ island: text, fights: v.array(fight) }));
const run = v.nullable(v.object({ seed: figure, maxLife: figure, weapon: text, relics: texts, deck: texts, route }));

const facts: Schema<GameFacts> = v.object(FACTS);
const runOnly: Schema<Pick<WholeGame, "run">> = v.object({ run });
const whole: Schema<GameFacts> = v.pipe(
  v.object({ ...FACTS, run }),
  v.transform(({ run, ...rest }) => rest),
);

/** All in ASCII, which no editor's encoding can spoil, and which is the quickest to read. */
function lineOf(value: unknown): string {
  return JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function logged(game: WholeGame): LoggedGame {
  const { run, ...rest } = game;
  return { ...rest, line: lineOf({ format: LOGBOOK_FORMAT, ...rest, run }) };
}

function jsonIn(line: string): unknown {
  try {
    return line.startsWith("{") ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

const runs = new WeakMap<LoggedGame, LoggedRun | null>();

/** Null for a duel, and if that part of the line is damaged. */
export function loggedRun(game: LoggedGame): LoggedRun | null {
  return runs.getOrInsertComputed(game, () => {
    const read = v.safeParse(runOnly, jsonIn(game.line));
    return read.success ? read.output.run : null;
  });
}

/** Why a value is no game. */
type Flaw = Pick<Fault, "message" | "code">;

function gameIn(value: unknown, schema: Schema<GameFacts>, line: string): Result<LoggedGame, Flaw> {
  if (!isFields(value)) return fail({ message: message("logbook-bad-line") });
  if (Number(value.format) > LOGBOOK_FORMAT) return fail({ code: "newer", message: message("logbook-newer") });
  const read = v.safeParse(schema, value, BY_KIND);
  return read.success ? ok(Object.assign(read.output, { line })) : fail({ message: explainIssue(read.issues[0]) });
}

/** A game from JSON that has been parsed already. */
export function parseGame(value: unknown): Result<LoggedGame, Flaw> {
  return gameIn(value, whole, lineOf(value));
}

/** "whole" checks all of a line. "facts" leaves its run unread, and is several times as quick. */
export type Thoroughness = "whole" | "facts";

function parseLine(line: string, thoroughness: Thoroughness): Result<LoggedGame, Flaw> {
  const end = thoroughness === "facts" ? line.indexOf(RUN_KEY) : -1;
  const quick = end > 0 ? gameIn(jsonIn(`${line.slice(0, end)}}`), facts, line) : null;
  return quick?.ok ? quick : gameIn(jsonIn(line), whole, line);
}

export interface Volume {
  readonly games: readonly LoggedGame[];
  /** The lines of a later version, which are kept as they are. */
  readonly newer: readonly string[];
  readonly faults: readonly Fault[];
}

export function parseVolume(text: string, file: string, thoroughness: Thoroughness): Volume {
  const [games, newer, faults]: [LoggedGame[], string[], Fault[]] = [[], [], []];
  const lines = text.replace(/\r\n?/g, "\n").split("\n", MOST_LINES + 1);
  if (lines.length > MOST_LINES)
    return { games, newer, faults: [{ file, message: message("logbook-many-lines", { most: MOST_LINES }) }] };
  for (const [i, spaced] of lines.entries()) {
    const line = spaced.trim();
    if (line === "") continue;
    const read = parseLine(line, thoroughness);
    if (read.ok) games.push(read.value);
    else faults.push({ file, line: i + 1, column: 1, ...read.error });
    if (!read.ok && read.error.code === "newer") newer.push(line);
  }
  return { games, newer, faults };
}

export function makeVolume({ games, newer }: Omit<Volume, "faults">): string {
  return [...games.map(({ line }) => line), ...newer].map((line) => `${line}\n`).join("");
}

/** Of two endings of one game, that which counts stands, and else the earlier. */
function prevails(game: GameFacts, other: GameFacts): boolean {
  return earns(game) === earns(other) ? game.date < other.date : earns(game);
}

/** Each game once, newest first. */
export function mergeGames(games: Iterable<LoggedGame>): LoggedGame[] {
  const byId = new Map<string, LoggedGame>();
  for (const game of games) {
    const other = byId.get(game.id);
    if (!other || prevails(game, other)) byId.set(game.id, game);
  }
  return [...byId.values()].sort((a, b) => (a.date < b.date ? 1 : a.date > b.date ? -1 : 0));
}
