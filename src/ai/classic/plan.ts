import { kindOf, type Move, MoveKind } from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import { copyDuel, type Duel } from "../../duel/state.ts";
import type { DuelView } from "../../duel/view.ts";
import { newPly, scratch } from "../scratch.ts";
import { follow, type Plan, Shortlist } from "../shortlist.ts";
import type { Weights } from "../weights.ts";
import { cardOf, choices, NONE, raiserInHand, raisesDead, readyDamage } from "./choices.ts";
import { evaluate } from "./evaluate.ts";

/** What a point of damage not yet dealt, and of mana not yet spent, may still bring. */
const DAMAGE_PROMISE = 1.2;
const MANA_PROMISE = 0.05;
const framesOf = scratch((view) => [newPly(view), newPly(view), newPly(view)]);

/**
 * The `wanted` best ways to play out the turn in `world`, best first, by a beam search that follows `width`
 * lines at a time. Every move is tried through the rules, so it needs to know no card.
 */
export function planTurn(view: DuelView, world: Duel, weights: Weights, width: number, wanted: number): Plan[] {
  const frames = framesOf(view);
  const best = new Shortlist(wanted);
  let beam: Plan[] = [{ moves: [], score: evaluate(world, weights) }];
  best.plans.push(beam[0]!);

  const extend = (before: readonly Move[], known: number, depth: number, next: Shortlist): void => {
    const { world: from, moves } = frames[depth]!;
    const to = frames[depth + 1]!.world;
    const count = choices(from, known, moves);
    for (let i = 0; i < count; i++) {
      const move = moves[i]!;
      if (depth > 0 && (kindOf(move) !== MoveKind.Cast || !raisesDead(cardOf(from, move)))) continue;
      copyDuel(from, to);
      play(to, move);
      const score = evaluate(to, weights);
      best.offer(before, move, score);
      next.offer(before, move, score + DAMAGE_PROMISE * readyDamage(to) + MANA_PROMISE * to.active.mana);
      // A sacrifice looks too poor to be followed, so the spell that may make up for it is tried at once.
      if (kindOf(move) === MoveKind.Sacrifice && cardOf(from, move).isCreature && raiserInHand(to) !== NONE) {
        extend([...before, move], known - 1, depth + 1, next);
      }
    }
  };

  while (beam.length > 0) {
    const next = new Shortlist(width);
    for (const { moves } of beam) {
      copyDuel(world, frames[0]!.world);
      extend(moves, follow(frames[0]!.world, moves), 0, next);
    }
    beam = next.plans;
  }
  return best.plans;
}
