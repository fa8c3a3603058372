// Writing, installing and removing packs.

import { dirname, join, resolve } from "node:path";
import { type Fault, message } from "../../base/message.ts";
import { InvalidInput, type Result, Trouble } from "../../base/result.ts";
import { UnknownName } from "../../base/suggest.ts";
import { printable } from "../../base/text.ts";
import type { Pack } from "../../content/packs/pack.ts";
import { setAside } from "../backups.ts";
import { stemsOf } from "../disk/file-names.ts";
import { withLock } from "../disk/lock.ts";
import { namesIn, statsOf } from "../disk/read.ts";
import { makeFolder, writeKept } from "../disk/write.ts";
import type { DataTree } from "../tree.ts";
import { makeArchive, parseArchive } from "./archive.ts";
import { examinePack } from "./examine.ts";
import { noSuchPack, storedAs } from "./library.ts";
import { EXTENSION, installedAs } from "./names.ts";
import { faultOf, type StoredPack } from "./read-pack.ts";

/** Writes `files` into a folder that is new or empty. */
export function writeFolder(folder: string, files: Readonly<Record<string, string>>): void {
  if (statsOf(folder)?.isDirectory() === false || namesIn(folder).length > 0)
    throw new Trouble(message("pack-folder-taken", { path: printable(folder) }));
  for (const [path, text] of Object.entries(files)) writeKept(join(folder, path), text);
}

export interface Built {
  readonly pack: Pack;
  readonly archive: Uint8Array;
  readonly warnings: readonly Fault[];
}

/** The archive of a pack, which must have no fault. */
export function buildPack(tree: DataTree, stored: Result<StoredPack>): Built {
  const { faults, warnings } = examinePack(tree, stored);
  if (faults.length > 0 || !stored.ok) throw new InvalidInput(faults);
  const { pack, files } = stored.value;
  const archive = makeArchive(files);
  const readBack = parseArchive(archive);
  if (!readBack.ok) throw new InvalidInput([faultOf(pack.place, readBack.error)]);
  return { pack, archive, warnings };
}

/** Installs a pack as its archive. One of its name goes to the backups first: `former` says where. */
export function installPack(tree: DataTree, { pack, archive }: Built): { path: string; former: string | null } {
  return withLock(tree, () => {
    const other = installedAs(tree, pack.name);
    const isItself = other && [pack.place, dirname(pack.place)].some((one) => resolve(one) === resolve(other.path));
    if (isItself) return { path: other.path, former: null };
    const path = join(tree.packs, stemsOf(pack.name)[0] + EXTENSION);
    makeFolder(tree.packs);
    const former = other ? setAside(tree, other.path, "removed") : null;
    writeKept(path, archive);
    return { path, former };
  });
}

/** Moves an installed pack to the backups, and returns where it went. */
export function removePack(tree: DataTree, name: string): string {
  const installed = installedAs(tree, name);
  if (!installed)
    throw new UnknownName(
      storedAs(tree, name) ? message("shelf-built-in", { name: printable(name) }) : noSuchPack(tree, name),
    );
  return setAside(tree, installed.path, "removed");
}
