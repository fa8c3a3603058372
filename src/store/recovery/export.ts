// An export is a profile with keys for the logbook and the player's own puzzles.
// So one file takes a player to another computer.

import { decodeText } from "../../base/decode.ts";
import { message } from "../../base/message.ts";
import { type Fault, fail, ok, type Result } from "../../base/result.ts";
import { type LoggedGame, parseGame } from "../../logbook/format.ts";
import { makeProfile, PROFILE_BYTES, type Profile, parseProfile } from "../../profile/profile.ts";
import { makePuzzle, type OwnPuzzle, parsePuzzle } from "../../puzzle/format.ts";
import { readBytes, readWith, textWithin } from "../disk/read.ts";

const KEYS = ["Logbook", "Puzzles"] as const;
type Key = (typeof KEYS)[number];
const EXPORT_BYTES = 128 << 20;

export interface Export {
  readonly profile: Profile;
  readonly games: readonly LoggedGame[];
  readonly puzzles: readonly OwnPuzzle[];
}

/** With the values that it had under those keys. */
function withoutLists(profile: Profile): [Profile, Record<Key, unknown>] {
  const { Logbook = [], Puzzles = [], ...rest }: Profile & Partial<Record<Key, unknown>> = profile;
  return [rest, { Logbook, Puzzles }];
}

const listText = (key: Key, lines: readonly string[]): string =>
  lines.length === 0 ? "" : `,\n  "${key}": [\n${lines.map((line) => `    ${line}`).join(",\n")}\n  ]`;

export function makeExport({ profile, games, puzzles }: Export): string {
  const text = makeProfile(withoutLists(profile)[0]);
  const logbook = games.map(({ line }) => line);
  const lists = listText("Logbook", logbook) + listText("Puzzles", puzzles.map(makePuzzle));
  return `${text.slice(0, text.lastIndexOf("\n}"))}${lists}\n}\n`;
}

type Flaw = Omit<Fault, "file">;

function listIn<T>(file: string, key: Key, values: unknown, parse: (value: unknown) => Result<T, Flaw>): Result<T[]> {
  const refuse = (flaw: Flaw, path: string): Result<never> =>
    fail([{ ...flaw, file, message: message("json-at", { path, complaint: flaw.message }) }]);
  if (!Array.isArray(values)) return refuse({ message: message("logbook-no-list") }, key);
  const items: T[] = [];
  for (const [i, value] of values.entries()) {
    const item = parse(value);
    if (!item.ok) return refuse(item.error, `${key}.${i}`);
    items.push(item.value);
  }
  return ok(items);
}

function puzzleIn(value: unknown): Result<OwnPuzzle, Flaw> {
  const read = parsePuzzle(JSON.stringify(value), "");
  if (read.ok) return read;
  const { line, column, ...flaw } = read.error[0]!;
  return fail(flaw);
}

export function parseExport(text: string, file: string): Result<Export> {
  const read = parseProfile(text, file);
  if (!read.ok) return read;
  const [profile, { Logbook, Puzzles }] = withoutLists(read.value);
  const games = listIn(file, "Logbook", Logbook, parseGame);
  if (!games.ok) return games;
  const puzzles = listIn(file, "Puzzles", Puzzles, puzzleIn);
  return puzzles.ok ? ok({ profile, games: games.value, puzzles: puzzles.value }) : puzzles;
}

/** Only a file that has one of those lists may be larger than a profile. */
export function readExport(path: string): Result<Export> {
  const start = readBytes(path, PROFILE_BYTES);
  if (!start.ok) return start;
  const text = textWithin(start.value, PROFILE_BYTES, path);
  if (text.ok) return parseExport(text.value, path);
  const head = decodeText(start.value.subarray(0, PROFILE_BYTES));
  return KEYS.some((key) => head.includes(`"${key}"`)) ? readWith(path, EXPORT_BYTES, parseExport) : text;
}
