import type { Value } from "../../base/message.ts";
import { Trouble } from "../../base/result.ts";
import { addTally, type Tally } from "./tally.ts";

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

/** What the pool sends a worker: its assignment once, then batch after batch, and last the word to tidy up. */
export type Order<Assignment> = Assignment | { readonly first: number; readonly count: number } | "close";

/** What a worker answers: "ready" when it listens, what came of each batch, and "closed". Or why it cannot go on. */
export type Answer<Batch> = "ready" | Batch | "closed" | { readonly trouble: Value };

/** A batch grows until it takes this long. The clock decides only who plays a game, never how it goes. */
const BATCH_MS = 40;

/** Plays a job's games on worker threads, each of which runs the program's own entry file. `receive` gets each batch that counts. */
export async function runJob<Assignment, Batch extends { readonly tally: Tally }>(
  assignment: Assignment,
  { games, signal, onProgress, ...options }: PoolOptions,
  receive: (batch: Batch) => void,
): Promise<JobResult> {
  const started = performance.now();
  const { promise: ended, resolve, reject } = Promise.withResolvers<unknown>();
  const threads = Math.min(options.threads, games);
  const tally: Tally = {};
  let given = 0;
  let played = 0;
  let seconds = 0;
  let employed = 0;

  const employ = (worker: Worker): void => {
    const send = (order: Order<Assignment>): void => worker.postMessage(order);
    let count = 1;
    let sentAt = 0;
    const sendNext = (): void => {
      // Batches shrink towards the end, so that all threads finish together.
      count = Math.min(count, Math.ceil((games - given) / threads));
      sentAt = performance.now();
      send(count === 0 ? "close" : { first: given, count });
      given += count;
    };
    worker.onerror = (event) => reject(new Error(`a simulation thread failed: ${event.message}`));
    worker.onmessage = ({ data }: MessageEvent<Answer<Batch>>) => {
      if (signal.aborted) return;
      if (data === "ready") {
        if (given === games) return;
        employed++;
        send(assignment);
        sendNext();
      } else if (data === "closed") {
        if (--employed === 0) resolve(null);
      } else if ("trouble" in data) {
        reject(new Trouble(data.trouble));
      } else {
        addTally(tally, data.tally);
        played += count;
        seconds = (performance.now() - started) / 1000;
        if (performance.now() - sentAt < BATCH_MS) count *= 2;
        sendNext();
        receive(data);
        onProgress(played, seconds);
      }
    };
  };

  const workers: Worker[] = [];
  signal.addEventListener("abort", resolve);
  try {
    while (workers.length < threads) workers.push(new Worker(Bun.main));
    workers.forEach(employ);
    await ended;
    return { tally, games: played, interrupted: played < games, threads, seconds };
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
