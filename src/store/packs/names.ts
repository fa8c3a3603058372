// What packs are called on the disk, and which are installed. Nothing here opens a file.

import { basename, join, resolve } from "node:path";
import { characters } from "../../base/text.ts";
import { LITTER } from "../../content/packs/pack.ts";
import { folded, stemsOf } from "../disk/file-names.ts";
import { namesIn, statsOf } from "../disk/read.ts";
import type { DataTree } from "../tree.ts";

export const EXTENSION = ".tidepack";
export const LONGEST_PACK_NAME = 32;
/** A browser numbers a second download, and a mail program may want ".zip". */
export const ARCHIVE_NAME = /(?: ?\(\d+\))?\.(?:tidepack(?:\.zip)?|zip)$/i;

/** A pack is called after its folder or its file. */
export function packNameOf(path: string): string {
  const stem = basename(resolve(path)).replace(ARCHIVE_NAME, "").normalize();
  const name = stem.replace(/[^\p{L}\p{N}_-]+/gu, "-").replace(/^-+|-+$/g, "");
  return characters(name).slice(0, LONGEST_PACK_NAME).join("") || "pack";
}

/** Whether a folder can have this name on every system, and its pack would be called by it. */
export function isPackName(name: string): boolean {
  return packNameOf(name) === name.normalize() && stemsOf(name)[0] === name.normalize();
}

export interface Installed {
  readonly name: string;
  readonly path: string;
}

/** The folders and archives in `config/packs/`, unread. Of two with one name, the first is the one that is found. */
export function installedPacks({ packs }: DataTree): Installed[] {
  return namesIn(packs)
    .filter((name) => !LITTER.test(name) && (ARCHIVE_NAME.test(name) || statsOf(join(packs, name))?.isDirectory()))
    .map((name) => ({ name: packNameOf(name), path: join(packs, name) }));
}

export function installedAs(tree: DataTree, name: string): Installed | undefined {
  const wanted = folded(name.replace(ARCHIVE_NAME, ""));
  return installedPacks(tree).find((one) => [one.name, basename(one.path)].map(folded).includes(wanted));
}
