// The schemas that a voyage's content and its records share. As records use them, they may only ever grow.
// Content names a card and a record numbers it, so whatever holds one is given the schema that finds it.

import * as v from "valibot";
import { TERRAIN_KINDS, type Terrain } from "../duel/fight/terrain.ts";
import { HAND_LIMIT, LEAST_DRY, MANA_LIMIT, SLOTS } from "../duel/state.ts";
import { TRAITS, type TraitName } from "../duel/traits.ts";
import { FORFEITS } from "../island/forfeits.ts";
import { ISLAND_RULE_NAMES } from "../island/island-rules.ts";
import {
  type Accessory,
  OCCASIONS,
  type Outcome,
  PLACE_KINDS,
  RANKS,
  RARITIES,
  type RunCard,
  type SceneChoice,
} from "../island/setup.ts";
import { LEVERS, type Lever, type Modifier } from "../island/voyage/modifiers.ts";
import { power, sideAbilities } from "./abilities.ts";
import { complaint } from "./complaints.ts";
import { closed, integer, label, outlined, type Schema, shortList } from "./primitives.ts";
import { perks } from "./values.ts";

const MOST_OUTCOMES = 6;

export const rarity = v.picklist([...RARITIES, "warden", "special"]);
export const shift = v.optional(integer(-99, 999), 0);
export const placeKind = v.picklist(PLACE_KINDS);
export const underling = v.picklist(["foe", "elite"]);

export const detour = integer(0, 30);
export const terrainKind = v.picklist(TERRAIN_KINDS);
export const terrainParts = { kind: terrainKind, lanes: shortList(integer(1, SLOTS), 1, SLOTS) };
export const terrain: Schema<Terrain> = closed(terrainParts);

/** Which of a coast's values a foe changes. */
export const tideChanges = closed({
  levels: v.exactOptional(shortList(integer(LEAST_DRY, SLOTS), 1, 32)),
  surf: v.exactOptional(integer(0, 9)),
  mana: v.exactOptional(shortList(integer(0, MANA_LIMIT), 1, 32)),
  draw: v.exactOptional(integer(1, HAND_LIMIT)),
});

export const honours = closed({ victory: integer(1, 100_000), beyond: integer(0, 100_000) });

export const powers = shortList(power, 0, 24);

const change = v.pipe(
  integer(-999, 999),
  v.check((amount) => amount !== 0, complaint("content-fault-zero")),
);

/** The outcomes that hold no card, relic or foe. A relic may react with any of them. */
export const PLAIN_OUTCOMES = [
  closed({ kind: v.picklist(["life", "maxLife", "pearls", "tide"]), amount: change }),
  closed({ kind: v.picklist(["improveRandom", "hasten"]), amount: v.optional(integer(1, 30), 1) }),
  closed({ kind: v.picklist(["improve", "remove", "copy", "evolve"]) }),
  closed({ kind: v.picklist(["flotsamRandom", "charmRandom"]) }),
  closed({ kind: v.literal("weaken"), rank: v.picklist(RANKS), amount: change }),
  closed({ kind: v.literal("sink"), rank: underling }),
  closed({ kind: v.picklist(["swamp", "carry"]), place: placeKind }),
  closed({ kind: v.picklist(["unguard", "breach", "sandbar", "reveal"]) }),
  closed({ kind: v.literal("terrain"), terrain }),
  closed({ kind: v.literal("forfeit"), what: v.picklist(FORFEITS) }),
  closed({ kind: v.literal("boon"), name: label, duels: integer(1, 99), abilities: sideAbilities }),
] as const;

type RuleParts = {
  [Key in "perks" | "abilities" | "reactions"]: v.GenericSchema<unknown, NonNullable<Accessory[Key]>>;
};

/** What a relic does. `gift` reads the outcomes that give a card, flotsam or a charm. */
export function ruleParts(gift: Schema<Outcome>): RuleParts {
  const plain = v.variant("kind", PLAIN_OUTCOMES);
  const outcome = outlined<Outcome>(
    () => v.union([gift, plain]),
    (input) => (hasKind(input, "card", "flotsam", "charm") ? gift : plain),
  );
  const reaction = closed({
    when: v.picklist(OCCASIONS),
    outcomes: shortList(outcome, 1, MOST_OUTCOMES),
  });
  return {
    perks: v.optional(perks, {}),
    abilities: v.optional(sideAbilities, []),
    reactions: v.optional(shortList(reaction, 0, 4), []),
  };
}

/** A hardship or a twist. */
export function modifierOf(
  cards: Schema<RunCard[]>,
  relic: Schema<Accessory>,
  gift: Schema<Outcome>,
): Schema<Modifier> {
  const foes = closed({
    ranks: v.optional(shortList(v.picklist(RANKS), 1, RANKS.length), [...RANKS]),
    lifePercent: shift,
    abilities: v.optional(sideAbilities, []),
    ...v.entriesFromList(["opening", "rage"], v.optional(integer(0, SLOTS), 0)),
    roused: v.optional(v.boolean(), false),
    traits: v.optional(shortList(v.picklist(Object.keys(TRAITS) as TraitName[]), 0, 4), []),
  });
  return closed({
    name: label,
    ...v.entriesFromList(Object.keys(LEVERS) as Lever[], shift),
    cards: v.pipe(
      v.optional(v.nullable(cards), null),
      v.transform((given) => given ?? []),
    ),
    relics: v.optional(shortList(relic, 0, 4), []),
    rule: v.optional(v.nullable(closed(ruleParts(gift))), null),
    foes: v.optional(v.nullable(foes), null),
    guarded: v.optional(v.nullable(placeKind), null),
    islandRule: v.optional(v.nullable(v.picklist(ISLAND_RULE_NAMES)), null),
  });
}

export function hasKind(input: unknown, ...kinds: unknown[]): input is Record<string, unknown> {
  return typeof input === "object" && input !== null && "kind" in input && kinds.includes(input.kind);
}

export function choicesOf<T>(outcome: Schema<T>): Schema<SceneChoice<T>[]> {
  const outcomes = v.optional(shortList(outcome, 0, MOST_OUTCOMES), []);
  const gamble = closed({ percent: integer(1, 99), win: outcomes, lose: outcomes });
  return shortList(closed({ label, outcomes, gamble: v.optional(v.nullable(gamble), null) }), 1, 4);
}

/** A card's own keys are read by `face`, and those that a voyage adds by `extras`. */
export function cardWithExtras<Extras extends v.ObjectEntries>(
  face: Schema<RunCard>,
  extras: Extras,
): Schema<{ face: RunCard } & v.InferOutput<v.ObjectSchema<Extras, undefined>>> {
  const split = (input: Record<string, unknown>): unknown => ({
    ...input,
    face: Object.fromEntries(Object.entries(input).filter(([key]) => !Object.hasOwn(extras, key))),
  });
  return v.pipe(v.looseObject({}), v.transform(split), v.object({ ...extras, face })) as never;
}
