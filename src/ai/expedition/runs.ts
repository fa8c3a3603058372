import { streamSeed } from "../../base/random.ts";
import { type Catalogue, nativesOf } from "../../island/expedition/catalogue.ts";
import { generateRun, type RunPlan } from "../../island/expedition/generate.ts";
import type { Action } from "../../island/notation.ts";
import { RANKS, type RunSetup } from "../../island/setup.ts";
import type { Level } from "../levels.ts";
import { OPPONENTS } from "../opponents.ts";
import { type Pilot, playRun } from "../run/pilot.ts";
import { blankTally, countRun, type RunDealing } from "../run/run-tally.ts";
import type { BatchPlayer } from "../simulator/tally.ts";
import { NAVIGATORS } from "./navigator.ts";

/** Runs on one map. Each has a seed of its own, made from the plan's. */
export interface RunJob {
  readonly kind: "runs";
  readonly catalogue: Catalogue;
  readonly plan: RunPlan;
  readonly level: Level;
}

export function pilotOf(level: Level): Pilot {
  return { navigator: NAVIGATORS[level], duellist: OPPONENTS[level] };
}

/** Everyone who may be met on a run, by rank. A tally numbers foes in this order. */
export function roster({ destination: { habitat } }: RunPlan): RunDealing[] {
  return RANKS.flatMap((rank) => nativesOf(habitat, rank).map((foe) => ({ rank, foe })));
}

/** The island of one game of a job. */
export function setupOf({ catalogue, plan }: Pick<RunJob, "catalogue" | "plan">, game: number): RunSetup {
  return generateRun(catalogue, { ...plan, seed: streamSeed(plan.seed, "simulate", game) });
}

export function runPlayer(job: RunJob, pilot: Pilot = pilotOf(job.level)): BatchPlayer {
  const foes = roster(job.plan);
  return (first, count, witness) => {
    const tally = blankTally();
    for (let game = first; game < first + count; game++) {
      const dealt = setupOf(job, game);
      const actions: Action[] = [];
      countRun(tally, playRun(dealt, pilot, actions), foes);
      witness?.({ game, dealt, actions });
    }
    return tally;
  };
}
