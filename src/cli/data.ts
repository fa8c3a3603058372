import { isatty } from "node:tty";
import { describeFault, type Fault, orThrow } from "../base/result.ts";
import { suggestion } from "../base/suggest.ts";
import { listed, printable, quoted } from "../base/text.ts";
import { repairTree } from "../game/repair.ts";
import { listBackups, profileIn } from "../store/backups.ts";
import { checkTree } from "../store/inspection.ts";
import { readProfile } from "../store/profile.ts";
import { statsOf } from "../store/read.ts";
import {
  exportProfile,
  findBackup,
  importProfile,
  readProfileFile,
  resetProfile,
  restoreBackup,
} from "../store/recovery.ts";
import { type DataTree, findTree } from "../store/tree.ts";
import { LineReader } from "../ui/text/input.ts";
import { stderr, stdout } from "../ui/text/output.ts";
import { backupLines, comparisonLines, faultCount, NO_FAULTS } from "../ui/text/recovery.ts";
import { type Arguments, allowOnly, Exit, WrongArguments } from "./arguments.ts";

interface Errand {
  readonly tree: DataTree;
  readonly operand: string | undefined;
  /** Returns only if the player agrees to `what`, after reading `above`. */
  readonly consent: (what: string, above?: readonly string[]) => void;
}

function askConsent(what: string, above: readonly string[] = []): void {
  if (!isatty(0)) throw new WrongArguments(`This would ${what}. Without a terminal, confirm it with --yes.`);
  stderr.lines(above);
  stderr.write(`This will ${what}. Go on? [y/N] `);
  const answer = new LineReader(0, () => stderr.flush()).next();
  if (answer === null) stderr.line();
  if (!/^y(es)?$/i.test(answer?.trim() ?? "")) throw new Error("Nothing was changed.");
}

function done(lines: readonly string[]): number {
  stdout.lines(lines);
  return Exit.Done;
}

function faulty(faults: readonly Fault[], advice: string): number {
  stderr.lines([...faults.map(describeFault), advice]);
  return Exit.InvalidFile;
}

function fileOf({ operand }: Errand, verb: string): string {
  if (operand === undefined) throw new WrongArguments(`data ${verb} needs a file.`);
  return operand;
}

function path({ tree }: Errand): number {
  if (tree.notice && isatty(2)) stderr.line(tree.notice);
  return done([printable(tree.root)]);
}

function check({ tree }: Errand): number {
  const faults = checkTree(tree);
  if (faults.length === 0) return done([NO_FAULTS]);
  return faulty(faults, `${faultCount(faults)} "tidefall data repair" mends what it can.`);
}

function repair({ tree, consent }: Errand): number {
  const faults = checkTree(tree);
  if (faults.length === 0) return done([NO_FAULTS]);
  consent("replace the faulty files, keeping each original in the backups", faults.map(describeFault));
  const { report, left } = repairTree(tree);
  stdout.lines(report);
  return left.length === 0 ? Exit.Done : faulty(left, "That could not be mended.");
}

function exportTo(errand: Errand): number {
  const file = fileOf(errand, "export");
  if (statsOf(file)?.isFile()) errand.consent(`replace ${printable(file)}`);
  return done(exportProfile(errand.tree, file));
}

function importFrom(errand: Errand): number {
  const { tree, consent } = errand;
  const profile = orThrow(readProfileFile(fileOf(errand, "import")));
  consent("replace your profile", comparisonLines(readProfile(tree), profile, "The file"));
  return done(importProfile(tree, profile));
}

function reset({ tree, consent }: Errand): number {
  consent("replace your profile with a new one");
  return done(resetProfile(tree));
}

function restore({ tree, operand, consent }: Errand): number {
  if (operand === undefined) {
    const lines = backupLines(listBackups(tree));
    return done(
      lines.length > 0 ? [...lines, 'Restore one with "tidefall data restore NUMBER".'] : ["No backups yet."],
    );
  }
  const backup = findBackup(tree, operand);
  const profile = profileIn(backup);
  if (profile) consent("replace your profile", comparisonLines(readProfile(tree), profile, "The backup"));
  else consent(`put back ${quoted(backup.original)}, in place of any file of that name`);
  return done(restoreBackup(tree, backup));
}

const ERRANDS = new Map([
  ["path", { run: path, operands: 0 }],
  ["check", { run: check, operands: 0 }],
  ["repair", { run: repair, operands: 0 }],
  ["export", { run: exportTo, operands: 1 }],
  ["import", { run: importFrom, operands: 1 }],
  ["reset", { run: reset, operands: 0 }],
  ["restore", { run: restore, operands: 1 }],
]);

/** `tidefall data ...`. */
export function dataCommand(args: Arguments): number {
  const [verb = "", operand] = args.operands;
  const errand = ERRANDS.get(verb);
  if (!errand) {
    const verbs = [...ERRANDS.keys()];
    const wrong = verb && `, not ${quoted(verb)}`;
    throw new WrongArguments(`data needs one of ${listed(verbs, "or")}${wrong}.${suggestion(verb, verbs)}`);
  }
  allowOnly(`data ${verb}`, args, ["yes"], 1 + errand.operands);
  const tree = findTree(args.options["data-dir"]);
  return errand.run({ tree, operand, consent: args.options.yes ? () => {} : askConsent });
}
