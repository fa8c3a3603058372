import { mkdirSync, mkdtempSync, readFileSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dir, "../..");
/** `npm test` compiles it first. */
export const BINARY = resolve(ROOT, process.env.TIDEFALL_BINARY ?? "dist/tidefall");

/** The game waits for the disk at every save, so memory is preferred where it has room and programs may run from it. */
function quickestPlace() {
  const mount = process.platform === "linux" && readFileSync("/proc/mounts", "utf8").match(/ \/dev\/shm tmpfs rw.*/g);
  if (!mount || mount.at(-1).includes("noexec")) return tmpdir();
  const { bavail, bsize } = statfsSync("/dev/shm");
  return bavail * bsize > 1 << 30 ? "/dev/shm" : tmpdir();
}

const scratch = mkdtempSync(join(quickestPlace(), "tidefall-test-"));
export const removeScratch = () => rmSync(scratch, { recursive: true, force: true });
process.on("exit", removeScratch);

/** A new folder holding `files`, given as `{ "relative/path": content }`. It is removed when the tests end. */
export function folder(files = {}) {
  const path = mkdtempSync(join(scratch, "case-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  }
  return path;
}

/** An environment that owes nothing to the machine, with the data tree in `cwd/data`. No host listens beyond it. */
export function environment(cwd, env = {}) {
  return {
    PATH: "/nonexistent",
    HOME: cwd,
    TERM: "xterm-256color",
    TIDEFALL_DATA: join(cwd, "data"),
    TIDEFALL_BIND: "127.0.0.1",
    ...env,
  };
}

/** Runs the compiled binary to its end, without a terminal. */
export function tidefall(args, { input = "", cwd = folder(), env = {} } = {}) {
  const done = Bun.spawnSync([BINARY, ...args], { cwd, env: environment(cwd, env), stdin: Buffer.from(input) });
  return { code: done.exitCode, out: done.stdout.toString(), err: done.stderr.toString(), cwd };
}
