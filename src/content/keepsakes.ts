// The schemas of flotsam and charms, for content and records alike.

import * as v from "valibot";
import { type Message, message } from "../base/message.ts";
import type { AbilitySpec } from "../duel/abilities/ability.ts";
import { abilitiesFault, MOST_ABILITIES } from "../duel/abilities/validity.ts";
import { TRAIT_NAMES } from "../duel/traits.ts";
import { type Charm, FITS, type Fit, type FitName } from "../island/charms.ts";
import type { Flotsam } from "../island/flotsam.ts";
import { type Keepsake, RARITIES } from "../island/setup.ts";
import { ability } from "./abilities.ts";
import { encodeMessage } from "./complaints.ts";
import { closed, label, type Schema, shortList } from "./primitives.ts";
import { PLAIN_OUTCOMES } from "./voyage-values.ts";

const parts = {
  name: label,
  rarity: v.picklist([...RARITIES, "special"]),
  abilities: v.optional(shortList(ability, 0, MOST_ABILITIES), []),
};

function sensible<T>(schema: Schema<T>, faultOf: (value: T) => Message | null): Schema<T> {
  return v.pipe(
    schema,
    v.check(
      (value) => faultOf(value) === null,
      ({ input }) => encodeMessage(faultOf(input)!),
    ),
  );
}

function flawIn(abilities: readonly AbilitySpec[], { kind, aimed }: Fit): Message | null {
  const fault = abilitiesFault(abilities, kind, aimed);
  return fault && message("deck-file-flawed-ability", { number: fault.index + 1, flaw: fault.message });
}

function flotsamFault({ name, abilities, outcomes }: Flotsam): Message | null {
  if (abilities.length + outcomes.length === 0) return message("content-fault-idle", { name });
  if (outcomes.some(({ kind }) => kind === "flotsamRandom")) return message("content-fault-more-flotsam", { name });
  return flawIn(abilities, { kind: "spell" });
}

function charmFault({ name, fits, traits, abilities }: Charm): Message | null {
  const fit: Fit = FITS[fits];
  if (traits.length + abilities.length === 0) return message("content-fault-idle", { name });
  if (fit.kind === "spell" && traits.length > 0) return message("deck-file-spell-with-body");
  // The card may be aimed already, so a charm never is.
  if (abilities.some(({ to }) => to === "chosen-enemy" || to === "chosen-friend"))
    return message("senseless-second-choice");
  return flawIn(abilities, fit);
}

export const flotsam: Schema<Flotsam> = sensible<Flotsam>(
  closed({ ...parts, outcomes: v.optional(shortList(v.variant("kind", PLAIN_OUTCOMES), 0, 4), []) }),
  flotsamFault,
);

export const charm: Schema<Charm> = sensible<Charm>(
  closed({
    ...parts,
    fits: v.picklist(Object.keys(FITS) as FitName[]),
    traits: v.optional(shortList(v.picklist(TRAIT_NAMES), 0, 4), []),
  }),
  charmFault,
);

/** As a record has them, among prizes and outcomes. */
export const KEEPSAKES = [
  v.object({ kind: v.literal("flotsam"), flotsam }),
  v.object({ kind: v.literal("charm"), charm }),
] as const;

/** As content names them. */
export function namedKeepsake(anyFlotsam: Schema<Flotsam>, anyCharm: Schema<Charm>): Schema<Keepsake> {
  return v.pipe(
    v.variant("kind", [
      closed({ kind: v.literal("flotsam"), name: anyFlotsam }),
      closed({ kind: v.literal("charm"), name: anyCharm }),
    ]),
    v.transform(
      (named): Keepsake =>
        named.kind === "flotsam" ? { kind: "flotsam", flotsam: named.name } : { kind: "charm", charm: named.name },
    ),
  );
}
