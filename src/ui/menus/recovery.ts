import { resolve } from "node:path";
import { list, message, type Value } from "../../base/message.ts";
import { type Fault, reasonOf } from "../../base/result.ts";
import { printable } from "../../base/text.ts";
import { defaultProfile, type Profile } from "../../profile/profile.ts";
import { completeFinishes } from "../../session/finish.ts";
import { repairTree } from "../../session/repair.ts";
import { type Backup, lastGoodProfile, listBackups, profileIn } from "../../store/backups.ts";
import { brokenLinkAt, statsOf } from "../../store/disk/read.ts";
import { readProfile } from "../../store/profile-file.ts";
import { readExport } from "../../store/recovery/export.ts";
import { checkTree, type OnProgress } from "../../store/recovery/inspection.ts";
import { exportData, importData, resetProfile, restoreBackup } from "../../store/recovery/restore.ts";
import type { App } from "../app.ts";
import { Quit } from "../terminal/keyboard.ts";
import {
  backupCells,
  comparisonLines,
  faultCount,
  faultLines,
  NO_FAULTS,
  progressEvery,
} from "../text/reports/recovery-report.ts";
import { pickFile, typedPath } from "./file-picker.ts";
import { ask, choose, confirm, type Option, showBusy, tell } from "./prompts.ts";

const TITLE = message("menu-recovery");
const EXPORT_NAME = "tidefall-profile.json";
/** More faults than this would push the question off a small window. */
const MOST_FAULTS_SHOWN = 4;

/** Resolves to whether it replaced the profile. */
type Task = (app: App) => Promise<boolean>;

/** Shows both profiles, and calls `replace` if the player agrees. Results that a damaged profile held up are then paid. */
async function offerProfile(app: App, profile: Profile, heading: Value, replace: () => Value[]): Promise<boolean> {
  const above = comparisonLines(app.words, app.content, readProfile(app.tree), profile, heading);
  const question = message("mend-replace-question");
  if (!(await confirm(app, { title: TITLE, above, question, yes: message("mend-replace-yes") }))) return false;
  await tell(app, TITLE, [...replace(), ...completeFinishes(app.tree)]);
  return true;
}

async function load(app: App): Promise<boolean> {
  const above = [message("mend-load-warning")];
  if (
    !(await confirm(app, {
      title: TITLE,
      above,
      question: message("mend-load-question"),
      yes: message("mend-load-yes"),
    }))
  )
    return false;
  for (;;) {
    const path = await pickFile(app, TITLE, ".json");
    if (path === null) return false;
    const read = readExport(path);
    if (read.ok)
      return offerProfile(app, read.value.profile, message("mend-column-file"), () => importData(app.tree, read.value));
    await tell(app, TITLE, [message("mend-load-refused"), ...read.error]);
  }
}

async function exportTo(app: App): Promise<boolean> {
  const above = [message("mend-export-folder", { folder: process.cwd() })];
  const typed = await ask(app, {
    title: TITLE,
    above,
    question: message("mend-export-question"),
    initial: EXPORT_NAME,
  });
  if (typed === null) return false;
  const given = typedPath(process.cwd(), typed);
  // Loading offers only .json files, so an export must be one.
  const path = statsOf(given)?.isDirectory() ? resolve(given, EXPORT_NAME) : given.replace(/(\.json)?$/i, ".json");
  const replacing = {
    title: TITLE,
    above: [printable(path)],
    question: message("mend-export-taken"),
    yes: message("mend-replace-yes"),
  };
  if (!statsOf(path) || (await confirm(app, replacing))) await tell(app, TITLE, exportData(app.tree, path));
  return false;
}

function reset(app: App): Promise<boolean> {
  return offerProfile(app, defaultProfile(), message("mend-column-reset"), () => resetProfile(app.tree));
}

async function offerBackup(app: App, backup: Backup): Promise<boolean> {
  const profile = profileIn(backup);
  if (profile) return offerProfile(app, profile, message("mend-column-backup"), () => restoreBackup(app.tree, backup));
  const above = [printable(backupCells(app.words, backup).join(", ")), message("mend-restore-safe")];
  const agreed = await confirm(app, {
    title: TITLE,
    above,
    question: message("mend-restore-question"),
    yes: message("mend-restore-yes"),
  });
  if (agreed) await tell(app, TITLE, restoreBackup(app.tree, backup));
  return false;
}

