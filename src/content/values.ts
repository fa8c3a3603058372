// The schemas that authors of content write against. An unknown key is a fault.

import * as v from "valibot";
import { MANA_LIMIT } from "../duel/state.ts";
import { PERKS, type PerkName, type Perks } from "../island/perks.ts";
import type { Accessory, Points } from "../island/setup.ts";
import { weaponForm } from "./abilities.ts";
import { integer, label, type Schema } from "./primitives.ts";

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
  level: v.picklist(["easy", "normal"]),
  style: label,
  life: integer(1, 999),
  mana: v.optional(integer(0, MANA_LIMIT), 0),
  hand: v.optional(integer(1, 7), 3),
  weapon: v.optional(v.nullable(weaponForm), null),
};
