// Saves and replays as the menus list them, by their headers.

import { type Fault, ok, type Result } from "../base/result.ts";
import { HEADER_BYTES, type Header, parseHeader } from "../record/record.ts";
import { isAutomatic } from "./disk/file-names.ts";
import type { NamedFile } from "./disk/folder.ts";
import { readKept, readStart, statsOf } from "./disk/read.ts";
import { newestFirst } from "./history.ts";
import type { DataTree } from "./tree.ts";

/** A save or replay as a list shows it: with its header, or with why it has none. */
export interface Listed {
  readonly name: string;
  readonly path: string;
  /** Named by the game, not by the player. */
  readonly automatic: boolean;
  readonly header: Header | null;
  readonly fault: Fault | null;
}

function readHeader(path: string): Result<Header> {
  try {
    const header = statsOf(path)?.isFile() && parseHeader(new TextDecoder().decode(readStart(path, HEADER_BYTES)));
    if (header) return ok(header);
  } catch {
    // Reading all of it names the cause.
  }
  const { parseRecord, RECORD_BYTES } = require("../record/format.ts") as typeof import("../record/format.ts");
  const parsed = readKept(path, RECORD_BYTES, parseRecord);
  if (!parsed.ok) return parsed;
  const { setup, checksums, actions, ...header } = parsed.value.record;
  return ok(header);
}

function listedOf({ name, stem, path }: NamedFile): Listed {
  const read = readHeader(path);
  const [header, fault] = read.ok ? [read.value, null] : [null, read.error[0]!];
  return { name, path, automatic: isAutomatic(stem), header, fault };
}

/** Newest first, and last whatever cannot be read. */
export function scoreListOf(tree: DataTree, files: readonly NamedFile[]): Listed[] {
  const all = newestFirst(tree, files.map(listedOf), ({ header }) => (header ? Date.parse(header.updated) : 0));
  return all.sort((a, b) => Number(!a.header) - Number(!b.header));
}

export function listSaves(tree: DataTree): Listed[] {
  return scoreListOf(tree, tree.saves.files());
}

export function listReplays(tree: DataTree): Listed[] {
  return scoreListOf(tree, tree.replays.files());
}

/** The game to continue: the autosave that a person wrote last. Only that one file is opened. */
export function latestSave(tree: DataTree): Listed | null {
  for (const file of newestFirst(tree, tree.saves.automatic(), ({ path }) => statsOf(path)?.mtimeMs ?? 0)) {
    const listed = listedOf(file);
    if (listed.header && !listed.header.autoplayed) return listed;
  }
  return null;
}
