// An own card: written as the game's cards are, and checked for an author who needs to be told where and why.

import * as v from "valibot";
import { type Message, message, type Value } from "../base/message.ts";
import { quoted } from "../base/text.ts";
import type { AbilitySpec } from "../duel/abilities/ability.ts";
import { CREATURE_CONDITIONS, DECK_CONDITIONS } from "../duel/abilities/conditions.ts";
import { COUNTS } from "../duel/abilities/counts.ts";
import { DEEDS } from "../duel/abilities/deeds.ts";
import { DECK_MOMENTS } from "../duel/abilities/moments.ts";
import { DECK_TARGETS } from "../duel/abilities/targets.ts";
import { abilityFault, MOST_ABILITIES } from "../duel/abilities/validity.ts";
import { aimOf, type CardSpec } from "../duel/card.ts";
import { EFFECTS } from "../duel/effects.ts";
import { MANA_LIMIT, SLOTS, STAT_LIMIT } from "../duel/state.ts";
import { TRAITS } from "../duel/traits.ts";
import { cardFault } from "./abilities.ts";
import { complaint, encodeMessage } from "./complaints.ts";
import { isCardName, NAME_RULE } from "./deck.ts";
import { pathTo, rule } from "./fields.ts";
import { choice, described, listOf, objectOf, whole } from "./open-deck-fields.ts";
import { outlined, type Schema } from "./primitives.ts";

export const CARD_LIMITS = { traits: 8, effects: 4, abilities: MOST_ABILITIES, effectAmount: 30, lanes: 14 } as const;

export const cardNamesIn = <Table extends object>(table: Table): (keyof Table & string)[] =>
  Object.keys(table) as (keyof Table & string)[];
export const span = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, i) => least + i);

/** The parts of an ability that take one value of a few. */
export type PartName = Exclude<keyof AbilitySpec, "token" | "lanes">;

export const ABILITY_PARTS: {
  readonly [Name in PartName]: { readonly about: Message; readonly values: readonly NonNullable<AbilitySpec[Name]>[] };
} = {
  when: { about: message("deck-file-about-when"), values: cardNamesIn(DECK_MOMENTS) },
  of: { about: message("deck-file-about-of"), values: ["friend", "enemy"] },
  if: { about: message("deck-file-about-if"), values: cardNamesIn(DECK_CONDITIONS) },
  do: { about: message("deck-file-about-do"), values: cardNamesIn(DEEDS) },
  amount: { about: message("deck-file-about-amount"), values: span(1, 9) },
  per: { about: message("deck-file-about-per"), values: cardNamesIn(COUNTS) },
  to: { about: message("deck-file-about-to"), values: cardNamesIn(DECK_TARGETS) },
  which: { about: message("deck-file-about-which"), values: cardNamesIn(CREATURE_CONDITIONS) },
  once: { about: message("deck-file-about-once"), values: ["turn", "duel"] },
  every: { about: message("deck-file-about-every"), values: span(2, 9) },
  phase: { about: message("deck-file-about-phase"), values: [1, 2] },
};
export const ABOUT_LANES = message("deck-file-about-lanes");
export const ABOUT_TOKEN = message("deck-file-about-token");

function part<Name extends PartName>(name: Name): Schema<NonNullable<AbilitySpec[Name]>> {
  const { about, values } = ABILITY_PARTS[name];
  const [first, last] = [values[0], values.at(-1)];
  const schema =
    typeof first === "number" && typeof last === "number"
      ? whole(`"${name}"`, first, last)
      : choice(`"${name}"`, values);
  return described(schema as Schema<NonNullable<AbilitySpec[Name]>>, about);
}

const ABILITY = {
  when: part("when"),
  of: v.exactOptional(part("of")),
  if: v.exactOptional(part("if")),
  do: part("do"),
  amount: v.exactOptional(part("amount")),
  per: v.exactOptional(part("per")),
  to: v.exactOptional(part("to")),
  which: v.exactOptional(part("which")),
  once: v.exactOptional(part("once")),
  every: v.exactOptional(part("every")),
  lanes: v.exactOptional(
    described(listOf("lanes", whole(message("deck-file-a-lane"), 1, SLOTS), 1, CARD_LIMITS.lanes), ABOUT_LANES),
  ),
  phase: v.exactOptional(part("phase")),
};

export interface Flaw {
  readonly message: Value;
  /** The place within the card. */
  readonly at: readonly (string | number)[];
}

