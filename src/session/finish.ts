// Finishing a game exactly once. Its journal is written first and removed last, and every step between may be repeated.

import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { describeFault, orThrow, reasonOf } from "../base/result.ts";
import { printable } from "../base/text.ts";
import type { Position } from "../game/position.ts";
import { earns, type Marks } from "../game/setup.ts";
import { isPaid, type Reward, settle } from "../profile/settle.ts";
import { makeRecord } from "../record/format.ts";
import type { GameRecord } from "../record/record.ts";
import { pruneBackups, setAside } from "../store/backups.ts";
import { withLock } from "../store/disk/lock.ts";
import { namesIn } from "../store/disk/read.ts";
import { makeFolder, remove, temporariesIn, writeKept } from "../store/disk/write.ts";
import { endingStem, type Journal, readJournal, writeJournal } from "../store/journal.ts";
import { prepareProfile, readProfile, updateProfile } from "../store/profile-file.ts";
import { listOf, peekRecord, protectOriginal } from "../store/records.ts";
import { enterScore } from "../store/scores/write-scores.ts";
import { writeSettings } from "../store/settings-file.ts";
import type { DataTree } from "../store/tree.ts";

const MOST_AUTOMATIC_REPLAYS = 10;

export interface Finish {
  readonly reward: Reward | null;
  /** The place in the map's list, from 1. */
  readonly rank: number | null;
  /** Why nothing was earned, or what has yet to be written. */
  readonly note: string | null;
}

interface Completion extends Omit<Finish, "note"> {
  /** Why the journal is still there. */
  readonly failures: readonly string[];
}

/** Runs every step, whatever becomes of the others, and returns why any failed. */
function failuresOf(steps: readonly (() => unknown)[]): string[] {
  const failures = new Set<string>();
  for (const step of steps) {
    try {
      step();
    } catch (error) {
      failures.add(reasonOf(error));
    }
  }
  return [...failures];
}

function keepReplay(tree: DataTree, record: GameRecord): void {
  const path = tree.replays.pathOf(endingStem(record));
  if (!existsSync(path)) writeKept(path, makeRecord(record));
  const others = listOf(tree.replays.automatic()).filter((replay) => replay.header && replay.path !== path);
  for (const old of others.slice(MOST_AUTOMATIC_REPLAYS - 1)) remove(old.path);
}

function removeSaves(tree: DataTree, { record, saves }: Journal): void {
  for (const { path } of tree.saves.files()) {
    // Since the journal was written, the name may have been given to another game.
    if (!saves.includes(basename(path)) || peekRecord(path)?.id !== record.id) continue;
    protectOriginal(tree, path);
    remove(path);
  }
}

function complete(tree: DataTree, path: string, journal: Journal & { readonly end: Position }): Completion {
  const { record, counts, end } = journal;
  let rank: number | null = null;
  let reward: Reward | null = null;
  const score = (): void => {
    if (counts && record.kind === "expedition") rank = enterScore(tree, record);
  };
  const pay = (): void => {
    let earned: Reward | null = null;
    updateProfile(tree, (profile) => {
      const settled = settle(tree.content, profile, record.id, end);
      earned = settled.reward;
      return settled.profile;
    });
    reward = earned;
  };
  const failures = failuresOf([
    () => keepReplay(tree, record),
    score,
    () => counts && pay(),
    () => removeSaves(tree, journal),
  ]);
  return { reward, rank, failures: failures.length > 0 ? failures : failuresOf([() => remove(path)]) };
}

/** Whether a game has been paid, or is about to be. */
export function isSettled(tree: DataTree, id: string): boolean {
  const profile = readProfile(tree);
  const waiting = tree.journals.automatic(id).map(({ path }) => readJournal(path));
  return (profile.ok && isPaid(profile.value, id)) || waiting.some((journal) => journal.ok && journal.value.counts);
}

function whyNothing({ assisted, autoplayed, practice }: Marks): string {
  if (autoplayed) return "The computer played this game, so it earns nothing.";
  if (assisted) return "This game was assisted, so it earns no score and no reward.";
  if (practice) return "This was a practice run (a locked stage or hero, or a trial of a map), so it earns nothing.";
  return "This game has been finished before, so it earns nothing again.";
}

/**
 * Writes a finished game's replay, score and reward, and removes the saves at `savePaths`. It throws only if not even
 * the journal could be written, and may then be called again. After that, whatever fails is left for the next start.
 */
export function finishGame(tree: DataTree, record: GameRecord, savePaths: readonly string[]): Finish {
  return withLock(tree, () => {
    const path = tree.journals.pathOf(endingStem(record));
    const earlier = readJournal(path);
    const counts = earlier.ok ? earlier.value.counts : earns(record) && !isSettled(tree, record.id);
    const saves = [...(earlier.ok ? earlier.value.saves : []), ...savePaths.map((save) => basename(save))];
    writeJournal(path, { record, saves, counts });
    const { reward, rank, failures } = complete(tree, path, orThrow(readJournal(path)));
    const notes = [...(counts ? [] : [whyNothing(record)]), ...failures];
    if (failures.length > 0) notes.push("The result is safe, and the rest of it will be written at the next start.");
    return { reward, rank, note: notes.join(" ") || null };
  });
}

/** Completes each finish that was interrupted, and says what became of it. */
export function completeFinishes(tree: DataTree): string[] {
  if (tree.journals.files().length === 0) return [];
  return withLock(tree, () =>
    tree.journals.files().map(({ path }) => {
      const journal = readJournal(path);
      if (!journal.ok) return `A finished game cannot be completed: ${describeFault(journal.error[0]!)}.`;
      const { reward, failures } = complete(tree, path, journal.value);
      const { title, progress } = journal.value.record.summary;
      const game = printable(`${title} (${progress})`);
      if (failures.length > 0) return `The result of ${game} is still waiting to be written. ${failures.join(" ")}`;
      return `The result of ${game} has now been written${reward?.gold ? `, and paid ${reward.gold} gold` : ""}.`;
    }),
  );
}

function sweep(tree: DataTree): void {
  const lists = namesIn(tree.scoreReplays).map((name) => join(tree.scoreReplays, name));
  const folders = [...tree.folders, tree.journals.path, ...lists].filter((folder) => folder !== tree.backups);
  const found = (): string[] => folders.flatMap(temporariesIn);
  // They are kept for a while, as a copy that a player made may have such a name too.
  if (found().length > 0) withLock(tree, () => found().map((path) => setAside(tree, path, "stray")));
}

/** For each start of the menus or `play`: creates what is missing, sweeps, and completes interrupted finishes. */
export function prepareTree(tree: DataTree): string[] {
  const notices = tree.notice && !existsSync(tree.root) ? [tree.notice] : [];
  const [failure] = failuresOf([
    ...tree.folders.map((folder) => () => makeFolder(folder)),
    () => sweep(tree),
    () => existsSync(tree.settings) || writeSettings(tree, {}),
    () => notices.push(...prepareProfile(tree)),
    () => notices.push(...completeFinishes(tree)),
    () => pruneBackups(tree),
  ]);
  // On a disk that takes no writes, every step fails for the same cause.
  return failure ? [...notices, `${failure} You can play, but your progress may not be saved.`] : notices;
}
