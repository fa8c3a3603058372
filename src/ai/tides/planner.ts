import { legalMoves } from "../../duel/legal.ts";
import { isFromHand, type Move, sourceOf } from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import { copyDuel, type Duel } from "../../duel/state.ts";
import type { DuelView } from "../../duel/view.ts";
import { newPly, type Ply, scratch } from "../scratch.ts";
import { follow, type Plan, Shortlist } from "../shortlist.ts";
import type { Weights } from "../weights.ts";
import { judge } from "./judge.ts";

export interface Manner {
  readonly weights: Weights;
  /** How many lines of play are followed at a time. */
  readonly width: number;
  /** Whether the other side's strikes and the turn after them are taken into account. */
  readonly looksAhead: boolean;
  /** Leaves moves out, to measure what choosing among them is worth. */
  allows?(world: Duel, move: Move): boolean;
}

/** Plans the turns of one duel. It carries nothing from one plan to the next but the count of its work. */
export class Planner {
  /** How many positions have been judged. */
  work = 0;
  private readonly from: Ply;
  private readonly to: Duel;
  private readonly trial: Duel;

  constructor(view: DuelView) {
    this.from = newPly(view);
    this.to = view.blankWorld();
    this.trial = view.blankWorld();
  }

  /** The `wanted` best ways to play the rest of the turn in `world`, best first, by a beam search. */
  plan(world: Duel, manner: Manner, wanted: number): Plan[] {
    const best = new Shortlist(wanted);
    let beam: Plan[] = [{ moves: [], score: judge(world, this.trial, manner.weights, manner.looksAhead) }];
    best.plans.push(beam[0]!);
    while (beam.length > 0) {
      const next = new Shortlist(manner.width);
      for (const line of beam) this.extend(world, line.moves, manner, best, next);
      beam = next.plans;
    }
    return best.plans;
  }

  private extend(world: Duel, before: readonly Move[], manner: Manner, best: Shortlist, next: Shortlist): void {
    const { world: from, moves } = this.from;
    copyDuel(world, from);
    const known = follow(from, before);
    const { hand } = from.active;
    // The last is `finish`, which judging plays anyway.
    const count = legalMoves(from, moves) - 1;
    for (let i = 0; i < count; i++) {
      const move = moves[i]!;
      const position = sourceOf(move);
      if (isFromHand(move) && (position >= known || hand.indexOf(hand[position]!) < position)) continue;
      if (manner.allows && !manner.allows(from, move)) continue;
      copyDuel(from, this.to);
      play(this.to, move);
      const score = judge(this.to, this.trial, manner.weights, manner.looksAhead);
      best.offer(before, move, score);
      next.offer(before, move, score);
      this.work++;
    }
  }
}

export const plannerOf = scratch((view) => new Planner(view));
