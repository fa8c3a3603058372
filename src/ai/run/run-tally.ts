import { hasWon, scoreOf } from "../../island/score.ts";
import type { Foe, Rank } from "../../island/setup.ts";
import { bump, type Tally } from "../simulator/tally.ts";
import type { playRun } from "./pilot.ts";

export interface RunDealing {
  readonly rank: Rank;
  readonly foe: Foe;
}

/**
 * `wins` is runs won and lost. `duels` counts won runs by their number of duels, and `rounds` their duels by length.
 * The rows that begin with `foe` are by foe, over all runs.
 */
export type RunTally = Tally<
  "wins" | "moves" | "score" | "duels" | "rounds" | `foe${"Duels" | "Losses" | "Wounds" | "WoundSquares" | "Rounds"}`
>;

export function countRun(
  tally: RunTally,
  { run, moves }: ReturnType<typeof playRun>,
  foes: readonly RunDealing[],
): void {
  const won = hasWon(run);
  bump(tally.wins, won ? 0 : 1);
  bump(tally.moves, 0, moves);
  bump(tally.score, 0, scoreOf(run).total);
  if (won) bump(tally.duels, run.results.length);
  for (const result of run.results) {
    const rounds = result.duel.round + 1;
    const index = foes.findIndex(({ rank, foe }) => rank === result.lair.kind && foe.name === result.lair.foe.name);
    if (won) bump(tally.rounds, rounds);
    bump(tally.foeDuels, index);
    bump(tally.foeLosses, index, Number(!result.won));
    bump(tally.foeWounds, index, result.lifeLost);
    bump(tally.foeWoundSquares, index, result.lifeLost ** 2);
    bump(tally.foeRounds, index, rounds);
  }
}

export function blankTally(): RunTally {
  return {
    ...{ wins: [], moves: [], score: [], duels: [], rounds: [] },
    ...{ foeDuels: [], foeLosses: [], foeWounds: [], foeWoundSquares: [], foeRounds: [] },
  };
}
