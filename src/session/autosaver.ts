// Keeps one game on disk: its autosave while it goes on, and its results when it ends.

import { existsSync, realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import { describeFault, fail, ok, type Result, reasonOf } from "../base/result.ts";
import { count, printable } from "../base/text.ts";
import { earns } from "../game/setup.ts";
import { RECORD_BYTES } from "../record/format.ts";
import type { GameRecord } from "../record/record.ts";
import type { OpenedRecord } from "../record/replay.ts";
import { backUp } from "../store/backups.ts";
import { isGenuine, NOT_DEALT } from "../store/dealt.ts";
import { automaticStem, isAutomatic } from "../store/disk/file-names.ts";
import type { NamedFile } from "../store/disk/folder.ts";
import { bytesAt, isAbsent, statsOf } from "../store/disk/read.ts";
import { untilWritten, writeIfUnchanged } from "../store/disk/write.ts";
import { hasGoneFurther, isMarked, noteAttempt, noteDealt, noteProgress, noteWritten } from "../store/history.ts";
import {
  type Listed,
  listOf,
  listSaves,
  peekRecord,
  protectOriginal,
  readRecord,
  storableText,
} from "../store/records.ts";
import { isDailyVoyage } from "../store/scores/read-scores.ts";
import type { DataTree } from "../store/tree.ts";
import { type Finish, finishGame, isSettled } from "./finish.ts";

/** Whether going on from `later` takes back nothing that happened in `earlier`. */
function leadsTo(earlier: GameRecord, later: GameRecord): boolean {
  return (later.assisted || !earlier.assisted) && earlier.actions.every((action, i) => action === later.actions[i]);
}

/** The save of the tree at `path`, however that is spelt. */
function saveAt(tree: DataTree, path: string): NamedFile | undefined {
  const [folder, saves] = [dirname(path), tree.saves.path].map((one) => (existsSync(one) ? realpathSync(one) : one));
  return folder === saves ? tree.saves.files().find((save) => basename(save.path) === basename(path)) : undefined;
}

function noteStart(tree: DataTree, record: GameRecord | null): void {
  if (!record || record.kind === "duel" || record.autoplayed || !isGenuine(tree, record)) return;
  noteDealt(tree, record);
  if (isDailyVoyage(record)) noteAttempt(tree, record.setup.map, record.id);
}

export class Autosaver {
  /** The autosave that is ours to replace, as long as it holds `bytes`. */
  private own: { readonly stem: string; readonly path: string; readonly bytes: Uint8Array | null } | null = null;
  private hasWritten = false;
  private readonly source: NamedFile | undefined;
  private readonly isResumed: boolean;
  private finished: Finish | null = null;

  constructor(
    private readonly tree: DataTree,
    loadedFrom?: string,
  ) {
    this.isResumed = loadedFrom !== undefined;
    if (loadedFrom === undefined) return;
    this.source = saveAt(tree, loadedFrom);
    const adopted = this.source && isAutomatic(this.source.stem) ? this.source : this.autosaveBehind(loadedFrom);
    if (adopted) this.own = { ...adopted, bytes: bytesAt(adopted.path, RECORD_BYTES) };
  }

  /** What `play --load` takes to resume the game. Empty until there is an autosave. */
  get saveName(): string {
    return this.own?.stem ?? "";
  }

  /** An autosave that has gone further than the loaded save is not ours: it is left for the player to come back to. */
  private autosaveBehind(path: string): NamedFile | undefined {
    const loaded = peekRecord(path);
    if (!loaded) return undefined;
    return this.tree.saves.automatic(loaded.id).find((save) => {
      const record = peekRecord(save.path);
      return record && leadsTo(record, loaded);
    });
  }

  /** Our autosave, unless another running copy has written it since we saw it. */
  private stillOwn(): Autosaver["own"] {
    const { own } = this;
    if (!own || isAbsent(own.path)) return own;
    const found = bytesAt(own.path, RECORD_BYTES);
    return found && own.bytes && Buffer.compare(found, own.bytes) === 0 ? own : null;
  }

  private freePlace(id: string): { stem: string; path: string; bytes: null } {
    for (let fork = 1; ; fork++) {
      const stem = automaticStem(id, fork === 1 ? "" : String(fork));
      const path = this.tree.saves.pathOf(stem);
      if (isAbsent(path)) return { stem, path, bytes: null };
    }
  }

  /** Saves an unfinished game, and waits for no other copy. If this throws, the game can go on and the next call tries again. */
  autosave(record: GameRecord): void {
    const { tree } = this;
    const bytes = Buffer.from(storableText(record));
    untilWritten(tree.saves.path, () => {
      const { stem, path, bytes: expected } = this.stillOwn() ?? this.freePlace(record.id);
      if (!this.hasWritten) protectOriginal(tree, path);
      if (!writeIfUnchanged(path, expected, bytes)) return false;
      this.own = { stem, path, bytes };
      return true;
    });
    if (!this.hasWritten) noteStart(tree, peekRecord(this.own!.path));
    this.hasWritten = true;
    noteProgress(tree, record, false);
    noteWritten(tree, this.own!.path);
  }

  /** Writes the results of a finished game. If this throws, nothing has changed, and it may be called again. */
  finish(record: GameRecord): Finish {
    // A snapshot outlives an assisted ending, which is how a player tries things out.
    const snapshot = this.source && !isAutomatic(this.source.stem) && !record.assisted ? this.source : null;
    const saves = [this.stillOwn(), snapshot].flatMap((save) => save?.path ?? []);
    this.finished ??= finishGame(this.tree, record, saves, this.isResumed);
    return this.finished;
  }
}

function wasFinished(tree: DataTree, id: string): boolean {
  // Whether a run that earns is over is for the profile to say, as that memory travels with the gold.
  const unpaid = ({ header }: Listed): boolean => header !== null && (header.kind === "duel" || !earns(header));
  return isSettled(tree, id) || listOf(tree, tree.replays.automatic(id)).some(unpaid);
}

function isOutdated(tree: DataTree, path: string, record: GameRecord): boolean {
  if (wasFinished(tree, record.id) || (earns(record) && isMarked(tree, record.id))) return true;
  const self = saveAt(tree, path);
  const recordsOf = (saves: readonly { path: string }[]): GameRecord[] =>
    saves.flatMap((save) => (save.path !== self?.path && peekRecord(save.path)) || []);
  const autosaves = recordsOf(tree.saves.automatic(record.id));
  if (self && isAutomatic(self.stem)) return autosaves.some((fork) => fork.actions.length > record.actions.length);
  const isFurther = (other: GameRecord): boolean => !leadsTo(other, record);
  if (autosaves.length > 0) return autosaves.some(isFurther);
  const snapshots = listSaves(tree).filter(({ header }) => header?.id === record.id);
  return hasGoneFurther(tree, record) || recordsOf(snapshots).some(isFurther);
}

function keepOriginal(tree: DataTree, path: string): string[] {
  try {
    return statsOf(path)?.isFile() ? [`The original is kept as ${printable(backUp(tree, path, "damaged"))}.`] : [];
  } catch (error) {
    return [reasonOf(error)];
  }
}

export interface LoadedSave {
  readonly opened: OpenedRecord;
  /** The game has since gone further, been marked assisted or finished, so going on from here marks it assisted. */
  readonly outdated: boolean;
  readonly notices: string[];
}

/** Opens a save to go on with it. A damaged one opens at its last good action, and its original is backed up. */
export function loadSave(tree: DataTree, path: string): Result<LoadedSave> {
  const read = readRecord(path);
  if (!read.ok) return read;
  const opened = read.value;
  const { record, timeline, damage } = opened;
  if (timeline.position.over || (record.pointer === 0 && record.summary.actions > 0)) {
    return fail([{ file: path, message: "this is the replay of a finished game: it can be watched, but not resumed" }]);
  }
  const notices = damage
    ? [
        `${describeFault(damage)}. The game goes on after ${count(timeline.pointer, "good action")}.`,
        ...keepOriginal(tree, path),
      ]
    : [];
  if (earns(record) && record.kind !== "duel" && !isGenuine(tree, record)) notices.push(NOT_DEALT);
  const good = { ...record, actions: timeline.taken.map((step) => step.text) };
  return ok({ opened, outdated: !record.assisted && isOutdated(tree, path, good), notices });
}
