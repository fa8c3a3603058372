import { type RunJob, runPlayer } from "../expedition/runs.ts";
import { type VoyageJob, voyagePlayer } from "../voyage/voyages.ts";
import { type DuelJob, duelPlayer } from "./duels.ts";
import type { BatchPlayer, Tally } from "./tally.ts";

/** Plain data that says what to play. A new kind needs a member here and a case in `playerOf`. */
export type Job = DuelJob | RunJob | VoyageJob;

function playerOf(job: Job): BatchPlayer {
  switch (job.kind) {
    case "duels":
      return duelPlayer(job);
    case "runs":
      return runPlayer(job);
    case "voyages":
      return voyagePlayer(job);
  }
}

/** What the pool sends: the job once, then batch after batch. */
export type Order = { readonly job: Job } | { readonly first: number; readonly count: number };

/** What a worker answers: "ready" when it listens, then the tally of each batch. */
export type Answer = "ready" | Tally;

declare const self: Worker;

/** The whole life of a worker thread. */
export function serve(): void {
  const answer = (message: Answer): void => self.postMessage(message);
  let player: BatchPlayer;
  self.onmessage = ({ data }: MessageEvent<Order>) => {
    if ("job" in data) player = playerOf(data.job);
    else answer(player(data.first, data.count));
  };
  answer("ready");
}
