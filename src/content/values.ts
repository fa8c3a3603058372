// The schemas that authors of content write against. An unknown key is a fault.

import * as v from "valibot";
import { hasControl } from "../base/text.ts";
import type { CardSpec } from "../duel/card.ts";
import { EFFECTS, type EffectName } from "../duel/effects.ts";
import { MANA_LIMIT, STAT_LIMIT } from "../duel/state.ts";
import { TRAITS, type TraitName } from "../duel/traits.ts";
import { PERKS, type PerkName, type Perks } from "../island/perks.ts";
import type { Accessory, Points } from "../island/setup.ts";

export type Schema<T> = v.GenericSchema<unknown, T>;

export function integer(least: number, most: number): Schema<number> {
  const message = `must be an integer from ${least} to ${most}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

/** An array whose length is checked before its items, so that a huge one is refused at once. */
export function list<T>(item: Schema<T>, least: number, most: number): Schema<T[]> {
  const fits = (input: unknown): boolean => Array.isArray(input) && input.length >= least && input.length <= most;
  return v.pipe(v.custom<unknown[]>(fits, `must be a list of ${least} to ${most} entries`), v.array(item));
}

/** Text that is safe to show. */
export const label: Schema<string> = v.pipe(
  v.string(),
  v.minLength(1),
  v.maxLength(640),
  v.check((text) => !hasControl(text), "must have no control characters"),
);

/** Whatever a card leaves out, it does not have. */
export const card: Schema<CardSpec> = v.pipe(
  v.strictObject({
    kind: v.optional(v.picklist(["creature", "spell"]), "creature"),
    name: label,
    cost: integer(0, MANA_LIMIT),
    damage: v.optional(integer(0, STAT_LIMIT), 0),
    life: v.optional(integer(0, STAT_LIMIT), 0),
    traits: v.optional(list(v.picklist(Object.keys(TRAITS) as TraitName[]), 0, 8), []),
    effects: v.optional(
      list(
        v.strictObject({
          name: v.picklist(Object.keys(EFFECTS) as EffectName[]),
          amount: v.optional(integer(1, 30), 1),
        }),
        0,
        4,
      ),
      [],
    ),
  }),
  v.check(
    ({ kind, life, effects }) => (kind === "creature" ? life > 0 : effects.length > 0),
    "a creature needs life, and a spell an effect",
  ),
  v.check(
    ({ kind, effects }) =>
      effects.every(({ name }, i) => EFFECTS[name].aim === "nothing" || (kind === "spell" && i === 0)),
    "only a spell's first effect may be aimed",
  ),
);

const weaponForm: Schema<CardSpec> = v.pipe(
  card,
  v.check(({ kind }) => kind === "spell", 'a weapon has the kind "spell"'),
);

export const perks: Schema<Perks> = v.record(v.picklist(Object.keys(PERKS) as PerkName[]), integer(1, 1000));

export const accessory: Schema<Accessory> = v.strictObject({ name: label, perks });

const worth = integer(0, 100_000);
export const points: Schema<Points> = v.strictObject({
  foe: worth,
  elite: worth,
  warden: worth,
  place: worth,
  life: worth,
  pearl: worth,
});

export const weapon = v.strictObject({ base: weaponForm, evolved: weaponForm, catalyst: label });

/** A foe's values but for its deck, which is given by name. */
export const foeValues = {
  name: label,
  about: label,
  level: v.picklist(["easy", "normal"]),
  style: label,
  life: integer(1, 999),
  mana: v.optional(integer(0, MANA_LIMIT), 0),
  hand: v.optional(integer(1, 7), 3),
  weapon: v.optional(v.nullable(weaponForm), null),
};
