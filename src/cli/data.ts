import { isatty } from "node:tty";
import type { Value } from "../base/message.ts";
import { englishFault, type Fault, orThrow } from "../base/result.ts";
import { englishSuggestion } from "../base/suggest.ts";
import { listed, printable, quoted } from "../base/text.ts";
import { ENGLISH } from "../base/words.ts";
import { repairTree } from "../session/repair.ts";
import { listBackups, profileIn } from "../store/backups.ts";
import { statsOf } from "../store/disk/read.ts";
import { readProfile } from "../store/profile-file.ts";
import { checkTree, type OnProgress } from "../store/recovery/inspection.ts";
import {
  exportProfile,
  findBackup,
  importProfile,
  readProfileFile,
  resetProfile,
  restoreBackup,
} from "../store/recovery/restore.ts";
import type { DataTree } from "../store/tree.ts";
import {
  backupLines,
  comparisonLines,
  faultCount,
  NO_FAULTS,
  progressEvery,
} from "../ui/text/reports/recovery-report.ts";
import { LineReader } from "../ui/text/streams/line-reader.ts";
import { stderr, stdout } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, Exit, WrongArguments } from "./arguments.ts";
import { treeOption } from "./environment.ts";

const ERASE_LINE = "\r\x1b[K";

interface Task {
  readonly tree: DataTree;
  readonly operand: string | undefined;
  /** Returns only if the player agrees to `what`, after reading `above`. */
  readonly consent: (what: string, above?: readonly string[]) => Promise<void>;
}

async function askConsent(what: string, above: readonly string[] = []): Promise<void> {
  if (!isatty(0)) throw new WrongArguments(`This would ${what}. Without a terminal, confirm it with --yes.`);
  stderr.lines(above);
  stderr.write(`This will ${what}. Go on? [y/N] `);
  const answer = await new LineReader(0, () => stderr.flush()).next();
  if (answer === null) stderr.line();
  if (!/^y(es)?$/i.test(answer?.trim() ?? "")) throw new Error("Nothing was changed.");
}

function done(lines: readonly Value[]): number {
  stdout.lines(lines.map((line) => ENGLISH.tell(line)));
  return Exit.Done;
}

function faulty(faults: readonly Fault[], advice: string): number {
  stderr.lines([...faults.map(englishFault), advice]);
  return Exit.InvalidFile;
}

function fileOf({ operand }: Task, verb: string): string {
  if (operand === undefined) throw new WrongArguments(`data ${verb} needs a file.`);
  return operand;
}

/** Runs a check that tells its progress on stderr: in place on a terminal, else as a line now and then. */
function withProgress<T>(work: (onProgress: OnProgress) => T): T {
  const inPlace = isatty(2);
  let isShown = false;
  const show = (line: string): void => {
    stderr.write(inPlace ? ERASE_LINE + line : line && `${line}\n`);
    stderr.flush();
    isShown = true;
  };
  try {
    return work(progressEvery(inPlace ? 250 : 2000, show));
  } finally {
    if (isShown) show("");
  }
}

function path({ tree }: Task): number {
  if (tree.notice && isatty(2)) stderr.line(ENGLISH.tell(tree.notice));
  return done([printable(tree.root)]);
}

function check({ tree }: Task): number {
  const faults = withProgress((onProgress) => checkTree(tree, onProgress));
  if (faults.length === 0) return done([NO_FAULTS]);
  return faulty(faults, `${faultCount(faults)} "tidefall data repair" mends what it can.`);
}

async function repair({ tree, consent }: Task): Promise<number> {
  const faults = withProgress((onProgress) => checkTree(tree, onProgress));
  if (faults.length === 0) return done([NO_FAULTS]);
  await consent("replace the faulty files, keeping each original in the backups", faults.map(englishFault));
  const { report, left } = withProgress((onProgress) => repairTree(tree, onProgress));
  stdout.lines(report.map((line) => ENGLISH.tell(line)));
  return left.length === 0 ? Exit.Done : faulty(left, "That could not be mended.");
}

async function exportTo(task: Task): Promise<number> {
  const file = fileOf(task, "export");
  if (statsOf(file)?.isFile()) await task.consent(`replace ${printable(file)}`);
  return done(exportProfile(task.tree, file));
}

async function importFrom(task: Task): Promise<number> {
  const { tree, consent } = task;
  const profile = orThrow(readProfileFile(fileOf(task, "import")));
  await consent("replace your profile", comparisonLines(tree.content, readProfile(tree), profile, "The file"));
  return done(importProfile(tree, profile));
}

async function reset({ tree, consent }: Task): Promise<number> {
  await consent("replace your profile with a new one");
  return done(resetProfile(tree));
}

async function restore({ tree, operand, consent }: Task): Promise<number> {
  if (operand === undefined) {
    const lines = backupLines(listBackups(tree));
    return done(
      lines.length > 0 ? [...lines, 'Restore one with "tidefall data restore NUMBER".'] : ["No backups yet."],
    );
  }
  const backup = findBackup(tree, operand);
  const profile = profileIn(backup);
  if (profile)
    await consent("replace your profile", comparisonLines(tree.content, readProfile(tree), profile, "The backup"));
  else await consent(`put back ${quoted(backup.original)}, in place of any file of that name`);
  return done(restoreBackup(tree, backup));
}

const TASKS = new Map<string, { run(task: Task): number | Promise<number>; operands: number }>([
  ["path", { run: path, operands: 0 }],
  ["check", { run: check, operands: 0 }],
  ["repair", { run: repair, operands: 0 }],
  ["export", { run: exportTo, operands: 1 }],
  ["import", { run: importFrom, operands: 1 }],
  ["reset", { run: reset, operands: 0 }],
  ["restore", { run: restore, operands: 1 }],
]);

/** `tidefall data ...`. */
export function dataCommand(args: Arguments): number | Promise<number> {
  const [verb = "", operand] = args.operands;
  const task = TASKS.get(verb);
  if (!task) {
    const verbs = [...TASKS.keys()];
    const wrong = verb && `, not ${quoted(verb)}`;
    throw new WrongArguments(`data needs one of ${listed(verbs, "or")}${wrong}.${englishSuggestion(verb, verbs)}`);
  }
  allowOnly(`data ${verb}`, args, ["yes"], 1 + task.operands);
  const tree = treeOption(args.options);
  return task.run({ tree, operand, consent: args.options.yes ? async () => {} : askConsent });
}
