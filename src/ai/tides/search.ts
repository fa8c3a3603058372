// How `hard` decides under the tides: it drafts several plans, and tries each against the hands that the other side
// might hold, with the answer of that side and its own next turn.

import type { Random } from "../../base/random.ts";
import { FINISH, type Move } from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import { copyDuel, type Duel } from "../../duel/state.ts";
import type { DuelView } from "../../duel/view.ts";
import { allowanceFor } from "../allowance.ts";
import { outcomeKey } from "../position-key.ts";
import { scratch } from "../scratch.ts";
import { firstMove, follow, type Plan } from "../shortlist.ts";
import { STEADY } from "../styles.ts";
import type { Weights } from "../weights.ts";
import { SURE_WIN, WON } from "./judge.ts";
import { type Manner, plannerOf } from "./planner.ts";

const DRAFT_WIDTH = 5;
const PLANS_PER_DRAFT = 5;
/** The positions judged in one heat. Each heat drops the worse half of the plans. */
const HEAT_WORK = 7000;
/** A lead of this many points is as likely to win as three games in four. */
const CLEAR_LEAD = 50;
/** The share of a plan's payoff that comes from how it looks at once. It steadies a small sample of hands. */
const FIRST_LOOK = 0.15;

interface Candidate {
  readonly plan: Plan;
  total: number;
}

const worldsOf = scratch((view) => ({ dealt: view.blankWorld(), line: view.blankWorld() }));
const payoffOf = (score: number): number => score / (CLEAR_LEAD + Math.abs(score));

function draft(view: DuelView, world: Duel, weights: Weights, isSpent: () => boolean): Candidate[] {
  const { line } = worldsOf(view);
  const planner = plannerOf(view);
  const manner = { weights, width: DRAFT_WIDTH, looksAhead: true, isThorough: true };
  const leanings = [{}, { myLife: 0.4, theirLife: 3 * weights.theirLife }, { theirCreatures: 1.8 }, { reserves: 0.3 }];
  const candidates = new Map<number, Candidate>();
  for (const [i, leaning] of leanings.entries()) {
    const wanted = i === 0 ? PLANS_PER_DRAFT : 2;
    for (const { moves } of planner.plan(world, { ...manner, weights: { ...weights, ...leaning } }, wanted)) {
      copyDuel(world, line);
      follow(line, moves);
      const score = planner.score(line, manner);
      candidates.getOrInsert(outcomeKey(line), { plan: { moves, score }, total: 0 });
    }
    if (isSpent()) break;
  }
  return [...candidates.values()].sort((a, b) => b.plan.score - a.plan.score);
}

/** How `line` looks at the end of this seat's next turn, if both sides play greedily until then. */
function scoreAfterAnswer(view: DuelView, line: Duel, weights: Weights): number {
  const planner = plannerOf(view);
  const greedy: Manner = { weights: STEADY, width: 1, looksAhead: true };
  if (line.winner === null) play(line, FINISH);
  if (line.winner === null) follow(line, planner.plan(line, greedy, 1)[0]!.moves);
  if (line.winner === null) play(line, FINISH);
  if (line.winner !== null) return line.winner === view.seat ? WON : -WON;
  return planner.plan(line, { ...greedy, weights }, 1)[0]!.score;
}

/** Tries every plan in the same worlds, so that luck cancels between them. */
function runHeat(
  view: DuelView,
  candidates: readonly Candidate[],
  weights: Weights,
  isSpent: () => boolean,
  random: Random,
): void {
  const { dealt, line } = worldsOf(view);
  const planner = plannerOf(view);
  // Each try counts for some work of its own, as with empty hands nothing is judged.
  for (planner.work = 0; planner.work < HEAT_WORK && !isSpent(); planner.work += 20 * candidates.length) {
    view.imagine(dealt, random);
    for (const candidate of candidates) {
      copyDuel(dealt, line);
      follow(line, candidate.plan.moves);
      candidate.total += payoffOf(scoreAfterAnswer(view, line, weights)) + FIRST_LOOK * payoffOf(candidate.plan.score);
    }
  }
}

/** The first move of the plan that fares best. `world` is any world imagined from the view. */
export function searchTideMove(view: DuelView, world: Duel, weights: Weights, random: Random): Move {
  const isSpent = allowanceFor(world);
  let candidates = draft(view, world, weights, isSpent);
  const isOpen = (): boolean => candidates.some(({ plan }) => firstMove(plan) !== firstMove(candidates[0]!.plan));
  while (candidates[0]!.plan.score < SURE_WIN && isOpen() && !isSpent()) {
    runHeat(view, candidates, weights, isSpent, random);
    candidates = candidates.sort((a, b) => b.total - a.total).slice(0, Math.ceil(candidates.length / 2));
  }
  return firstMove(candidates[0]!.plan);
}
