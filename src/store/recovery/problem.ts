import { relative } from "node:path";
import type { Fault } from "../../base/result.ts";
import { printable } from "../../base/text.ts";
import { setAside } from "../backups.ts";
import type { DataTree } from "../tree.ts";

/** Something wrong in the tree. Checking lists its faults; repairing calls `mend`, which says what it did. */
export interface Problem {
  readonly faults: readonly Fault[];
  /** Null for what repair must leave alone. */
  readonly mend: (() => string) | null;
}

/** A path as it reads from the top of the tree. */
export function within(tree: DataTree, path: string): string {
  return printable(relative(tree.root, path));
}

/** A sentence to follow the report of a change. */
export function keptAs(tree: DataTree, backup: string | null): string {
  return backup === null ? "" : ` The original is ${within(tree, backup)}.`;
}

/** A file of which nothing can be saved, so that mending is moving it to the backups. */
export function beyondRepair(tree: DataTree, path: string, faults: readonly Fault[], as: "damaged" | "stray"): Problem {
  return { faults, mend: () => `Moved ${within(tree, path)} to ${within(tree, setAside(tree, path, as))}.` };
}
