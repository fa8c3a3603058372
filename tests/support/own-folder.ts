import { constants, copyFileSync, existsSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { BINARY, environment, folder } from "./binary.ts";

let home = "";

/** A folder that holds only the binary, as after a download. There is one such copy, so tests take turns with it. */
export function ownFolder() {
  if (!existsSync(home)) {
    home = realpathSync(folder());
    copyFileSync(BINARY, join(home, "tidefall"), constants.COPYFILE_FICLONE);
  }
  for (const name of readdirSync(home)) if (name !== "tidefall") rmSync(join(home, name), { recursive: true });
  const [cwd, binary, env] = [home, join(home, "tidefall"), { TIDEFALL_DATA: undefined }];
  const run = (args, input = "") => {
    const done = Bun.spawnSync([binary, ...args], { cwd, env: environment(cwd, env), stdin: Buffer.from(input) });
    return { code: done.exitCode, out: done.stdout.toString(), err: done.stderr.toString() };
  };
  return { cwd, binary, env, run };
}
