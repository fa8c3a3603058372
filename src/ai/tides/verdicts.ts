// A third of the positions that a fight's plans come to have been judged before: by another order of moves, for an
// earlier move of the turn, or to weigh a throw.

import { effort } from "../../duel/effort.ts";
import { type Duel, firstSlot, type Side, SLOTS } from "../../duel/state.ts";
import type { Weights } from "../weights.ts";
import { judge } from "./judge.ts";

const ROOM = 1024;

/** Two hashes of the position in hand. With 64 bits, no two positions are taken for one. */
const key = new Int32Array(2);

const mix = (value: number): void => {
  const low = Math.imul(key[0]! ^ value, 0x85ebca6b);
  const high = Math.imul(key[1]! + value, 0xc2b2ae35);
  key[0] = low ^ (low >>> 15);
  key[1] = high ^ (high >>> 13);
};

/** Judging plays no card, so of the hand, the pile and the discards only the sizes tell. */
function mixSide(side: Side): void {
  const { counters, grave } = side;
  mix(side.life);
  mix(side.lifeGained);
  mix(side.occupied | (side.asleep << 8) | (side.spent << 16) | (side.mana << 24));
  mix(side.handSize | (side.pileSize << 16));
  mix(side.graveSize | (side.discardSize << 16));
  for (let slot = 0; slot < SLOTS; slot++) mix(side.slotDamage[slot]! | (side.slotLife[slot]! << 16));
  for (let rest = side.occupied; rest !== 0; rest &= rest - 1) mix(side.slotCard[firstSlot(rest)]!);
  for (let i = 0; i < side.graveSize; i++) mix(grave[i]!);
  for (let i = 0; i < counters.length; i++) if (counters[i] !== 0) mix(i | (counters[i]! << 16));
}

/** Takes in all that `judge` can depend on. */
function setKey(duel: Duel, looksAhead: boolean): void {
  key[0] = key[1] = 1 + duel.active.seat + (looksAhead ? 2 : 0) + (duel.missed ? 4 : 0);
  mix(duel.round | (duel.wave << 16));
  mix(duel.water | (duel.tideAt << 8));
  mix(4 * duel.tideWay + duel.lastChange);
  mix(duel.lanes);
  mixSide(duel.sides[0]);
  mixSide(duel.sides[1]);
}

/** Judges the positions of one duel, and remembers the latest. Only the time taken tells it from `judge`. */
export class Verdicts {
  private weights: Weights | null = null;
  private readonly keys = new Int32Array(2 * ROOM);
  private readonly scores = new Float64Array(ROOM);
  /** How many abilities each set off. Budgets count them, and must not depend on what is remembered. */
  private readonly efforts = new Int32Array(ROOM);

  on(trial: Duel, weights: Weights, looksAhead: boolean): number {
    if (trial.winner !== null) return judge(trial, weights, looksAhead);
    const { keys, scores, efforts } = this;
    if (weights !== this.weights) keys.fill(0);
    this.weights = weights;
    setKey(trial, looksAhead);
    const at = key[0]! & (ROOM - 1);
    if (keys[2 * at] === key[0] && keys[2 * at + 1] === key[1]) {
      effort.abilities += efforts[at]!;
    } else {
      const before = effort.abilities;
      scores[at] = judge(trial, weights, looksAhead);
      efforts[at] = effort.abilities - before;
      keys[2 * at] = key[0]!;
      keys[2 * at + 1] = key[1]!;
    }
    return scores[at]!;
  }
}
