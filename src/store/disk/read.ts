import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  type Stats,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import { decodeText } from "../../base/decode.ts";
import { type Message, message, type Value } from "../../base/message.ts";
import { type Fault, fail, ok, type Result, reasonOf } from "../../base/result.ts";
import { printable } from "../../base/text.ts";

const CAUSES: Record<string, Message> = {
  ENOENT: message("disk-missing"),
  EACCES: message("disk-denied"),
  EPERM: message("disk-denied"),
  EISDIR: message("disk-is-folder"),
  ENOTDIR: message("disk-not-folder"),
  EEXIST: message("disk-name-taken"),
  ENOSPC: message("disk-full"),
  EDQUOT: message("disk-quota"),
  EFBIG: message("disk-file-limit"),
  EROFS: message("disk-read-only"),
  EBUSY: message("disk-busy"),
  ENAMETOOLONG: message("disk-long-name"),
  ELOOP: message("disk-link-loop"),
  EIO: message("disk-failure"),
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** A file system error in plain words. */
export function causeOf(error: unknown): Value {
  return CAUSES[errorCode(error) ?? ""] ?? reasonOf(error);
}

/** Where a link at `path` points, if nothing is there: a drive that is away, say. */
export function brokenLinkAt(path: string): string | null {
  try {
    return existsSync(path) ? null : readlinkSync(path);
  } catch {
    return null;
  }
}

/** In plain words, the broken link that `path` is or lies behind, if there is one. */
export function brokenLinkCause(path: string): Value | null {
  for (let at = path; !existsSync(at) && at !== dirname(at); at = dirname(at)) {
    const target = brokenLinkAt(at);
    if (target === null) continue;
    return at === path
      ? message("disk-broken-link", { target: printable(target) })
      : message("disk-behind-broken-link", { link: printable(at), target: printable(target) });
  }
  return null;
}

/** Whether a file is yet to be made. One behind a broken link is not absent, but out of reach. */
export function isAbsent(path: string): boolean {
  return !existsSync(path) && brokenLinkAt(path) === null;
}

/** At most the first `limit` bytes. Pipes and devices, which tell no size, are bounded too. */
export function readStart(path: string, limit: number): Uint8Array {
  const file = openSync(path, "r");
  try {
    const stats = fstatSync(file);
    const bytes = Buffer.allocUnsafe(Math.min(limit, (stats.isFile() && stats.size) || limit));
    let length = 0;
    for (let got = 1; got > 0 && length < bytes.length; length += got)
      got = readSync(file, bytes, length, bytes.length - length, null);
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

const atStart = (file: string, told: Value): Fault => ({ file, line: 1, column: 1, message: told });

const unreadable = (path: string, cause: Value): Fault => atStart(path, message("disk-unreadable", { cause }));

/** A file's bytes, with one more than `limit` if it is longer. */
export function readBytes(path: string, limit: number): Result<Uint8Array> {
  try {
    return ok(readStart(path, limit + 1));
  } catch (error) {
    return fail([unreadable(path, brokenLinkCause(path) ?? causeOf(error))]);
  }
}

/** The text of a file in any encoding that editors save, refused if it has more than `limit` bytes. */
export function textWithin(bytes: Uint8Array, limit: number, path: string): Result<string> {
  const size = limit >= 1 << 20 ? `${limit / (1 << 20)} MiB` : `${limit / 1024} KiB`;
  return bytes.length > limit ? fail([atStart(path, message("disk-too-large", { size }))]) : ok(decodeText(bytes));
}

/** Reads a file and hands its text to `parse`. */
export function readWith<T>(path: string, limit: number, parse: (text: string, file: string) => Result<T>): Result<T> {
  const bytes = readBytes(path, limit);
  const text = bytes.ok ? textWithin(bytes.value, limit, path) : bytes;
  return text.ok ? parse(text.value, path) : text;
}

/** Why a path that names no file cannot be read. */
export function missingFile(path: string): Fault {
  return unreadable(path, message(statsOf(path) ? "disk-is-folder" : "disk-missing"));
}

/** What is in a folder, sorted. A folder that is missing or cannot be read holds nothing. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

/** Null for a path that leads nowhere. */
export function statsOf(path: string): Stats | null {
  try {
    return statSync(path);
  } catch {
    return null;
  }
}

/** Why `path` cannot be used in the ways that `mode` names, or null. */
export function accessCause(path: string, mode: number): Value | null {
  try {
    accessSync(path, mode);
    return null;
  } catch (error) {
    return causeOf(error);
  }
}

export function canRead(path: string): boolean {
  return accessCause(path, constants.R_OK) === null;
}

/** The bytes of a plain file, cut after `limit`. Null for anything else. */
export function bytesAt(path: string, limit: number): Uint8Array | null {
  const read = statsOf(path)?.isFile() ? readBytes(path, limit) : null;
  return read?.ok ? read.value : null;
}

/** Whether `path` is a file with something in it, and that is not `content`. */
export function holdsOther(path: string, content: string): boolean {
  const stats = statsOf(path);
  if (!stats?.isFile() || stats.size === 0) return false;
  const bytes = Buffer.from(content);
  const found = bytesAt(path, bytes.length);
  return !found || !bytes.equals(found);
}

/** Like `readWith`, for a file of the tree. A pipe lying there would keep the game waiting for ever. */
export function readKept<T>(path: string, limit: number, parse: (text: string, file: string) => Result<T>): Result<T> {
  if (statsOf(path)?.isFIFO()) return fail([unreadable(path, message("disk-is-pipe"))]);
  return readWith(path, limit, parse);
}
