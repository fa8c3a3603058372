// A depth's hardship and a daily's twist are both a named change to the values that a voyage is dealt with.

import { list, message, named, type Value } from "../../base/message.ts";
import type { AbilitySpec } from "../../duel/abilities/ability.ts";
import { powerText } from "../../duel/abilities/text.ts";
import { relicText } from "../relics.ts";
import { type Accessory, type NamedText, RANKS, type Rank, type RunCard } from "../setup.ts";

/** The numbers that a modifier can raise or lower, each with the message that says what that means. */
export const LEVERS = {
  life: "lever-life",
  pearls: "lever-pearls",
  tide: "lever-tide",
  tideDamage: "lever-tide-damage",
  rest: "lever-rest",
  prices: "lever-prices",
  crossingHeal: "lever-crossing-heal",
  cardChoices: "lever-card-choices",
  surf: "lever-surf",
  mana: "lever-mana",
  draw: "lever-draw",
  elites: "lever-elites",
} as const;

export type Lever = keyof typeof LEVERS;

export interface FoeChange {
  readonly ranks: readonly Rank[];
  readonly lifePercent: number;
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

const change = (by: number): { amount: number; way: string } => ({ amount: Math.abs(by), way: by > 0 ? "up" : "down" });

function foesText({ ranks, lifePercent, abilities }: FoeChange): Value[] {
  const who = message("modifier-who", { ranks: RANKS.filter((rank) => ranks.includes(rank)).join("-") });
  return [
    ...(lifePercent ? [message("modifier-foes-life", { who, ...change(lifePercent) })] : []),
    ...(abilities.length > 0
      ? [message("modifier-foes-abilities", { who, text: powerText({ abilities }, "foe") })]
      : []),
  ];
}

function holdingsText({ cards, relics }: Modifier): Value[] {
  const copies = [...Map.groupBy(cards, ({ name }) => name)].map(([name, { length }]) =>
    message("modifier-copies", { count: length, card: named(name) }),
  );
  return [
    ...(copies.length > 0 ? [message("modifier-cards", { cards: list(copies, "and") })] : []),
    ...relics.map((relic) => message("modifier-relic", { relic: named(relic.name), text: relicText(relic) })),
  ];
}

/** A sentence for each thing that it changes. */
export function changesOf(modifier: Modifier): Value[] {
  const { rule, foes } = modifier;
  const moved = (Object.keys(LEVERS) as Lever[]).filter((lever) => modifier[lever] !== 0);
  return [
    ...moved.map((lever) => message(LEVERS[lever], change(modifier[lever]))),
    ...holdingsText(modifier),
    ...(rule ? [relicText(rule)] : []),
    ...(foes ? foesText(foes) : []),
  ];
}

export function modifierText(modifier: Modifier | NamedText): NamedText {
  return "text" in modifier ? modifier : { name: modifier.name, text: list(changesOf(modifier), "sentences") };
}
