// What the tree needs before a game: missing files made, leftovers swept, and interrupted finishes completed.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { message, type Value } from "../base/message.ts";
import { failuresOf, reasonOf } from "../base/result.ts";
import { pruneBackups, setAside } from "../store/backups.ts";
import { LITTLE_PATIENCE, LockUnavailable, withLock } from "../store/disk/lock.ts";
import { isAbsent, namesIn, statsOf } from "../store/disk/read.ts";
import { makeFolder, temporariesIn } from "../store/disk/write.ts";
import { unpackExample } from "../store/example-deck.ts";
import { hasBeenRaised, LOGBOOK_BEGUN, noteRaised, pruneHistory } from "../store/history.ts";
import { misplacedContent } from "../store/packs/misplaced.ts";
import { prepareProfile } from "../store/profile-file.ts";
import { writeSettings } from "../store/settings-file.ts";
import type { DataTree } from "../store/tree.ts";

/** Enough for the replays that a new game could push out, and few enough to keep nobody waiting. */
const EARLIER_GAMES_A_START = 40;

// These two play games through, so they are loaded only for a tree that has work for them.
const replays = (): typeof import("../store/logbook/replays.ts") => require("../store/logbook/replays.ts");
const finishes = (): typeof import("./finish.ts") => require("./finish.ts");

function sweep(tree: DataTree): void {
  const lists = namesIn(tree.scoreReplays).map((name) => join(tree.scoreReplays, name));
  const folders = [...tree.folders, tree.journals.path, tree.history, tree.logbookCopies.path, ...lists].filter(
    (folder) => folder !== tree.backups,
  );
  for (const path of folders.flatMap(temporariesIn)) {
    try {
      // They are kept for a while, as a copy that a player made may have such a name too.
      setAside(tree, path, "stray");
    } catch (error) {
      // Unless another copy has just finished writing it.
      if (existsSync(path)) throw error;
    }
  }
}

/** The tree's notice, if the tree is new, or has yet to tell of the data that is not used. */
function whereabouts(tree: DataTree): Value[] {
  const { notice, found } = tree;
  const isNews = !existsSync(tree.root) || (found.unused !== null && !hasBeenRaised(tree, found.unused));
  if (!notice || !isNews) return [];
  if (found.unused !== null) noteRaised(tree, found.unused);
  return [notice];
}

/** Tells of content that lies where it is not read: once, and again if it is changed. */
function unreadContent(tree: DataTree): Value[] {
  return misplacedContent(tree).flatMap(({ path, advice }) => {
    const topic = `${path} ${statsOf(path)?.mtimeMs}`;
    if (hasBeenRaised(tree, topic)) return [];
    noteRaised(tree, topic);
    return advice;
  });
}

/** For each start of the menus or `play`: creates what is missing, sweeps, and completes interrupted finishes. */
export function prepareTree(tree: DataTree): Value[] {
  const notices = [...whereabouts(tree), ...unreadContent(tree)];
  const failures = failuresOf(tree.folders.map((folder) => () => makeFolder(folder)));
  // Not for a tree that was put elsewhere. The game needs no such file, so a failure is not worth a word.
  if ([tree.root, dirname(tree.root)].includes(dirname(tree.decks))) failuresOf([() => unpackExample(tree)]);
  const tidy = (): Value[] =>
    failuresOf([
      () => sweep(tree),
      () => isAbsent(tree.settings) && writeSettings(tree, {}),
      () => notices.push(...prepareProfile(tree)),
      // Before any finish, which may push an old replay out.
      () => hasBeenRaised(tree, LOGBOOK_BEGUN) || replays().beginLogbook(tree, EARLIER_GAMES_A_START),
      () => tree.journals.files().length > 0 && notices.push(...finishes().completeFinishes(tree)),
      () => pruneBackups(tree),
      () => pruneHistory(tree),
    ]);
  try {
    failures.push(...withLock(tree, tidy, LITTLE_PATIENCE));
  } catch (error) {
    // What a busy copy keeps us from doing, a later start does.
    if (!(error instanceof LockUnavailable && error.busy)) failures.push(reasonOf(error));
  }
  // On a disk that takes no writes, every step fails for the same cause.
  return failures[0] ? [...notices, message("session-may-not-save", { trouble: failures[0] })] : notices;
}
