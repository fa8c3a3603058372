import { count } from "../base/text.ts";
import type { CardSpec } from "../duel/card.ts";
import type { SideSetup } from "../duel/setup.ts";
import { MANA_LIMIT, SLOTS, STAT_LIMIT } from "../duel/state.ts";

/** A lasting advantage, from an accessory or a power-up. One without a hook is read by name where it applies. */
export interface Perk {
  text(amount: number): string;
  /** Each change how the player's cards, weapon and side, or the foe's side, enter a duel. */
  card?(card: CardSpec, amount: number): CardSpec;
  weapon?(weapon: CardSpec, amount: number): CardSpec;
  side?(side: SideSetup, amount: number): SideSetup;
  foe?(side: SideSetup, amount: number): SideSetup;
}

function stronger(card: CardSpec, damage: number, life: number): CardSpec {
  if (card.kind !== "creature") return card;
  return { ...card, damage: Math.min(STAT_LIMIT, card.damage + damage), life: Math.min(STAT_LIMIT, card.life + life) };
}

function cheaper(card: CardSpec, amount: number): CardSpec {
  return { ...card, cost: Math.max(0, card.cost - amount) };
}

/** Records name these, so a shipped entry never changes what it does. */
export const PERKS = {
  life: { text: (amount) => `Start with ${amount} more life.` },
  pearls: { text: (amount) => `Start with ${count(amount, "more pearl")}.` },
  tide: { text: (amount) => `The tide comes ${count(amount, "step")} later.` },
  gold: { text: (amount) => `Runs pay ${amount}% more gold.` },
  plunder: { text: (amount) => `Foes drop ${amount}% more pearls.` },
  discount: { text: (amount) => `Traders charge ${amount}% less.` },
  recovery: { text: (amount) => `Heal ${amount} life after each duel.` },
  rest: { text: (amount) => `Resting heals ${amount} more life.` },
  mana: {
    text: (amount) => `Start each duel with ${amount} more mana.`,
    side: (side, amount) => ({ ...side, mana: Math.min(MANA_LIMIT, side.mana + amount) }),
  },
  hand: {
    text: (amount) => `Start each duel with ${count(amount, "more card")}.`,
    side: (side, amount) => ({ ...side, hand: Math.min(SLOTS - 1, side.hand + amount) }),
  },
  dry: {
    text: (amount) => `You have ${count(amount, "more dry slot")}.`,
    side: (side, amount) => ({ ...side, dry: Math.min(SLOTS, side.dry + amount) }),
  },
  ambush: {
    text: (amount) => `Foes start with ${amount} less life.`,
    foe: (side, amount) => ({ ...side, life: Math.max(1, side.life - amount) }),
  },
  seaLife: {
    text: (amount) => `Your sea creatures have ${amount} more life.`,
    card: (card, amount) => (card.traits.includes("sea") ? stronger(card, 0, amount) : card),
  },
  landLife: {
    text: (amount) => `Your land creatures have ${amount} more life.`,
    card: (card, amount) => (card.traits.includes("sea") ? card : stronger(card, 0, amount)),
  },
  shieldDamage: {
    text: (amount) => `Your shields deal ${amount} more damage.`,
    card: (card, amount) => (card.traits.includes("shield") ? stronger(card, amount, 0) : card),
  },
  smallDamage: {
    text: (amount) => `Your creatures that cost 2 or less deal ${amount} more damage.`,
    card: (card, amount) => (card.cost <= 2 ? stronger(card, amount, 0) : card),
  },
  spellCost: {
    text: (amount) => `Your spells cost ${amount} less.`,
    card: (card, amount) => (card.kind === "spell" ? cheaper(card, amount) : card),
  },
  weaponCost: {
    text: (amount) => `Your weapon costs ${amount} less.`,
    weapon: cheaper,
  },
  choices: { text: (amount) => `Card rewards offer ${count(amount, "more card")}.` },
  seaworthy: { text: (amount) => `The tide hurts you ${amount} less.` },
} satisfies Record<string, Perk>;

export type PerkName = keyof typeof PERKS;
export type Perks = { readonly [Name in PerkName]?: number };

const NAMES = Object.keys(PERKS) as PerkName[];

function entriesOf(perks: Perks): [PerkName, number][] {
  // In the table's order, so that the result never depends on what was picked up first.
  return NAMES.filter((name) => perks[name]).map((name) => [name, perks[name]!]);
}

export function addPerks(...all: readonly Perks[]): Perks {
  const sum: { [Name in PerkName]?: number } = {};
  for (const [name, amount] of all.flatMap(entriesOf)) sum[name] = (sum[name] ?? 0) + amount;
  return sum;
}

export function perksText(perks: Perks): string {
  return entriesOf(perks)
    .map(([name, amount]) => PERKS[name].text(amount))
    .join(" ");
}

/** Passes a value through one hook of every perk held. */
export function withPerks<T>(
  perks: Perks,
  value: T,
  hook: (perk: Perk) => ((value: T, amount: number) => T) | undefined,
): T {
  return entriesOf(perks).reduce((result, [name, amount]) => hook(PERKS[name])?.(result, amount) ?? result, value);
}
