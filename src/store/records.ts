import { describeFault, type Fault, fail, InvalidInput, isFromNewerVersion, ok, type Result } from "../base/result.ts";
import { suggestion, UnknownName } from "../base/suggest.ts";
import { quoted } from "../base/text.ts";
import { HEADER_BYTES, makeRecord, parseHeader, parseRecord, RECORD_BYTES } from "../record/format.ts";
import type { GameRecord, Header } from "../record/record.ts";
import { type OpenedRecord, openRecord } from "../record/replay.ts";
import { preserve } from "./backups.ts";
import { isAutomatic } from "./disk/file-names.ts";
import type { Folder, NamedFile } from "./disk/folder.ts";
import { withLock } from "./disk/lock.ts";
import { missingFile, readKept, readStart, readWith, statsOf } from "./disk/read.ts";
import { remove, writeKept } from "./disk/write.ts";
import type { DataTree } from "./tree.ts";

/** A save or replay as a list shows it: with its header, or with why it has none. */
export interface Listed {
  readonly name: string;
  readonly path: string;
  /** Named by the game, not by the player. */
  readonly automatic: boolean;
  readonly header: Header | null;
  readonly fault: Fault | null;
}

export function readRecord(path: string): Result<OpenedRecord> {
  return readWith(path, RECORD_BYTES, openRecord);
}

/** A record of the tree as it is written, without playing it through. Null if it cannot be read. */
export function peekRecord(path: string): GameRecord | null {
  const parsed = readKept(path, RECORD_BYTES, parseRecord);
  return parsed.ok ? parsed.value.record : null;
}

/** A record of the tree that plays to its end without a fault. */
export function readIntact(path: string): Result<OpenedRecord> {
  const opened = readKept(path, RECORD_BYTES, openRecord);
  return opened.ok && opened.value.damage ? fail([opened.value.damage]) : opened;
}

function readHeader(path: string): Result<Header> {
  try {
    const header = statsOf(path)?.isFile() && parseHeader(new TextDecoder().decode(readStart(path, HEADER_BYTES)));
    if (header) return ok(header);
  } catch {
    // Reading all of it names the cause.
  }
  const parsed = readKept(path, RECORD_BYTES, parseRecord);
  if (!parsed.ok) return parsed;
  const { setup, checksums, actions, ...header } = parsed.value.record;
  return ok(header);
}

function listedOf({ name, stem, path }: NamedFile): Listed {
  const read = readHeader(path);
  const [header, fault] = read.ok ? [read.value, null] : [null, read.error[0]!];
  return { name, path, automatic: isAutomatic(stem), header, fault };
}

/** Newest first, and last whatever cannot be read. */
export function listOf(files: readonly NamedFile[]): Listed[] {
  return files
    .map(listedOf)
    .map((listed) => ({ listed, time: listed.header ? Date.parse(listed.header.updated) : 0 }))
    .sort((a, b) => b.time - a.time)
    .map(({ listed }) => listed);
}

export function listSaves(tree: DataTree): Listed[] {
  return listOf(tree.saves.files());
}

export function listReplays(tree: DataTree): Listed[] {
  return listOf(tree.replays.files());
}

/** The game to continue: the autosave written last. Only that one file is opened. */
export function latestSave(tree: DataTree): Listed | null {
  const autosaves = tree.saves.automatic().map((file) => ({ file, time: statsOf(file.path)?.mtimeMs ?? 0 }));
  for (const { file } of autosaves.sort((a, b) => b.time - a.time)) {
    const listed = listedOf(file);
    if (listed.header) return listed;
  }
  return null;
}

/** The path of a save given by its name or as a file. */
export function findSave(tree: DataTree, nameOrPath: string): string {
  const { saves } = tree;
  const isFile = statsOf(nameOrPath)?.isDirectory() === false;
  const path = isFile ? (saves.named(nameOrPath)?.path ?? nameOrPath) : saves.meant(nameOrPath)?.path;
  if (path) return path;
  if (saves.looksLikeFile(nameOrPath)) throw new InvalidInput([missingFile(nameOrPath)]);
  const names = saves.files().map(({ name }) => name);
  throw new UnknownName(`There is no save named ${quoted(nameOrPath)}.${suggestion(nameOrPath, names)}`);
}

export function hasSave(tree: DataTree, name: string): boolean {
  return tree.saves.named(name) !== undefined;
}

export function hasReplay(tree: DataTree, name: string): boolean {
  return tree.replays.named(name) !== undefined;
}

/** Call before a record is overwritten. A damaged one is kept in the backups, and a newer version's is left alone. */
export function protectOriginal(tree: DataTree, path: string): void {
  const read = statsOf(path) && readIntact(path);
  if (!read || read.ok) return;
  if (isFromNewerVersion(read.error)) throw new Error(`Cannot replace ${describeFault(read.error[0]!)}.`);
  preserve(tree, path, "damaged");
}

function writeRecord(tree: DataTree, folder: Folder, name: string, record: GameRecord): string {
  return withLock(tree, () => {
    const { path } = folder.placeFor(name);
    protectOriginal(tree, path);
    const former = peekRecord(path);
    if (former && former.id !== record.id) preserve(tree, path, "replaced");
    writeKept(path, makeRecord(record));
    return path;
  });
}

/** Writes a snapshot under any name, in place of one with exactly that name, and returns its path. */
export function writeSave(tree: DataTree, name: string, record: GameRecord): string {
  return writeRecord(tree, tree.saves, name, record);
}

/** Keeps a replay for good under any name, and returns its path. */
export function writeReplay(tree: DataTree, name: string, record: GameRecord): string {
  return writeRecord(tree, tree.replays, name, record);
}

export function deleteRecord(tree: DataTree, { path }: Listed): void {
  withLock(tree, () => remove(path));
}
