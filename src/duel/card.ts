import { memoised } from "../base/memo.ts";
import { list, type Message, message, type Value } from "../base/message.ts";
import type { Ability, AbilitySpec, Hearing } from "./abilities/ability.ts";
import { hearingOf, makeAbility, type TokenIds } from "./abilities/compile.ts";
import { abilitiesText, type Voice } from "./abilities/text.ts";
import { type Aim, EFFECTS, type Effect, type EffectName } from "./effects.ts";
import type { CardId } from "./state.ts";
import { ROOTED_DRY, TRAITS, type Trait, type TraitName } from "./traits.ts";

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
  /** Left out where there are none, as format 1 has no such key. */
  readonly abilities?: readonly AbilitySpec[];
  /** Set by the rules on a creature that an ability makes. */
  readonly token?: true;
  /** The name of the charm that gave it some of its traits or abilities. No rule reads it. */
  readonly charm?: string;
}

/** A card with its names looked up once, so that play never touches a string. */
export interface Card extends Hearing {
  readonly spec: CardSpec;
  readonly isCreature: boolean;
  readonly cost: number;
  readonly damage: number;
  readonly life: number;
  readonly shield: boolean;
  readonly speedy: boolean;
  readonly sea: boolean;
  readonly flying: boolean;
  readonly pack: boolean;
  readonly token: boolean;
  readonly aim: Aim;
  readonly abilities: readonly Ability[];
  /** Whether it has hooks or abilities. */
  readonly hooked: boolean;
  /** The traits that act through hooks. Most cards have none. */
  readonly hooks: readonly Trait[];
  readonly effects: readonly { readonly effect: Effect; readonly amount: number }[];
}

/** What the player names when casting a card. */
export function aimOf({ effects, abilities = [] }: CardSpec): Aim {
  const byEffect = effects[0] ? EFFECTS[effects[0].name].aim : "nothing";
  const aimed = abilities.find(({ to }) => to === "chosen-enemy" || to === "chosen-friend");
  if (!aimed) return byEffect;
  const side = aimed.to === "chosen-enemy" ? "enemy" : "friend";
  return aimed.do === "swap" ? `${side}-in-row` : side;
}

/** Without `ids`, the card can be asked about but its tokens cannot be summoned. */
export function makeCard(spec: CardSpec, ids: TokenIds = () => 0): Card {
  const abilities = (spec.abilities ?? []).map((ability, i) => makeAbility(ability, spec.kind, spec.name, i, ids));
  const effects = spec.effects.map(({ name, amount }) => ({ effect: EFFECTS[name] as Effect, amount }));
  const traits = spec.traits.map((name): Trait => TRAITS[name]);
  const hooks = traits.filter((trait) => Object.values(trait).some((member) => typeof member === "function"));
  const { hearsSelf, hearsFriends, hearsEnemies } = hearingOf(abilities);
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
    pack: spec.traits.includes("pack"),
    token: spec.token === true,
    aim: aimOf(spec),
    abilities,
    hearsSelf,
    hearsFriends,
    hearsEnemies,
    hooked: hooks.length + abilities.length > 0,
    hooks,
    effects,
  };
}

export function spell(name: string, cost: number, effect: EffectName, amount: number): CardSpec {
  return { kind: "spell", name, cost, damage: 0, life: 0, traits: [], effects: [{ name: effect, amount }] };
}

/** The rule set that a text is written for. */
export type RuleSet = "classic" | "tides";

export const traitName = (name: TraitName): Message => message(`trait-name-${name}`);

/** What a trait does, to follow its name. */
export const traitRule = (name: TraitName, rules: RuleSet, voice: Voice = "own"): Message =>
  message(`trait-rule-${name}`, { rules, voice, dry: ROOTED_DRY });

/** What a trait does, as a sentence without its name. */
export const traitMeaning = (name: TraitName, rules: RuleSet): Message =>
  message("trait-meaning", { rule: traitRule(name, rules) });

/** At most nine columns, for the face of a card. */
export const effectTag = (name: EffectName, amount: number | "N"): Message => message(`effect-tag-${name}`, { amount });

export const effectText = (name: EffectName, amount: number | "N", rules: RuleSet): Message =>
  message(`effect-text-${name}`, { amount, rules });

/** What the card does, in sentences derived from its values. Empty for a plain creature. */
export function cardText(card: CardSpec, rules: RuleSet = "classic", voice: Voice = "own"): Value {
  const traits = card.traits.map((name) =>
    message("trait-explained", {
      trait: traitName(name),
      rule: traitRule(name, rules, rules === "tides" ? voice : "own"),
    }),
  );
  const effects = list(
    card.effects.map(({ name, amount }) => effectText(name, amount, rules)),
    "sentences",
  );
  const arrives = card.kind === "creature" && card.effects.length > 0;
  const abilities = abilitiesText(card.abilities ?? [], card.kind, voice);
  return list([...traits, arrives ? message("card-on-arrival", { effects }) : effects, abilities], "sentences");
}

export function cardTags({ traits, effects }: CardSpec): Message[] {
  return [...traits.map(traitName), ...effects.map(({ name, amount }) => effectTag(name, amount))];
}

const jsonOf = memoised((card: CardSpec): string => JSON.stringify(card));

/** Numbers cards as they are met, giving equal cards one id. */
export class CardIndex {
  readonly cards: CardSpec[] = [];
  private readonly ids = new Map<string, CardId>();

  idOf(card: CardSpec): CardId {
    const key = jsonOf(card);
    if (!this.ids.has(key)) this.ids.set(key, this.cards.push(card) - 1);
    return this.ids.get(key)!;
  }
}
