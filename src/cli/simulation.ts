// What every kind of `simulate` shares: how many games, on how many threads, with progress, replays and Ctrl-C.

import { availableParallelism } from "node:os";
import { isatty } from "node:tty";
import { type JobResult, type PoolOptions, runJob } from "../ai/simulator/pool.ts";
import type { Transcript } from "../ai/simulator/transcript.ts";
import { Trouble } from "../base/result.ts";
import { printable } from "../base/text.ts";
import type { Words } from "../base/words.ts";
import type { Forfeited } from "../net/bot/forfeits.ts";
import type { BotGame, SeriesResult } from "../net/bot/series.ts";
import { type Labels, simulatedReplay } from "../store/simulated-replay.ts";
import { stderr, stdout } from "../ui/text/streams/output.ts";
import { ProgressLine } from "../ui/text/streams/progress.ts";
import { type Arguments, Exit, type OptionName, type Options, wholeNumber } from "./arguments.ts";
import { RecordFolder } from "./record-folder.ts";
import type { Assignment, Batch, Job } from "./worker.ts";

export const SIMULATION_OPTIONS: readonly OptionName[] = ["agents", "games", "seed", "threads", "record", "json"];

const MOST_GAMES = 1_000_000_000;
/** Of a match whose replays are kept: the most games, and the most that it has unasked. */
const MOST_RECORDED = 100_000;
const DEFAULT_RECORDED = 100;
const MOST_THREADS = 256;

export interface Effort {
  readonly games: number;
  readonly threads: number;
  /** What progress is told in, or null if none is shown. */
  readonly progressIn: Words | null;
  readonly folder: RecordFolder | null;
}

/** Reads `--games`, `--threads` and `--record`. */
export function effortOption(words: Words, { games, threads, record, plain }: Options, defaultGames: number): Effort {
  const [usual, most] = record ? [Math.min(defaultGames, DEFAULT_RECORDED), MOST_RECORDED] : [defaultGames, MOST_GAMES];
  return {
    games: games === undefined ? usual : wholeNumber("--games", games, 1, most),
    folder: record ? new RecordFolder(record) : null,
    threads: threads === undefined ? availableParallelism() : wholeNumber("--threads", threads, 1, MOST_THREADS),
    progressIn: !plain && isatty(2) && process.env.TERM !== "dumb" ? words : null,
  };
}

/** Runs `play` with a progress bar, and with a signal that Ctrl-C aborts. */
export async function watched<T>(
  { games, progressIn, folder }: Effort,
  play: (options: Omit<PoolOptions, "threads"> & { eraseProgress(): void }) => Promise<T>,
): Promise<T> {
  folder?.open();
  const progress = progressIn && new ProgressLine(progressIn, stderr, games, () => process.stderr.columns || 80);
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.on("SIGINT", interrupt);
  try {
    progress?.show(0, 0);
    const onProgress = (done: number, seconds: number): void => progress?.show(done, seconds);
    return await play({ games, signal: interruption.signal, onProgress, eraseProgress: () => progress?.erase() });
  } finally {
    process.off("SIGINT", interrupt);
    progress?.erase();
  }
}

/** Plays a job on every thread, until it is done or Ctrl-C is pressed. */
export function simulate(
  job: Job,
  effort: Effort,
  labels: Labels,
  onForfeit?: (forfeited: Forfeited) => void,
): Promise<JobResult> {
  const { threads, folder } = effort;
  const receive = ({ replays, forfeits = [] }: Batch): void => {
    for (const replay of replays) folder!.keep(replay);
    for (const forfeited of forfeits) onForfeit?.(forfeited);
  };
  const assignment: Assignment = { job, labels: folder && labels };
  return watched(effort, (options) => runJob(assignment, { ...options, threads }, receive));
}

/** The same on this thread, for games with a bot that is running. */
export async function simulateSeries(
  play: (game: number) => Promise<BotGame>,
  effort: Effort,
  labels: Labels,
): Promise<SeriesResult> {
  const { playSeries } = await import("../net/bot/series.ts");
  const witness = (game: Transcript): void => effort.folder?.keep(simulatedReplay(game, labels));
  return watched(effort, (options) => playSeries(play, options, witness));
}

/** Follows a report with where its replays are, and returns the exit code. Throws if they could not all be written. */
export function conclude({ options, words }: Arguments, { folder }: Effort): number {
  if (folder && !options.json)
    stdout.lines(["", printable(words.say("report-replays", { replays: folder.kept, folder: folder.path }))]);
  if (folder?.trouble) throw new Trouble(folder.trouble);
  return Exit.Done;
}
