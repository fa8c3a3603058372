// Keys by which search knows a position that it has reached before, within one turn.

import { mix, mixAll } from "../base/hash.ts";
import { type Duel, firstSlot, type Side } from "../duel/state.ts";

function mixSide(hash: number, side: Side): number {
  let key = mix(mix(mix(mix(mix(hash, side.life), side.mana), side.dry), side.occupied), side.asleep);
  key = mix(mix(mix(mixAll(key, side.hand, side.handSize), side.pileSize), side.graveSize), side.discardSize);
  for (let rest = side.occupied; rest !== 0; rest &= rest - 1) {
    const slot = firstSlot(rest);
    key = mix(mix(mix(key, side.slotCard[slot]!), side.slotLife[slot]!), side.slotDamage[slot]!);
  }
  return side.counters.length === 0 ? key : mixAll(key, side.counters);
}

/** For the end of a turn, when it no longer matters who has attacked, and the order of the dead matters little. */
export function outcomeKey({ active, waiting, winner, tideAt, tideWay }: Duel): number {
  return mixSide(mixSide(mix(mix(Number(active.weaponUsed), winner ?? -1), 4 * tideAt + tideWay), active), waiting);
}

/** Tells apart any two positions from which the rest of the turn could go differently. */
export function positionKey(duel: Duel): number {
  const { active, waiting } = duel;
  const key = mix(mix(mix(outcomeKey(duel), active.spent), waiting.spent), active.refills);
  return mixAll(key, active.grave, active.graveSize);
}
