// What a tally says about runs of either mode.

import { RANKS, type Rank } from "../../island/setup.ts";
import type { JobResult } from "../simulator/pool.ts";
import { type Estimate, rate } from "../simulator/statistics.ts";
import { cellOf, type Tally } from "../simulator/tally.ts";
import type { RunDealing } from "./run-tally.ts";

export interface FoeReport {
  readonly name: string;
  readonly rank: Rank;
  readonly duels: number;
  /** The duels that the player lost. Each ended a run. */
  readonly losses: number;
  readonly meanWounds: number;
  readonly meanRounds: number;
}

/** What is told of any runs, be they expeditions or voyages. */
export interface RunsReport extends Omit<JobResult, "tally"> {
  /** Runs won and runs lost. */
  readonly wins: readonly [number, number];
  /** The player has the first seat in every duel, so this is the runs won. */
  readonly firstSeatWins: number;
  readonly moves: number;
  readonly winRate: Estimate;
  readonly meanScore: number;
  /** Won runs by their number of duels, and the duels of won runs by their number of rounds. */
  readonly duelsPerWin: readonly { readonly duels: number; readonly runs: number }[];
  readonly roundsPerDuel: readonly { readonly rounds: number; readonly duels: number }[];
  /** Lost runs by the rank of the foe that ended them. */
  readonly lostTo: Readonly<Record<Rank, number>>;
  /** Those that were met. */
  readonly foes: readonly FoeReport[];
}

function filledCells(tally: Tally, row: string): [cell: number, amount: number][] {
  return [...(tally[row] ?? []).entries()].filter(([, amount]) => amount > 0);
}

function foeReports(natives: readonly RunDealing[], tally: Tally): FoeReport[] {
  return filledCells(tally, "foeDuels").map(([index, duels]) => ({
    name: natives[index]!.foe.name,
    rank: natives[index]!.rank,
    duels,
    losses: cellOf(tally, "foeLosses", index),
    meanWounds: cellOf(tally, "foeWounds", index) / duels,
    meanRounds: cellOf(tally, "foeRounds", index) / duels,
  }));
}

/** `subject` says what was played. */
export function runsReportOf<Subject>(
  subject: Subject,
  natives: readonly RunDealing[],
  { tally, games, ...outcome }: JobResult,
): RunsReport & Subject {
  const won = cellOf(tally, "wins");
  const foes = foeReports(natives, tally);
  const lossesTo = (rank: Rank): number => foes.reduce((sum, foe) => sum + (foe.rank === rank ? foe.losses : 0), 0);
  return {
    games,
    wins: [won, games - won],
    firstSeatWins: won,
    moves: cellOf(tally, "moves"),
    ...outcome,
    ...subject,
    winRate: rate(won, games),
    meanScore: cellOf(tally, "score") / Math.max(1, games),
    duelsPerWin: filledCells(tally, "duels").map(([duels, runs]) => ({ duels, runs })),
    roundsPerDuel: filledCells(tally, "rounds").map(([rounds, duels]) => ({ rounds, duels })),
    lostTo: Object.fromEntries(RANKS.map((rank) => [rank, lossesTo(rank)])) as Record<Rank, number>,
    foes,
  };
}
