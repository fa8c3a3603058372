// Plans for the rest of a turn, under either rule set.

import { FINISH, isFromHand, type Move } from "../duel/move.ts";
import { play } from "../duel/play.ts";
import type { Duel } from "../duel/state.ts";

/** The rest of a turn, without its `finish`. It plays only cards now in hand, so it is legal in every world. */
export interface Plan {
  readonly moves: readonly Move[];
  readonly score: number;
}

/** Scores this close come from one position, reached in another order. */
const SAME = 1e-9;

/** The best few plans offered, best first, and no position twice. */
export class Shortlist {
  readonly plans: Plan[] = [];

  constructor(private readonly room: number) {}

  offer(before: readonly Move[], move: Move, score: number): void {
    const { plans } = this;
    let place = plans.length;
    while (place > 0 && score > plans[place - 1]!.score + SAME) place--;
    if (place === this.room || (place > 0 && score > plans[place - 1]!.score - SAME)) return;
    for (let i = Math.min(plans.length, this.room - 1); i > place; i--) plans[i] = plans[i - 1]!;
    plans[place] = { moves: [...before, move], score };
  }
}

export function firstMove(plan: Pick<Plan, "moves">): Move {
  return plan.moves[0] ?? FINISH;
}

/** Whether there is still a choice of first move among `plans`. */
export function disagree(plans: readonly Pick<Plan, "moves">[]): boolean {
  return plans.some((plan) => firstMove(plan) !== firstMove(plans[0]!));
}

/** Plays a plan, and returns how many cards of the hand it began with are left. */
export function follow(world: Duel, moves: readonly Move[]): number {
  let known = world.active.handSize;
  for (let i = 0; i < moves.length; i++) {
    if (isFromHand(moves[i]!)) known--;
    play(world, moves[i]!);
  }
  return known;
}
