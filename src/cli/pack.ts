import { join } from "node:path";
import { type Fault, message } from "../base/message.ts";
import { printable, quoted } from "../base/text.ts";
import type { Words } from "../base/words.ts";
import { LANGUAGE_CODE } from "../content/packs/pack.ts";
import { translationFiles } from "../content/packs/translation.ts";
import { shellOption } from "../session/deal-command.ts";
import { statsOf } from "../store/disk/read.ts";
import { writeKept } from "../store/disk/write.ts";
import { unpackExample } from "../store/example-deck.ts";
import { type Examined, examinePack } from "../store/packs/examine.ts";
import { findPack, type ListedPack, listPacks } from "../store/packs/library.ts";
import { misplacedContent } from "../store/packs/misplaced.ts";
import {
  ARCHIVE_NAME,
  EXTENSION,
  installedAs,
  isPackName,
  LONGEST_PACK_NAME,
  packNameOf,
} from "../store/packs/names.ts";
import { buildPack, installPack, removePack, writeFolder } from "../store/packs/write-packs.ts";
import type { DataTree } from "../store/tree.ts";
import { columns } from "../ui/text/reports/columns.ts";
import { contentsText, progressText, warningText } from "../ui/text/reports/pack-report.ts";
import { stderr, stdout } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, Exit, type OptionName, oneOf, WrongArguments } from "./arguments.ts";
import { nameOption, treeOption } from "./environment.ts";
import { faultJson } from "./fault-json.ts";

interface Verb {
  /** As the usage writes them. */
  readonly operands: readonly string[];
  readonly options?: readonly OptionName[];
  run(tree: DataTree, args: Arguments): number | void | Promise<void>;
}

const writers = (): Promise<typeof import("../content/packs/pack-texts.ts")> =>
  import("../content/packs/pack-texts.ts");

function warn(words: Words, warnings: readonly Fault[]): void {
  stderr.lines(warnings.map((one) => words.tell(warningText(one))));
  stderr.flush();
}

async function create(tree: DataTree, { operands: [name = ""], options, words }: Arguments): Promise<void> {
  const language = options.language?.toLowerCase().replace("_", "-");
  if (language !== undefined && !LANGUAGE_CODE.test(language))
    throw new WrongArguments(message("translation-bad-code", { code: quoted(language) }));
  const files = language && language !== "en" ? translationFiles(tree.content, language) : undefined;
  if (!isPackName(name))
    throw new WrongArguments(message("pack-bad-pack-name", { name: quoted(name), longest: LONGEST_PACK_NAME }));
  const existing = installedAs(tree, name);
  if (existing)
    throw new WrongArguments(message("pack-exists", { name: quoted(name), path: printable(existing.path) }));
  const folder = join(tree.packs, name);
  unpackExample(tree);
  writeFolder(folder, (await writers()).newPackFiles(tree.content, name, nameOption(tree, {}), files));
  stdout.lines([
    words.say(files ? "translation-written" : "pack-written"),
    `  tidefall pack check ${name}`,
    files ? `  tidefall --language ${language}` : `  tidefall voyage --pack ${name} --islands heron-marsh`,
    printable(folder),
  ]);
}

/** Checks a PACK and prints all that is found, but for the JSON. */
export function reportOnPack(
  tree: DataTree,
  typed: string,
  { options, words }: Arguments,
): Omit<ListedPack, "path"> & Examined {
  const stored = findPack(tree, typed);
  const checked = examinePack(tree, stored);
  const pack = stored.ok ? stored.value.pack : null;
  stdout.flush();
  stderr.lines(checked.faults.map((fault) => words.tell(fault)));
  warn(words, checked.warnings);
  if (checked.content && pack && !options.json) stdout.line(printable(words.tell(contentsText(checked.content, pack))));
  if (!options.json) stdout.lines(checked.translations.map((one) => words.tell(progressText(one))));
  return { ...checked, pack, name: pack?.name ?? packNameOf(typed) };
}

