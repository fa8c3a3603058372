// Finding packs and putting them to use. Nothing here changes a file.

import { basename, dirname, join } from "node:path";
import { type Fault, type Message, message } from "../../base/message.ts";
import { fail, InvalidInput, ok, orThrow, type Result } from "../../base/result.ts";
import { suggesting } from "../../base/suggest.ts";
import { printable, quoted } from "../../base/text.ts";
import type { Content } from "../../content/content.ts";
import { type Checked, checkPacks } from "../../content/packs/check.ts";
import { MANIFEST, type Pack } from "../../content/packs/pack.ts";
import { located } from "../../content/packs/remarks.ts";
import { shippedPacks } from "../../content/packs/shipped.built.ts";
import { stampOf } from "../../content/packs/stamp.ts";
import type { PackStamp } from "../../island/setup.ts";
import { folded } from "../disk/file-names.ts";
import { missingFile, statsOf } from "../disk/read.ts";
import type { DataTree } from "../tree.ts";
import { ARCHIVE_NAME, installedAs, installedPacks } from "./names.ts";
import { faultOf, packFrom, readPack, type StoredPack } from "./read-pack.ts";

export const MOST_PACKS = 16;

/** The installed pack of that name, else the one inside the program. */
export function storedAs(tree: DataTree, name: string): Result<StoredPack> | undefined {
  const installed = installedAs(tree, name);
  if (installed) return readPack(installed.path);
  const shipped = Object.entries(shippedPacks).find(([one]) => folded(one) === folded(name));
  if (!shipped) return undefined;
  const files = Object.entries(shipped[1]).map(([path, text]) => [path, Buffer.from(text)] as const);
  return ok(packFrom(shipped[0], shipped[0], new Map(files)));
}

export function noSuchPack(tree: DataTree, typed: string): Fault["message"] {
  const names = [...installedPacks(tree).map(({ name }) => name), ...Object.keys(shippedPacks)];
  return suggesting(message("pack-unknown", { name: quoted(typed), folder: printable(tree.packs) }), typed, names);
}

/** Whether `path` is an archive, a pack's folder, or the `pack.json` in one. */
export function isPackAt(path: string): boolean {
  const stats = statsOf(path);
  if (stats?.isDirectory()) return statsOf(join(path, MANIFEST)) !== null;
  return stats !== null && (ARCHIVE_NAME.test(path) || basename(path) === MANIFEST);
}

/** What a player means by a PACK: an archive or a pack's folder that is there, else an installed pack. */
export function findPack(tree: DataTree, typed: string): Result<StoredPack> {
  if (isPackAt(typed)) return readPack(basename(typed) === MANIFEST ? dirname(typed) : typed);
  const stored = storedAs(tree, typed) ?? (statsOf(typed) && readPack(typed));
  if (stored) return stored;
  return fail([/[/\\.]/.test(typed) ? missingFile(typed) : faultOf(typed, noSuchPack(tree, typed))]);
}

/** `wanted` with the installed packs that they need. The order in which they were asked for changes nothing. */
function withNeeds(tree: DataTree, wanted: readonly Pack[], faults: Fault[]): Pack[] {
  const byName = new Map<string, Pack>();
  for (const pack of wanted) {
    const other = byName.getOrInsert(folded(pack.name), pack);
    if (!Bun.deepEquals(other.texts, pack.texts))
      faults.push(
        faultOf(pack.place, message("pack-one-name", { name: quoted(pack.name), other: printable(other.place) })),
      );
  }
  const [seen, ordered] = [new Set<Pack>(), [] as Pack[]];
  const visit = (pack: Pack): void => {
    if (seen.size === seen.add(pack).size) return;
    for (const [i, need] of pack.needs.entries()) {
      const read = byName.has(folded(need)) ? undefined : storedAs(tree, need);
      if (read?.ok) byName.set(folded(need), read.value.pack);
      const found = byName.get(folded(need));
      if (found) visit(found);
      else if (read && !read.ok) faults.push(...read.error);
      else faults.push(...located([{ pack, file: MANIFEST, at: ["needs", i], message: noSuchPack(tree, need) }]));
    }
    ordered.push(pack);
  };
  for (const name of [...byName.keys()].sort()) visit(byName.get(name)!);
  if (ordered.length > MOST_PACKS)
    faults.push(faultOf(ordered.at(-1)!.place, message("pack-many", { most: MOST_PACKS })));
  return ordered;
}

