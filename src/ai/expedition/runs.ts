import { Random, streamSeed } from "../../base/random.ts";
import type { Move } from "../../duel/move.ts";
import type { Duel } from "../../duel/state.ts";
import { DuelView } from "../../duel/view.ts";
import { act, startRun } from "../../island/act.ts";
import { type Catalogue, nativesOf } from "../../island/expedition/catalogue.ts";
import { generateRun, type RunPlan } from "../../island/expedition/generate.ts";
import type { Run } from "../../island/run.ts";
import { hasWon, scoreOf } from "../../island/score.ts";
import { type Foe, RANKS, type Rank, type RunSetup } from "../../island/setup.ts";
import { viewRun } from "../../island/view.ts";
import type { Level } from "../levels.ts";
import { OPPONENTS, type Opponent } from "../opponents.ts";
import { foeOpponent } from "../run/foes.ts";
import { type BatchPlayer, bump, type Tally } from "../simulator/tally.ts";
import { NAVIGATORS, type Navigator } from "./navigator.ts";

/** Runs on one map. Each has a seed of its own, made from the plan's. */
export interface RunJob {
  readonly kind: "runs";
  readonly catalogue: Catalogue;
  readonly plan: RunPlan;
  readonly level: Level;
}

/** Whoever takes the player's side. */
export interface Pilot {
  readonly navigator: Navigator;
  readonly duellist: Opponent;
}

export function pilotOf(level: Level): Pilot {
  return { navigator: NAVIGATORS[level], duellist: OPPONENTS[level] };
}

/** Plays a duel out, handing each move of both sides to `make`, and returns how many there were. */
export function playDuel(duel: Duel, players: readonly Opponent[], random: Random, make: (move: Move) => void): number {
  const views = [new DuelView(duel, 0), new DuelView(duel, 1)];
  let moves = 0;
  for (; duel.winner === null; moves++) make(players[duel.active.seat]!(views[duel.active.seat]!, random));
  return moves;
}

/** Plays a run to its end, and returns how many actions both sides took. */
export function playOut(run: Run, pilot: Pilot): number {
  let moves = 0;
  for (let phase = run.phase; phase.name !== "over"; phase = run.phase) {
    if (phase.name === "duel") {
      const { duel, lair } = phase;
      const random = new Random(streamSeed(lair.seed, "pilots"));
      const players = [pilot.duellist, foeOpponent(lair.foe)];
      moves += playDuel(duel, players, random, (move) => act(run, { verb: "duel", move }));
    } else {
      act(run, pilot.navigator(viewRun(run), new Random(streamSeed(run.setup.seed, "navigator", moves++))));
    }
  }
  return moves;
}

export function playRun(setup: RunSetup, pilot: Pilot): { run: Run; moves: number } {
  const run = startRun(setup);
  return { run, moves: playOut(run, pilot) };
}

export interface RunDealing {
  readonly rank: Rank;
  readonly foe: Foe;
}

/** Everyone who may be met on a run, by rank. A tally numbers foes in this order. */
export function roster({ destination: { habitat } }: RunPlan): RunDealing[] {
  return RANKS.flatMap((rank) => nativesOf(habitat, rank).map((foe) => ({ rank, foe })));
}

/**
 * `wins` is runs won and lost. `duels` counts won runs by their number of duels, and `rounds` their duels by length.
 * The rows that begin with `foe` are by foe, over all runs.
 */
export type RunTally = Tally<
  "wins" | "moves" | "score" | "duels" | "rounds" | `foe${"Duels" | "Losses" | "Wounds" | "Rounds"}`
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
    bump(tally.foeRounds, index, rounds);
  }
}

/** The island of one game of a job. */
export function setupOf({ catalogue, plan }: Pick<RunJob, "catalogue" | "plan">, game: number): RunSetup {
  return generateRun(catalogue, { ...plan, seed: streamSeed(plan.seed, "simulate", game) });
}

export function blankTally(): RunTally {
  return {
    ...{ wins: [], moves: [], score: [], duels: [], rounds: [] },
    ...{ foeDuels: [], foeLosses: [], foeWounds: [], foeRounds: [] },
  };
}

export function runPlayer(job: RunJob, pilot: Pilot = pilotOf(job.level)): BatchPlayer {
  const foes = roster(job.plan);
  return (first, count) => {
    const tally = blankTally();
    for (let game = first; game < first + count; game++) {
      countRun(tally, playRun(setupOf(job, game), pilot), foes);
    }
    return tally;
  };
}
