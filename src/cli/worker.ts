// The life of a simulation's thread.

import { type RunJob, runPlayer } from "../ai/expedition/runs.ts";
import { type DuelJob, duelPlayer } from "../ai/simulator/duels.ts";
import type { Answer, Order } from "../ai/simulator/pool.ts";
import type { Tally } from "../ai/simulator/tally.ts";
import type { Witness } from "../ai/simulator/transcript.ts";
import { type VoyageJob, voyagePlayer } from "../ai/voyage/voyages.ts";
import { reasonOf } from "../base/result.ts";
import type { Forfeited } from "../net/bot/forfeits.ts";
import type { TournamentJob } from "../net/bot/tournament.ts";
import type { Labels, NamedReplay } from "../store/simulated-replay.ts";

/** Plain data that says what to play. A new kind needs a member here and a case in `handFor`. */
export type Job = DuelJob | RunJob | VoyageJob | TournamentJob;

/** With `labels`, each game is made a replay. */
export interface Assignment {
  readonly job: Job;
  readonly labels?: Labels | null;
}

export interface Batch {
  readonly tally: Tally;
  readonly forfeits?: readonly Forfeited[];
  readonly replays: readonly NamedReplay[];
}

type Played = Omit<Batch, "replays">;
type Hand = (first: number, count: number, witness?: Witness) => Played | Promise<Played>;

async function handFor(job: Job, running: AsyncDisposableStack): Promise<Hand> {
  if (job.kind === "tournament") {
    const [{ tournamentPlayer }, { lineUp }] = await Promise.all([
      import("../net/bot/tournament.ts"),
      import("./player-option.ts"),
    ]);
    return tournamentPlayer(job, running.use(await lineUp(job.players, job.moveTime)));
  }
  const play = job.kind === "duels" ? duelPlayer(job) : job.kind === "runs" ? runPlayer(job) : voyagePlayer(job);
  return (...batch) => ({ tally: play(...batch) });
}

async function batchPlayerFor(
  { job, labels }: Assignment,
  running: AsyncDisposableStack,
): Promise<(first: number, count: number) => Promise<Batch>> {
  const hand = await handFor(job, running);
  if (!labels) return async (first, count) => ({ ...(await hand(first, count)), replays: [] });
  const { simulatedReplay } = await import("../store/simulated-replay.ts");
  return async (first, count) => {
    const replays: NamedReplay[] = [];
    return { ...(await hand(first, count, (game) => replays.push(simulatedReplay(game, labels)))), replays };
  };
}

declare const self: Worker;

export function serve(): void {
  const answer = (message: Answer<Batch>): void => self.postMessage(message);
  const running = new AsyncDisposableStack();
  let player: ReturnType<typeof batchPlayerFor>;
  self.onmessage = async ({ data }: MessageEvent<Order<Assignment>>) => {
    try {
      if (data === "close") {
        await running.disposeAsync();
        answer("closed");
      } else if ("job" in data) player = batchPlayerFor(data, running);
      else answer(await (await player)(data.first, data.count));
    } catch (error) {
      answer({ trouble: reasonOf(error) });
    }
  };
  answer("ready");
}
