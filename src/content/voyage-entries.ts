// The schemas of the entries that any pack may have. Each is given the schemas that find what it names.

import * as v from "valibot";
import { message } from "../base/message.ts";
import { quoted } from "../base/text.ts";
import type { CardSpec } from "../duel/card.ts";
import type { Charm } from "../island/charms.ts";
import type { Flotsam } from "../island/flotsam.ts";
import type { Accessory, Keepsake, Outcome, RunCard, Weapon } from "../island/setup.ts";
import {
  LEGS,
  type Native,
  type OpenOutcome,
  type VoyageCatalogue,
  type VoyageEvent,
  type Voyager,
} from "../island/voyage/catalogue.ts";
import { power, waveCard, weaponForm } from "./abilities.ts";
import { complaint } from "./complaints.ts";
import { isFields } from "./fields.ts";
import { charm, flotsam, namedKeepsake } from "./keepsakes.ts";
import { FAULTY, type Kind, type PackMap } from "./packs/pack.ts";
import { advising } from "./packs/remarks.ts";
import { lookUp } from "./packs/shelf.ts";
import { closed, integer, label, outlined, type Schema, shortList } from "./primitives.ts";
import { goalWith, scriptParts } from "./scripts.ts";
import { voyageCard } from "./voyage-cards.ts";
import { natureParts } from "./voyage-islands.ts";
import {
  choicesOf,
  detour,
  hasKind,
  PLAIN_OUTCOMES,
  placeKind,
  rarity,
  ruleParts,
  terrain,
  tideChanges,
} from "./voyage-values.ts";

/** What one pack may name. A hero, an island and a weapon's relic are held by their ids. */
export interface Names {
  readonly build: Schema<string>;
  readonly card: Schema<RunCard>;
  /** A card, or with its sign one of its improved forms. */
  readonly form: Schema<RunCard>;
  readonly flotsam: Schema<Flotsam>;
  readonly charm: Schema<Charm>;
  readonly relic: Schema<Accessory>;
  readonly weapon: Schema<Weapon>;
  readonly foe: Schema<Native>;
  readonly elite: Schema<Native>;
  readonly map: Schema<PackMap & { readonly map: string }>;
  readonly heroId: Schema<string>;
  readonly islandId: Schema<string>;
  readonly relicId: Schema<string>;
}

export type EntryOf<K extends Kind> = VoyageCatalogue[K][number];

const LARGEST_DECK = 60;
const MOST_FOE_CARDS = 12;
/** It leaves room in a record for those that hardships add. */
const MOST_FOE_POWERS = 8;
const EVERY_LEG = Array.from({ length: LEGS }, (_, i) => i + 1);
const legs = v.optional(shortList(integer(1, LEGS + 1), 1, LEGS + 1), EVERY_LEG);
const tags = ({ build }: Names): Schema<string[]> => shortList(build, 0, 9);
const habitat = ({ islandId }: Names): v.ExactOptionalSchema<Schema<string[]>, undefined> =>
  v.exactOptional(shortList(islandId, 1, 99));

/** A deck written as `{ "Crab": 2, "Gull+": 1 }`. */
export function countedCards({ form }: Names): Schema<RunCard[]> {
  const name = v.pipe(
    form,
    v.transform((card) => card.name),
  );
  const counts = (key: Schema<string>): Schema<object> => v.record(key as v.GenericSchema<string>, integer(1, 20));
  const cardsIn = (copies: object): RunCard[] =>
    Object.entries(copies).flatMap(([written, count]) => Array(count).fill(v.parse(form, written)));
  return outlined(
    () => counts(v.string()),
    (input) =>
      v.pipe(
        counts(name),
        v.transform(() => cardsIn(input as object)),
        v.check(
          ({ length }) => length > 0 && length <= LARGEST_DECK,
          complaint("pack-deck-size", { most: LARGEST_DECK }),
        ),
      ),
  );
}

/** An outcome that names a card, flotsam or a charm. */
export function gift(names: Names): Schema<Keepsake | (Outcome & { kind: "card" })> {
  const card = v.pipe(
    closed({ kind: v.literal("card"), name: names.form }),
    v.transform(({ kind, name }) => ({ kind, card: name })),
  );
  const keepsake = namedKeepsake(names.flotsam, names.charm);
  return outlined(
    () => v.union([card, keepsake]),
    (input): ReturnType<typeof gift> => (hasKind(input, "card") ? card : keepsake),
  );
}

function relic(names: Names): Schema<Accessory> {
  const grades = { rarity, tags: v.optional(tags(names), []), hero: v.exactOptional(names.heroId) };
  return closed({ name: label, ...grades, ...ruleParts(gift(names)) });
}

function weapon({ relicId }: Names): Schema<Weapon> {
  return closed({ base: weaponForm, evolved: weaponForm, catalyst: relicId, varied: v.exactOptional(weaponForm) });
}

