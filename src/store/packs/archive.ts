// A pack as one zip file. It is only ever unpacked in memory.

import { message, type Value } from "../../base/message.ts";
import { fail, ok, type Result, Trouble } from "../../base/result.ts";
import { quoted } from "../../base/text.ts";
import { LITTER } from "../../content/packs/pack.ts";
import { ARCHIVE_BYTES, excessOf, type PackFiles } from "./limits.ts";

/** Unpacks to at most about 4 MB, so the limit is checked often enough. */
const CHUNK = 4096;
/** Any fixed time makes the same files give the same archive. A zip holds it as local time. */
const WRITTEN = new Date(2000, 0, 1);
const OUTSIDE = /^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i;

/** Only a start that reads an archive pays for loading it. */
const fflate = (): typeof import("fflate") => require("fflate");

function refuseIf(why: Value | null): void {
  if (why) throw new Trouble(why);
}

/** Windows' own zip writes backslashes. */
function pathOf(name: string): string {
  const path = name.replaceAll("\\", "/");
  refuseIf(OUTSIDE.test(path) ? message("pack-outside", { path: quoted(name) }) : null);
  return path.replace(/^(\.\/)+/, "");
}

/** What the archive's directory says that it holds: the size of each file by its path. */
function listing(archive: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  let [files, bytes] = [0, 0];
  fflate().unzipSync(archive, {
    filter({ name, originalSize }) {
      const path = pathOf(name);
      bytes += originalSize;
      refuseIf(
        excessOf(++files, bytes) ?? (sizes.has(path) ? message("pack-file-twice", { path: quoted(path) }) : null),
      );
      sizes.set(path, originalSize);
      return false;
    },
  });
  return sizes;
}

/** The directory may lie, so each file is held to its size as it comes. */
function unpacked(archive: Uint8Array, sizes: Map<string, number>): Map<string, Uint8Array> {
  const { Unzip, UnzipInflate } = fflate();
  const files = new Map<string, Uint8Array>();
  const unzip = new Unzip((file) => {
    const path = pathOf(file.name);
    const bytes = new Uint8Array(sizes.get(path) ?? 0);
    let length = 0;
    if (!sizes.delete(path)) throw new Error("not in the directory");
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      bytes.set(chunk, length);
      length += chunk.length;
      if (isLast && length === bytes.length) files.set(path, bytes);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < archive.length; at += CHUNK)
    unzip.push(archive.subarray(at, at + CHUNK), at + CHUNK >= archive.length);
  return files;
}

export function parseArchive(archive: Uint8Array): Result<PackFiles, Value> {
  if (archive.length > ARCHIVE_BYTES) return fail(message("pack-large-archive", { mebibytes: ARCHIVE_BYTES >> 20 }));
  try {
    const sizes = listing(archive);
    const files = unpacked(archive, new Map(sizes));
    if (files.size < sizes.size) return fail(message("pack-no-archive"));
    return ok(new Map([...files].filter(([path]) => !/(^|\/)$/.test(path) && !LITTER.test(path))));
  } catch (error) {
    return fail(error instanceof Trouble ? error.told : message("pack-no-archive"));
  }
}

export function makeArchive(files: PackFiles): Uint8Array {
  return fflate().zipSync(Object.fromEntries(files), { level: 9, mtime: WRITTEN });
}
