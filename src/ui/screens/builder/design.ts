// A card as a form: each row is one of its values, with the cards that the other values would make.

import { message, named, type Value } from "../../../base/message.ts";
import { cardFault } from "../../../content/abilities.ts";
import {
  ABILITY_PARTS,
  ABOUT_LANES,
  ABOUT_TOKEN,
  CARD_LIMITS,
  cardNamesIn,
  plainCard,
  span,
} from "../../../content/open-deck-cards.ts";
import type { AbilitySpec } from "../../../duel/abilities/ability.ts";
import { abilitiesText } from "../../../duel/abilities/text.ts";
import { abilityFault } from "../../../duel/abilities/validity.ts";
import {
  aimOf,
  type CardSpec,
  cardText,
  type EffectSpec,
  type RuleSet,
  traitMeaning,
  traitName,
} from "../../../duel/card.ts";
import { EFFECTS, type Effect, type EffectName } from "../../../duel/effects.ts";
import { MANA_LIMIT, STAT_LIMIT } from "../../../duel/state.ts";
import { TRAITS, type TraitName } from "../../../duel/traits.ts";
import { type Check, nearest, PART_NAMES, variantsOf } from "./ability-design.ts";

export const BLANK_CARD: CardSpec = {
  kind: "creature",
  name: "",
  cost: 2,
  damage: 2,
  life: 3,
  traits: [],
  effects: [],
};
export const UNSET = "-";

export interface DesignChoice {
  /** A number or a code, as a deck's file has it. */
  readonly value: string;
  /** What stands for the value, where that is not shown as it is. */
  readonly shown?: Value;
  readonly about?: Value;
  readonly card: CardSpec;
}

export interface DesignRow {
  /** The same in every language. */
  readonly id: string;
  readonly label: Value;
  /** Null on a row that adds something. */
  readonly value: string | null;
  readonly shown?: Value;
  readonly about: Value;
  /** Set on a part of the row above. */
  readonly isPart?: true;
  readonly choices: readonly DesignChoice[];
  /** The card without what this row stands for. */
  readonly removed?: CardSpec;
  /** What is typed or designed, and not chosen. A number is an ability's. */
  readonly asks?: "name" | readonly ["lanes" | "token", ability: number];
}

export interface DesignBrief {
  readonly rules: RuleSet;
  readonly isToken?: true;
}

type Repeatable = "trait" | "effect" | "ability";
type RowName = "name" | "kind" | "cost" | "damage" | "life" | Repeatable | `add-${Repeatable}`;

const rowNamed = (id: RowName): Pick<DesignRow, "id" | "label"> => ({ id, label: message(`designer-${id}`) });

const partLabel = (code: string): Value => message("designer-part", { code });
const coded = (code: string): { value: string; shown: Value } => ({
  value: code,
  shown: message("designer-code", { code }),
});

const changed = (card: CardSpec, change: Partial<CardSpec>): CardSpec => plainCard({ ...card, ...change });

export function withAbility(card: CardSpec, index: number, ability: AbilitySpec): CardSpec {
  return changed(card, { abilities: (card.abilities ?? []).toSpliced(index, 1, ability) });
}

/** Whether an ability would make sense at `index` among a card's. */
function checkAt(card: CardSpec, index: number, isToken = false): Check {
  const isAimed =
    card.kind === "spell" && aimOf({ ...card, abilities: card.abilities?.slice(0, index) ?? [] }) !== "nothing";
  return (ability) => !(isToken && ability.token) && abilityFault(ability, card.kind, isAimed) === null;
}

