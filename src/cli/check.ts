import { message } from "../base/message.ts";
import { ok } from "../base/result.ts";
import { printable } from "../base/text.ts";
import { ENGLISH } from "../base/words.ts";
import type { Content } from "../content/content.ts";
import { locateDeck } from "../session/decks.ts";
import { isPackAt } from "../store/packs/library.ts";
import { type Identified, identify } from "../store/recovery/identify.ts";
import type { DataTree } from "../store/tree.ts";
import { readingOf } from "../ui/text/reports/file-report.ts";
import { stderr, stdout } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, Exit, WrongArguments } from "./arguments.ts";
import { treeOption } from "./environment.ts";
import { faultJson } from "./fault-json.ts";
import { reportOnPack } from "./pack.ts";

function jsonOf(content: Content, { file, kind, contents }: Identified): object {
  const found = contents.ok
    ? { faults: [], ...readingOf(ENGLISH, content, contents.value, file).json }
    : { faults: contents.error.map(faultJson) };
  return { file, kind, ok: contents.ok, ...found };
}

/** A deck may be given by its name or its code. */
function inspect(tree: DataTree, typed: string, bonus: boolean): Identified {
  const found = locateDeck(tree, typed, bonus);
  if (typeof found !== "object") return identify(tree, found ?? typed, bonus);
  return { file: typed, kind: "deck", contents: found.ok ? ok({ kind: "deck", deck: found.value.deck }) : found };
}

/** `tidefall check FILE...`. */
export function checkCommand(args: Arguments): number {
  allowOnly("check", args, ["bonus", "json"], Number.POSITIVE_INFINITY);
  const { operands, options, words } = args;
  if (operands.length === 0) throw new WrongArguments(message("cli-check-needs"));
  const tree = treeOption(options);
  const reports: object[] = [];
  let code: number = Exit.Done;
  for (const file of operands) {
    // A deck may be called pack.json.
    if (isPackAt(file) && !file.endsWith(".json")) {
      const { content, faults } = reportOnPack(tree, file, args);
      reports.push({ file, kind: "pack", ok: content !== null, faults: faults.map(faultJson) });
      if (!content) code = Exit.InvalidFile;
      continue;
    }
    const identified = inspect(tree, file, options.bonus === true);
    const { contents } = identified;
    if (options.json) reports.push(jsonOf(tree.content, identified));
    if (!contents.ok) {
      stdout.flush();
      stderr.lines(contents.error.map((fault) => words.tell(fault)));
      stderr.flush();
      code = Exit.InvalidFile;
    } else if (!options.json) {
      const { headline, details } = readingOf(words, tree.content, contents.value, printable(identified.file));
      stdout.lines([words.tell(headline), ...details.map((line) => `  ${line}`)]);
    }
  }
  // JSON leaves some control codes as they are; spelt out, they still read back the same.
  if (options.json) stdout.line(printable(JSON.stringify(reports)));
  return code;
}
