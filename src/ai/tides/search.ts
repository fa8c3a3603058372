// How `hard` and `expert` decide under the tides: they draft several plans, and try each in the same imagined worlds.

import type { Random } from "../../base/random.ts";
import { isFromHand, type Move, sourceOf } from "../../duel/move.ts";
import { type CardId, Counter, copyDuel, type Duel } from "../../duel/state.ts";
import type { DuelView } from "../../duel/view.ts";
import { allowanceFor } from "../allowance.ts";
import { outcomeKey } from "../position-key.ts";
import { scratch } from "../scratch.ts";
import { disagree, firstMove, follow, type Plan } from "../shortlist.ts";
import { STEADY } from "../styles.ts";
import type { Weights } from "../weights.ts";
import { SURE_WIN } from "./judge.ts";
import { type Manner, plannerOf } from "./planner.ts";
import { duelPayoff, fightPayoff } from "./rollouts.ts";

/** How much a search does. */
export interface Reach {
  /** How many lines a draft follows at a time. */
  readonly width: number;
  /** How many plans are drafted with each of `LEANINGS` in turn. */
  readonly plans: readonly number[];
  /** Whether, for each card of the best-looking plan, one more is drafted that keeps that card back. */
  readonly holdsBack?: true;
  /** The positions judged in one heat, after so many moves of the turn. Each heat drops the worse half of the plans. */
  heatWork(moves: number): number;
  /** In a duel of two decks, how many more rounds a plan is played on for. A fight is played to its end. */
  readonly rounds?: number;
  /** How many lines are followed at a time in the turns after a plan. */
  readonly laterWidth: number;
}

/** Plans are drafted with each of these, so that they differ in more than detail. */
const LEANINGS: readonly Partial<Weights>[] = [
  {},
  { myLife: 0.4, theirLife: 3 * STEADY.theirLife },
  { theirCreatures: 1.8 },
  { reserves: 0.3 },
  { reserves: 2.2 },
  { myCreatures: 1.8 },
  { myLife: 2, theirLife: 0.6 },
  { myLife: 0.3, theirLife: 10 * STEADY.theirLife, theirCreatures: 0.4 },
];
/** In a fight, a plan that looks worse than the best by this much is not worth trying. */
const HOPELESS = 30;
/** What trying a plan counts for by itself, as with empty hands little is judged. */
const TRY_WORK = 10;

interface Candidate extends Plan {
  total: number;
}

const worldsOf = scratch((view) => ({ dealt: view.blankWorld(), line: view.blankWorld() }));

const handOf = ({ active }: Duel): Set<CardId> => new Set(active.hand.subarray(0, active.handSize));

/** Plans that end in different positions, the best-looking first. */
export function draftTidePlans(
  view: DuelView,
  world: Duel,
  weights: Weights,
  reach: Pick<Reach, "width" | "plans" | "holdsBack">,
  isSpent: () => boolean,
): Candidate[] {
  const { line } = worldsOf(view);
  const planner = plannerOf(view);
  const manner: Manner = { weights, width: reach.width, looksAhead: true, isThorough: true };
  const candidates = new Map<number, Candidate>();
  const add = (drafting: Manner, wanted: number): void => {
    for (const { moves } of candidates.size > 0 && isSpent() ? [] : planner.plan(world, drafting, wanted)) {
      copyDuel(world, line);
      follow(line, moves);
      candidates.getOrInsert(outcomeKey(line), { moves, score: planner.score(line, manner), total: 0 });
    }
  };
  for (const [i, wanted] of reach.plans.entries()) add({ ...manner, weights: { ...weights, ...LEANINGS[i] } }, wanted);
  if (reach.holdsBack) {
    copyDuel(world, line);
    follow(line, candidates.values().next().value!.moves);
    for (const card of handOf(world).difference(handOf(line))) {
      add({ ...manner, allows: ({ active }, move) => !isFromHand(move) || active.hand[sourceOf(move)] !== card }, 1);
    }
  }
  const drafted = [...candidates.values()].sort((a, b) => b.score - a.score);
  return drafted.filter(({ score }) => world.fight === null || score > drafted[0]!.score - HOPELESS);
}

/** The first move of the plan that fares best. `world` is any world imagined from the view. */
export function searchTideMove(view: DuelView, world: Duel, weights: Weights, reach: Reach, random: Random): Move {
  const { dealt, line } = worldsOf(view);
  const planner = plannerOf(view);
  const isSpent = allowanceFor(world);
  const heatWork = reach.heatWork(world.active.counters[Counter.Plays]!);
  const later: Manner = { weights, width: reach.laterWidth, looksAhead: true };
  let candidates = draftTidePlans(view, world, weights, reach, isSpent);
  while (candidates[0]!.score < SURE_WIN && disagree(candidates) && !isSpent()) {
    // Every plan is tried in the same worlds, so that luck cancels between them.
    for (planner.work = 0; planner.work < heatWork && !isSpent(); planner.work += TRY_WORK * candidates.length) {
      view.imagine(dealt, random);
      for (const candidate of candidates) {
        copyDuel(dealt, line);
        candidate.total += world.fight
          ? fightPayoff(view, line, candidate, later)
          : duelPayoff(view, line, candidate, later, reach.rounds!);
      }
    }
    candidates = candidates.sort((a, b) => b.total - a.total).slice(0, Math.ceil(candidates.length / 2));
  }
  return firstMove(candidates[0]!);
}