async function restore(app: App): Promise<boolean> {
  const { tree } = app;
  const present = readProfile(tree);
  const canBeRestored = (backup: Backup): boolean => {
    const home = tree.homeOf(backup.original);
    if (home !== tree.profile) return home !== null;
    // The copy of the present profile would only stand in the way of the one that a reset or an import replaced.
    const profile = profileIn(backup);
    return profile !== null && !(present.ok && Bun.deepEquals(profile, present.value));
  };
  const options = listBackups(tree)
    .filter(canBeRestored)
    .map((backup) => ({ value: backup, label: backupCells(app.words, backup).join("  ") }));
  if (options.length === 0) {
    await tell(app, TITLE, [message("mend-restore-none")]);
    return false;
  }
  const backup = await choose(app, { title: TITLE, question: message("mend-restore-which"), options });
  return backup !== null && offerBackup(app, backup);
}

function progressOn(app: App): OnProgress {
  return progressEvery(app.words, 250, (line) => showBusy(app, TITLE, line));
}

async function check(app: App): Promise<boolean> {
  const faults = checkTree(app.tree, progressOn(app));
  const found = [
    list([faultCount(faults), message("mend-check-advice")], "sentences"),
    "",
    ...faultLines(app.words, app.tree, faults),
  ];
  await tell(app, TITLE, faults.length === 0 ? [NO_FAULTS] : found);
  return false;
}

async function repair(app: App): Promise<boolean> {
  const { tree } = app;
  const faults = checkTree(tree, progressOn(app));
  const above = [faultCount(faults), ...faultLines(app.words, tree, faults)];
  const question = message("mend-repair-question");
  if (faults.length === 0) await tell(app, TITLE, [NO_FAULTS]);
  else if (await confirm(app, { title: TITLE, above, question, yes: message("mend-repair-yes") })) {
    const { report, left } = repairTree(tree, progressOn(app));
    await tell(app, TITLE, [
      ...report,
      ...(left.length > 0 ? ["", message("mend-repair-left"), ...faultLines(app.words, tree, left)] : []),
    ]);
  }
  return false;
}

const LOAD: Option<Task> = { value: load, label: message("mend-load"), hint: message("mend-load-hint") };
const RESET: Option<Task> = { value: reset, label: message("mend-reset"), hint: message("mend-reset-hint") };
const RESTORE: Option<Task> = { value: restore, label: message("mend-restore"), hint: message("mend-restore-hint") };

const TASKS: readonly Option<Task>[] = [
  LOAD,
  { value: exportTo, label: message("mend-export"), hint: message("mend-export-hint") },
  RESET,
  RESTORE,
  { value: check, label: message("mend-check"), hint: message("mend-check-hint") },
  { value: repair, label: message("mend-repair"), hint: message("mend-repair-hint") },
];

async function run(app: App, task: Task): Promise<boolean> {
  try {
    return await task(app);
  } catch (error) {
    if (error instanceof Quit) throw error;
    await tell(app, TITLE, [message("mend-failed"), reasonOf(error)]);
    return false;
  }
}

/** Returns to the main menu on Esc, and once the profile has been replaced. */
export async function recoveryMenu(app: App): Promise<void> {
  const above = [app.tree.notice ?? message("store-place", { path: printable(app.tree.root) })];
  let task: Task | null = null;
  do {
    const initial: Task | undefined = task ?? undefined;
    task = await choose(app, { title: TITLE, above, question: message("mend-question"), options: TASKS, initial });
  } while (task && !(await run(app, task)));
}

/** For a profile found corrupt at start-up. It is never replaced without the player's word. */
export async function offerRecovery(app: App, faults: readonly Fault[]): Promise<void> {
  const { tree } = app;
  if (brokenLinkAt(tree.profile) !== null) {
    const advice = message("mend-unreachable-advice");
    return tell(app, TITLE, [message("mend-unreachable"), ...faultLines(app.words, tree, faults), advice]);
  }
  const above = [message("mend-damaged"), ...faultLines(app.words, tree, faults.slice(0, MOST_FAULTS_SHOWN))];
  const good = lastGoodProfile(tree);
  const restoreGood = async (backup: Backup): Promise<boolean> => {
    await tell(app, TITLE, [...restoreBackup(tree, backup), ...completeFinishes(tree)]);
    return true;
  };
  const options: Option<Task | null>[] = [
    ...(good
      ? [
          {
            value: () => restoreGood(good),
            label: message("mend-last-good"),
            hint: backupCells(app.words, good).slice(0, 2).join(", "),
          },
          RESTORE,
        ]
      : []),
    LOAD,
    RESET,
    { value: null, label: message("new-not-now"), hint: message("mend-later-hint") },
  ];
  for (;;) {
    const task = await choose(app, { title: TITLE, above, question: message("mend-damaged-question"), options });
    if (!task || (await run(app, task))) return;
  }
}
