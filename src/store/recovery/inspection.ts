// Finds all that is wrong in a tree, and how each thing can be mended. Looking changes nothing.

import { constants } from "node:fs";
import { join } from "node:path";
import { message, type Value } from "../../base/message.ts";
import type { Fault } from "../../base/result.ts";
import { isFromNewerVersion } from "../../base/result.ts";
import { MAP_BYTES, parseMap } from "../../content/map.ts";
import { defaultProfile } from "../../profile/profile.ts";
import { recordOf } from "../../record/capture.ts";
import { makeRecord, RECORD_BYTES } from "../../record/format.ts";
import { openRecord } from "../../record/replay.ts";
import { backUp, lastGoodProfile, preserve, profileIn } from "../backups.ts";
import type { Folder, NamedFile } from "../disk/folder.ts";
import { accessCause, brokenLinkAt, brokenLinkCause, namesIn, readKept, statsOf } from "../disk/read.ts";
import { isTemporary, move, writeKept } from "../disk/write.ts";
import { readJournal } from "../journal.ts";
import { isDamage, readVolume, rewriteVolume, type VolumePlace, volumesOf } from "../logbook/volumes.ts";
import { readProfile, replaceProfile } from "../profile-file.ts";
import { readPuzzle } from "../puzzles.ts";
import { readSettings, settingsText } from "../settings-file.ts";
import { DEFAULT_SETTINGS, makeSettings, withoutBadLines } from "../settings-format.ts";
import type { DataTree } from "../tree.ts";
import { beyondRepair, type Problem, within, withOriginal } from "./problem.ts";
import { scoreLists, scoreProblems } from "./score-problems.ts";

/** What file managers and version control leave in a folder. */
const LITTER = /^(\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|\.git.*)$/i;

function folderProblems(tree: DataTree, file: string): Problem[] {
  const beyondUs = (told: Value): Problem[] => [{ faults: [{ file, message: told }], mend: null }];
  const away = brokenLinkCause(file);
  if (away) return beyondUs(message("disk-unusable", { cause: away }));
  const stats = statsOf(file);
  if (!stats) return [];
  if (!stats.isDirectory()) {
    const told = message("store-no-folder");
    return file === tree.root || file === tree.backups
      ? beyondUs(told)
      : [beyondRepair(tree, file, [{ file, message: told }], "stray")];
  }
  const [unreadable, unwritable] = [constants.R_OK, constants.W_OK].map((mode) => accessCause(file, mode));
  if (unreadable) return beyondUs(message("disk-unreadable", { cause: unreadable }));
  return unwritable ? beyondUs(message("disk-unwritable", { cause: unwritable })) : [];
}

/** Why the lock's file cannot be opened, as after a start with `sudo`. Null if it can. */
export function lockFault({ lock: file }: DataTree): Fault | null {
  const cause = statsOf(file)?.isFile() && accessCause(file, constants.R_OK | constants.W_OK);
  return cause ? { file, message: message("disk-unlockable", { cause }) } : null;
}

function profileProblem(tree: DataTree): Problem {
  const read = readProfile(tree);
  const mend = (): Value => {
    const good = lastGoodProfile(tree);
    const profile = (good && profileIn(good)) ?? defaultProfile();
    const done = good ? message("store-profile-mended", { gold: profile.Gold }) : message("store-profile-begun");
    return withOriginal(tree, done, replaceProfile(tree, profile, "restore"));
  };
  return { faults: read.ok ? [] : read.error, mend };
}

function settingsProblem(tree: DataTree): Problem {
  const mend = (): Value => {
    const text = settingsText(tree);
    const original = preserve(tree, tree.settings, "damaged");
    writeKept(tree.settings, (text.ok && withoutBadLines(text.value)) || makeSettings("", DEFAULT_SETTINGS));
    return withOriginal(tree, message("store-settings-mended"), original);
  };
  return { faults: readSettings(tree).warnings, mend };
}

function mapProblem(tree: DataTree, { path }: NamedFile): Problem {
  const grid = readKept(path, MAP_BYTES, parseMap);
  return beyondRepair(tree, path, grid.ok ? [] : grid.error, "damaged");
}

