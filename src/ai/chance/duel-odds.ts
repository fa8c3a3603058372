// What tells who will win a duel of two decks, as a turn begins.

import { type Duel, firstSlot, type Side, slotCount } from "../../duel/state.ts";
import type { Features } from "./model.ts";

/** A plan that scores beyond this, either way, sees the duel end. */
const DECISIVE = 1000;
/** Plans mostly score within this. */
const USUAL_SCORE = 50;

function damageOf({ occupied, slotDamage }: Side): number {
  let damage = 0;
  for (let rest = occupied; rest !== 0; rest &= rest - 1) damage += slotDamage[firstSlot(rest)]!;
  return damage;
}

/** For the current player, whose best plan for the turn has `score`. */
export function duelFeatures({ active, waiting }: Duel, score: number): Features {
  if (Math.abs(score) > DECISIVE) return score > 0 ? { winning: 1 } : { losing: 1 };
  const lead = Math.asinh(score / USUAL_SCORE);
  return {
    turn: 1,
    second: active.seat,
    lead,
    lateLead: (lead * USUAL_SCORE) / (USUAL_SCORE + active.life + waiting.life),
    life: (active.life - waiting.life) / USUAL_SCORE,
    lifeRatio: Math.log(active.life / waiting.life),
    pressure: Math.tanh(damageOf(active) / waiting.life),
    danger: Math.tanh(damageOf(waiting) / active.life),
    creatures: slotCount(active.occupied) - slotCount(waiting.occupied),
    myCards: active.handSize,
    theirCards: waiting.handSize,
  };
}
