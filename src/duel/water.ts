// The one waterline of a duel with an extension.

import { announce } from "./abilities/chain.ts";
import { When } from "./abilities/moments.ts";
import { drown, drownStranded } from "./creatures.ts";
import type { Sink } from "./events.ts";
import { type Duel, firstSlot, LEAST_DRY, SLOTS } from "./state.ts";

/** Puts the waterline somewhere, and nothing comes of it. */
export function layWater(duel: Duel, dry: number): void {
  const { footing } = duel.extension!;
  duel.water = dry;
  duel.sides[0].dry = Math.min(SLOTS, dry + footing[0]);
  duel.sides[1].dry = Math.min(SLOTS, dry + footing[1]);
}

/** Moves the waterline. Under the tides, the next round takes it back to the forecast. */
export function setWater(duel: Duel, level: number, events: Sink): void {
  const dry = Math.max(LEAST_DRY, Math.min(SLOTS, level));
  if (level < LEAST_DRY) events?.push({ type: "capped", seat: duel.active.seat, limit: "water" });
  if (dry === duel.water) return;
  const change = dry > duel.water ? 1 : -1;
  events?.push({ type: "tide", seat: duel.active.seat, from: duel.water, dry });
  layWater(duel, dry);
  drownStranded(duel, duel.active, events);
  drownStranded(duel, duel.waiting, events);
  announce(duel, change > 0 ? When.ebb : When.flood, null);
  if (change + duel.lastChange === 0) announce(duel, When["tide-turn"], null);
  duel.lastChange = change;
}

function forecastIndex({ tides, tideAt, tideWay }: Duel, ahead: number): number {
  const { length } = tides!.levels;
  return (tideAt + tideWay * ahead + ahead * length) % length;
}

/** The dry slots so many rounds from now, under the tides. */
export function levelAhead(duel: Duel, rounds: number): number {
  return duel.tides!.levels[forecastIndex(duel, rounds)]!;
}

/** Takes the water to the next level of the forecast, if there is one. */
export function moveTide(duel: Duel, events: Sink): void {
  if (duel.tides === null) return;
  duel.tideAt = forecastIndex(duel, 1);
  setWater(duel, duel.tides.levels[duel.tideAt]!, events);
}

/** Drowns whatever stands in a whirlpool. */
export function swirl(duel: Duel, events: Sink): void {
  for (let seat = 1; seat >= 0; seat--) {
    const side = duel.sides[seat]!;
    for (let rest = side.occupied & duel.terrain.whirlpool; rest !== 0; rest &= rest - 1)
      drown(duel, side, firstSlot(rest), events);
  }
}
