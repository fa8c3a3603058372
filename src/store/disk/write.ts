// Every change to the disk goes through here.

import {
  closeSync,
  cpSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { message, type Value } from "../../base/message.ts";
import { Trouble } from "../../base/result.ts";
import { printable } from "../../base/text.ts";
import { brokenLinkAt, brokenLinkCause, bytesAt, causeOf, errorCode, namesIn, statsOf } from "./read.ts";

/** A file of the tree with the random number that is put after its name while it is being written. */
const TEMPORARY = /(\.(map|save|replay|score|journal|json)|^settings)\.\d{5,10}$|^\.tidefall-\d+\.tmp$/;
const RENAME_TRIES = 10;
/** What the system answers when a folder is not ours to write to. A full disk is not among them. */
const FORBIDDEN = ["EACCES", "EPERM", "EROFS"];

type Verb = "read" | "write" | "create" | "move" | "remove" | "back-up" | "copy";

function cannot(verb: Verb, path: string, cause: Value): Trouble {
  return new Trouble(message(`disk-cannot-${verb}`, { path: printable(path), cause }));
}

/** Runs `change`, turning a failure into a sentence such as "Cannot write x: the disk is full." */
export function attempt<T>(verb: Verb, path: string, change: () => T): T {
  try {
    return change();
  } catch (error) {
    throw cannot(verb, path, brokenLinkCause(path) ?? causeOf(error));
  }
}

/** On Windows a virus scanner or indexer holds a fresh file for a moment. */
function patiently(change: () => void): void {
  for (let tries = 1; ; tries++) {
    try {
      change();
      return;
    } catch (error) {
      const held = process.platform === "win32" && ["EPERM", "EACCES", "EBUSY"].includes(errorCode(error) ?? "");
      if (!held || tries === RENAME_TRIES) throw error;
      Bun.sleepSync(10 * tries);
    }
  }
}

export function sync(path: string): void {
  try {
    const descriptor = openSync(path, "r");
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch {
    // Windows and some network disks cannot sync a folder. The file is in place all the same.
  }
}

const randomDigits = (): string => String(crypto.getRandomValues(new Uint32Array(1))).padStart(10, "0");

function freshTemporary(folder: string): string {
  return join(folder, `.tidefall-${randomDigits()}.tmp`);
}

function inherit(descriptor: number, { mode, uid, gid }: Stats): void {
  try {
    fchmodSync(descriptor, mode);
    fchownSync(descriptor, uid, gid);
  } catch {
    // Only root may give a file away, and some disks know neither modes nor owners.
  }
}

function create(path: string, content: string | Uint8Array, replaced: Stats | undefined): void {
  const descriptor = openSync(path, "wx", replaced?.mode);
  try {
    writeFileSync(descriptor, content);
    if (replaced) inherit(descriptor, replaced);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Writes a temporary file and renames it. It must not listen for signals in order to tidy up, as the libraries for
 * this do: a signal that comes while synchronous code has a listener is lost when the listener is taken away.
 */
function replace(path: string, content: string | Uint8Array, beforeRename?: (temporary: string) => void): void {
  const replaced = statsOf(path) ?? undefined;
  const target = replaced ? realpathSync(path) : path;
  patiently(() => {
    // Rivals find each other's by its name. Any other is hidden, as it may be left outside the tree, where nobody sweeps.
    const temporary = beforeRename ? `${target}.${randomDigits()}` : freshTemporary(dirname(target));
    try {
      create(temporary, content, replaced);
      beforeRename?.(temporary);
      renameSync(temporary, target);
    } catch (error) {
      rmSync(temporary, { force: true });
      throw error;
    }
  });
  sync(dirname(target));
}

/** Killed at any instant, this leaves the file with its old content or its new. The folder must exist. */
export function writeSafely(path: string, content: string | Uint8Array): void {
  attempt("write", path, () => {
    const existing = statsOf(path);
    // Renaming onto a device or a pipe would replace it rather than write to it.
    if (existing && !existing.isFile()) writeFileSync(path, content);
    else replace(path, content);
  });
}

/** Writes a new file, as `stem.1`, `stem.2` and so on if its name is taken. It does not wait for the disk. */
export function writeBeside(stem: string, extension: string, content: string): void {
  attempt("write", stem + extension, () => {
    for (let number = 0; ; number++) {
      const path = `${stem}${number > 0 ? `.${number}` : ""}${extension}`;
      try {
        writeFileSync(path, content, { flag: "wx" });
        return;
      } catch (error) {
        if (errorCode(error) === "EEXIST") continue;
        // A full disk leaves the start of the file.
        if (errorCode(error) === "ENOSPC") rmSync(path, { force: true });
        throw error;
      }
    }
  });
}

export function makeFolder(path: string): void {
  if (!statsOf(path)?.isDirectory()) attempt("create", path, () => mkdirSync(path, { recursive: true }));
}

/** Makes way for a file of the tree: its folder may have gone missing, and a broken link must not be replaced. */
function prepare(path: string): void {
  makeFolder(dirname(path));
  const away = brokenLinkAt(path) !== null && brokenLinkCause(path);
  if (away) throw cannot("write", path, away);
}

/** Writes a file of the tree, unless it would be larger than the `limit` of its reader. */
export function writeKept(path: string, content: string | Uint8Array, limit = Number.POSITIVE_INFINITY): void {
  if (Buffer.byteLength(content) > limit) throw cannot("write", path, message("disk-outgrown"));
  prepare(path);
  writeSafely(path, content);
}

class Overtaken extends Error {}

/** Takes away the temporary files of others who are writing the same file, so that their renames fail. */
function overtake(temporary: string): void {
  const [folder, start] = [dirname(temporary), basename(temporary).replace(/\d+$/, "")];
  for (const name of namesIn(folder).filter((other) => other.startsWith(start) && isTemporary(other))) {
    if (name !== basename(temporary)) renameSync(join(folder, name), freshTemporary(folder));
  }
}

/**
 * Writes a file of the tree without the lock, if it still holds `expected`, or is absent. Returns whether it did.
 * Of several copies that try at once at most one succeeds, and none waits for another, not even a suspended one.
 */
export function writeIfUnchanged(path: string, expected: Uint8Array | null, content: string | Uint8Array): boolean {
  prepare(path);
  return attempt("write", path, () => {
    try {
      replace(path, content, (temporary) => {
        overtake(temporary);
        const found = bytesAt(path, expected?.length ?? 0);
        if (found && !(expected && Buffer.compare(found, expected) === 0)) throw new Overtaken();
      });
      return true;
    } catch (error) {
      // Our own temporary file may have been overtaken, or swept by a copy that was starting.
      if (error instanceof Overtaken || errorCode(error) === "ENOENT") return false;
      throw error;
    }
  });
}

/** Calls `write` until it gets its `writeIfUnchanged` through. */
export function untilWritten(path: string, write: () => boolean): void {
  for (let tries = 0; tries < RENAME_TRIES; tries++) {
    if (write()) return;
    Bun.sleepSync(Math.random() * 2 ** tries);
  }
  throw cannot("write", path, message("disk-contested"));
}

/** Writes a small note in place and does not wait for the disk. Only for what the game can do without. */
export function writeNote(path: string, content: string): void {
  makeFolder(dirname(path));
  attempt("write", path, () => writeFileSync(path, content));
}

/** Found by trying, as Windows says yes to any question about a folder, whatever its access list allows. */
export function forbidsWriting(folder: string): boolean {
  const probe = freshTemporary(folder);
  try {
    writeFileSync(probe, "");
    rmSync(probe, { force: true });
    return false;
  } catch (error) {
    return FORBIDDEN.includes(errorCode(error) ?? "");
  }
}

export function move(from: string, to: string): void {
  makeFolder(dirname(to));
  attempt("move", from, () => {
    try {
      patiently(() => renameSync(from, to));
    } catch (error) {
      if (errorCode(error) !== "EXDEV") throw error;
      cpSync(from, to, { recursive: true, verbatimSymlinks: true });
      for (const copied of [to, dirname(to)]) sync(copied);
      rmSync(from, { recursive: true });
    }
  });
}

/** Removes a file or a whole folder. What is already gone is no failure. */
export function remove(path: string): void {
  attempt("remove", path, () => rmSync(path, { force: true, recursive: true }));
}

export function isTemporary(fileName: string): boolean {
  return TEMPORARY.test(fileName);
}

/** The temporary files in `folder`. A killed game left them, or `writeIfUnchanged` is at work and will try again. */
export function temporariesIn(folder: string): string[] {
  return namesIn(folder)
    .filter(isTemporary)
    .map((name) => join(folder, name));
}