/** The card as the other kind, with all that can come along. */
function asKind(card: CardSpec, kind: CardSpec["kind"]): CardSpec {
  if (kind === card.kind) return card;
  const effects = card.effects.filter(({ name }) => EFFECTS[name].aim === "nothing");
  const { damage, life } = kind === "spell" ? { damage: 0, life: 0 } : BLANK_CARD;
  return (card.abilities ?? []).reduce(
    (made, ability) => {
      const index = made.abilities?.length ?? 0;
      const fitted = nearest({ ...ability, when: kind === "spell" ? "cast" : "arrive" }, "do", checkAt(made, index));
      return fitted ? withAbility(made, index, fitted) : made;
    },
    changed(card, { kind, damage, life, traits: [], effects, abilities: [] }),
  );
}

function numberRow(
  heading: Pick<DesignRow, "id" | "label" | "about">,
  value: number,
  range: readonly number[],
  cardWith: (value: number) => CardSpec,
): DesignRow {
  return {
    ...heading,
    value: String(value),
    choices: range.map((other) => ({ value: String(other), card: cardWith(other) })),
  };
}

function traitRows(card: CardSpec, rules: RuleSet): DesignRow[] {
  const { traits } = card;
  const choicesAt = (index: number): DesignChoice[] =>
    cardNamesIn(TRAITS)
      .filter((name) => name === traits[index] || !traits.includes(name))
      .map((name) => ({
        value: name,
        shown: traitName(name),
        about: meaning(name),
        card: changed(card, { traits: traits.toSpliced(index, 1, name) }),
      }));
  const meaning = (name: TraitName): Value => traitMeaning(name, rules);
  const rows = traits.map(
    (name, i): DesignRow => ({
      ...rowNamed("trait"),
      value: name,
      shown: traitName(name),
      about: meaning(name),
      choices: choicesAt(i),
      removed: changed(card, { traits: traits.toSpliced(i, 1) }),
    }),
  );
  const more: DesignRow = {
    ...rowNamed("add-trait"),
    value: null,
    about: message("designer-add-trait-about"),
    choices: choicesAt(traits.length),
  };
  return traits.length < CARD_LIMITS.traits ? [...rows, more] : rows;
}

function effectRows(card: CardSpec, rules: RuleSet): DesignRow[] {
  const { effects } = card;
  const about = message(`designer-effect-about-${card.kind}`);
  const textOf = (effect: EffectSpec): Value => cardText({ ...BLANK_CARD, kind: "spell", effects: [effect] }, rules);
  const hasAmount = (name: EffectName): boolean => !(EFFECTS[name] as Effect).ignoresAmount;
  const withEffect = (index: number, effect: EffectSpec): CardSpec =>
    changed(card, { effects: effects.toSpliced(index, 1, effect) });
  const choicesAt = (index: number): DesignChoice[] =>
    cardNamesIn(EFFECTS)
      .map((name) => ({ name, amount: hasAmount(name) ? (effects[index]?.amount ?? 1) : 1 }))
      .map((effect) => ({ ...coded(effect.name), about: textOf(effect), card: withEffect(index, effect) }))
      .filter((choice) => cardFault({ ...choice.card, abilities: [] }) === null);
  const rows = effects.flatMap(({ name, amount }, i): DesignRow[] => {
    const amounts = numberRow(
      { id: "amount", label: partLabel("amount"), about: message("designer-amount-about") },
      amount,
      span(1, CARD_LIMITS.effectAmount),
      (other) => withEffect(i, { name, amount: other }),
    );
    const removed = changed(card, { effects: effects.toSpliced(i, 1) });
    return [
      { ...rowNamed("effect"), ...coded(name), about, choices: choicesAt(i), removed },
      ...(hasAmount(name) ? [{ ...amounts, isPart: true } as const] : []),
    ];
  });
  const more: DesignRow = { ...rowNamed("add-effect"), value: null, about, choices: choicesAt(effects.length) };
  return effects.length < CARD_LIMITS.effects ? [...rows, more] : rows;
}

const tokenText = ({ name, damage, life }: CardSpec): Value =>
  message("designer-token", { name: named(name), damage, life });

