import { runCommandLine } from "./cli/dispatch.ts";

// Other threads start here too: a compiled binary has no other file that they could be given.
if (Bun.isMainThread) {
  // All output is written synchronously, so exiting at once cuts none of it off.
  process.exit(await runCommandLine(process.argv.slice(2)));
} else {
  Bun.unsafe.setJITPolicy(1);
  const { workerData } = await import("node:worker_threads");
  if (workerData === "thinker") (await import("./game/thinker.ts")).serve();
  else if (workerData === "reviewer") (await import("./game/review/threads.ts")).serve();
  else (await import("./cli/worker.ts")).serve();
}
