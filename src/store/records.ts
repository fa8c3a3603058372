import { existsSync } from "node:fs";
import { hashText, hex } from "../base/hash.ts";
import { message } from "../base/message.ts";
import { fail, InvalidInput, isFromNewerVersion, type Result, Trouble } from "../base/result.ts";
import { suggesting, UnknownName } from "../base/suggest.ts";
import { quoted } from "../base/text.ts";
import { QUIT, RESIGN } from "../duel/move.ts";
import { earns } from "../game/setup.ts";
import { actionText } from "../island/notation.ts";
import { hasTooManyTokens, makeRecord, parseRecord, RECORD_BYTES } from "../record/format.ts";
import { type GameRecord, type Header, MOST_ACTIONS } from "../record/record.ts";
import { type OpenedRecord, openRecord } from "../record/replay.ts";
import { preserve } from "./backups.ts";
import { automaticStem } from "./disk/file-names.ts";
import type { Folder } from "./disk/folder.ts";
import { withLock } from "./disk/lock.ts";
import { bytesAt, missingFile, readKept, readWith, statsOf } from "./disk/read.ts";
import { move, remove, untilWritten, writeIfUnchanged, writeKept } from "./disk/write.ts";
import { noteWritten } from "./history.ts";
import { type Listed, scoreListOf } from "./record-lists.ts";
import type { DataTree } from "./tree.ts";

/** On each shelf. */
const MOST_AUTOMATIC_REPLAYS = 10;
/** A game that is given up in fewer actions, counting both sides', had hardly begun. */
const OPENING_ACTIONS = 20;
const GIVING_UP = [
  actionText({ verb: "abandon" }),
  ...[QUIT, RESIGN].map((move) => actionText({ verb: "duel", move })),
];

/** A record's text. It throws rather than give one that could not be read back. */
export function storableText(record: GameRecord): string {
  const text = makeRecord(record);
  if (record.actions.length <= MOST_ACTIONS && Buffer.byteLength(text) <= RECORD_BYTES && !hasTooManyTokens(text))
    return text;
  throw new Trouble(message("record-too-long", { actions: MOST_ACTIONS, mebibytes: RECORD_BYTES >> 20 }));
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

/** The path of a save given by its name or as a file. */
export function findSave(tree: DataTree, nameOrPath: string): string {
  const { saves } = tree;
  const isFile = statsOf(nameOrPath)?.isDirectory() === false;
  const path = isFile ? (saves.named(nameOrPath)?.path ?? nameOrPath) : saves.meant(nameOrPath)?.path;
  if (path) return path;
  if (saves.looksLikeFile(nameOrPath)) throw new InvalidInput([missingFile(nameOrPath)]);
  const names = saves.files().map(({ name }) => name);
  throw new UnknownName(suggesting(message("record-no-save", { name: quoted(nameOrPath) }), nameOrPath, names));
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
  if (isFromNewerVersion(read.error)) throw new Trouble(message("record-protected", { fault: read.error[0]! }));
  preserve(tree, path, "damaged");
}

function writeRecord(tree: DataTree, folder: Folder, name: string, record: GameRecord): string {
  const text = storableText(record);
  const { path } = folder.placeFor(name);
  untilWritten(path, () => {
    const seen = bytesAt(path, RECORD_BYTES);
    protectOriginal(tree, path);
    const former = peekRecord(path);
    if (former && former.id !== record.id) preserve(tree, path, "replaced");
    return writeIfUnchanged(path, seen, text);
  });
  noteWritten(tree, path);
  return path;
}

/** Writes a snapshot under any name, in place of one with exactly that name, and returns its path. */
export function writeSave(tree: DataTree, name: string, record: GameRecord): string {
  return writeRecord(tree, tree.saves, name, record);
}

/** Keeps a replay for good under any name, and returns its path. */
export function writeReplay(tree: DataTree, name: string, record: GameRecord): string {
  return writeRecord(tree, tree.replays, name, record);
}

/** Names a finished game's journal and its automatic replay. Copies of a game that ended differently get other names. */
export function endingStem(record: GameRecord): string {
  return automaticStem(record.id, hex(hashText([earns(record), ...record.actions].join("\n"))));
}

/** An automatic replay makes way only for another of its shelf, so no number of trials costs a real game. */
function shelfOf(header: Header, path: string): string {
  if (header.autoplayed) return "autoplayed";
  const isShort = header.summary.actions < OPENING_ACTIONS;
  if (isShort && GIVING_UP.includes(peekRecord(path)?.actions.at(-1) ?? "")) return "given up";
  return header.practice ? `practice ${header.kind}` : "played";
}

/** Keeps a finished game among the automatic replays. The oldest of its shelf then go. */
export function keepReplay(tree: DataTree, record: GameRecord): void {
  withLock(tree, () => {
    const path = tree.replays.pathOf(endingStem(record));
    if (!existsSync(path)) writeKept(path, storableText(record));
    noteWritten(tree, path);
    const shelf = shelfOf(record, path);
    const rivals = scoreListOf(tree, tree.replays.automatic()).filter(
      (replay) => replay.header && replay.path !== path && shelfOf(replay.header, replay.path) === shelf,
    );
    for (const old of rivals.slice(MOST_AUTOMATIC_REPLAYS - 1)) remove(old.path);
  });
}

/** Gives an automatic replay a name, which keeps it for good. A damaged one is kept byte for byte. */
export function nameReplay(tree: DataTree, { path }: Listed, name: string): string {
  return withLock(tree, () => {
    const place = tree.replays.placeFor(name).path;
    protectOriginal(tree, place);
    if (readIntact(place).ok) preserve(tree, place, "replaced");
    move(path, place);
    noteWritten(tree, place);
    return place;
  });
}

export function deleteRecord(tree: DataTree, { path }: Listed): void {
  withLock(tree, () => remove(path));
}
