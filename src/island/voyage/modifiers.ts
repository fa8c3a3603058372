// A depth's hardship and a daily's twist are both a named change to the values that a voyage is dealt with.

import { list, message, named, type Value } from "../../base/message.ts";
import type { AbilitySpec } from "../../duel/abilities/ability.ts";
import { powerText } from "../../duel/abilities/text.ts";
import { traitName, traitRule } from "../../duel/card.ts";
import type { TraitName } from "../../duel/traits.ts";
import type { IslandRuleName } from "../island-rules.ts";
import { relicText } from "../relics.ts";
import { type Accessory, type NamedText, type PlaceKind, RANKS, type Rank, type RunCard } from "../setup.ts";
import type { SiteOrder } from "./layout.ts";
import type { Nature } from "./natures.ts";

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
  /** How many creatures are added to the formation, and to each wave from half life on. */
  readonly opening: number;
  readonly rage: number;
  /** Whether the waves of its rage come from the start. */
  readonly roused: boolean;
  /** For every creature of its script. */
  readonly traits: readonly TraitName[];
}

export interface Modifier extends Readonly<Record<Lever, number>> {
  readonly name: string;
  /** Added to the starting deck, and held from the start. */
  readonly cards: readonly RunCard[];
  readonly relics: readonly Accessory[];
  readonly rule: Omit<Accessory, "name"> | null;
  readonly foes: FoeChange | null;
  /** The kind of place that always has a guard. */
  readonly guarded: PlaceKind | null;
  /** The rule of every island that has room for it. */
  readonly islandRule: IslandRuleName | null;
}

export function totalOf(modifiers: readonly Modifier[], lever: Lever): number {
  return modifiers.reduce((sum, modifier) => sum + modifier[lever], 0);
}

/** New guards take the place of the later foes that would have stood alone, so that they add little to win. */
export function withGuards(modifiers: readonly Modifier[], orders: readonly SiteOrder[]): SiteOrder[] {
  const bare = orders.filter(({ kind, guard }) => !guard && modifiers.some(({ guarded }) => guarded === kind));
  const posted = orders
    .filter(({ kind }) => kind === "foe")
    .slice(1)
    .reverse()
    .slice(0, bare.length);
  return orders
    .filter((order) => !posted.includes(order))
    .map((order) => (bare.includes(order) ? { ...order, guard: "foe" } : order));
}

/** The natures that an island may take, in the order in which they are tried. */
export function withRules(modifiers: readonly Modifier[], natures: readonly Nature[]): Nature[] {
  const rules = modifiers.flatMap(({ islandRule }) => islandRule ?? []);
  return [...rules.flatMap((rule) => natures.slice(0, 1).map((nature) => ({ ...nature, rule }))), ...natures];
}

const change = (by: number): { amount: number; way: string } => ({ amount: Math.abs(by), way: by > 0 ? "up" : "down" });

function foesText({ ranks, lifePercent, abilities, opening, rage, roused, traits }: FoeChange): Value[] {
  const who = message("modifier-who", { ranks: RANKS.filter((rank) => ranks.includes(rank)).join("-") });
  return [
    ...(lifePercent ? [message("modifier-foes-life", { who, ...change(lifePercent) })] : []),
    ...(opening > 0 ? [message("modifier-foes-opening", { who, amount: opening })] : []),
    ...(roused ? [message("modifier-foes-roused", { who })] : []),
    ...(rage > 0 ? [message("modifier-foes-rage", { who, amount: rage })] : []),
    ...traits.map((trait) =>
      message("modifier-foes-trait", { who, trait: traitName(trait), rule: traitRule(trait, "tides", "foe") }),
    ),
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
  const { rule, foes, guarded, islandRule } = modifier;
  const moved = (Object.keys(LEVERS) as Lever[]).filter((lever) => modifier[lever] !== 0);
  return [
    ...moved.map((lever) => message(LEVERS[lever], change(modifier[lever]))),
    ...holdingsText(modifier),
    ...(rule ? [relicText(rule)] : []),
    ...(foes ? foesText(foes) : []),
    ...(guarded ? [message("modifier-guarded", { place: guarded })] : []),
    ...(islandRule ? [message("modifier-island-rule", { rule: message(`island-rule-${islandRule}`) })] : []),
  ];
}

export function modifierText(modifier: Modifier | NamedText): NamedText {
  return "text" in modifier ? modifier : { name: modifier.name, text: list(changesOf(modifier), "sentences") };
}
