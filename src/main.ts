import { runCommandLine } from "./cli/dispatch.ts";

// The simulator's threads start here too: a compiled binary has no other file that they could be given.
if (Bun.isMainThread) process.exitCode = await runCommandLine(process.argv.slice(2));
else {
  Bun.unsafe.setJITPolicy(1);
  (await import("./ai/simulator/worker.ts")).serve();
}
