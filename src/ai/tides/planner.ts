// Plans the rest of a turn by a beam search. Lanes have little to do with each other, so only a first move is tried in
// every way. Further on, a card is played in the way that was best for it then, until its own move comes.

import { legalMoves } from "../../duel/legal.ts";
import {
  isFromHand,
  kindOf,
  MOVE_CODES,
  type Move,
  MoveKind,
  slotOf,
  sourceOf,
  targetOf,
  withSource,
} from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import { copyDuel, type Duel, hasSlot } from "../../duel/state.ts";
import type { DuelView } from "../../duel/view.ts";
import { newPly, type Ply, scratch } from "../scratch.ts";
import { follow, type Plan, Shortlist } from "../shortlist.ts";
import type { Weights } from "../weights.ts";
import { judge } from "./judge.ts";
import { Verdicts } from "./verdicts.ts";

export interface Manner {
  readonly weights: Weights;
  /** How many lines of play are followed at a time. */
  readonly width: number;
  /** Whether the other side's strikes and the turn after them are taken into account. */
  readonly looksAhead: boolean;
  /** Whether later moves too are tried in every way. */
  readonly isThorough?: boolean;
  /** Leaves moves out, to measure what choosing among them is worth. */
  allows?(world: Duel, move: Move): boolean;
}

const UNTRIED = Number.NEGATIVE_INFINITY;

/** By move, its score as the first of the plan that is being made. */
const firstScores = new Float64Array(MOVE_CODES).fill(UNTRIED);
const firstMoves: Move[] = [];

/** Legal moves are listed in runs: all the ways to play one card, to use the weapon, or to step. */
const isSameRun = (a: Move, b: Move): boolean => kindOf(a) === kindOf(b) && sourceOf(a) === sourceOf(b);

/** Two friends change places whichever of them steps. */
const isMirroredStep = ({ active }: Duel, move: Move): boolean =>
  kindOf(move) === MoveKind.Step && slotOf(move) < targetOf(move) && hasSlot(active.occupied, slotOf(move));

/** Plans the turns of one duel. No plan depends on those before it. */
export class Planner {
  /** How many positions have been judged. */
  work = 0;
  private readonly from: Ply;
  private readonly trial: Duel;
  /** Only a fight is dear enough to judge for remembering to pay. */
  private readonly verdicts: Verdicts | null;

  constructor(view: DuelView) {
    this.from = newPly(view);
    this.trial = view.blankWorld();
    this.verdicts = this.trial.fight && new Verdicts();
  }

  /** How good it is to end the turn in `world`, or after one more move. */
  score(world: Duel, manner: Manner, move?: Move): number {
    this.work++;
    copyDuel(world, this.trial);
    if (move !== undefined) play(this.trial, move);
    const { weights, looksAhead } = manner;
    return this.verdicts ? this.verdicts.on(this.trial, weights, looksAhead) : judge(this.trial, weights, looksAhead);
  }

  /** The `wanted` best ways to play the rest of the turn in `world`, best first. */
  plan(world: Duel, manner: Manner, wanted: number): Plan[] {
    const best = new Shortlist(wanted);
    let beam: Plan[] = [{ moves: [], score: this.score(world, manner) }];
    best.plans.push(beam[0]!);
    while (beam.length > 0) {
      const next = new Shortlist(manner.width);
      for (const line of beam) this.extend(world, line, manner, best, next);
      beam = next.plans;
    }
    while (firstMoves.length > 0) firstScores[firstMoves.pop()!] = UNTRIED;
    return best.plans;
  }

  /** Only the best way of each run goes on to `next`, so that the lines differ in more than a slot. */
  private extend(world: Duel, line: Plan, manner: Manner, best: Shortlist, next: Shortlist): void {
    const { world: from, moves } = this.from;
    copyDuel(world, from);
    const known = follow(from, line.moves);
    const isFirst = line.moves.length === 0;
    const triesAll = isFirst || manner.isThorough === true;
    const { hand } = from.active;
    // The last is `finish`, which judging plays anyway.
    const count = legalMoves(from, moves) - 1;
    for (let start = 0, end = 0; start < count; start = end) {
      const run = moves[start]!;
      while (end < count && isSameRun(moves[end]!, run)) end++;
      // Flotsam is weighed apart, in flotsam.ts.
      if (kindOf(run) === MoveKind.Throw) continue;
      const position = sourceOf(run);
      if (isFromHand(run) && (position >= known || hand.indexOf(hand[position]!) < position)) continue;
      const source = isFromHand(run) ? world.active.hand.indexOf(hand[position]!) : position;
      const last = triesAll ? end : this.narrow(start, end, source);
      let bestWay = run;
      let bestScore = UNTRIED;
      for (let i = start; i < last; i++) {
        const move = moves[i]!;
        if (isMirroredStep(from, move) || manner.allows?.(from, move) === false) continue;
        const score = this.score(from, manner, move);
        if (isFirst) noteFirst(move, score);
        best.offer(line.moves, move, score);
        if (score <= bestScore) continue;
        bestWay = move;
        bestScore = score;
      }
      // A poor first move may prepare a good second. A later one must pay at once.
      if (bestScore > (triesAll ? UNTRIED : line.score)) next.offer(line.moves, bestWay, bestScore);
    }
  }

  /**
   * Keeps of a run the way that was best as a first move, when its card was at `source`, and any at a new target.
   * Returns where the run now ends.
   */
  private narrow(start: number, end: number, source: number): number {
    const { moves } = this.from;
    let bestWay: Move | null = null;
    let bestScore = UNTRIED;
    let kept = start;
    for (let i = start; i < end; i++) {
      const move = moves[i]!;
      const kind = kindOf(move);
      const score = firstScores[withSource(move, source)]!;
      if (score === UNTRIED && kind !== MoveKind.Set && kind !== MoveKind.Step) moves[kept++] = move;
      if (score <= bestScore) continue;
      bestWay = move;
      bestScore = score;
    }
    if (bestWay !== null) moves[kept++] = bestWay;
    return Math.max(kept, start + 1);
  }
}

function noteFirst(move: Move, score: number): void {
  firstMoves.push(move);
  firstScores[move] = score;
}

export const plannerOf = scratch((view) => new Planner(view));
