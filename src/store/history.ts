// What the tree remembers apart from the records themselves, so that neither deleting one of them nor a wrong clock
// can rewrite the past. The records are complete without it, so failing to write it fails nothing else.

import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import * as v from "valibot";
import { earns, type GameSetup } from "../game/setup.ts";
import type { GameRecord } from "../record/record.ts";
import type { RunRecord } from "../record/replay.ts";
import { tagOf } from "./disk/file-names.ts";
import { bytesAt, namesIn, readKept, statsOf } from "./disk/read.ts";
import { remove, untilWritten, writeIfUnchanged, writeNote } from "./disk/write.ts";
import type { DataTree } from "./tree.ts";

/** Files beyond these are ordered by their dates. */
const MOST_ORDERED = 500;
const NOTE_BYTES = 1 << 20;
/** Years of daily play. */
const MOST_NOTES = 5000;
const NOTE = /^[\da-f]{16}\.(marked|reached|first|dealt)$/;

const paths = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(v.string())), []);

const textOf = (bytes: Uint8Array | null): string => new TextDecoder().decode(bytes ?? undefined);
const keyOf = (tree: DataTree, path: string): string => relative(tree.root, path).replaceAll("\\", "/");
/** A note is about a game's id, a daily's name or the hash of a setup. */
const noteOn = (tree: DataTree, id: string, kind: "marked" | "reached" | "first" | "dealt"): string =>
  join(tree.history, `${tagOf(id)}.${kind}`);

function ifPossible(write: () => void): void {
  try {
    write();
  } catch {
    // The next save tries again.
  }
}

/** Notes that the save or replay at `path` is the newest. */
export function noteWritten(tree: DataTree, path: string): void {
  const newest = keyOf(tree, path);
  const write = (): boolean => {
    const bytes = bytesAt(tree.order, NOTE_BYTES);
    const order = v.parse(paths, textOf(bytes));
    if (order[0] === newest) return true;
    const older = order.slice(0, MOST_ORDERED).filter((key) => key !== newest && existsSync(join(tree.root, key)));
    return writeIfUnchanged(tree.order, bytes, JSON.stringify([newest, ...older]));
  };
  ifPossible(() => untilWritten(tree.order, write));
}

/** The files that were written here in that order, and after them any others by `timeOf`. */
export function newestFirst<T extends { readonly path: string }>(
  tree: DataTree,
  files: readonly T[],
  timeOf: (file: T) => number,
): T[] {
  const order = v.parse(paths, textOf(bytesAt(tree.order, NOTE_BYTES)));
  const places = new Map(order.map((key, place) => [join(tree.root, key), place]));
  return files
    .map((file) => ({ file, place: places.get(file.path) ?? order.length, time: timeOf(file) }))
    .sort((a, b) => a.place - b.place || b.time - a.time)
    .map(({ file }) => file);
}

/** From now on every copy of a game is assisted. `id` may be a daily's name, which stands for every attempt at it. */
export function mark(tree: DataTree, id: string): void {
  if (!isMarked(tree, id)) ifPossible(() => writeNote(noteOn(tree, id, "marked"), ""));
}

/** Whether any copy of a game has been assisted, autoplayed or practice, or its future has been seen. */
export function isMarked(tree: DataTree, id: string): boolean {
  return existsSync(noteOn(tree, id, "marked"));
}

/** The name of a daily voyage or expedition, or null for any other game. */
export function dailyOf({ kind, setup }: GameSetup): string | null {
  return kind !== "duel" && setup.origin === "daily" ? setup.map : null;
}

/** Whether a game is marked, or is a daily that the computer has played here. */
export function isForeseen(tree: DataTree, record: GameRecord): boolean {
  return [record.id, dailyOf(record)].some((id) => id !== null && isMarked(tree, id));
}

/** Notes how far a game has got, or that it can no longer earn, and which other game's future it has shown. */
export function noteProgress(tree: DataTree, record: GameRecord, isOver: boolean): void {
  const { id, checksums } = record;
  if (!earns(record)) mark(tree, id);
  const daily = checksums.length > 0 && dailyOf(record);
  if (daily && record.autoplayed) mark(tree, daily);
  const first = daily && unfinishedAttempt(tree, daily);
  if (first && first !== id) mark(tree, first);
  ifPossible(() => {
    if (isOver) remove(noteOn(tree, id, "reached"));
    else if (earns(record)) writeNote(noteOn(tree, id, "reached"), `${checksums.length} ${checksums.at(-1) ?? ""}`);
  });
}

