// What the sections share.

import { tidefall } from "../support/binary.ts";

/** The report of `simulate`, from the compiled binary. */
export function simulate(line) {
  const { code, out, err } = tidefall(["simulate", ...line.split(" "), "--json"]);
  if (code !== 0) throw new Error(`simulate ${line} failed: ${err}`);
  return JSON.parse(out);
}

/** The processor time that `work` takes, in milliseconds, so that other programs count for less. */
export function cpuTime(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function report(what, figure, target = "") {
  console.log(`${what.padEnd(44)}${figure.padEnd(28)}${target}`.trimEnd());
}
