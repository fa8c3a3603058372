// Keys by which search knows a position that it has reached before, within one turn.

import { mixAll, mixHash } from "../base/hash.ts";
import { type Duel, firstSlot, type Side } from "../duel/state.ts";

function mixSide(hash: number, side: Side): number {
  let key = mixHash(
    mixHash(mixHash(mixHash(mixHash(hash, side.life), side.mana), side.dry), side.occupied),
    side.asleep,
  );
  key = mixHash(
    mixHash(mixHash(mixAll(key, side.hand, side.handSize), side.pileSize), side.graveSize),
    side.discardSize,
  );
  for (let rest = side.occupied; rest !== 0; rest &= rest - 1) {
    const slot = firstSlot(rest);
    key = mixHash(mixHash(mixHash(key, side.slotCard[slot]!), side.slotLife[slot]!), side.slotDamage[slot]!);
  }
  return side.counters.length === 0 ? key : mixAll(key, side.counters);
}

/** For the end of a turn, when it no longer matters who has attacked, and the order of the dead matters little. */
export function outcomeKey({ active, waiting, winner, tideAt, tideWay, stepped, thrown }: Duel): number {
  return mixSide(
    mixSide(
      mixHash(
        mixHash(Number(active.weaponUsed) + 2 * Number(stepped) + 4 * thrown, winner ?? -1),
        4 * tideAt + tideWay,
      ),
      active,
    ),
    waiting,
  );
}

/** Tells apart any two positions from which the rest of the turn could go differently. */
export function positionKey(duel: Duel): number {
  const { active, waiting } = duel;
  const key = mixHash(mixHash(mixHash(outcomeKey(duel), active.spent), waiting.spent), active.refills);
  return mixAll(key, active.grave, active.graveSize);
}
