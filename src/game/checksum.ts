// The hash that a record stores after each action. It is part of the rules: whatever the state gains, these stay.

import { hashText, hex, mixAll, mixHash } from "../base/hash.ts";
import { type Duel, firstSlot } from "../duel/state.ts";
import { MODES, modeOf } from "../island/mode.ts";
import type { Run } from "../island/run.ts";
import { scoreOf } from "../island/score.ts";

function duelHash(duel: Duel): number {
  let hash = mixAll(0, [duel.round, duel.active.seat, duel.winner ?? -1]);
  for (const side of duel.sides) {
    hash = mixAll(hash, [side.life, side.mana, side.dry, side.occupied, side.asleep, side.spent]);
    hash = mixAll(hash, side.hand, side.handSize);
    hash = mixHash(mixHash(mixHash(hash, side.pileSize), side.graveSize), side.discardSize);
    for (let rest = side.occupied; rest !== 0; rest &= rest - 1) {
      const slot = firstSlot(rest);
      hash = mixHash(mixHash(mixHash(hash, side.slotCard[slot]!), side.slotLife[slot]!), side.slotDamage[slot]!);
    }
    if (duel.extension !== null) hash = mixAll(hash, side.counters);
  }
  if (duel.fight !== null) hash = mixAll(hash, [duel.wave, duel.lanes, Number(duel.missed), duel.thrown]);
  return duel.extension === null ? hash : mixAll(hash, [duel.water, duel.tideAt, duel.tideWay]);
}

export function duelChecksum(duel: Duel): string {
  return hex(duelHash(duel));
}

export function runChecksum(run: Run): string {
  const { phase, tile, steps, life, maxLife, pearls, deck, accessories, sites } = run;
  const counts = [tile, steps, life, maxLife, pearls, deck.length, accessories.length, sites.size];
  const names = MODES[modeOf(run.setup)].hashesNames
    ? [
        run.route.at(-1)!.map,
        ...[...deck, ...accessories, ...run.flotsam].map(({ name }) => name),
        ...deck.flatMap(({ charm }) => charm ?? []),
      ]
    : [];
  const island = mixAll(hashText(phase.name + run.wielded.name + names.join()), counts);
  return hex(mixHash(mixHash(island, phase.name === "duel" ? duelHash(phase.duel) : 0), scoreOf(run).total));
}