/** Where a game was last saved: after how many actions, and with which checksum. */
export interface Progress {
  readonly actions: number;
  readonly checksum: string | undefined;
}

/** Null unless a game has been saved here while it earned, and is not over. */
export function notedProgress(tree: DataTree, id: string): Progress | null {
  const note = /^(\d+) (\w{8})?$/.exec(textOf(bytesAt(noteOn(tree, id, "reached"), NOTE_BYTES)));
  return note && { actions: Number(note[1]), checksum: note[2] };
}

export function hasBeenThrough({ checksums }: GameRecord, { actions, checksum }: Progress): boolean {
  return checksums[actions - 1] === checksum;
}

export function isDailyVoyage(record: GameRecord): record is RunRecord {
  return record.kind === "voyage" && record.setup.origin === "daily" && !record.challenge;
}

/** Whether the daily voyage named `map` has been begun in this tree. */
export function hasAttempted(tree: DataTree, map: string): boolean {
  return existsSync(noteOn(tree, map, "first"));
}

/** If this is a daily voyage that has not been attempted, notes it as the first attempt. */
export function noteAttempt(tree: DataTree, record: GameRecord): void {
  if (!isDailyVoyage(record) || hasAttempted(tree, record.setup.map)) return;
  ifPossible(() => writeIfUnchanged(noteOn(tree, record.setup.map, "first"), null, record.id));
}

function firstAttempt(tree: DataTree, map: string): string | null {
  return textOf(bytesAt(noteOn(tree, map, "first"), NOTE_BYTES)) || null;
}

/** The id of the first attempt at the daily voyage named `map`, while that is under way and still earns. */
export function unfinishedAttempt(tree: DataTree, map: string): string | null {
  const id = firstAttempt(tree, map);
  return id !== null && notedProgress(tree, id) && !isMarked(tree, id) ? id : null;
}

export function isLaterAttempt(tree: DataTree, record: GameRecord): boolean {
  if (!isDailyVoyage(record)) return false;
  return record.laterAttempt || (firstAttempt(tree, record.setup.map) ?? record.id) !== record.id;
}

const hashOf = ({ setup }: GameRecord): string => Bun.SHA256.hash(JSON.stringify(setup), "hex").slice(0, 16);

/** Notes that this version deals a setup, as read from its file. A later version, with other cards, takes its word. */
export function noteDealt(tree: DataTree, record: GameRecord): void {
  ifPossible(() => writeNote(noteOn(tree, hashOf(record), "dealt"), ""));
}

export function wasDealt(tree: DataTree, record: GameRecord): boolean {
  return existsSync(noteOn(tree, hashOf(record), "dealt"));
}

/** The topic that is raised once the games from before the logbook are all in it. */
export const LOGBOOK_BEGUN = "logbook";

/** Whether something that is said or asked only once has been. */
export function hasBeenRaised(tree: DataTree, topic: string): boolean {
  return existsSync(join(tree.history, `${tagOf(topic)}.raised`));
}

export function noteRaised(tree: DataTree, topic: string): void {
  ifPossible(() => writeNote(join(tree.history, `${tagOf(topic)}.raised`), ""));
}

/** Drops the notes on the oldest games. A note stays for as long as a save or a score rests on it. */
export function pruneHistory(tree: DataTree, most = MOST_NOTES): void {
  const names = namesIn(tree.history).filter((name) => NOTE.test(name));
  // A tenth more is let in first, as pruning reads every save.
  if (names.length <= 1.1 * most) return;
  const folders = [tree.saves, ...namesIn(tree.scoreReplays).map((stem) => tree.replaysOf(stem))];
  const needed = new Set(folders.flatMap((folder) => folder.files()).flatMap(({ path }) => notesBehind(tree, path)));
  const notes = names
    .map((name) => join(tree.history, name))
    .map((path) => ({ path, time: statsOf(path)?.mtimeMs ?? 0 }));
  for (const { path } of notes.sort((a, b) => b.time - a.time).slice(most)) if (!needed.has(path)) remove(path);
}

function notesBehind(tree: DataTree, path: string): string[] {
  const { parseRecord, RECORD_BYTES } = require("../record/format.ts") as typeof import("../record/format.ts");
  const parsed = readKept(path, RECORD_BYTES, parseRecord);
  if (!parsed.ok) return [];
  const { record } = parsed.value;
  return [noteOn(tree, hashOf(record), "dealt"), noteOn(tree, record.id, "marked"), noteOn(tree, record.id, "reached")];
}
