// What cards are worth, judged from their values alone. The weights come from duels with random decks, where a
// card that is one point better spares a deck of 14 about 1% of its wounds.

import type { CardSpec } from "../../duel/card.ts";
import type { EffectName } from "../../duel/effects.ts";
import { INLAND_DRY, LEAST_DRY } from "../../duel/state.ts";
import type { TraitName } from "../../duel/traits.ts";

/** The dry slots of the fights that a card is expected to see. */
const COASTS = [3, 4];

const CREATURE = 3.5;
const DAMAGE = 3.1;
const LIFE = 1.8;
const MANA = 5.2;
/** A weapon is mostly used late, when mana is plentiful. */
const SPARE_MANA = 2.5;
/** What a land creature loses with each flooded slot. */
const WET_FEET = 2;
/** How many cards on each side feel a flood. The foe's are taken to lose by it as land creatures do. */
const WATER_CARDS = 2;

/** `depth` is how many more slots are flooded than inland. */
const TRAIT_WORTH: Record<TraitName, (card: CardSpec, depth: number) => number> = {
  shield: ({ life }) => 0.9 * life,
  speedy: ({ damage }) => 3.8 * damage,
  sea: (_card, depth) => WET_FEET * depth,
  flying: ({ damage }) => 0.1 * damage,
  drain: () => 3,
  tidal: (_card, depth) => DAMAGE * depth,
  rooted: (_card, depth) => (depth <= 1 ? 2 * DAMAGE : 0),
  pack: () => 5,
  armour: () => 5.7,
  thorns: () => 7,
  venom: () => 7,
  crush: ({ damage }) => 0.2 * damage,
  leech: () => 3,
  regrow: ({ life }) => 0.5 * life,
  grow: () => 8,
};

const EFFECT_WORTH: Record<EffectName, (amount: number, depth: number) => number> = {
  mend: (amount) => 3.6 * amount,
  draw: (amount) => 6.4 * Math.sqrt(amount),
  rebirth: () => 16,
  siphon: (amount) => 4.2 * amount,
  steal: () => 56,
  bolt: (amount) => 10 * Math.sqrt(amount),
  blast: (amount) => 4 * amount,
  storm: (amount) => 11.5 * amount,
  breaker: (amount, depth) => 4 * (amount + depth),
  rally: (amount) => 9 * amount,
  empower: (amount) => 8 * amount,
  weaken: (amount) => 4.5 * amount,
  rouse: () => 10,
  sweep: () => 25,
  mana: (amount) => 7 * amount,
  flood: (amount) => amount,
  ebb: (amount, depth) => Math.min(amount, depth),
};

/** What a card does in a fight with `dry` dry slots, less what it costs. */
function cardWorth(card: CardSpec, dry: number): number {
  const depth = Math.max(0, INLAND_DRY - dry);
  let worth = card.kind === "creature" ? CREATURE + DAMAGE * card.damage + LIFE * card.life - WET_FEET * depth : 0;
  for (const trait of card.traits) worth += TRAIT_WORTH[trait](card, depth);
  for (const { name, amount } of card.effects) worth += EFFECT_WORTH[name](amount, depth);
  return worth - MANA * card.cost;
}

function mean<T>(items: readonly T[], measure: (item: T) => number): number {
  return items.reduce((sum, item) => sum + measure(item), 0) / items.length;
}

/** The mean worth of cards in a fight with `dry` dry slots. */
export function deckWorth(deck: readonly CardSpec[], dry: number): number {
  return mean(deck, (card) => cardWorth(card, dry));
}

/** The same over the coasts that are usually met. */
export function usualWorth(cards: readonly CardSpec[]): number {
  return mean(COASTS, (dry) => deckWorth(cards, dry));
}

/** What one use of a weapon is worth to a deck. One that floods is worth as much more as the deck likes water. */
export function useWorth(weapon: CardSpec, deck: readonly CardSpec[]): number {
  const floods = weapon.effects.some(({ name }) => name === "flood");
  const water = floods ? WATER_CARDS * (deckWorth(deck, LEAST_DRY) - usualWorth(deck) + WET_FEET) : 0;
  return usualWorth([weapon]) + (MANA - SPARE_MANA) * weapon.cost + water;
}
