import { addTally, type Tally } from "./tally.ts";
import type { Answer, Job, Order } from "./worker.ts";

export interface PoolOptions {
  readonly games: number;
  readonly threads: number;
  /** Stops at once. Games that are under way are dropped. */
  readonly signal: AbortSignal;
  onProgress(games: number, seconds: number): void;
}

export interface JobResult {
  readonly tally: Tally;
  /** Fewer than were asked for only if `interrupted`. */
  readonly games: number;
  readonly interrupted: boolean;
  readonly threads: number;
  /** From the start of the first worker. */
  readonly seconds: number;
}

/** A batch grows until it takes this long. The clock decides only who plays a game, never how it goes. */
const BATCH_MS = 40;

/** Plays a job's games on worker threads, each of which runs the program's own entry file. */
export async function runJob(job: Job, { games, signal, onProgress, ...options }: PoolOptions): Promise<JobResult> {
  const started = performance.now();
  const seconds = (): number => (performance.now() - started) / 1000;
  const { promise: ended, resolve, reject } = Promise.withResolvers<unknown>();
  const threads = Math.min(options.threads, games);
  const tally: Tally = {};
  let given = 0;
  let played = 0;

  const employ = (worker: Worker): void => {
    const send = (order: Order): void => worker.postMessage(order);
    let count = 1;
    let sentAt = 0;
    worker.onerror = (event) => reject(new Error(`a simulation thread failed: ${event.message}`));
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if (signal.aborted) return;
      if (data === "ready") send({ job });
      else {
        addTally(tally, data);
        played += count;
        onProgress(played, seconds());
        if (performance.now() - sentAt < BATCH_MS) count *= 2;
      }
      if (played === games) resolve(null);
      // Batches shrink towards the end, so that all threads finish together.
      count = Math.min(count, Math.ceil((games - given) / threads));
      if (count === 0) return;
      sentAt = performance.now();
      send({ first: given, count });
      given += count;
    };
  };

  const workers: Worker[] = [];
  signal.addEventListener("abort", resolve);
  try {
    while (workers.length < threads) workers.push(new Worker(Bun.main));
    workers.forEach(employ);
    await ended;
    return { tally, games: played, interrupted: played < games, threads, seconds: seconds() };
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
