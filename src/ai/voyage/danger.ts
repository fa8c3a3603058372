import type { Rank } from "../../island/setup.ts";

/** What each thing adds to the logarithm of the wounds taken, fitted to the duels of simulated voyages. */
const WEIGHT = { foe: -5.1, elite: -5.1, warden: -5, life: 2, strength: -0.01 };

/** About how much life it would cost a kit of that `strength` to beat a foe of a rank, with so much `life`. */
export function woundsFrom(rank: Rank, life: number, strength: number): number {
  return Math.exp(WEIGHT[rank] + WEIGHT.life * Math.log(Math.max(1, life)) + WEIGHT.strength * strength);
}
