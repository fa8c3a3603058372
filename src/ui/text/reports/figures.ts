// The pieces that simulation reports are made of. They draw without colour, within 80 columns.

import type { StartName } from "../../../ai/simulator/balance.ts";
import type { JobResult } from "../../../ai/simulator/pool.ts";
import type { Estimate } from "../../../ai/simulator/statistics.ts";
import { message } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";

const MOST_BARS = 14;
const LONGEST_BAR = 48;

/** "12,345". */
export function grouped(words: Words, amount: number): string {
  return words.say("figure-whole", { amount });
}

/** "57.4". */
export function decimal(words: Words, amount: number): string {
  return words.say("figure-decimal", { amount: Number(amount.toFixed(1)) });
}

export function percent(words: Words, share: number): string {
  return words.say("figure-percent", { amount: decimal(words, 100 * share) });
}

/** " 57.4%  (56.0% to 58.8%)". */
export function rateText(words: Words, { value, low, high }: Estimate): string {
  return `${percent(words, value).padStart(6)}  (${words.say("figure-range", { low: percent(words, low), high: percent(words, high) })})`;
}

/** "5,000 duels in 3.1 s on 2 threads, seed 7", after a notice if the run was cut short. */
export function runLines(
  words: Words,
  outcome: Omit<JobResult, "tally">,
  kind: "duels" | "runs" | "voyages",
  seed: number,
  start?: StartName,
): string[] {
  const { games, seconds, threads, interrupted } = outcome;
  const played = message(`report-${kind}`, { games });
  const effort = words.say("report-effort", { played, seconds: decimal(words, seconds), threads, seed });
  return [
    ...(interrupted ? [words.say("report-interrupted")] : []),
    words.list([effort, start ? message("report-start", { start }) : ""], "commas"),
  ];
}

/** A bar for each value, or each range of values. `counts` rises by value. A thin upper tail shares one bar. */
export function histogram(words: Words, counts: readonly (readonly [value: number, times: number])[]): string[] {
  const timesIn = (from: number, to: number): number =>
    counts.reduce((sum, [value, times]) => (value >= from && value <= to ? sum + times : sum), 0);
  const least = counts[0]![0];
  const most = counts.at(-1)![0];
  const total = timesIn(least, most);
  const tail = counts.findLast(([value]) => timesIn(value, most) >= total / 200)![0];
  const step = Math.ceil((tail - least + 1) / MOST_BARS);
  const bars: { label: string; times: number }[] = [];
  for (let from = least; from <= tail; from += step) {
    const to = from + step > tail ? most : from + step - 1;
    bars.push({ label: to === from ? `${from}` : `${from}-${to}`, times: timesIn(from, to) });
  }
  const tallest = Math.max(...bars.map(({ times }) => times));
  const labels = Math.max(...bars.map(({ label }) => label.length));
  return bars.map(({ label, times }) => {
    const bar = "#".repeat(Math.ceil((LONGEST_BAR * times) / tallest));
    return `  ${label.padStart(labels)}  ${percent(words, times / total).padStart(6)}  ${bar}`.trimEnd();
  });
}
