// A backup is a file in backups/ named by its date, why it was made, and the name it had.

import { readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { PROFILE_BYTES, type Profile, parseProfile } from "../profile/profile.ts";
import { shortName } from "./disk/file-names.ts";
import { withLock } from "./disk/lock.ts";
import { canRead, namesIn, readKept, statsOf } from "./disk/read.ts";
import { attempt, move, remove, writeKept } from "./disk/write.ts";
import { type DataTree, PROFILE_FILE } from "./tree.ts";

const MOST_PROFILE_BACKUPS = 20;
/** Of each kind of file, so that redrawing a map all day pushes out no save. */
const MOST_OTHER_BACKUPS = 100;
/** In bytes. Nothing that the game reads is larger. */
const LARGEST_COPY = 16 << 20;

/** "latest" is the copy of the profile that follows its every change; "missing" is that copy once the profile was gone. */
const REASONS = ["latest", "missing", "import", "reset", "restore", "replaced", "damaged", "stray", "removed"] as const;
export type Reason = (typeof REASONS)[number];

const NAME = new RegExp(`^(\\d{4}-\\d\\d-\\d\\dT\\d\\d)-(\\d\\d)-(\\d\\d\\.\\d{3}Z)_(${REASONS.join("|")})_(.+)$`, "s");

export interface Backup {
  readonly name: string;
  readonly path: string;
  readonly date: Date;
  readonly reason: Reason;
  /** The name of the file it was made from. */
  readonly original: string;
}

/** Newest first. Whatever else a player keeps in the folder is neither listed nor pruned. */
export function listBackups(tree: DataTree): Backup[] {
  return namesIn(tree.backups)
    .reverse()
    .flatMap((name) => {
      const [, hour, minute, second, reason, original] = NAME.exec(name) ?? [];
      const date = new Date(`${hour}:${minute}:${second}`);
      if (!original || Number.isNaN(date.getTime())) return [];
      return { name, path: join(tree.backups, name), date, reason: reason as Reason, original };
    });
}

/** The profile in a backup, or null if it holds something else or is corrupt. */
export function profileIn({ original, path }: Backup): Profile | null {
  const read = original === PROFILE_FILE ? readKept(path, PROFILE_BYTES, parseProfile) : null;
  return read?.ok ? read.value : null;
}

/** A profile that was found lying in the wrong folder was never the player's current one, so it does not count. */
export function lastGoodProfile(tree: DataTree): Backup | undefined {
  return listBackups(tree).find((backup) => backup.reason !== "stray" && profileIn(backup));
}

function originalOf(path: string): string {
  const extension = extname(path).slice(0, 16);
  return shortName(basename(path, extension)) + extension;
}

function freshPath(tree: DataTree, path: string, reason: Reason): string {
  // Later than every other, so that the order holds within one millisecond and when the clock is set back.
  const date = new Date(Math.max(Date.now(), (listBackups(tree)[0]?.date.getTime() ?? 0) + 1));
  return join(tree.backups, `${date.toISOString().replaceAll(":", "-")}_${reason}_${originalOf(path)}`);
}

function pruneProfiles(tree: DataTree): void {
  const profiles = listBackups(tree).filter(({ original }) => original === PROFILE_FILE);
  const copies = profiles.filter(({ reason }) => reason === "latest");
  const replaced = profiles.filter(({ reason }) => reason !== "latest");
  const surplus = [...copies.slice(1), ...replaced.slice(MOST_PROFILE_BACKUPS)];
  const spared = surplus.length > 0 ? lastGoodProfile(tree)?.path : undefined;
  for (const { path } of surplus) if (path !== spared) remove(path);
}

/** Drops the oldest backups of other files. It is not done as they are made, so that a repair keeps all its originals. */
export function pruneBackups(tree: DataTree): void {
  const others = listBackups(tree).filter(({ original }) => original !== PROFILE_FILE);
  const kinds = Map.groupBy(others, ({ original, reason }) => (reason === "stray" ? reason : extname(original)));
  for (const kind of kinds.values()) for (const { path } of kind.slice(MOST_OTHER_BACKUPS)) remove(path);
}

/** Whether the file at `path` is exactly `bytes`. */
function hasBytes(path: string, bytes: Buffer): boolean {
  try {
    return statsOf(path)?.size === bytes.length && readFileSync(path).equals(bytes);
  } catch {
    return false;
  }
}

/**
 * Keeps a copy of the file at `path`, byte for byte, and returns where. It takes the place of an identical backup,
 * so that doing one thing over and over pushes nothing else out.
 */
export function backUp(tree: DataTree, path: string, reason: Reason): string {
  return withLock(tree, () => {
    const bytes = attempt("back-up", path, () => readFileSync(path));
    const original = originalOf(path);
    const twins = listBackups(tree).filter(
      (backup) => backup.original === original && backup.reason === reason && hasBytes(backup.path, bytes),
    );
    const copy = freshPath(tree, path, reason);
    writeKept(copy, bytes);
    for (const twin of twins) remove(twin.path);
    if (original === PROFILE_FILE) pruneProfiles(tree);
    return copy;
  });
}

/** Moves something to the backups, which works even if it cannot be read, and returns where it went. */
export function setAside(tree: DataTree, path: string, reason: Reason, name: string = path): string {
  return withLock(tree, () => {
    const place = freshPath(tree, name, reason);
    move(path, place);
    if (basename(name) === PROFILE_FILE) pruneProfiles(tree);
    return place;
  });
}

/** Keeps whatever is at `path` before it is overwritten. A file stays in place until then, if it can be copied. */
export function preserve(tree: DataTree, path: string, reason: Reason): string | null {
  const stats = statsOf(path);
  if (!stats) return null;
  return stats.isFile() && stats.size <= LARGEST_COPY && canRead(path)
    ? backUp(tree, path, reason)
    : setAside(tree, path, reason);
}
