// What a player can do to the profile and the backups. Whatever replaces a file first keeps it, and says where.

import { readFileSync } from "node:fs";
import { message, type Value } from "../../base/message.ts";
import { orThrow, Trouble } from "../../base/result.ts";
import { UnknownName } from "../../base/suggest.ts";
import { printable, quoted } from "../../base/text.ts";
import type { LoggedGame } from "../../logbook/format.ts";
import { defaultProfile, PROFILE_BYTES, parseProfile } from "../../profile/profile.ts";
import { type Backup, listBackups, preserve } from "../backups.ts";
import { keepBeside } from "../disk/keep-beside.ts";
import { withLock } from "../disk/lock.ts";
import { holdsOther, readWith } from "../disk/read.ts";
import { attempt, writeKept, writeSafely } from "../disk/write.ts";
import { readLogbook } from "../logbook/replays.ts";
import { enterGames, readEntered, readVolume } from "../logbook/volumes.ts";
import { readProfile, replaceProfile } from "../profile-file.ts";
import { addPuzzles, ownPuzzles } from "../puzzles.ts";
import type { DataTree } from "../tree.ts";
import { type Export, makeExport } from "./export.ts";
import { within } from "./problem.ts";

function formerlyAt(tree: DataTree, backup: string | null): Value[] {
  return backup === null ? [] : [message("store-replaced-kept", { path: within(tree, backup) })];
}

/** Games are only ever added, so this needs no backup. */
function mergeIntoLogbook(tree: DataTree, games: readonly LoggedGame[]): Value {
  const count = (): number => readEntered(tree, "facts").games.length;
  const before = count();
  enterGames(tree, games);
  const all = count();
  return message("logbook-merged", { games: all - before, all });
}

/** Replaces the profile, and adds the games and puzzles. Cut short, it can be done again. */
export function importData(tree: DataTree, { profile, games, puzzles }: Export): Value[] {
  const added = addPuzzles(tree, puzzles);
  const merged = games.length > 0 ? [mergeIntoLogbook(tree, games)] : [];
  const former = replaceProfile(tree, profile, "import");
  return [
    message("store-profile-loaded", { gold: profile.Gold }),
    ...formerlyAt(tree, former),
    ...merged,
    ...(added > 0 ? [message("puzzle-imported", { puzzles: added })] : []),
  ];
}

export function resetProfile(tree: DataTree): Value[] {
  return [message("store-profile-reset"), ...formerlyAt(tree, replaceProfile(tree, defaultProfile(), "reset"))];
}

export function exportData(tree: DataTree, path: string): Value[] {
  const { games } = readLogbook(tree, "whole");
  const text = makeExport({ profile: orThrow(readProfile(tree)), games, puzzles: ownPuzzles(tree) });
  const logbook = games.length > 0 ? [message("logbook-exported", { games: games.length })] : [];
  const former = holdsOther(path, text) ? [message("store-replaced-kept", { path: printable(keepBeside(path)) })] : [];
  writeSafely(path, text);
  return [message("store-profile-exported", { path: printable(path) }), ...logbook, ...former];
}

/** A backup by its number in the list, counted from 1, or by its name or path. */
export function findBackup(tree: DataTree, typed: string): Backup {
  const backups = listBackups(tree);
  const backup = /^\d+$/.test(typed) ? backups[Number(typed) - 1] : backups.find(({ name }) => typed.endsWith(name));
  if (!backup) throw new UnknownName(message("store-no-backup", { name: quoted(typed) }));
  return backup;
}

/** Puts a backup back where files of its kind belong. A profile must be good, as a bad one would stop all progress. */
export function restoreBackup(tree: DataTree, { path, original }: Backup): Value[] {
  const home = tree.homeOf(original);
  if (home === null)
    throw new Trouble(message("store-backup-homeless", { name: quoted(original), path: printable(path) }));
  if (tree.logbook.stemOf(original)) return [mergeIntoLogbook(tree, readVolume({ path, copy: path }).games)];
  if (home === tree.profile) {
    const profile = orThrow(readWith(path, PROFILE_BYTES, parseProfile));
    const former = replaceProfile(tree, profile, "restore");
    return [message("store-profile-restored", { gold: profile.Gold }), ...formerlyAt(tree, former)];
  }
  return withLock(tree, () => {
    const bytes = attempt("read", path, () => readFileSync(path));
    const former = preserve(tree, home, "restore");
    writeKept(home, bytes);
    return [message("store-restored", { path: within(tree, home) }), ...formerlyAt(tree, former)];
  });
}
