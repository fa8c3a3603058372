import { type Aim, EFFECTS, type Effect, type EffectName } from "./effects.ts";
import { TRAITS, type Trait, type TraitName } from "./traits.ts";

export interface EffectSpec {
  readonly name: EffectName;
  readonly amount: number;
}

/** A card as decks, content and records write it. A weapon is a spell that is never used up. */
export interface CardSpec {
  readonly kind: "creature" | "spell";
  readonly name: string;
  readonly cost: number;
  readonly damage: number;
  readonly life: number;
  readonly traits: readonly TraitName[];
  /** What a spell does, or a creature as it arrives. Only a spell's first effect may be aimed. */
  readonly effects: readonly EffectSpec[];
}

/** A card with its names looked up once, so that play never touches a string. */
export interface Card {
  readonly spec: CardSpec;
  readonly isCreature: boolean;
  readonly cost: number;
  readonly damage: number;
  readonly life: number;
  readonly shield: boolean;
  readonly speedy: boolean;
  readonly sea: boolean;
  readonly flying: boolean;
  readonly aim: Aim;
  /** The traits that act through hooks. Most cards have none. */
  readonly hooks: readonly Trait[];
  readonly effects: readonly { readonly effect: Effect; readonly amount: number }[];
}

export function makeCard(spec: CardSpec): Card {
  const effects = spec.effects.map(({ name, amount }) => ({ effect: EFFECTS[name] as Effect, amount }));
  const traits = spec.traits.map((name): Trait => TRAITS[name]);
  return {
    spec,
    isCreature: spec.kind === "creature",
    cost: spec.cost,
    damage: spec.damage,
    life: spec.life,
    shield: spec.traits.includes("shield"),
    speedy: spec.traits.includes("speedy"),
    sea: spec.traits.includes("sea"),
    flying: spec.traits.includes("flying"),
    aim: effects[0]?.effect.aim ?? "nothing",
    hooks: traits.filter((trait) => Object.values(trait).some((member) => typeof member === "function")),
    effects,
  };
}

export function spell(name: string, cost: number, effect: EffectName, amount: number): CardSpec {
  return { kind: "spell", name, cost, damage: 0, life: 0, traits: [], effects: [{ name: effect, amount }] };
}

/** What the card does, in sentences derived from its values. Empty for a plain creature. */
export function cardText(card: CardSpec): string {
  const traits = card.traits.map((name) => `${TRAITS[name].label}: ${TRAITS[name].text}`);
  const effects = card.effects.map(({ name, amount }) => EFFECTS[name].text(amount));
  const arrival = card.kind === "creature" && effects.length > 0 ? ["On arrival:"] : [];
  return [...traits, ...arrival, ...effects].join(" ");
}

/** The same in words of at most nine columns, for the face of a card. */
export function cardTags(card: CardSpec): string[] {
  return [
    ...card.traits.map((name) => TRAITS[name].label),
    ...card.effects.map(({ name, amount }) => EFFECTS[name].tag(amount)),
  ];
}
