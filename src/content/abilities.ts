// The schemas of cards, their abilities and a side's powers.

import * as v from "valibot";
import { message, type Value } from "../base/message.ts";
import type { AbilitySpec, Power } from "../duel/abilities/ability.ts";
import { CONDITIONS, CREATURE_CONDITIONS, DECK_CONDITIONS, FIGHT_CONDITIONS } from "../duel/abilities/conditions.ts";
import { COUNTS } from "../duel/abilities/counts.ts";
import { DEEDS } from "../duel/abilities/deeds.ts";
import { DECK_MOMENTS, MOMENTS } from "../duel/abilities/moments.ts";
import { LARGEST_AMOUNT } from "../duel/abilities/scope.ts";
import { DECK_TARGETS, TARGETS } from "../duel/abilities/targets.ts";
import { abilitiesFault, MOST_ABILITIES } from "../duel/abilities/validity.ts";
import type { CardSpec } from "../duel/card.ts";
import { EFFECTS } from "../duel/effects.ts";
import { MANA_LIMIT, SLOTS, STAT_LIMIT } from "../duel/state.ts";
import { TRAITS } from "../duel/traits.ts";
import { complaint, encodeMessage } from "./complaints.ts";
import { closed, integer, label, type Schema, shortList } from "./primitives.ts";

const nameIn = <Table extends object>(table: Table): v.PicklistSchema<(keyof Table & string)[], undefined> =>
  v.picklist(Object.keys(table) as (keyof Table & string)[]);

const ABILITY_PARTS = {
  when: nameIn(DECK_MOMENTS),
  of: v.exactOptional(v.picklist(["friend", "enemy"])),
  if: v.exactOptional(nameIn(DECK_CONDITIONS)),
  do: nameIn(DEEDS),
  amount: v.exactOptional(integer(1, 9)),
  per: v.exactOptional(nameIn(COUNTS)),
  to: v.exactOptional(nameIn(DECK_TARGETS)),
  which: v.exactOptional(nameIn(CREATURE_CONDITIONS)),
  once: v.exactOptional(v.picklist(["turn", "duel"])),
  every: v.exactOptional(integer(2, 9)),
  lanes: v.exactOptional(shortList(integer(1, SLOTS), 1, 14)),
  phase: v.exactOptional(v.picklist([1, 2])),
};

/** Why a card makes no sense as a whole, or null. */
export function cardFault({ kind, damage, life, traits, effects, abilities = [] }: CardSpec): Value | null {
  if (kind === "creature" ? life === 0 : effects.length + abilities.length === 0) {
    return message("deck-file-empty-card");
  }
  if (kind === "spell" && damage + life + traits.length > 0) return message("deck-file-spell-with-body");
  if (new Set(traits).size < traits.length) return message("deck-file-trait-twice");
  const aims = effects.map(({ name }) => EFFECTS[name].aim !== "nothing");
  if (aims.slice(kind === "spell" ? 1 : 0).includes(true)) return message("deck-file-late-aim");
  const fault = abilitiesFault(abilities, kind, aims[0]);
  return fault && message("deck-file-flawed-ability", { number: fault.index + 1, flaw: fault.message });
}

export const LARGEST_EFFECT = 30;
const effect = closed({ name: nameIn(EFFECTS), amount: v.optional(integer(1, LARGEST_EFFECT), 1) });

/** Whatever a card leaves out, it does not have. */
const partsWith = (ability: Schema<AbilitySpec>, cost: Schema<number>, most = STAT_LIMIT) => ({
  kind: v.optional(v.picklist(["creature", "spell"]), "creature"),
  name: label,
  cost,
  damage: v.optional(integer(0, most), 0),
  life: v.optional(integer(0, most), 0),
  traits: v.optional(shortList(nameIn(TRAITS), 0, 8), []),
  effects: v.optional(shortList(effect, 0, 4), []),
  abilities: v.exactOptional(shortList(ability, 0, MOST_ABILITIES)),
});

function cardWith(...parts: Parameters<typeof partsWith>): Schema<CardSpec> {
  return v.pipe(
    closed(partsWith(...parts)) as Schema<CardSpec>,
    v.check(
      (spec) => cardFault(spec) === null,
      ({ input }) => encodeMessage(cardFault(input)!),
    ),
  );
}

/** A token may have abilities, but summons no tokens of its own. */
const token: Schema<CardSpec> = v.pipe(
  cardWith(closed(ABILITY_PARTS), v.optional(integer(0, MANA_LIMIT), 0)),
  v.check(({ kind, effects }) => kind === "creature" && effects.length === 0, complaint("deck-file-bad-token")),
);

export const ability: Schema<AbilitySpec> = closed({ ...ABILITY_PARTS, token: v.exactOptional(token) });

export const card: Schema<CardSpec> = cardWith(ability, integer(0, MANA_LIMIT));
export const CARD_PARTS = partsWith(ability, integer(0, MANA_LIMIT));

const LARGEST_FOE = 99;

/** A card of a foe's script. It needs no cost, may be larger than a deck's, and can aim at the lane it is ordered to. */
export const waveCard: Schema<CardSpec> = cardWith(
  closed({
    ...ABILITY_PARTS,
    amount: v.exactOptional(integer(1, LARGEST_AMOUNT)),
    to: v.exactOptional(nameIn(TARGETS)),
    token: v.exactOptional(token),
  }),
  v.optional(integer(0, MANA_LIMIT), 0),
  LARGEST_FOE,
);

export const weaponForm: Schema<CardSpec> = v.pipe(
  card,
  v.check(({ kind }) => kind === "spell", complaint("deck-file-bad-weapon")),
);

const sideAbility: Schema<AbilitySpec> = closed({
  ...ABILITY_PARTS,
  when: nameIn(MOMENTS),
  if: v.exactOptional(nameIn(CONDITIONS)),
  which: v.exactOptional(nameIn({ ...CREATURE_CONDITIONS, ...FIGHT_CONDITIONS })),
  token: v.exactOptional(token),
});

/** The abilities of a relic, a hero or a warden. */
export const sideAbilities: Schema<AbilitySpec[]> = v.pipe(
  shortList(sideAbility, 0, MOST_ABILITIES),
  v.check(
    (specs) => abilitiesFault(specs, "side") === null,
    ({ input }) => encodeMessage(abilitiesFault(input, "side")!.message),
  ),
);

export const power: Schema<Power> = closed({ name: label, abilities: sideAbilities });
