import type { Rank } from "../../island/setup.ts";

/** What each thing adds to the logarithm of the wounds taken, fitted to the duels of simulated voyages. */
const WEIGHT = { foe: -4.4, elite: -4.25, warden: -4.25, life: 1.81, strength: -0.0095 };

/** About how much life it would cost a kit of that `strength` to beat a foe of a rank, with so much `life`. */
export function woundsFrom(rank: Rank, life: number, strength: number): number {
  return Math.exp(WEIGHT[rank] + WEIGHT.life * Math.log(Math.max(1, life)) + WEIGHT.strength * strength);
}
