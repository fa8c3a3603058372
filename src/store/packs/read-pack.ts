// A pack from the disk, where it is a folder or an archive.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type Fault, message, type Value } from "../../base/message.ts";
import { fail, ok, type Result } from "../../base/result.ts";
import { LITTER, MANIFEST, type Pack, pathIn } from "../../content/packs/pack.ts";
import { parsePack } from "../../content/packs/parse-pack.ts";
import { causeOf, readBytes, statsOf, textWithin } from "../disk/read.ts";
import { parseArchive } from "./archive.ts";
import { ARCHIVE_BYTES, excessOf, FILE_BYTES, type PackFiles } from "./limits.ts";
import { packNameOf } from "./names.ts";

export const faultOf = (file: string, why: Value): Fault => ({ file, line: 1, column: 1, message: why });

function folderFiles(folder: string): Result<PackFiles> {
  const files = new Map<string, Uint8Array>();
  const waiting = [""];
  let bytes = 0;
  for (const path of waiting) {
    const file = join(folder, path);
    const stats = statsOf(file);
    bytes += stats?.isFile() ? stats.size : 0;
    const excess = excessOf(waiting.length - 1, bytes);
    if (excess) return fail([faultOf(folder, statsOf(join(folder, MANIFEST)) ? excess : message("pack-no-manifest"))]);
    if (stats?.isDirectory()) {
      try {
        const names = readdirSync(file).filter((name) => !LITTER.test(name));
        for (const name of names) waiting.push(path ? `${path}/${name}` : name);
      } catch (error) {
        return fail([faultOf(file, message("disk-unreadable", { cause: causeOf(error) }))]);
      }
    } else {
      const read = plainFile(file, stats?.size ?? 0);
      if (!read.ok) return read;
      files.set(path, read.value);
    }
  }
  return ok(files);
}

/** A pipe or a device would keep the game waiting. */
function plainFile(path: string, limit: number): Result<Uint8Array> {
  const isOdd = statsOf(path)?.isFile() === false;
  return isOdd
    ? fail([faultOf(path, message("disk-unreadable", { cause: message("disk-is-pipe") }))])
    : readBytes(path, limit);
}

function archiveFiles(file: string): Result<PackFiles> {
  const bytes = plainFile(file, ARCHIVE_BYTES);
  if (!bytes.ok) return bytes;
  const files = parseArchive(bytes.value);
  return files.ok ? files : fail([faultOf(file, files.error)]);
}

export interface StoredPack {
  readonly pack: Pack;
  readonly files: PackFiles;
}

/** A pack's files, unparsed, and the place that their paths start from. */
export function filesAt(path: string): Result<{ readonly place: string; readonly files: PackFiles }> {
  const read = statsOf(path)?.isDirectory() ? folderFiles(path) : archiveFiles(path);
  if (!read.ok) return read;
  // Zipping or unzipping a folder often puts one more round it.
  const paths = [...read.value.keys()].sort();
  const [wrapper = ""] = /^[^/]+\//.exec(paths[0] ?? "") ?? [];
  const isWrapped = read.value.has(wrapper + MANIFEST) && paths.every((one) => one.startsWith(wrapper));
  const inner = isWrapped ? wrapper : "";
  const files = new Map(paths.map((one) => [one.slice(inner.length), read.value.get(one)!]));
  const place = join(path, inner).replace(/(?<=.)[/\\]$/, "");
  return ok({ place, files });
}

export function packFrom(name: string, place: string, files: PackFiles): StoredPack {
  const texts = [...files].map(
    ([one, bytes]) => [one, () => textWithin(bytes, FILE_BYTES, pathIn({ place }, one))] as const,
  );
  return { pack: parsePack(name, place, new Map(texts)), files };
}

/** Fails only if the pack cannot be looked into. Any other fault is in `pack.faults`. */
export function readPack(path: string): Result<StoredPack> {
  const read = filesAt(path);
  return read.ok ? ok(packFrom(packNameOf(path), read.value.place, read.value.files)) : read;
}
