// When to throw flotsam. The planner leaves it alone, and it is weighed only as a turn begins and before it ends.

import { isOutOfMoves, throwMoves } from "../../duel/legal.ts";
import { FINISH, type Move, sourceOf } from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import { Counter, copyDuel, type Duel } from "../../duel/state.ts";
import type { DuelView } from "../../duel/view.ts";
import { newPly, scratch } from "../scratch.ts";
import { follow, type Plan } from "../shortlist.ts";
import type { Weights } from "../weights.ts";
import { flotsamWorth, WON } from "./judge.ts";
import { type Manner, plannerOf } from "./planner.ts";

/** A throw is planned on from only if by itself it gains this share of its piece's worth. */
const PROMISE = 0.5;
/** A score beyond this, either way, ends the fight within the round. */
const DECISIVE = WON / 4;
/** What a wound in this round costs, as it stands for those of the later ones too. */
const WOUND = 4;

const spaceOf = scratch(newPly);

/** The best way to aim each piece that shows promise. */
export function promisingThrows(view: DuelView, world: Duel, manner: Manner): Move[] {
  const [planner, { moves }] = [plannerOf(view), spaceOf(view)];
  const count = throwMoves(world, moves, 0);
  if (count === 0) return [];
  const bar = planner.score(world, manner) + PROMISE * flotsamWorth(world);
  const aims = new Map<number, { move: Move; score: number }>();
  for (const move of moves.subarray(0, count)) {
    const score = planner.score(world, manner, move);
    if (score > (aims.get(sourceOf(move))?.score ?? bar)) aims.set(sourceOf(move), { move, score });
  }
  return Array.from(aims.values(), ({ move }) => move);
}

/** What winning at once saves over a plan that fights on. The win itself would most likely have come anyway. */
function savedByWinning(view: DuelView, world: Duel, plan: Plan): number {
  const { world: line } = spaceOf(view);
  copyDuel(world, line);
  follow(line, plan.moves);
  for (let turns = 0; turns < 2 && line.winner === null; turns++) play(line, FINISH);
  const isDire = line.missed !== world.missed || world.extension!.setup.fight!.isLast;
  return isDire ? WON : WOUND * (world.active.life - line.sides[view.seat].life);
}

function bestThrow(view: DuelView, world: Duel, manner: Manner): Move | null {
  const throws = promisingThrows(view, world, manner);
  if (throws.length === 0) return null;
  const [planner, { world: line }] = [plannerOf(view), spaceOf(view)];
  const thrifty = planner.plan(world, manner, 1)[0]!;
  let [best, mostGain]: [Move | null, number] = [null, flotsamWorth(world)];
  for (const move of throws) {
    copyDuel(world, line);
    play(line, move);
    const { score } = planner.plan(line, manner, 1)[0]!;
    const onlyHastens = score > DECISIVE && Math.abs(thrifty.score) < DECISIVE;
    const gain = onlyHastens
      ? savedByWinning(view, world, thrifty)
      : Math.min(score, DECISIVE) - Math.min(thrifty.score, DECISIVE);
    if (gain > mostGain) [best, mostGain] = [move, gain];
  }
  return best;
}

/** The throw to make in place of `move`, if one saves enough. `world` is any world imagined from the view. */
export function throwInstead(view: DuelView, world: Duel, weights: Weights, move: Move): Move | null {
  if (world.fight === null || isOutOfMoves(world)) return null;
  if (move !== FINISH && world.active.counters[Counter.Plays] !== 0) return null;
  return bestThrow(view, world, { weights, width: 1, looksAhead: true });
}
