import { resolve } from "node:path";
import { message, type Value } from "../../base/message.ts";
import { englishFault, englishReason, type Fault } from "../../base/result.ts";
import { printable } from "../../base/text.ts";
import { defaultProfile, type Profile } from "../../profile/profile.ts";
import { completeFinishes } from "../../session/finish.ts";
import { repairTree } from "../../session/repair.ts";
import { type Backup, lastGoodProfile, listBackups, profileIn } from "../../store/backups.ts";
import { brokenLinkAt, statsOf } from "../../store/disk/read.ts";
import { readProfile } from "../../store/profile-file.ts";
import { checkTree, type OnProgress } from "../../store/recovery/inspection.ts";
import {
  exportProfile,
  importProfile,
  readProfileFile,
  resetProfile,
  restoreBackup,
} from "../../store/recovery/restore.ts";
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

const TITLE = "Data recovery";
const EXPORT_NAME = "tidefall-profile.json";
/** More faults than this would push the question off a small window. */
const MOST_FAULTS_SHOWN = 4;

/** Resolves to whether it replaced the profile. */
type Task = (app: App) => Promise<boolean>;

/** Shows both profiles, and calls `replace` if the player agrees. Results that a damaged profile held up are then paid. */
async function offerProfile(app: App, profile: Profile, heading: string, replace: () => Value[]): Promise<boolean> {
  const above = comparisonLines(app.content, readProfile(app.tree), profile, heading);
  const message = "Replace your profile? The current one is kept as a backup.";
  if (!(await confirm(app, { title: TITLE, above, message, yes: "Yes, replace it" }))) return false;
  await tell(
    app,
    TITLE,
    [...replace(), ...completeFinishes(app.tree)].map((line) => app.words.tell(line)),
  );
  return true;
}

async function load(app: App): Promise<boolean> {
  const above = ["Loading a profile replaces your current gold, power-ups, achievements, collection and unlocks."];
  if (!(await confirm(app, { title: TITLE, above, message: "Go on?", yes: "Yes, choose a file" }))) return false;
  for (;;) {
    const path = await pickFile(app, TITLE, ".json");
    if (path === null) return false;
    const read = readProfileFile(path);
    if (read.ok) return offerProfile(app, read.value, "The file", () => importProfile(app.tree, read.value));
    await tell(app, TITLE, ["That file cannot be loaded, so nothing was changed.", ...read.error.map(englishFault)]);
  }
}

async function exportTo(app: App): Promise<boolean> {
  const above = [`A name without a folder goes in ${printable(process.cwd())}.`];
  const typed = await ask(app, { title: TITLE, above, message: "Export the profile to", initial: EXPORT_NAME });
  if (typed === null) return false;
  const given = typedPath(process.cwd(), typed);
  // Loading offers only .json files, so an export must be one.
  const path = statsOf(given)?.isDirectory() ? resolve(given, EXPORT_NAME) : given.replace(/(\.json)?$/i, ".json");
  const replacing = { title: TITLE, above: [printable(path)], message: "Replace that file?", yes: "Yes, replace it" };
  if (!statsOf(path) || (await confirm(app, replacing)))
    await tell(
      app,
      TITLE,
      exportProfile(app.tree, path).map((line) => app.words.tell(line)),
    );
  return false;
}

function reset(app: App): Promise<boolean> {
  return offerProfile(app, defaultProfile(), "After a reset", () => resetProfile(app.tree));
}

async function offerBackup(app: App, backup: Backup): Promise<boolean> {
  const profile = profileIn(backup);
  if (profile) return offerProfile(app, profile, "The backup", () => restoreBackup(app.tree, backup));
  const above = [printable(backupCells(backup).join(", ")), "Any file it replaces is kept as a backup."];
  const agreed = await confirm(app, { title: TITLE, above, message: "Put this file back?", yes: "Yes, restore it" });
  if (agreed)
    await tell(
      app,
      TITLE,
      restoreBackup(app.tree, backup).map((line) => app.words.tell(line)),
    );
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
    .map((backup) => ({ value: backup, label: backupCells(backup).join("  ") }));
  if (options.length === 0) {
    await tell(app, TITLE, ["There is no backup to restore yet."]);
    return false;
  }
  const backup = await choose(app, { title: TITLE, message: "Restore which backup?", options });
  return backup !== null && offerBackup(app, backup);
}

