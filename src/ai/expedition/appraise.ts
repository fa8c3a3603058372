// What cards are worth, judged from their values alone.

import type { CardSpec } from "../../duel/card.ts";
import type { EffectName } from "../../duel/effects.ts";
import { INLAND_DRY } from "../../duel/state.ts";
import type { TraitName } from "../../duel/traits.ts";

/** The dry slots of the fights that a card is expected to see. */
const COASTS = [3, 4, 5];

const DAMAGE = 1.1;
const LIFE = 0.45;
const MANA = 0.85;
/** The share of its worth that a land creature keeps, by dry slots. */
const FOOTING = [0, 0, 0.65, 0.85, 0.95, 1, 1, 1];

const depthAt = (dry: number): number => Math.max(0, INLAND_DRY - dry);

const TRAIT_WORTH: Record<TraitName, (card: CardSpec, dry: number) => number> = {
  shield: ({ life }) => 0.2 * life,
  speedy: ({ damage }) => 0.4 * damage,
  sea: () => 0,
  flying: ({ damage }) => 0.1 * damage,
  drain: () => 0.2,
  tidal: (_card, dry) => DAMAGE * depthAt(dry),
  rooted: (_card, dry) => (depthAt(dry) <= 1 ? 2 * DAMAGE : 0),
  pack: (_card, dry) => DAMAGE * (1.2 - 0.15 * depthAt(dry)),
  armour: () => 0.9,
  thorns: () => 0.8,
  venom: () => 1.2,
  crush: ({ damage }) => 0.15 * damage,
  leech: () => 0.3,
  regrow: ({ life }) => 0.1 * life,
  grow: () => 2,
};

const EFFECT_WORTH: Record<EffectName, (amount: number, dry: number) => number> = {
  mend: (amount) => 0.6 * amount,
  draw: (amount) => 1.5 * amount,
  rebirth: () => 4,
  siphon: (amount) => 0.9 * amount,
  steal: () => 8,
  bolt: (amount) => 2 * Math.sqrt(amount),
  blast: (amount) => 0.8 * amount,
  storm: (amount) => 2 * amount,
  breaker: (amount, dry) => 0.8 * (amount + depthAt(dry)),
  rally: (amount) => 2 * amount,
  empower: (amount) => 1.5 * amount,
  weaken: (amount) => 0.7 * amount,
  rouse: () => 1.8,
  sweep: () => 3,
  mana: (amount) => 0.6 * amount,
  flood: () => 0.5,
  ebb: () => 0.4,
};

/** What a card does in a fight with `dry` dry slots, less what it costs. */
export function cardWorth(card: CardSpec, dry: number): number {
  let worth = DAMAGE * card.damage + LIFE * card.life;
  for (const trait of card.traits) worth += TRAIT_WORTH[trait](card, dry);
  for (const { name, amount } of card.effects) worth += EFFECT_WORTH[name](amount, dry);
  const needsLand = card.kind === "creature" && !card.traits.includes("sea");
  return (worth - MANA * card.cost) * (needsLand ? FOOTING[dry]! : 1);
}

function mean<T>(items: readonly T[], measure: (item: T) => number): number {
  return items.reduce((sum, item) => sum + measure(item), 0) / items.length;
}

export function deckWorth(deck: readonly CardSpec[], dry: number): number {
  return mean(deck, (card) => cardWorth(card, dry));
}

/** The mean worth of cards over the coasts that are usually met. */
export function usualWorth(cards: readonly CardSpec[]): number {
  return mean(COASTS, (dry) => deckWorth(cards, dry));
}
