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

let scratch = "";

export function removeScratch() {
  if (scratch) rmSync(scratch, { recursive: true, force: true });
  scratch = "";
}
process.on("exit", removeScratch);

/** A new folder holding `files`, given as `{ "relative/path": content }`. It may not outlast the test file. */
export function folder(files = {}) {
  scratch ||= mkdtempSync(join(quickestPlace(), "tidefall-test-"));
  const path = mkdtempSync(join(scratch, "case-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  }
  return path;
}

/** Most runs in a test end before the JIT has repaid its work, so it is told to compile later, and less. */
const BRIEF_RUN = {
  BUN_JSC_useFTLJIT: "0",
  BUN_JSC_maximumInliningDepth: "2",
  BUN_JSC_thresholdForJITAfterWarmUp: "3000",
  BUN_JSC_thresholdForJITSoon: "600",
  BUN_JSC_thresholdForOptimizeAfterWarmUp: "15000",
  BUN_JSC_thresholdForOptimizeAfterLongWarmUp: "15000",
  BUN_JSC_thresholdForOptimizeSoon: "15000",
  BUN_JSC_largeHeapSize: `${64 << 20}`,
};

/** An `env` that gives the binary the JIT that players have. */
export const UNTUNED = Object.fromEntries(Object.keys(BRIEF_RUN).map((name) => [name, undefined]));

let tuning = {};

/** For tests only: a benchmark measures the binary as it is. */
export function tuneForBriefRuns() {
  tuning = BRIEF_RUN;
}

/** An environment that owes nothing to the machine, with the data tree in `cwd/data`. No host listens beyond it. */
export function environment(cwd, env = {}) {
  return {
    PATH: "/nonexistent",
    HOME: cwd,
    TERM: "xterm-256color",
    TIDEFALL_DATA: join(cwd, "data"),
    TIDEFALL_BIND: "127.0.0.1",
    ...tuning,
    ...env,
  };
}

/** Runs the compiled binary to its end, without a terminal. */
export function tidefall(args, { input = "", cwd = folder(), env = {} } = {}) {
  const done = Bun.spawnSync([BINARY, ...args], { cwd, env: environment(cwd, env), stdin: Buffer.from(input) });
  return { code: done.exitCode, out: done.stdout.toString(), err: done.stderr.toString(), cwd };
}
