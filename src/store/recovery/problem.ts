import { relative } from "node:path";
import { list, message, type Value } from "../../base/message.ts";
import type { Fault } from "../../base/result.ts";
import { printable } from "../../base/text.ts";
import { setAside } from "../backups.ts";
import type { DataTree } from "../tree.ts";

/** Something wrong in the tree. Checking lists its faults; repairing calls `mend`, which says what it did. */
export interface Problem {
  readonly faults: readonly Fault[];
  /** Null for what repair must leave alone. */
  readonly mend: (() => Value) | null;
}

/** A path as it reads from the top of the tree. */
export function within(tree: DataTree, path: string): string {
  return printable(relative(tree.root, path));
}

/** The report of a change, followed by where the original is kept. */
export function withOriginal(tree: DataTree, done: Value, backup: string | null): Value {
  return backup === null
    ? done
    : list([done, message("store-original-kept", { path: within(tree, backup) })], "sentences");
}

/** A file of which nothing can be saved, so that mending is moving it to the backups. */
export function beyondRepair(tree: DataTree, path: string, faults: readonly Fault[], as: "damaged" | "stray"): Problem {
  const mend = (): Value =>
    message("store-moved", { path: within(tree, path), place: within(tree, setAside(tree, path, as)) });
  return { faults, mend };
}
