import { englishReason, type Fault } from "../base/result.ts";
import { ENGLISH } from "../base/words.ts";
import { withLock } from "../store/disk/lock.ts";
import { remove } from "../store/disk/write.ts";
import { checkTree, inspectTree, lockFault, type OnProgress } from "../store/recovery/inspection.ts";
import type { DataTree } from "../store/tree.ts";
import { completeFinishes } from "./finish.ts";

/** Mending one thing can bring another to light: a list that is moved aside may have bad lines. */
const MOST_PASSES = 3;

export interface Repair {
  /** What was done, and why anything failed. */
  readonly report: readonly string[];
  /** The faults that are still there. */
  readonly left: readonly Fault[];
}

/** Mends what can be mended, then writes the results that the damage had held up. */
export function repairTree(tree: DataTree, onProgress?: OnProgress): Repair {
  const report = new Set<string>();
  if (lockFault(tree)) {
    remove(tree.lock);
    report.add("Replaced the lock file, which holds no data.");
  }
  return withLock(tree, () => {
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const cures = inspectTree(tree, onProgress).flatMap(({ mend }) => mend ?? []);
      if (cures.length === 0) break;
      for (const mend of cures) {
        try {
          report.add(ENGLISH.tell(mend()));
        } catch (error) {
          report.add(englishReason(error));
        }
      }
    }
    return { report: [...report, ...completeFinishes(tree)], left: checkTree(tree, onProgress) };
  });
}