function abilityRows(card: CardSpec, ability: AbilitySpec, index: number, { isToken }: DesignBrief): DesignRow[] {
  const isSound = checkAt(card, index, isToken);
  const parts = ["do" as const, ...PART_NAMES.filter((part) => part !== "do")].flatMap((part): DesignRow[] => {
    const valueIn = (variant: AbilitySpec): string => String(variant[part] ?? (part === "amount" ? 1 : UNSET));
    const choices = variantsOf(ability, part, isSound).map((variant) => ({
      ...coded(valueIn(variant)),
      about: abilitiesText([variant], card.kind),
      card: withAbility(card, index, variant),
    }));
    const row = { ...coded(valueIn(ability)), about: ABILITY_PARTS[part].about, choices };
    if (part === "do")
      return [
        { ...row, ...rowNamed("ability"), removed: changed(card, { abilities: card.abilities!.toSpliced(index, 1) }) },
      ];
    const unset = choices.find(({ value }) => value === UNSET);
    const hasOthers = choices.some(({ value }) => value !== row.value);
    return hasOthers
      ? [{ ...row, id: part, label: partLabel(part), isPart: true, ...(unset && { removed: unset.card }) }]
      : [];
  });
  const { token, lanes } = ability;
  const asked = (part: "lanes" | "token", value: string, about: Value): DesignRow => ({
    id: part,
    label: partLabel(part),
    value,
    about,
    isPart: true,
    choices: [],
    asks: [part, index],
  });
  return parts.toSpliced(
    1,
    0,
    ...(token ? [{ ...asked("token", token.name, ABOUT_TOKEN), shown: tokenText(token) }] : []),
    ...(lanes ? [asked("lanes", lanes.join(" "), ABOUT_LANES)] : []),
  );
}

function newAbilityRow(card: CardSpec, { isToken }: DesignBrief): DesignRow[] {
  const index = card.abilities?.length ?? 0;
  const plainest: AbilitySpec = { when: card.kind === "spell" ? "cast" : "arrive", do: "draw" };
  const choices = variantsOf(plainest, "do", checkAt(card, index, isToken)).map((ability) => ({
    ...coded(ability.do),
    about: abilitiesText([ability], card.kind),
    card: withAbility(card, index, ability),
  }));
  const about = message("designer-add-ability-about");
  return index < CARD_LIMITS.abilities ? [{ ...rowNamed("add-ability"), value: null, about, choices }] : [];
}

export function designRows(card: CardSpec, brief: DesignBrief): DesignRow[] {
  const { rules, isToken } = brief;
  const stat = (key: "cost" | "damage" | "life", least: number, most: number): DesignRow =>
    numberRow({ ...rowNamed(key), about: message(`designer-${key}-about`) }, card[key], span(least, most), (value) =>
      changed(card, { [key]: value }),
    );
  const kinds = (["creature", "spell"] as const).map((kind) => ({
    value: kind,
    shown: message(`builder-kind-${kind}`),
    card: asKind(card, kind),
  }));
  const forCards: DesignRow[] = [
    {
      ...rowNamed("kind"),
      value: card.kind,
      shown: message(`builder-kind-${card.kind}`),
      about: message("designer-kind-about"),
      choices: kinds,
    },
    stat("cost", 0, MANA_LIMIT),
  ];
  const forCreatures = (): DesignRow[] => [
    stat("damage", 0, STAT_LIMIT),
    stat("life", 1, STAT_LIMIT),
    ...traitRows(card, rules),
  ];
  return [
    {
      ...rowNamed("name"),
      value: card.name,
      shown: named(card.name),
      about: message("designer-name-about"),
      choices: [],
      asks: "name",
    },
    ...(isToken ? [] : forCards),
    ...(card.kind === "creature" ? forCreatures() : []),
    ...(isToken ? [] : effectRows(card, rules)),
    ...(card.abilities ?? []).flatMap((ability, i) => abilityRows(card, ability, i, brief)),
    ...newAbilityRow(card, brief),
  ];
}