function recordProblems(tree: DataTree, folder: Folder, { name, path }: NamedFile): Problem[] {
  const read = readKept(path, RECORD_BYTES, openRecord);
  if (!read.ok && isFromNewerVersion(read.error)) return [{ faults: read.error, mend: null }];
  if (!read.ok) return [beyondRepair(tree, path, read.error, "damaged")];
  const { record, timeline, damage } = read.value;
  const finished = timeline.position.over;
  // A replay without its end is no finished game, and as a save it would let a finished game be played again.
  if (damage && !finished && folder === tree.replays) return [beyondRepair(tree, path, [damage], "damaged")];
  if (damage) {
    const text = makeRecord(recordOf(timeline, record, new Date(record.updated)));
    const done = message("store-record-cut", { path: within(tree, path), actions: timeline.pointer });
    const mend = (): Value => {
      const original = backUp(tree, path, "damaged");
      writeKept(path, text);
      return withOriginal(tree, done, original);
    };
    return [{ faults: [damage], mend }];
  }
  if (!finished || folder === tree.replays) return [];
  const mend = (): Value => {
    let free = name;
    for (let copy = 2; tree.replays.named(free); copy++) free = `${name} ${copy}`;
    const place = tree.replays.placeFor(free).path;
    move(path, place);
    return message("store-moved-finished", { path: within(tree, path), place: within(tree, place) });
  };
  return [{ faults: [{ file: path, message: message("store-finished-save") }], mend }];
}

function volumeProblem(tree: DataTree, place: VolumePlace): Problem {
  const { faults } = readVolume(place);
  const done = message("logbook-rebuilt", { path: within(tree, place.path) });
  return { faults, mend: faults.some(isDamage) ? () => withOriginal(tree, done, rewriteVolume(tree, place)) : null };
}

function puzzleProblem(tree: DataTree, { path }: NamedFile): Problem {
  const read = readPuzzle(path);
  if (!read.ok && isFromNewerVersion(read.error)) return { faults: read.error, mend: null };
  return beyondRepair(tree, path, read.ok ? [] : read.error, "damaged");
}

function journalProblem(tree: DataTree, { path }: NamedFile): Problem {
  const journal = readJournal(path);
  if (!journal.ok && isFromNewerVersion(journal.error)) return { faults: journal.error, mend: null };
  if (!journal.ok) return beyondRepair(tree, path, journal.error, "damaged");
  return { faults: [{ file: path, message: message("store-result-waiting") }], mend: null };
}

/** The top of the tree may be a folder that the player keeps other things in, so only temporary files stray there. */
function strays(tree: DataTree, fileFolders: readonly Folder[]): string[] {
  const foreign = (folder: string, belongs: (name: string) => boolean): string[] =>
    namesIn(folder)
      .filter((name) => !belongs(name) && !LITTER.test(name) && !isTemporary(name))
      .map((name) => join(folder, name))
      .filter((path) => !statsOf(path)?.isDirectory());
  return [
    ...foreign(tree.root, (name) => !name.endsWith(".tmp")),
    ...foreign(tree.backups, () => true),
    ...foreign(tree.scoreReplays, () => false),
    ...fileFolders.flatMap((folder) => foreign(folder.path, (name) => folder.stemOf(name) !== null)),
  ];
}

/** Told how many of the files have been looked at. */
export type OnProgress = (done: number, total: number) => void;

export function inspectTree(tree: DataTree, onProgress?: OnProgress): Problem[] {
  if (!statsOf(tree.root)) return folderProblems(tree, tree.root);
  const lists = scoreLists(tree);
  const listFolders = lists.map((list) => list.replays);
  const stray = (file: string): Fault[] => [{ file, message: message("store-stray") }];
  const folders = [...tree.folders, tree.history, ...[tree.journals, ...listFolders].map(({ path }) => path)];
  const looks: (() => Problem | Problem[])[] = [
    ...folders.map((folder) => () => folderProblems(tree, folder)),
    () => ({ faults: [lockFault(tree) ?? []].flat(), mend: null }),
    () =>
      strays(tree, [...tree.fileFolders, tree.journals, ...listFolders]).map((path) =>
        beyondRepair(tree, path, stray(path), "stray"),
      ),
    () => profileProblem(tree),
    () => settingsProblem(tree),
    ...tree.maps.files().map((file) => () => mapProblem(tree, file)),
    ...[tree.saves, tree.replays].flatMap((folder) =>
      folder.files().map((file) => () => recordProblems(tree, folder, file)),
    ),
    ...lists.map((list) => () => scoreProblems(tree, list)),
    ...volumesOf(tree).map((place) => () => volumeProblem(tree, place)),
    ...tree.puzzles.files().map((file) => () => puzzleProblem(tree, file)),
    ...tree.journals.files().map((file) => () => journalProblem(tree, file)),
  ];
  const problems = looks.flatMap((look, done) => {
    onProgress?.(done, looks.length);
    return look();
  });
  // What lies behind a broken link may be whole, and may come back.
  const isOutOfReach = ({ faults }: Problem): boolean => faults.some(({ file }) => brokenLinkAt(file) !== null);
  return problems
    .filter(({ faults }) => faults.length > 0)
    .map((problem) => (isOutOfReach(problem) ? { ...problem, mend: null } : problem));
}

/** Every fault in the tree. */
export function checkTree(tree: DataTree, onProgress?: OnProgress): Fault[] {
  return inspectTree(tree, onProgress).flatMap(({ faults }) => faults);
}
