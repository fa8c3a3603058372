// An exclusive SQLite transaction serves as the lock between running copies: the system frees it when its holder dies.

import type { Database } from "bun:sqlite";
import { closeSync, openSync, truncateSync } from "node:fs";
import type { DataTree } from "../tree.ts";
import { errorCode, statsOf } from "./read.ts";
import { attempt, makeFolder, remove } from "./write.ts";

/** Milliseconds to wait for another copy. */
const PATIENCE = 5000;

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

function acquire(path: string, patience: number): Database {
  // GameSetup it ourselves gives a cause in plain words where SQLite has only "unable to open".
  closeSync(openSync(path, "a"));
  // We never put anything in the file. Emptying it, unlike replacing it, leaves it the file that others lock.
  if (statsOf(path)?.size) truncateSync(path);
  const deadline = performance.now() + patience;
  for (;;) {
    const database = tryToLock(path);
    if (database) return database;
    if (performance.now() > deadline) throw new Error("another running copy of Tidefall is holding it");
    Bun.sleepSync(1);
  }
}

/** Runs `work` while no other copy of the game changes the tree. It may be called again from within. */
export function withLock<T>(tree: DataTree, work: () => T, patience = PATIENCE): T {
  if (held.has(tree.lock)) return work();
  makeFolder(tree.root);
  if (statsOf(tree.lock)?.isFile() === false) remove(tree.lock);
  const database = attempt("write to", tree.root, () => acquire(tree.lock, patience));
  held.add(tree.lock);
  try {
    return work();
  } finally {
    held.delete(tree.lock);
    database.close();
  }
}
