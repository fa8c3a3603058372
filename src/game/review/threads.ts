// Reviews turns on all cores, so that the screen stays alive meanwhile.

import { once } from "node:events";
import { availableParallelism } from "node:os";
import { parentPort, Worker } from "node:worker_threads";
import { type ReviewedTurn, type ReviewTask, reviewTurn } from "./review.ts";

/** Each thread warms up by itself, so more would gain little. */
const MOST_THREADS = 8;

/**
 * Calls `onTurn` with each turn as soon as it and all before it are judged. Once `signal` aborts, it stops at once and
 * returns those so far. Each thread runs the program's own entry file.
 */
export async function reviewOnThreads(
  tasks: readonly ReviewTask[],
  signal: AbortSignal,
  onTurn: (turn: ReviewedTurn) => void,
): Promise<ReviewedTurn[]> {
  const judged: ReviewedTurn[] = [];
  let [given, told] = [0, 0];
  const employ = async (thread: Worker): Promise<void> => {
    while (given < tasks.length) {
      const index = given++;
      thread.postMessage(tasks[index]);
      [judged[index]] = await once(thread, "message", { signal });
      while (judged[told]) onTurn(judged[told++]!);
    }
  };
  const length = Math.min(MOST_THREADS, availableParallelism(), tasks.length);
  const threads = Array.from({ length }, () => new Worker(Bun.main, { workerData: "reviewer" }));
  try {
    await Promise.all(threads.map(employ));
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    for (const thread of threads) void thread.terminate();
  }
  return judged.slice(0, told);
}

/** The whole life of a thread. */
export function serve(): void {
  parentPort!.on("message", (task: ReviewTask) => parentPort!.postMessage(reviewTurn(task)));
}
