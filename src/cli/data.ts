import { isatty } from "node:tty";
import type { Value } from "../base/message.ts";
import { list, message } from "../base/message.ts";
import { type Fault, orThrow, Trouble } from "../base/result.ts";
import { suggesting } from "../base/suggest.ts";
import { printable, quoted } from "../base/text.ts";
import type { Words } from "../base/words.ts";
import { repairTree } from "../session/repair.ts";
import { listBackups, profileIn } from "../store/backups.ts";
import { statsOf } from "../store/disk/read.ts";
import { readProfile } from "../store/profile-file.ts";
import { readExport } from "../store/recovery/export.ts";
import { checkTree } from "../store/recovery/inspection.ts";
import { exportData, findBackup, importData, resetProfile, restoreBackup } from "../store/recovery/restore.ts";
import type { DataTree } from "../store/tree.ts";
import { backupLines, comparisonLines, faultCount, NO_FAULTS } from "../ui/text/reports/recovery-report.ts";
import { LineReader } from "../ui/text/streams/line-reader.ts";
import { stderr, stdout } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, Exit, WrongArguments } from "./arguments.ts";
import { treeOption } from "./environment.ts";
import { withProgress } from "./with-progress.ts";

/** What a player is asked to agree to. */
interface Deed {
  readonly deed: "repair" | "overwrite" | "replace" | "reset" | "restore";
  readonly file?: string;
  /** To be read first. */
  readonly above?: readonly Value[];
}

interface Task {
  readonly words: Words;
  readonly tree: DataTree;
  readonly operand: string | undefined;
  /** Returns only if the player agrees. */
  readonly consent: (deed: Deed) => Promise<void>;
}

async function askConsent(words: Words, { deed, file = "", above = [] }: Deed): Promise<void> {
  if (!isatty(0))
    throw new WrongArguments(
      list([message(`cli-data-would-${deed}`, { file }), message("cli-data-confirm")], "sentences"),
    );
  stderr.lines(above.map((line) => words.tell(line)));
  stderr.write(`${words.say(`cli-data-will-${deed}`, { file })} ${words.say("cli-data-go-on")} [y/N] `);
  const answer = await new LineReader(0, () => stderr.flush()).next();
  if (answer === null) stderr.line();
  if (!/^y(es)?$/i.test(answer?.trim() ?? "")) throw new Trouble(message("cli-data-unchanged"));
}

function done(words: Words, lines: readonly Value[]): number {
  stdout.lines(lines.map((line) => words.tell(line)));
  return Exit.Done;
}

function faulty(words: Words, faults: readonly Fault[], advice: Value): number {
  stderr.lines([...faults, advice].map((line) => words.tell(line)));
  return Exit.InvalidFile;
}

function fileOf({ operand }: Task, verb: string): string {
  if (operand === undefined) throw new WrongArguments(message("cli-data-needs-file", { verb }));
  return operand;
}

function path({ words, tree }: Task): number {
  if (tree.notice && isatty(2)) stderr.line(words.tell(tree.notice));
  return done(words, [printable(tree.root)]);
}

function check({ words, tree }: Task): number {
  const faults = withProgress(words, (onProgress) => checkTree(tree, onProgress));
  if (faults.length === 0) return done(words, [NO_FAULTS]);
  return faulty(words, faults, list([faultCount(faults), message("cli-data-try-repair")], "sentences"));
}

async function repair({ words, tree, consent }: Task): Promise<number> {
  const faults = withProgress(words, (onProgress) => checkTree(tree, onProgress));
  if (faults.length === 0) return done(words, [NO_FAULTS]);
  await consent({ deed: "repair", above: faults });
  const { report, left } = withProgress(words, (onProgress) => repairTree(tree, onProgress));
  stdout.lines(report.map((line) => words.tell(line)));
  return left.length === 0 ? Exit.Done : faulty(words, left, message("cli-data-not-mended"));
}

async function exportTo(task: Task): Promise<number> {
  const { words } = task;
  const file = fileOf(task, "export");
  if (statsOf(file)?.isFile()) await task.consent({ deed: "overwrite", file: printable(file) });
  return done(words, exportData(task.tree, file));
}

async function importFrom(task: Task): Promise<number> {
  const { words, tree, consent } = task;
  const data = orThrow(readExport(fileOf(task, "import")));
  await consent({
    deed: "replace",
    above: comparisonLines(words, tree.content, readProfile(tree), data.profile, message("cli-data-the-file")),
  });
  return done(words, importData(tree, data));
}

async function reset({ words, tree, consent }: Task): Promise<number> {
  await consent({ deed: "reset" });
  return done(words, resetProfile(tree));
}

async function restore({ words, tree, operand, consent }: Task): Promise<number> {
  if (operand === undefined) {
    const lines = backupLines(words, listBackups(tree));
    return done(
      words,
      lines.length > 0 ? [...lines, message("cli-data-restore-how")] : [message("cli-data-no-backups")],
    );
  }
  const backup = findBackup(tree, operand);
  const profile = profileIn(backup);
  if (profile)
    await consent({
      deed: "replace",
      above: comparisonLines(words, tree.content, readProfile(tree), profile, message("cli-data-the-backup")),
    });
  else await consent({ deed: "restore", file: quoted(backup.original) });
  return done(words, restoreBackup(tree, backup));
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
    const choices = list(verbs, "or");
    const complaint = verb
      ? message("cli-data-unknown", { choices, typed: quoted(verb) })
      : message("cli-data-needs", { choices });
    throw new WrongArguments(suggesting(complaint, verb, verbs));
  }
  allowOnly(`data ${verb}`, args, ["yes"], 1 + task.operands);
  const tree = treeOption(args.options);
  const { words, options } = args;
  return task.run({ words, tree, operand, consent: options.yes ? async () => {} : (deed) => askConsent(words, deed) });
}