function progressOn(app: App): OnProgress {
  return progressEvery(250, (line) => showBusy(app, TITLE, line));
}

async function check(app: App): Promise<boolean> {
  const faults = checkTree(app.tree, progressOn(app));
  const found = [`${faultCount(faults)} Repair mends what it can.`, "", ...faultLines(app.tree, faults)];
  await tell(app, TITLE, faults.length === 0 ? [NO_FAULTS] : found);
  return false;
}

async function repair(app: App): Promise<boolean> {
  const { tree } = app;
  const faults = checkTree(tree, progressOn(app));
  const above = [faultCount(faults), ...faultLines(tree, faults)];
  const message = "Repair? Each original is kept as a backup.";
  if (faults.length === 0) await tell(app, TITLE, [NO_FAULTS]);
  else if (await confirm(app, { title: TITLE, above, message, yes: "Yes, repair" })) {
    const { report, left } = repairTree(tree, progressOn(app));
    await tell(app, TITLE, [...report, ...(left.length > 0 ? ["", "Not mended:", ...faultLines(tree, left)] : [])]);
  }
  return false;
}

const LOAD: Option<Task> = { value: load, label: "Load a profile from a file", hint: "replaces the current one" };
const RESET: Option<Task> = { value: reset, label: "Reset the profile", hint: "start again with nothing" };
const RESTORE: Option<Task> = { value: restore, label: "Restore a backup", hint: "a profile or any other file" };

const TASKS: readonly Option<Task>[] = [
  LOAD,
  { value: exportTo, label: "Export the profile", hint: "to keep, or to take elsewhere" },
  RESET,
  RESTORE,
  { value: check, label: "Check the data", hint: "lists every fault; changes nothing" },
  { value: repair, label: "Repair the data", hint: "mends what it can" },
];

async function run(app: App, task: Task): Promise<boolean> {
  try {
    return await task(app);
  } catch (error) {
    if (error instanceof Quit) throw error;
    await tell(app, TITLE, ["That did not work.", ...englishReason(error).split("\n")]);
    return false;
  }
}

/** Returns to the main menu on Esc, and once the profile has been replaced. */
export async function recoveryMenu(app: App): Promise<void> {
  const above = [app.words.tell(app.tree.notice ?? message("store-place", { path: printable(app.tree.root) }))];
  let task: Task | null = null;
  do {
    const initial: Task | undefined = task ?? undefined;
    task = await choose(app, { title: TITLE, above, message: "What do you need?", options: TASKS, initial });
  } while (task && !(await run(app, task)));
}

/** For a profile found corrupt at start-up. It is never replaced without the player's word. */
export async function offerRecovery(app: App, faults: readonly Fault[]): Promise<void> {
  const { tree } = app;
  if (brokenLinkAt(tree.profile) !== null) {
    const advice = "It has been left as it is. You can play, and what you earn waits until it is back.";
    return tell(app, TITLE, ["Your profile is out of reach.", ...faultLines(tree, faults), advice]);
  }
  const above = [
    "Your profile is damaged. Whatever you choose, the damaged file is kept.",
    ...faultLines(tree, faults.slice(0, MOST_FAULTS_SHOWN)),
  ];
  const good = lastGoodProfile(tree);
  const restoreGood = async (backup: Backup): Promise<boolean> => {
    await tell(
      app,
      TITLE,
      [...restoreBackup(tree, backup), ...completeFinishes(tree)].map((line) => app.words.tell(line)),
    );
    return true;
  };
  const options: Option<Task | null>[] = [
    ...(good
      ? [
          {
            value: () => restoreGood(good),
            label: "Restore the last good copy",
            hint: backupCells(good).slice(0, 2).join(", "),
          },
          RESTORE,
        ]
      : []),
    LOAD,
    RESET,
    { value: null, label: "Not now", hint: "what you earn waits until it is mended" },
  ];
  for (;;) {
    const task = await choose(app, { title: TITLE, above, message: "How shall it be mended?", options });
    if (!task || (await run(app, task))) return;
  }
}
