// The reports of data recovery, which the menu and `tidefall data` share.

import type { Value } from "../../../base/message.ts";
import { message } from "../../../base/message.ts";
import type { Fault, Result } from "../../../base/result.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import { profileFacts } from "../../../profile/overview.ts";
import type { Profile } from "../../../profile/profile.ts";
import { type Backup, profileIn } from "../../../store/backups.ts";
import type { OnProgress } from "../../../store/recovery/inspection.ts";
import { within } from "../../../store/recovery/problem.ts";
import { type DataTree, PROFILE_FILE } from "../../../store/tree.ts";
import { localTime } from "../words/date-text.ts";
import { columns } from "./columns.ts";

export const NO_FAULTS = message("report-no-faults");

/** The current profile beside the one that would take its place. */
export function comparisonLines(
  words: Words,
  content: Content,
  current: Result<Profile>,
  other: Profile,
  heading: Value,
): string[] {
  const now = current.ok ? profileFacts(content, current.value) : [];
  const rows = profileFacts(content, other).map(([label, value], i) =>
    [label, now[i]?.[1] ?? message("report-profile-damaged"), value].map((cell) => words.tell(cell)),
  );
  return columns([["", words.say("report-now"), words.tell(heading)], ...rows], [1, 2]);
}

/** When a backup was made, what it holds, and why. */
export function backupCells(words: Words, backup: Backup): [date: string, what: string, why: string] {
  const profile = profileIn(backup);
  const contents = profile ? words.say("report-profile-gold", { gold: profile.Gold }) : words.say("report-profile");
  const what = backup.original === PROFILE_FILE ? contents : backup.original;
  return [words.tell(localTime(backup.date)), what, words.say(`report-backup-${backup.reason}`)];
}

export function backupLines(words: Words, backups: readonly Backup[]): string[] {
  return columns(
    backups.map((backup, i) => [`${i + 1}.`, ...backupCells(words, backup)]),
    [0],
  );
}

/** With each file named from the top of the tree, which suits a narrow page. */
export function faultLines(words: Words, tree: DataTree, faults: readonly Fault[]): string[] {
  return faults.map((fault) => words.tell({ ...fault, file: within(tree, fault.file) || fault.file }));
}

export function faultCount(faults: readonly Fault[]): Value {
  return message("report-faults", { faults: faults.length });
}

/** Has `show` say how far a check is, every `interval` milliseconds. A check that is over sooner says nothing. */
export function progressEvery(words: Words, interval: number, show: (line: string) => void): OnProgress {
  let shownAt = performance.now();
  return (done, total) => {
    if (performance.now() - shownAt < interval) return;
    shownAt = performance.now();
    show(words.say("report-checked", { done, total }));
  };
}
