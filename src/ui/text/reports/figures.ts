// The pieces that simulation reports are made of. They draw in ASCII, without colour, within 80 columns.

import type { JobResult } from "../../../ai/simulator/pool.ts";
import type { Estimate } from "../../../ai/simulator/statistics.ts";
import { count } from "../../../base/text.ts";

const MOST_BARS = 14;
const LONGEST_BAR = 48;

/** "12,345". */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** " 57.4%  (56.0% to 58.8%)". */
export function rateText({ value, low, high }: Estimate): string {
  return `${percent(value).padStart(6)}  (${percent(low)} to ${percent(high)})`;
}

/** "5,000 duels in 3.1 s on 2 threads, seed 7", after a notice if the run was cut short. */
export function runLines(outcome: Omit<JobResult, "tally">, noun: string, seed: number): string[] {
  const { games, seconds, threads, interrupted } = outcome;
  const played = `${grouped(games)} ${games === 1 ? noun : `${noun}s`}`;
  return [
    ...(interrupted ? ["Interrupted: these are the results so far."] : []),
    `${played} in ${seconds.toFixed(1)} s on ${count(threads, "thread")}, seed ${seed}`,
  ];
}

/** A bar for each value, or each range of values. `counts` rises by value. A thin upper tail shares one bar. */
export function histogram(counts: readonly (readonly [value: number, times: number])[]): string[] {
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
    return `  ${label.padStart(labels)}  ${percent(times / total).padStart(6)}  ${bar}`.trimEnd();
  });
}
