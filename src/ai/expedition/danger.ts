import { INLAND_DRY, SLOTS } from "../../duel/state.ts";
import { type Fighter, fightingDeck } from "../../island/fight.ts";
import type { Foe } from "../../island/setup.ts";
import { deckWorth } from "./appraise.ts";

/** What each thing adds to the logarithm of the wounds taken, fitted to simulated duels. */
const WEIGHT = { base: -1.3, life: 1, mana: 0.2, hand: 0.1, weapon: 0.3, theirDeck: 0.5, myDeck: -0.5, water: 0 };

/** About how much life it would cost to beat a foe with `dry` dry slots. */
export type Danger = (foe: Foe, dry: number) => number;

export function dangerTo(fighter: Fighter): Danger {
  const deck = fightingDeck(fighter);
  const { ambush = 0, mana = 0, hand = 0, dry: drier = 0 } = fighter.perks;
  const estimate: Danger = (foe, dry) =>
    Math.exp(
      WEIGHT.base +
        WEIGHT.life * Math.log(Math.max(1, foe.life - ambush)) +
        WEIGHT.mana * (foe.mana - mana) +
        WEIGHT.hand * (foe.hand - hand) +
        WEIGHT.weapon * Number(foe.weapon !== null) +
        WEIGHT.theirDeck * deckWorth(foe.deck, dry) +
        WEIGHT.myDeck * deckWorth(deck, Math.min(SLOTS, dry + drier)) +
        WEIGHT.water * (INLAND_DRY - dry),
    );
  const known = new Map<Foe, number[]>();
  return (foe, dry) => {
    const byDry = known.getOrInsertComputed(foe, () => []);
    byDry[dry] ??= estimate(foe, dry);
    return byDry[dry];
  };
}