/** What makes no sense in a card whose parts are each allowed. */
export function flawsOf(card: CardSpec): Flaw[] {
  const { kind, abilities = [] } = card;
  const inAbilities = abilities.flatMap((ability, i): Flaw[] => {
    const isAimed = kind === "spell" && aimOf({ ...card, abilities: abilities.slice(0, i) }) !== "nothing";
    const flaw = abilityFault(ability, kind, isAimed);
    return flaw ? [{ message: flaw, at: ["abilities", i] }] : [];
  });
  // An ability that is always sound stands in for the card's own, which have had their say.
  const sound: AbilitySpec = { when: kind === "spell" ? "cast" : "arrive", do: "draw" };
  const flaw = cardFault({ ...card, abilities: abilities.length > 0 ? [sound] : [] });
  return [...(flaw ? [{ message: flaw, at: [] }] : []), ...inAbilities];
}

const cost = described(whole('"cost"', 0, MANA_LIMIT), "The mana that it takes to play.");
const body = (ability: Schema<AbilitySpec>) => ({
  name: outlined(
    v.pipe(
      v.string(),
      v.minLength(1),
      v.description(encodeMessage(message("deck-file-about-name", { rule: NAME_RULE }))),
    ),
    rule<string>("name", NAME_RULE, (name) => isCardName(name)),
  ),
  damage: v.optional(described(whole('"damage"', 0, STAT_LIMIT), "The damage that a creature deals."), 0),
  life: v.optional(described(whole('"life"', 0, STAT_LIMIT), "A creature needs at least 1."), 0),
  traits: v.optional(
    listOf("traits", choice(message("deck-file-a-trait"), cardNamesIn(TRAITS)), 0, CARD_LIMITS.traits),
    [],
  ),
  abilities: v.exactOptional(listOf("abilities", ability, 0, CARD_LIMITS.abilities)),
});

type Written = Omit<CardSpec, "effects"> & Partial<Pick<CardSpec, "effects">>;

/** A card's values alone, in one order, so that equal cards are written alike. */
export function plainCard({ kind, name, cost, damage, life, traits, effects = [], abilities = [] }: Written): CardSpec {
  return { kind, name, cost, damage, life, traits, effects, ...(abilities.length > 0 && { abilities }) };
}

function sensible(parts: Schema<Written>): Schema<CardSpec> {
  const checked = v.pipe(
    parts,
    v.transform(plainCard),
    v.rawCheck(({ dataset, addIssue }) => {
      if (!dataset.typed) return;
      for (const { message: flaw, at } of flawsOf(dataset.value)) {
        addIssue({
          message: complaint("deck-file-flawed-card", { card: quoted(dataset.value.name), flaw }),
          ...(at.length > 0 && { path: pathTo(...at) }),
        });
      }
    }),
  );
  return outlined(parts, checked);
}

const token = sensible(
  objectOf(message("deck-file-a-token"), {
    ...body(objectOf(message("deck-file-token-ability"), ABILITY)),
    kind: v.optional(choice(message("deck-file-token-kind"), ["creature"]), "creature"),
    cost: v.optional(cost, 0),
  }),
);

const effect = objectOf(message("deck-file-an-effect"), {
  name: choice(message("deck-file-effect-name"), cardNamesIn(EFFECTS)),
  amount: v.optional(whole(message("deck-file-effect-amount"), 1, CARD_LIMITS.effectAmount), 1),
});

export const ownCard: Schema<CardSpec> = sensible(
  objectOf(message("deck-file-a-card"), {
    ...body(
      objectOf(message("deck-file-an-ability"), { ...ABILITY, token: v.exactOptional(described(token, ABOUT_TOKEN)) }),
    ),
    kind: v.optional(choice('"kind"', ["creature", "spell"]), "creature"),
    cost,
    effects: v.optional(
      described(listOf("effects", effect, 0, CARD_LIMITS.effects), "What a spell does, or a creature as it arrives."),
      [],
    ),
  }),
);

/** A card as an author would write it, without the values that go without saying. */
export function writtenCard(
  { kind, name, cost, damage, life, traits, effects, abilities = [] }: CardSpec,
  isToken = false,
): object {
  const written = (ability: AbilitySpec): object => ({
    ...ability,
    ...(ability.token && { token: writtenCard(ability.token, true) }),
  });
  return {
    ...(kind === "spell" && { kind }),
    name,
    ...((!isToken || cost > 0) && { cost }),
    ...(kind === "creature" && { damage, life }),
    ...(traits.length > 0 && { traits }),
    ...(effects.length > 0 && { effects }),
    ...(abilities.length > 0 && { abilities: abilities.map(written) }),
  };
}
