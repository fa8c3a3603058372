// A file that the player names may be anywhere, so what it held is kept beside it, where nothing is ever pruned.

import { constants, copyFileSync, lstatSync, realpathSync } from "node:fs";
import { extname } from "node:path";
import { errorCode } from "./read.ts";
import { attempt, sync } from "./write.ts";

/** Copies `best.replay` to the first free name of `best.1.replay`, `best.2.replay` and so on, and returns that. */
export function keepBeside(named: string): string {
  return attempt("copy", named, () => {
    const path = lstatSync(named).isSymbolicLink() ? realpathSync(named) : named;
    const extension = extname(path);
    for (let number = 1; ; number++) {
      const copy = `${path.slice(0, path.length - extension.length)}.${number}${extension}`;
      try {
        copyFileSync(path, copy, constants.COPYFILE_EXCL);
        sync(copy);
        return copy;
      } catch (error) {
        if (errorCode(error) !== "EEXIST") throw error;
      }
    }
  });
}
