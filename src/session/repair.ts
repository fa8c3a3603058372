import { message, type Value } from "../base/message.ts";
import { type Fault, reasonOf } from "../base/result.ts";
import { withLock } from "../store/disk/lock.ts";
import { remove } from "../store/disk/write.ts";
import { checkTree, inspectTree, lockFault, type OnProgress } from "../store/recovery/inspection.ts";
import type { DataTree } from "../store/tree.ts";
import { completeFinishes } from "./finish.ts";

/** Mending one thing can bring another to light: a list that is moved aside may have bad lines. */
const MOST_PASSES = 3;

export interface Repair {
  /** What was done, and why anything failed. */
  readonly report: readonly Value[];
  /** The faults that are still there. */
  readonly left: readonly Fault[];
}

/** Mends what can be mended, then writes the results that the damage had held up. */
export function repairTree(tree: DataTree, onProgress?: OnProgress): Repair {
  const report: Value[] = [];
  const note = (news: Value): void => {
    if (!report.some((earlier) => Bun.deepEquals(earlier, news))) report.push(news);
  };
  if (lockFault(tree)) {
    remove(tree.lock);
    note(message("session-lock-replaced"));
  }
  return withLock(tree, () => {
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const cures = inspectTree(tree, onProgress).flatMap(({ mend }) => mend ?? []);
      if (cures.length === 0) break;
      for (const mend of cures) {
        try {
          note(mend());
        } catch (error) {
          note(reasonOf(error));
        }
      }
    }
    return { report: [...report, ...completeFinishes(tree)], left: checkTree(tree, onProgress) };
  });
}
