// A depth's hardship and a daily's twist are both a named change to the values that a voyage is dealt with.

import { capitalised, count, listed } from "../../base/text.ts";
import { ENGLISH } from "../../base/words.ts";
import type { AbilitySpec } from "../../duel/abilities/ability.ts";
import { powerText } from "../../duel/abilities/text.ts";
import { relicText } from "../relics.ts";
import { type Accessory, type NamedText, RANKS, type Rank, type RunCard } from "../setup.ts";

const by = (amount: number, more: string, less: string): string => `${Math.abs(amount)} ${amount > 0 ? more : less}`;
const percent = (amount: number): string => `${Math.abs(amount)}% ${amount > 0 ? "more" : "less"}`;
const some = (amount: number, noun: string): string =>
  count(Math.abs(amount), `${amount > 0 ? "more" : "fewer"} ${noun}`);

/** The numbers that a modifier can raise or lower, each with what that means. */
export const LEVERS = {
  life: (amount) => `Start with ${by(amount, "more", "less")} life.`,
  pearls: (amount) => `Start with ${some(amount, "pearl")}.`,
  tide: (amount) => `The tide comes ${count(Math.abs(amount), "step")} ${amount > 0 ? "later" : "sooner"}.`,
  tideDamage: (amount) => `The tide hurts ${by(amount, "more", "less")}.`,
  rest: (amount) => `Resting heals ${by(amount, "more", "less")} life.`,
  prices: (amount) => `Traders charge ${percent(amount)}.`,
  crossingHeal: (amount) => `A crossing heals ${percent(amount)} of your wounds.`,
  cardChoices: (amount) => `Card rewards offer ${some(amount, "card")}.`,
  surf: (amount) => `Surf strikes for ${by(amount, "more", "less")}.`,
  mana: (amount) => `Both sides get ${by(amount, "more", "less")} mana each turn.`,
  draw: (amount) => `Both sides draw ${some(amount, "card")} each turn.`,
  elites: (amount) => `On each island, elites take the place of ${count(amount, "ordinary foe")}.`,
} satisfies Record<string, (amount: number) => string>;

export type Lever = keyof typeof LEVERS;

export interface FoeChange {
  readonly ranks: readonly Rank[];
  readonly lifePercent: number;
  readonly mana: number;
  readonly hand: number;
  readonly abilities: readonly AbilitySpec[];
}

export interface Modifier extends Readonly<Record<Lever, number>> {
  readonly name: string;
  /** Added to the starting deck, and held from the start. */
  readonly cards: readonly RunCard[];
  readonly relics: readonly Accessory[];
  readonly rule: Omit<Accessory, "name"> | null;
  readonly foes: FoeChange | null;
}

export function totalOf(modifiers: readonly Modifier[], lever: Lever): number {
  return modifiers.reduce((sum, modifier) => sum + modifier[lever], 0);
}

function foesText({ ranks, lifePercent, mana, hand, abilities }: FoeChange): string[] {
  const plural = (rank: Rank): string => (rank === "foe" ? "ordinary foes" : `${rank}s`);
  const who = ranks.length === RANKS.length ? "All foes" : capitalised(listed(ranks.map(plural), "and"));
  const gains = [
    ...(lifePercent ? [`${percent(lifePercent)} life`] : []),
    ...(mana ? [`${by(mana, "more", "less")} mana`] : []),
    ...(hand ? [some(hand, "card")] : []),
  ];
  return [
    ...(gains.length > 0 ? [`${who} start with ${listed(gains, "and")}.`] : []),
    ...(abilities.length > 0 ? [`${who}: ${ENGLISH.tell(powerText({ abilities }, "foe"))}`] : []),
  ];
}

function holdingsText({ cards, relics }: Modifier): string[] {
  const copies = [...Map.groupBy(cards, ({ name }) => name)].map(([name, { length }]) => `${length} ${name}`);
  return [
    ...(copies.length > 0 ? [`Your deck starts with ${listed(copies, "and")}.`] : []),
    ...relics.map((relic) => `Start with ${relic.name}: ${relicText(relic)}`),
  ];
}

export function modifierText(modifier: Modifier): NamedText {
  const { name, rule, foes } = modifier;
  const moved = (Object.keys(LEVERS) as Lever[]).filter((lever) => modifier[lever] !== 0);
  const sentences = [
    ...moved.map((lever) => LEVERS[lever](modifier[lever])),
    ...holdingsText(modifier),
    ...(rule ? [relicText(rule)] : []),
    ...(foes ? foesText(foes) : []),
  ];
  return { name, text: sentences.join(" ") };
}
