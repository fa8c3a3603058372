// Opening a save to go on with it, and telling whether that would take anything back.

import { existsSync, realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import { message, type Value } from "../base/message.ts";
import { fail, ok, type Result, reasonOf } from "../base/result.ts";
import { printable } from "../base/text.ts";
import { earns } from "../game/setup.ts";
import { type GameRecord, MOST_ACTIONS } from "../record/record.ts";
import type { OpenedRecord } from "../record/replay.ts";
import { backUp } from "../store/backups.ts";
import { isAutomatic } from "../store/disk/file-names.ts";
import type { NamedFile } from "../store/disk/folder.ts";
import { statsOf } from "../store/disk/read.ts";
import { hasBeenThrough, isForeseen, notedProgress } from "../store/history.ts";
import { type Listed, listSaves, scoreListOf } from "../store/record-lists.ts";
import { peekRecord, readRecord } from "../store/records.ts";
import type { DataTree } from "../store/tree.ts";
import { isSettled } from "./earning.ts";

/** Whether going on from `later` takes back nothing that happened in `earlier`. */
export function leadsTo(earlier: GameRecord, later: GameRecord): boolean {
  return (later.assisted || !earlier.assisted) && earlier.actions.every((action, i) => action === later.actions[i]);
}

/** The save of the tree at `path`, however that is spelt. */
export function saveAt(tree: DataTree, path: string): NamedFile | undefined {
  const [folder, saves] = [dirname(path), tree.saves.path].map((one) => (existsSync(one) ? realpathSync(one) : one));
  return folder === saves ? tree.saves.files().find((save) => basename(save.path) === basename(path)) : undefined;
}

function wasFinished(tree: DataTree, id: string): boolean {
  // Whether a run that earns is over is for the profile to say, as that memory travels with the gold.
  const unpaid = ({ header }: Listed): boolean => header !== null && (header.kind === "duel" || !earns(header));
  return isSettled(tree, id) || scoreListOf(tree, tree.replays.automatic(id)).some(unpaid);
}

/** For a game that was played elsewhere. Going by the headers, as there may be thousands. */
function furthestSnapshot(tree: DataTree, id: string): Listed[] {
  const reach = ({ header }: Listed): number => (header!.assisted ? MOST_ACTIONS + 1 : header!.summary.actions);
  const snapshots = listSaves(tree).filter(({ header }) => header?.id === id);
  return snapshots.sort((a, b) => reach(b) - reach(a)).slice(0, 1);
}

function isOutdated(tree: DataTree, path: string, record: GameRecord): boolean {
  if (wasFinished(tree, record.id) || (earns(record) && isForeseen(tree, record))) return true;
  const self = saveAt(tree, path);
  const recordsOf = (saves: readonly { path: string }[]): GameRecord[] =>
    saves.flatMap((save) => (save.path !== self?.path && peekRecord(save.path)) || []);
  const autosaves = recordsOf(tree.saves.automatic(record.id));
  if (self && isAutomatic(self.stem)) return autosaves.some((fork) => fork.actions.length > record.actions.length);
  const isFurther = (other: GameRecord): boolean => !leadsTo(other, record);
  if (autosaves.length > 0) return autosaves.some(isFurther);
  const progress = notedProgress(tree, record.id);
  return progress ? !hasBeenThrough(record, progress) : recordsOf(furthestSnapshot(tree, record.id)).some(isFurther);
}

function keepOriginal(tree: DataTree, path: string): Value[] {
  try {
    return statsOf(path)?.isFile()
      ? [message("session-original-kept", { path: printable(backUp(tree, path, "damaged")) })]
      : [];
  } catch (error) {
    return [reasonOf(error)];
  }
}

export interface LoadedSave {
  readonly opened: OpenedRecord;
  /** The game has since gone further, been marked assisted or finished, so going on from here marks it assisted. */
  readonly outdated: boolean;
  readonly notices: Value[];
}

/** Opens a save to go on with it. A damaged one opens at its last good action, and its original is backed up. */
export function loadSave(tree: DataTree, path: string): Result<LoadedSave> {
  const read = readRecord(path);
  if (!read.ok) return read;
  const opened = read.value;
  const { record, timeline, damage } = opened;
  if (timeline.position.over || (record.pointer === 0 && record.summary.actions > 0)) {
    return fail([{ file: path, message: message("session-is-replay") }]);
  }
  const notices = damage
    ? [message("session-damaged", { fault: damage, count: timeline.pointer }), ...keepOriginal(tree, path)]
    : [];
  const good = { ...record, actions: timeline.taken.map((step) => step.text) };
  return ok({ opened, outdated: !record.assisted && isOutdated(tree, path, good), notices });
}