function hero(names: Names): Schema<Voyager> {
  return closed({
    name: label,
    life: integer(1, 199),
    weapon: names.weapon,
    rule: closed({ name: label, ...ruleParts(gift(names)) }),
    decks: shortList(closed({ name: label, cards: countedCards(names) }), 1, 9),
  });
}

/** A foe's orders name its own cards, so those are read first. */
function ownCard(foe: unknown): Schema<CardSpec> {
  const written = isFields(foe) && Array.isArray(foe.cards) ? foe.cards.slice(0, MOST_FOE_CARDS) : [];
  const cards = new Map<string, CardSpec | typeof FAULTY>();
  for (const card of written.filter(isFields)) {
    const read = v.safeParse(waveCard, card);
    cards.set(String(card.name), read.success ? read.output : FAULTY);
  }
  return lookUp<CardSpec>(
    () => [],
    (name) =>
      cards.has(name) || cards.size === 0
        ? { found: cards.get(name) ?? FAULTY }
        : { complaint: advising(message("pack-no-own-card", { name: quoted(name) }), name, [...cards.keys()]) },
  );
}

function native(names: Names): Schema<Native> {
  const parts = {
    name: label,
    legs,
    islands: habitat(names),
    ground: v.exactOptional(label),
    life: integer(1, 999),
    cards: shortList(waveCard, 1, MOST_FOE_CARDS),
    terrain: v.exactOptional(terrain),
    powers: v.optional(shortList(power, 0, MOST_FOE_POWERS), []),
    tides: v.exactOptional(tideChanges),
  };
  return v.lazy((input) => {
    const card = ownCard(input);
    return v.pipe(
      closed({ ...parts, ...scriptParts(card), goal: v.exactOptional(goalWith(card)) }),
      v.transform(({ cards: _, formation, waves, rage, ...rest }) => ({
        ...rest,
        script: { formation, waves, ...(rage && { rage }) },
      })),
    );
  });
}

/** "gull-rock" gives "Gull Rock". */
const titleOf = (map: string): string => map.replaceAll("-", " ").replace(/\b[a-z]/g, (first) => first.toUpperCase());

function island(names: Names): Schema<EntryOf<"islands">> {
  return v.pipe(
    closed({ name: names.map, title: v.exactOptional(label), legs, ...natureParts }),
    v.transform(({ name: { map, grid, title: usual }, title = usual ?? titleOf(map), legs, ...nature }) => ({
      ...{ map, title, grid, legs, nature },
    })),
  );
}

const DRAWN = { card: "anyCard", relic: "anyRelic", flotsam: "anyFlotsam", charm: "anyCharm" } as const;

function event(names: Names): Schema<VoyageEvent> {
  const sort = { rarity: v.optional(rarity), tag: v.optional(names.build), improved: v.optional(v.boolean()) };
  const namedGift = gift(names);
  const namedRelic = v.pipe(
    closed({ kind: v.literal("relic"), name: names.relic }),
    v.transform(({ kind, name }) => ({ kind, relic: name })),
  );
  const draw = closed({ kind: v.picklist(["card", "relic", "flotsam", "charm"]), ...sort });
  const drawn = v.pipe(
    draw,
    v.transform((outcome) => ({ ...outcome, kind: DRAWN[outcome.kind] })),
  );
  const other = v.variant("kind", [
    ...PLAIN_OUTCOMES,
    draw as never,
    closed({ kind: v.literal("cards"), ...sort }),
    v.variant("rank", [
      closed({ kind: v.literal("fight"), rank: v.literal("foe"), foe: v.exactOptional(names.foe) }),
      closed({ kind: v.literal("fight"), rank: v.literal("elite"), foe: v.exactOptional(names.elite) }),
    ]),
    closed({ kind: v.literal("appear"), place: placeKind, detour }),
  ]);
  const outcome = outlined(
    () => v.union([namedGift, namedRelic, other]),
    (input): Schema<OpenOutcome> => {
      if (hasKind(input, "card", "flotsam", "charm")) return "name" in input ? namedGift : drawn;
      if (hasKind(input, "relic")) return "name" in input ? namedRelic : drawn;
      return other;
    },
  );
  return closed({
    name: label,
    legs,
    islands: habitat(names),
    mayLeave: v.optional(v.boolean(), true),
    choices: choicesOf(outcome),
  });
}

/** In the order in which they are read: each holds only things of the kinds before it. */
export const ENTRIES: { readonly [K in Kind]: (names: Names) => Schema<EntryOf<K>> } = {
  cards: (names) => voyageCard(tags(names), names.heroId),
  flotsam: () => flotsam,
  charms: () => charm,
  relics: relic,
  weapons: weapon,
  heroes: hero,
  foes: native,
  elites: native,
  wardens: native,
  islands: island,
  events: event,
};