/** Checks packs together, as they would be played. */
export function checkStored(tree: DataTree, stored: readonly Result<StoredPack>[]): Checked {
  const faults = stored.flatMap((one) => (one.ok ? [] : one.error));
  const packs = withNeeds(
    tree,
    stored.flatMap((one) => (one.ok ? [one.value.pack] : [])),
    faults,
  );
  return faults.length > 0 ? { content: null, faults, warnings: [] } : checkPacks(tree.content, packs);
}

/** Makes `tree.inPlay` the game's content with these PACKs, or throws every fault of theirs. */
export function usePacks(tree: DataTree, typed: readonly string[]): Content {
  const stored = typed.map((one) => findPack(tree, one));
  const { content, faults } = typed.length > 0 ? checkStored(tree, stored) : { content: tree.content, faults: [] };
  if (!content) throw new InvalidInput(faults);
  tree.inPlay = content;
  return content;
}

const keyOf = (stamps: readonly PackStamp[]): string => stamps.map(({ name, hash }) => `${name} ${hash}`).join();

function installedContent(tree: DataTree, stamps: readonly PackStamp[]): Result<Content, Message> {
  const refuse = (how: "missing" | "differs", { name, version }: PackStamp): Result<never, Message> =>
    fail(message(`pack-${how}`, { name: quoted(name), version: printable(version) }));
  const known = stamps.map(({ name }) => storedAs(tree, name));
  const missing = stamps[known.indexOf(undefined)];
  if (missing) return refuse("missing", missing);
  const stored = known.flatMap((one) => one ?? []);
  const differs = stamps.find(
    (stamp, i) => !stored[i]!.ok || keyOf([stampOf(stored[i]!.value.pack)]) !== keyOf([stamp]),
  );
  const content = differs ? null : checkStored(tree, stored).content;
  return content ? ok(content) : refuse("differs", differs ?? stamps[0]!);
}

/** A score list asks ten times for the same packs. */
const found = new WeakMap<DataTree, Map<string, Content>>();

/** The content that a voyage was dealt from, or which of its packs is missing or differs. */
export function contentDealing(tree: DataTree, stamps: readonly PackStamp[] = []): Result<Content, Message> {
  if (stamps.length === 0) return ok(tree.content);
  const [key, known] = [keyOf(stamps), found.getOrInsert(tree, new Map())];
  if (keyOf(tree.inPlay.packed?.voyage.packs ?? []) === key) return ok(tree.inPlay);
  const content = known.has(key) ? ok(known.get(key)!) : installedContent(tree, stamps);
  if (content.ok) known.set(key, content.value);
  return content;
}

/** The pictures for a game. They are no part of the rules, so any version of a pack will do, or none. */
export function picturesFor(tree: DataTree, stamps: readonly PackStamp[] | undefined): Content["pictures"] {
  if (!stamps) return tree.inPlay.pictures;
  const exact = contentDealing(tree, stamps);
  if (exact.ok) return exact.value.pictures;
  const stored = stamps.flatMap(({ name }) => storedAs(tree, name) ?? []);
  return (checkStored(tree, stored).content ?? tree.content).pictures;
}

export interface ListedPack extends Checked {
  readonly name: string;
  /** Null for a pack inside the program. */
  readonly path: string | null;
  /** Null if it cannot be looked into. */
  readonly pack: Pack | null;
}

/** Each installed pack and then those inside the program, checked by itself. */
export function listPacks(tree: DataTree): ListedPack[] {
  const shipped = Object.keys(shippedPacks)
    .filter((name) => !installedAs(tree, name))
    .map((name): ListedPack => {
      const stored = storedAs(tree, name)!;
      return { name, path: null, ...checkStored(tree, [stored]), pack: orThrow(stored).pack };
    });
  const own = installedPacks(tree).map((installed) => {
    const stored = readPack(installed.path);
    const first = installedAs(tree, installed.name)!.path;
    const hidden = message("pack-one-name", { name: quoted(installed.name), other: printable(first) });
    const checked = checkStored(tree, [first === installed.path ? stored : fail([faultOf(installed.path, hidden)])]);
    return { ...installed, ...checked, pack: stored.ok ? stored.value.pack : null };
  });
  return [...own, ...shipped];
}
