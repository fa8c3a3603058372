// An exclusive SQLite transaction serves as the lock between running copies: the system frees it when its holder dies.

import type { Database } from "bun:sqlite";
import { closeSync, openSync, truncateSync } from "node:fs";
import { message, type Value } from "../../base/message.ts";
import { Trouble } from "../../base/result.ts";
import { printable } from "../../base/text.ts";
import type { DataTree } from "../tree.ts";
import { brokenLinkAt, causeOf, errorCode, statsOf } from "./read.ts";
import { makeFolder, remove } from "./write.ts";

/** Milliseconds to wait for another copy. */
const PATIENCE = 5000;
/** For work that is not worth keeping a player waiting. */
export const LITTLE_PATIENCE = 500;

/** The lock cannot be had: another copy is `busy` with the tree, or the lock's file is not ours to open. */
export class LockUnavailable extends Trouble {
  constructor(
    path: string,
    cause: Value,
    readonly busy: boolean,
  ) {
    super(message("disk-cannot-lock", { path: printable(path), cause }));
  }
}

const held = new Set<string>();

function tryToLock(path: string): Database | null {
  // Loaded here, so that a command which writes nothing does not pay for it.
  const sqlite: typeof import("bun:sqlite") = require("bun:sqlite");
  const database = new sqlite.Database(path);
  try {
    // With the journal in memory, locking needs no room on the disk.
    database.run("PRAGMA journal_mode = MEMORY");
    database.run("BEGIN EXCLUSIVE");
    return database;
  } catch (error) {
    database.close();
    if (errorCode(error)?.startsWith("SQLITE_BUSY")) return null;
    throw error;
  }
}

function waitFor(path: string, patience: number): Database | null {
  // Opening it ourselves gives a cause in plain words where SQLite has only "unable to open".
  closeSync(openSync(path, "a"));
  // We never put anything in the file. Emptying it, unlike replacing it, leaves it the file that others lock.
  if (statsOf(path)?.size) truncateSync(path);
  const deadline = performance.now() + patience;
  for (;;) {
    const database = tryToLock(path);
    if (database || performance.now() > deadline) return database;
    Bun.sleepSync(1);
  }
}

function acquire(path: string, patience: number): Database {
  let database: Database | null;
  try {
    database = waitFor(path, patience);
  } catch (error) {
    throw new LockUnavailable(path, causeOf(error), false);
  }
  if (database) return database;
  throw new LockUnavailable(path, message("disk-lock-held"), true);
}

/** Runs `work` while no other copy changes the tree, but for its saves. It may be called again from within. */
export function withLock<T>(tree: DataTree, work: () => T, patience = PATIENCE): T {
  if (held.has(tree.lock)) return work();
  makeFolder(tree.root);
  if (statsOf(tree.lock)?.isFile() === false || brokenLinkAt(tree.lock) !== null) remove(tree.lock);
  const database = acquire(tree.lock, patience);
  held.add(tree.lock);
  try {
    return work();
  } finally {
    held.delete(tree.lock);
    database.close();
  }
}
