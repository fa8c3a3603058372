// What every kind of `simulate` shares: how many games, on how many threads, with progress and Ctrl-C.

import { availableParallelism } from "node:os";
import { isatty } from "node:tty";
import { type JobResult, type PoolOptions, runJob } from "../ai/simulator/pool.ts";
import type { Job } from "../ai/simulator/worker.ts";
import type { Words } from "../base/words.ts";
import { stderr } from "../ui/text/streams/output.ts";
import { ProgressLine } from "../ui/text/streams/progress.ts";
import { type Options, wholeNumber } from "./arguments.ts";

const MOST_GAMES = 1_000_000_000;
const MOST_THREADS = 256;

export interface Effort {
  readonly games: number;
  readonly threads: number;
  /** What progress is told in, or null if none is shown. */
  readonly progressIn: Words | null;
}

/** Reads `--games` and `--threads`. */
export function effortOption(words: Words, { games, threads, plain }: Options, defaultGames: number): Effort {
  return {
    games: games === undefined ? defaultGames : wholeNumber("--games", games, 1, MOST_GAMES),
    threads: threads === undefined ? availableParallelism() : wholeNumber("--threads", threads, 1, MOST_THREADS),
    progressIn: !plain && isatty(2) && process.env.TERM !== "dumb" ? words : null,
  };
}

/** Runs `play` with a progress bar, and with a signal that Ctrl-C aborts. */
export async function watched<T>(
  { games, progressIn }: Effort,
  play: (options: Omit<PoolOptions, "threads">) => Promise<T>,
): Promise<T> {
  const progress = progressIn && new ProgressLine(progressIn, stderr, games, () => process.stderr.columns || 80);
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.on("SIGINT", interrupt);
  try {
    progress?.show(0, 0);
    const onProgress = (done: number, seconds: number): void => progress?.show(done, seconds);
    return await play({ games, signal: interruption.signal, onProgress });
  } finally {
    process.off("SIGINT", interrupt);
    progress?.erase();
  }
}

/** Plays a job until it is done or Ctrl-C is pressed. */
export function simulate(job: Job, effort: Effort): Promise<JobResult> {
  return watched(effort, (options) => runJob(job, { ...options, threads: effort.threads }));
}