function check(tree: DataTree, args: Arguments): number {
  const report = reportOnPack(tree, args.operands[0]!, args);
  const [faults, warnings] = [report.faults, report.warnings].map((found) => found.map(faultJson));
  if (args.options.json)
    stdout.line(printable(JSON.stringify({ ...jsonOf(report), faults, warnings, translations: report.translations })));
  return report.content ? Exit.Done : Exit.InvalidFile;
}

function build(tree: DataTree, { operands: [typed = "", file = ""], words }: Arguments): void {
  if (statsOf(file) && !ARCHIVE_NAME.test(file))
    throw new WrongArguments(message("pack-would-overwrite", { path: printable(file), extension: EXTENSION }));
  const { archive, warnings } = buildPack(tree, findPack(tree, typed));
  warn(words, warnings);
  writeKept(file, archive);
  stdout.line(words.say("pack-built", { path: printable(file), name: packNameOf(file) }));
}

function add(tree: DataTree, { operands: [typed = ""], words }: Arguments): void {
  const built = buildPack(tree, findPack(tree, typed));
  unpackExample(tree);
  const { path, former } = installPack(tree, built);
  const { name, title, version } = built.pack;
  stdout.lines([
    ...(former ? [words.say("pack-removed", { path: printable(former) })] : []),
    words.say("pack-added", { title, version, path: printable(path) }),
    `  tidefall voyage ${shellOption("pack", name)}`,
  ]);
}

function remove(tree: DataTree, { operands: [name = ""], words }: Arguments): void {
  stdout.line(words.say("pack-removed", { path: printable(removePack(tree, name)) }));
}

function jsonOf({ name, pack, content }: Pick<ListedPack, "name" | "pack" | "content">): object {
  return { name, title: pack?.title || null, version: pack?.version || null, ok: content !== null };
}

function printList(tree: DataTree, { options, words }: Arguments): void {
  const packs = listPacks(tree);
  const rowOf = ({ name, pack, content }: ListedPack): string[] => [
    ...[name, pack?.title ?? "", pack?.version ?? ""],
    content ? words.say("session-deck-by", { author: pack!.author }) : words.say("pack-invalid", { name }),
  ];
  stderr.lines(misplacedContent(tree).map(({ advice }) => words.tell(advice)));
  if (options.json) stdout.line(printable(JSON.stringify(packs.map(jsonOf))));
  else
    stdout.lines([
      ...(packs.length > 0 ? columns(packs.map(rowOf), []) : [words.say("pack-none")]),
      "",
      words.say("pack-folder", { folder: printable(tree.packs) }),
    ]);
}

async function exportOwn(tree: DataTree, { operands: [folder = ""], words }: Arguments): Promise<void> {
  writeFolder(folder, (await writers()).exportedFiles(tree.content));
  stdout.line(words.say("pack-exported", { path: printable(folder) }));
}

const VERBS = {
  new: { operands: ["NAME"], run: create },
  check: { operands: ["PACK"], options: ["json"], run: check },
  build: { operands: ["PACK", "FILE"], run: build },
  add: { operands: ["FILE"], run: add },
  remove: { operands: ["NAME"], run: remove },
  list: { operands: [], options: ["json"], run: printList },
  export: { operands: ["FOLDER"], run: exportOwn },
} satisfies Record<string, Verb>;

/** `tidefall pack`. */
export async function packCommand({ operands: [typed, ...operands], ...rest }: Arguments): Promise<number> {
  const names = Object.keys(VERBS) as (keyof typeof VERBS)[];
  if (typed === undefined) throw new WrongArguments(message("pack-needs-verb"));
  const name = oneOf(message("cli-word-after", { command: "pack" }), typed, names);
  const [verb, args]: [Verb, Arguments] = [VERBS[name], { ...rest, operands }];
  allowOnly(`pack ${name}`, args, verb.options ?? [], verb.operands.length);
  if (operands.length < verb.operands.length || operands.includes(""))
    throw new WrongArguments(
      message("pack-needs-operands", { usage: ["tidefall pack", name, ...verb.operands].join(" ") }),
    );
  return (await verb.run(treeOption(args.options), args)) ?? Exit.Done;
}
