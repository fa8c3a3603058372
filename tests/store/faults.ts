import { spyOn } from "bun:test";
import * as fs from "node:fs";

const { writeFileSync, fsyncSync, renameSync, rmSync, mkdirSync } = fs;
const WRITES = { writeFileSync, fsyncSync, renameSync, rmSync, mkdirSync };

/**
 * Runs `work` on a disk on which the changes that `fails(n)` picks, counted from 0, end in the error `code`.
 * A failing write leaves half its bytes behind. Returns what `work` returned or threw, and how many changes it tried.
 */
export function withFaults(fails, code, work) {
  let changes = 0;
  const spies = Object.entries(WRITES).map(([name, real]) =>
    spyOn(fs, name).mockImplementation((...args) => {
      if (!fails(changes++)) return real(...args);
      if (name === "writeFileSync") real(args[0], args[1].slice(0, args[1].length / 2));
      throw Object.assign(new Error(code), { code });
    }),
  );
  try {
    return { value: work(), changes };
  } catch (error) {
    return { error, changes };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** Every change fails from one on, which leaves the disk as a kill at that instant would. */
export const death = (at) => (n) => n >= at;

export const MISHAPS = [
  ["a failure", (at) => (n) => n === at],
  ["death", death],
];

/** Calls `trial(inject)` once for each change that the work given to `inject` makes, and returns how many there are. */
export function atEveryWrite(mishap, trial) {
  for (let at = 0; ; at++) {
    let changes = 0;
    trial((work) => {
      const outcome = withFaults(mishap(at), "EIO", work);
      changes = outcome.changes;
      return outcome;
    });
    if (changes <= at) return at;
  }
}
