import { message, type Value } from "../base/message.ts";
import { ok, type Result, Trouble } from "../base/result.ts";
import { defaultProfile, makeProfile, PROFILE_BYTES, type Profile, parseProfile } from "../profile/profile.ts";
import { type Backup, backUp, listBackups, preserve, profileIn, type Reason, setAside } from "./backups.ts";
import { withLock } from "./disk/lock.ts";
import { brokenLinkAt, isAbsent, readKept } from "./disk/read.ts";
import { writeKept } from "./disk/write.ts";
import type { DataTree } from "./tree.ts";

/** The default while there is none. A corrupt profile is a failure, never a fresh start. */
export function readProfile(tree: DataTree): Result<Profile> {
  return isAbsent(tree.profile) ? ok(defaultProfile()) : readKept(tree.profile, PROFILE_BYTES, parseProfile);
}

/** The profile to start a game with. One that cannot be read is left alone, and the game starts as for a new player. */
export function playingProfile(tree: DataTree): Profile {
  const profile = readProfile(tree);
  return profile.ok ? profile.value : defaultProfile();
}

function latestCopy(tree: DataTree): Backup | undefined {
  return listBackups(tree).find(({ reason }) => reason === "latest");
}

function copyProfile(tree: DataTree): void {
  try {
    backUp(tree, tree.profile, "latest");
  } catch {
    // The profile itself is written, and must not be reported as lost. The next start makes up for the copy.
  }
}

/** Once the profile has gone, its last copy is all there is, and the next copy must not replace it. */
function rescueCopy(tree: DataTree): boolean {
  const copy = isAbsent(tree.profile) ? latestCopy(tree) : undefined;
  if (copy) setAside(tree, copy.path, "missing", tree.profile);
  return copy !== undefined;
}

function writeProfile(tree: DataTree, profile: Profile): void {
  rescueCopy(tree);
  writeKept(tree.profile, makeProfile(profile), PROFILE_BYTES);
  copyProfile(tree);
}

/** Reads, changes and writes the profile in one step that no other running copy can come between. */
export function updateProfile(tree: DataTree, change: (profile: Profile) => Profile): Profile {
  return withLock(tree, () => {
    const read = readProfile(tree);
    if (!read.ok) {
      const fault = read.error[0]!;
      const isAway = brokenLinkAt(tree.profile) !== null;
      throw new Trouble(message(isAway ? "store-profile-away" : "store-profile-damaged", { fault }));
    }
    const changed = change(read.value);
    if (isAbsent(tree.profile) || makeProfile(changed) !== makeProfile(read.value)) writeProfile(tree, changed);
    return changed;
  });
}

/** Puts `profile` in place of the current one, good or corrupt. Returns where that is kept, if there was one. */
export function replaceProfile(tree: DataTree, profile: Profile, reason: Reason): string | null {
  return withLock(tree, () => {
    const kept = preserve(tree, tree.profile, readProfile(tree).ok ? reason : "damaged");
    writeProfile(tree, profile);
    return kept;
  });
}

/** Creates the profile if there is none, and copies it if it was changed from outside. Returns any notice. */
export function prepareProfile(tree: DataTree): Value[] {
  if (isAbsent(tree.profile)) {
    return withLock(tree, () => {
      const rescued = rescueCopy(tree);
      if (isAbsent(tree.profile)) writeKept(tree.profile, makeProfile(defaultProfile()));
      return rescued ? [message("store-profile-missing")] : [];
    });
  }
  const isUncopied = (): boolean => {
    const read = readProfile(tree);
    const copy = latestCopy(tree);
    return read.ok && makeProfile(read.value) !== makeProfile((copy && profileIn(copy)) ?? defaultProfile());
  };
  if (isUncopied()) copyProfile(tree);
  return [];
}
