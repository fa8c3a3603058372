// Every change to the disk goes through here.

import { closeSync, fsyncSync, mkdirSync, openSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { printable } from "../../base/text.ts";
import { causeOf, errorCode, namesIn, statsOf } from "./read.ts";

/** A file of the tree with the random number that is put after its name while it is being written. */
const TEMPORARY = /(\.(map|save|replay|score|journal|json)|^settings)\.\d{5,10}$|^\.tidefall-\d+\.tmp$/;
const RENAME_TRIES = 10;

/** Runs `change`, turning a failure into a sentence such as "Cannot write x: the disk is full." */
export function attempt<T>(verb: string, path: string, change: () => T): T {
  try {
    return change();
  } catch (error) {
    throw new Error(`Cannot ${verb} ${printable(path)}: ${causeOf(error)}.`, { cause: error });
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

function syncFolder(path: string): void {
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

function replace(path: string, content: string | Uint8Array): void {
  // The library would take a write that a full disk cut short for a whole one, so we fill its temporary file ourselves.
  patiently(() => writeFileAtomic.sync(path, "", { tmpfileCreated: (file) => writeFileSync(file, content) }));
  syncFolder(dirname(realpathSync(path)));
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

export function makeFolder(path: string): void {
  if (!statsOf(path)?.isDirectory()) attempt("create", path, () => mkdirSync(path, { recursive: true }));
}

/** Writes a file of the tree, whose folder may have gone missing. */
export function writeKept(path: string, content: string | Uint8Array): void {
  makeFolder(dirname(path));
  writeSafely(path, content);
}

export function move(from: string, to: string): void {
  makeFolder(dirname(to));
  attempt("move", from, () => patiently(() => renameSync(from, to)));
}

/** Removes a file or a whole folder. What is already gone is no failure. */
export function remove(path: string): void {
  attempt("remove", path, () => rmSync(path, { force: true, recursive: true }));
}

export function isTemporary(fileName: string): boolean {
  return TEMPORARY.test(fileName);
}

/** The temporary files in `folder`. To whoever holds the lock, they are what a killed game left behind. */
export function temporariesIn(folder: string): string[] {
  return namesIn(folder)
    .filter(isTemporary)
    .map((name) => join(folder, name));
}
