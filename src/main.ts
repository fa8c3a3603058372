import { runCommandLine } from "./cli/dispatch.ts";

// Other threads start here too: a compiled binary has no other file that they could be given.
if (Bun.isMainThread) {
  // All output is written synchronously, so exiting at once cuts none of it off.
  process.exit(await runCommandLine(process.argv.slice(2)));
} else {
  Bun.unsafe.setJITPolicy(1);
  const { workerData } = await import("node:worker_threads");
  (await (workerData === "thinker" ? import("./ai/thinker.ts") : import("./cli/worker.ts"))).serve();
}
