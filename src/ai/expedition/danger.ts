import { SLOTS } from "../../duel/state.ts";
import { type Fighter, fightingDeck } from "../../island/fight.ts";
import type { DeckFoe, Foe } from "../../island/setup.ts";
import { deckWorth } from "./appraise.ts";

/** What each thing adds to the logarithm of the wounds taken, fitted to duels with random decks. */
const WEIGHT = { base: -2.3, life: 1.36, mana: 0.17, hand: 0.17, theirDeck: 0.1, myDeck: -0.13, evolved: -0.39 };

/** About how much life it would cost to beat a foe with `dry` dry slots. */
export type Danger = (foe: Foe, dry: number) => number;

export function dangerTo(fighter: Fighter & { readonly evolved: boolean }): Danger {
  const deck = fightingDeck(fighter);
  const { ambush = 0, mana = 0, hand = 0, dry: drier = 0 } = fighter.perks;
  const estimate = (foe: DeckFoe, dry: number): number =>
    Math.exp(
      WEIGHT.base +
        WEIGHT.life * Math.log(Math.max(1, foe.life - ambush)) +
        WEIGHT.mana * (foe.mana - mana) +
        WEIGHT.hand * (foe.hand - hand) +
        WEIGHT.theirDeck * deckWorth(foe.deck, dry) +
        WEIGHT.myDeck * deckWorth(deck, Math.min(SLOTS, dry + drier)) +
        WEIGHT.evolved * Number(fighter.evolved),
    );
  // A planner asks the same few questions thousands of times.
  const known = new Map<Foe, number[]>();
  return (foe, dry) => {
    const byDry = known.getOrInsertComputed(foe, () => []);
    byDry[dry] ??= estimate(foe as DeckFoe, dry);
    return byDry[dry];
  };
}
