// Game after game with a bot. They run on one thread, since a bot is one process.

import type { JobResult, PoolOptions } from "../../ai/simulator/pool.ts";
import { addTally, type Tally } from "../../ai/simulator/tally.ts";
import type { Transcript, Witness } from "../../ai/simulator/transcript.ts";
import { AbortScope } from "../../base/abort-scope.ts";
import { ForfeitBook, type Forfeited } from "./forfeits.ts";

export interface BotGame {
  /** Of this game alone, with the rows of the simulator's. `decisions` counts the moves that bots were asked for. */
  readonly tally: Tally;
  readonly transcript: Transcript;
  readonly forfeited: Forfeited | null;
}

export interface SeriesResult extends JobResult {
  readonly forfeits: ForfeitBook;
}

/** A game that is interrupted leaves no trace. */
export async function playSeries(
  play: (game: number) => Promise<BotGame>,
  { games, signal, onProgress }: Omit<PoolOptions, "threads">,
  witness?: Witness,
): Promise<SeriesResult> {
  const started = performance.now();
  const seconds = (): number => (performance.now() - started) / 1000;
  const tally: Tally = {};
  const forfeits = new ForfeitBook();
  const scope = new AbortScope();
  let played = 0;
  await scope.run(signal, async () => {
    while (played < games) {
      const game = await scope.wait(play(played));
      addTally(tally, game.tally);
      if (game.forfeited) forfeits.note(game.forfeited);
      witness?.(game.transcript);
      onProgress(++played, seconds());
    }
  });
  return { tally, games: played, interrupted: played < games, threads: 1, seconds: seconds(), forfeits };
}
