// `expert` thinks on a thread of its own, so that the screen stays alive meanwhile.

import { once } from "node:events";
import { parentPort, Worker } from "node:worker_threads";
import { OPPONENTS } from "../ai/opponents.ts";
import { Random } from "../base/random.ts";
import type { MaskedDuel } from "../duel/masked.ts";
import type { Move } from "../duel/move.ts";
import { searchView } from "../duel/seat-duel.ts";

interface Question {
  readonly knowledge: MaskedDuel;
  readonly seed: number;
}

let thread: Worker | undefined;
/** An undo can leave a question behind, so each waits for the answer to the one before. */
let latest: Promise<unknown> = Promise.resolve();

async function ask(question: Question): Promise<Move> {
  thread ??= new Worker(Bun.main, { workerData: "thinker" });
  thread.postMessage(question);
  const [move] = await once(thread, "message");
  return move;
}

/** The move of `expert`, with a generator that starts from `seed`. */
export function expertMove(knowledge: MaskedDuel, seed: number): Promise<Move> {
  const move = latest.then(() => ask({ knowledge, seed }));
  latest = move;
  return move;
}

/** The whole life of the thread. */
export function serve(): void {
  parentPort!.on("message", (question: Question) => {
    parentPort!.postMessage(OPPONENTS.expert(searchView(question), new Random(question.seed)));
  });
}
