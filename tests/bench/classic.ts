// How quickly the classic duel starts, prints and refuses.

import { truncateSync } from "node:fs";
import { join } from "node:path";
import { BINARY, environment, folder } from "../support/binary.ts";
import { EXAMPLE_DECK } from "../support/duels.ts";
import { median, report } from "./measure.ts";

const STARTS = 101;
const FLOODS = 11;
const NAMES = "Ada\nBo\n";

/** From start to exit, with the output drained through a pipe. */
async function timed(command, cwd, input) {
  const start = performance.now();
  const child = Bun.spawn(command, { cwd, env: environment(cwd), stdin: Bun.file(join(cwd, input)), stdout: "pipe" });
  for await (const _chunk of child.stdout);
  if ((await child.exited) !== 0) throw new Error(`${command} failed`);
  return { ms: performance.now() - start, megabytes: child.resourceUsage().maxRSS / 1e6 };
}

async function repeated(times, cwd, input) {
  const runs = [];
  while (runs.length < times) runs.push(await timed([BINARY, EXAMPLE_DECK], cwd, input));
  const [ms, megabytes] = [median(runs.map((run) => run.ms)), Math.max(...runs.map((run) => run.megabytes))];
  return `${ms.toFixed(0)} ms, ${megabytes.toFixed(0)} MB`;
}

export default async function classic() {
  const cwd = folder({
    "empty.ts": "",
    quit: `${NAMES}quit\n`,
    states: NAMES + "state\n".repeat(20_000),
    endless: NAMES,
  });
  const empty = join(cwd, "empty");
  await Bun.build({ entrypoints: [join(cwd, "empty.ts")], compile: { outfile: empty } });

  // In turns, so that whatever else the machine does slows both alike.
  const [bare, ours] = [[], []];
  while (ours.length < STARTS) {
    bare.push((await timed([empty], cwd, "quit")).ms);
    ours.push((await timed([BINARY, EXAMPLE_DECK], cwd, "quit")).ms);
  }
  report("An empty compiled program", `${median(bare).toFixed(1)} ms`);
  const ratio = (median(ours) / median(bare)).toFixed(2);
  report("A one-board classic duel", `${median(ours).toFixed(1)} ms, ${ratio} times`, "at most 4 times");
  report("20,000 state commands", await repeated(FLOODS, cwd, "states"), "under 250 ms and 150 MB");
  truncateSync(join(cwd, "endless"), 1 << 30);
  report("A line of 1 GiB on stdin, read to its end", await repeated(3, cwd, "endless"), "under 1 s and 200 MB");
}
