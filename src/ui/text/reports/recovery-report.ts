// The reports of data recovery, which the menu and `tidefall data` share.

import { englishFault, type Fault, type Result } from "../../../base/result.ts";
import { count } from "../../../base/text.ts";
import { ENGLISH } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import { profileFacts } from "../../../profile/overview.ts";
import type { Profile } from "../../../profile/profile.ts";
import { type Backup, profileIn, type Reason } from "../../../store/backups.ts";
import type { OnProgress } from "../../../store/recovery/inspection.ts";
import { within } from "../../../store/recovery/problem.ts";
import { type DataTree, PROFILE_FILE } from "../../../store/tree.ts";
import { columns } from "./columns.ts";
import { grouped } from "./figures.ts";

export const NO_FAULTS = "No faults found.";

const REASONS: Record<Reason, string> = {
  latest: "last good copy",
  missing: "before it went missing",
  import: "before an import",
  reset: "before a reset",
  restore: "before a restore",
  replaced: "its name was given to another game",
  damaged: "damaged",
  stray: "stray",
};

/** The current profile beside the one that would take its place. */
export function comparisonLines(content: Content, current: Result<Profile>, other: Profile, heading: string): string[] {
  const now = current.ok ? profileFacts(content, current.value) : [];
  const rows = profileFacts(content, other).map(([label, value], i) =>
    [label, now[i]?.[1] ?? "damaged", value].map((cell) => ENGLISH.tell(cell)),
  );
  return columns([["", "Now", heading], ...rows], [1, 2]);
}

/** In local time, to the minute. */
function dateText(date: Date): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace("T", " ");
}

/** When a backup was made, what it holds, and why. */
export function backupCells(backup: Backup): [date: string, what: string, why: string] {
  const profile = profileIn(backup);
  const what = backup.original === PROFILE_FILE ? `profile${profile ? `, ${profile.Gold} gold` : ""}` : backup.original;
  return [dateText(backup.date), what, REASONS[backup.reason]];
}

export function backupLines(backups: readonly Backup[]): string[] {
  return columns(
    backups.map((backup, i) => [`${i + 1}.`, ...backupCells(backup)]),
    [0],
  );
}

/** With each file named from the top of the tree, which suits a narrow page. */
export function faultLines(tree: DataTree, faults: readonly Fault[]): string[] {
  return faults.map((fault) => englishFault({ ...fault, file: within(tree, fault.file) || fault.file }));
}

export function faultCount(faults: readonly Fault[]): string {
  return `Found ${count(faults.length, "fault")}.`;
}

/** Has `show` say how far a check is, every `interval` milliseconds. A check that is over sooner says nothing. */
export function progressEvery(interval: number, show: (line: string) => void): OnProgress {
  let shownAt = performance.now();
  return (done, total) => {
    if (performance.now() - shownAt < interval) return;
    shownAt = performance.now();
    show(`Checked ${grouped(done)} of ${grouped(total)} files.`);
  };
}
