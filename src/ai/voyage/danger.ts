import type { Foe, Rank } from "../../island/setup.ts";
import { kitWorth } from "./appraise.ts";

/** What each thing adds to the logarithm of the wounds taken, fitted to the duels of simulated voyages. */
const WEIGHT = { foe: -2.2, elite: -2.1, warden: -2.1, life: 1.15, theirs: 0.009, mine: -0.012 };

const known = new WeakMap<Foe, number>();

export function strengthOf(foe: Foe): number {
  const { deck, weapon, powers = [] } = foe;
  return known.getOrInsertComputed(foe, () =>
    kitWorth({ deck, weapon, abilities: powers.flatMap(({ abilities }) => abilities) }),
  );
}

/** About how much life it would cost a kit of that `strength` to beat a foe. */
export function woundsFrom(foe: Foe, rank: Rank, strength: number, life = foe.life): number {
  return Math.exp(
    WEIGHT[rank] + WEIGHT.life * Math.log(life) + WEIGHT.theirs * strengthOf(foe) + WEIGHT.mine * strength,
  );
}
