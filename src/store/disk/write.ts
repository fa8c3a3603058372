// Every change to the disk goes through here.

import { closeSync, fsyncSync, mkdirSync, openSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { printable } from "../../base/text.ts";
import { causeOf, errorCode, namesIn, statsOf } from "./read.ts";

const TEMPORARY = /^\.tidefall-([1-9]\d*)\.tmp$/;
/** No write takes this many milliseconds, so an older temporary file is stale even if its process id is in use again. */
const LONGEST_WRITE = 60 * 60 * 1000;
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
function renamePatiently(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      const held = process.platform === "win32" && ["EPERM", "EACCES", "EBUSY"].includes(errorCode(error) ?? "");
      if (!held || tries === RENAME_TRIES) throw error;
      Bun.sleepSync(10 * tries);
    }
  }
}

function withOpen(path: string, flags: string, use: (descriptor: number) => void): void {
  const descriptor = openSync(path, flags);
  try {
    use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function replace(path: string, content: string | Uint8Array): void {
  const temporary = join(dirname(path), `.tidefall-${process.pid}.tmp`);
  try {
    withOpen(temporary, "w", (descriptor) => {
      writeFileSync(descriptor, content);
      fsyncSync(descriptor);
    });
    renamePatiently(temporary, path);
  } catch (error) {
    if (statsOf(temporary)) rmSync(temporary);
    throw error;
  }
  try {
    withOpen(dirname(path), "r", fsyncSync);
  } catch {
    // Windows and some network disks cannot sync a folder. The file is in place all the same.
  }
}

/** Killed at any instant, this leaves the file with its old content or its new. The folder must exist. */
export function writeSafely(path: string, content: string | Uint8Array): void {
  attempt("write", path, () => {
    const existing = statsOf(path);
    // Renaming onto a device, a pipe or a link would replace it rather than write to it.
    if (existing && !existing.isFile()) writeFileSync(path, content);
    else replace(existing ? realpathSync(path) : path, content);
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
  attempt("move", from, () => renamePatiently(from, to));
}

/** Removes a file or a whole folder. What is already gone is no failure. */
export function remove(path: string): void {
  attempt("remove", path, () => rmSync(path, { force: true, recursive: true }));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

export function isTemporary(fileName: string): boolean {
  return TEMPORARY.test(fileName);
}

/** The temporary files in `folder` that a killed game left behind. */
export function leftoversIn(folder: string): string[] {
  return namesIn(folder)
    .filter(isTemporary)
    .flatMap((name) => {
      const pid = Number(TEMPORARY.exec(name)![1]);
      const path = join(folder, name);
      const age = Date.now() - (statsOf(path)?.mtimeMs ?? Date.now());
      return pid === process.pid || !isRunning(pid) || age > LONGEST_WRITE ? [path] : [];
    });
}
