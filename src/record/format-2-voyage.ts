// A voyage's setup in formats 2 and 3. Each card is written once, in `cards`, and everywhere else by its number there.
// Only format 2 has the game's own text. A setup that has it keeps it, with its keys in this order, as history knows it by its hash.

import * as v from "valibot";
import { MAX_SEED } from "../base/random.ts";
import { waveCard as face, weaponForm } from "../content/abilities.ts";
import { complaint } from "../content/complaints.ts";
import { isFields } from "../content/fields.ts";
import { charm, flotsam, KEEPSAKES } from "../content/keepsakes.ts";
import { integer, label, type Schema, shortList } from "../content/primitives.ts";
import { goalWith, scriptParts } from "../content/scripts.ts";
import { foeValues, perks, points } from "../content/values.ts";
import {
  cardWithExtras,
  choicesOf,
  detour,
  honours,
  modifierOf,
  PLAIN_OUTCOMES,
  powers,
  rarity,
  ruleParts,
  terrain,
  tideChanges,
  underling,
} from "../content/voyage-values.ts";
import { INLAND_DRY, LEAST_DRY } from "../duel/state.ts";
import {
  type Accessory,
  type Foe,
  type Island,
  type NamedText,
  type Outcome,
  type Prize,
  RANKS,
  type RunCard,
  type RunSetup,
  type Site,
} from "../island/setup.ts";
import type { Modifier } from "../island/voyage/modifiers.ts";
import { FATES } from "../island/voyage/voyage-view.ts";
import { fitsItsMap } from "./format-1.ts";
import { tides } from "./format-2-duel.ts";
import { chart, loans, tile } from "./format-3-island.ts";

const MOST_CARDS = 10_000;
const LARGEST_DECK = 200;
/** The most that a reward or a trader is dealt. */
const MOST_DEALT = 24;
const COASTS = INLAND_DRY - LEAST_DRY + 1;

/** The keys under which a setup holds cards that a deck can hold. */
const CARD_KEYS = ["card", "cards", "deck"];

const written = new WeakMap<RunSetup, string>();

/** A voyage's setup as JSON. It is written after every action and never changes, so this is made only once. */
export function voyageJson(setup: RunSetup): string {
  return written.getOrInsertComputed(setup, () => {
    const numbers = new Map<string, number>();
    const numberOf = ({ improved, varied, ...card }: RunCard): number => {
      const text = JSON.stringify({
        ...card,
        improved: improved && numberOf(improved),
        varied: varied && numberOf(varied),
      });
      return numbers.getOrInsert(text, numbers.size);
    };
    const rest = JSON.stringify(setup, (key, value) => {
      if (!CARD_KEYS.includes(key) || typeof value !== "object") return value;
      return Array.isArray(value) ? value.map(numberOf) : numberOf(value);
    });
    return `{"cards":[${[...numbers.keys()].join(",")}],${rest.slice(1)}`;
  });
}

const seed = integer(0, MAX_SEED);
const amount = integer(0, 100_000);
const guard = v.exactOptional(tile);
const grades = {
  rarity: v.exactOptional(rarity),
  tags: v.exactOptional(shortList(label, 0, 9)),
  hero: v.exactOptional(label),
};

const formNumber = v.exactOptional(integer(0, MOST_CARDS));
const cardEntry = cardWithExtras(face, {
  ...grades,
  improved: formNumber,
  varied: formNumber,
});
const formsIn = ({ improved, varied }: v.InferOutput<typeof cardEntry>): number[] =>
  [improved, varied].filter((form) => form !== undefined);

/** An improved form stands before the card that has it. */
const cardTable = v.pipe(
  shortList(cardEntry, 1, MOST_CARDS),
  v.check(
    (entries) =>
      entries.every((entry, i) => formsIn(entry).every((form) => form < i && formsIn(entries[form]!).length === 0)),
    complaint("record-improved-late"),
  ),
  v.transform((entries) => {
    const cards: RunCard[] = [];
    for (const { face, improved, varied, ...rest } of entries) {
      cards.push({
        ...face,
        ...rest,
        ...(improved !== undefined && { improved: cards[improved]! }),
        ...(varied !== undefined && { varied: cards[varied]! }),
      });
    }
    return cards;
  }),
);

const weapon = v.object({
  base: weaponForm,
  evolved: weaponForm,
  varied: v.exactOptional(weaponForm),
  catalyst: label,
});
const blurb = v.exactOptional(label);
const place = { map: label, title: label, about: blurb };
const outcomeOf = (card: Schema<RunCard>): Schema<Outcome> =>
  v.variant("kind", [v.object({ kind: v.literal("card"), card }), ...KEEPSAKES]);

function relicWith(card: Schema<RunCard>): Schema<Accessory> {
  return v.object({ name: label, ...grades, ...ruleParts(outcomeOf(card)) });
}

function sitesWith(card: Schema<RunCard>): Schema<Site[]> {
  const relic = relicWith(card);
  const { name, ...values } = foeValues;
  const rules = { powers: v.exactOptional(powers), tides: v.exactOptional(tideChanges) };
  const withDeck = v.object({ name, about: blurb, ...values, deck: shortList(card, 1, LARGEST_DECK), ...rules });
  const scripted = v.object({
    name,
    about: blurb,
    ground: v.exactOptional(label),
    greeting: blurb,
    life: values.life,
    script: v.object(scriptParts(card)),
    goal: v.exactOptional(goalWith(card)),
    terrain: v.exactOptional(terrain),
    ...rules,
  });
  const foe = v.lazy((input): Schema<Foe> => (isFields(input) && "script" in input ? scripted : withDeck));
  const prize: Schema<Prize> = v.variant("kind", [
    v.object({ kind: v.literal("card"), card }),
    ...KEEPSAKES,
    v.object({ kind: v.literal("weapon"), weapon }),
    v.object({ kind: v.literal("accessory"), accessory: relic }),
    v.object({ kind: v.picklist(["pearls", "rest", "vigour"]), amount }),
    v.object({ kind: v.picklist(["evolve", "improve", "remove"]) }),
  ]);
  const places = [
    v.object({ kind: v.picklist(["chest", "camp", "shrine"]), tile, prizes: shortList(prize, 0, 9), guard }),
    v.object({
      kind: v.literal("trader"),
      tile,
      wares: shortList(v.object({ prize, price: amount }), 0, MOST_DEALT),
      removalPrice: amount,
      guard,
    }),
  ] as const;
  const outcome: Schema<Outcome> = v.variant("kind", [
    ...PLAIN_OUTCOMES,
    ...KEEPSAKES,
    v.object({ kind: v.literal("card"), card }),
    v.object({ kind: v.literal("relic"), relic }),
    v.object({ kind: v.literal("cards"), sort: label, cards: shortList(card, 0, MOST_DEALT) }),
    v.object({ kind: v.literal("appear"), site: v.variant("kind", places), detour }),
    v.object({ kind: v.literal("gift"), name: label }),
    v.object({ kind: v.literal("fight"), rank: underling, foe }),
  ]);
  const spoils = v.pipe(
    shortList(prize, 0, MOST_DEALT),
    v.check(
      (prizes) => prizes.every(({ kind }) => kind !== "improve" && kind !== "remove"),
      complaint("record-misplaced-pick"),
    ),
  );
  const site: Schema<Site> = v.variant("kind", [
    v.object({
      kind: v.picklist(RANKS),
      tile,
      foe,
      seed,
      pearls: amount,
      offers: shortList(spoils, 0, 9),
      sort: v.exactOptional(label),
      loans,
    }),
    ...places,
    v.object({
      kind: v.picklist(["event", "altar"]),
      tile,
      name: label,
      text: blurb,
      mayLeave: v.boolean(),
      choices: choicesOf(outcome),
      seed,
    }),
  ]);
  return shortList(site, 1, 99);
}

function setupWith(cards: readonly RunCard[]): Schema<RunSetup> {
  const card = v.pipe(
    integer(0, cards.length - 1),
    v.transform((number) => cards[number]!),
  );
  const sites = sitesWith(card);
  const fitting = <T extends Pick<Island, "chart" | "sites">>(schema: Schema<T>): Schema<T> =>
    v.pipe(
      schema,
      v.check((island) => fitsItsMap(island), complaint("record-islands-unfit")),
    );
  const modifier = modifierOf(shortList(card, 0, LARGEST_DECK), relicWith(card), outcomeOf(card));
  const told = v.object({ name: label, text: label });
  const modifiers = shortList(
    v.lazy((input): Schema<Modifier | NamedText> => (isFields(input) && "text" in input ? told : modifier)),
    0,
    32,
  );
  const island = fitting(v.object({ ...place, chart, sites }));
  const voyage = v.object({
    depth: integer(0, 99),
    deck: label,
    packs: v.exactOptional(shortList(v.object({ name: label, version: label, hash: label }), 1, 16)),
    endings: v.exactOptional(v.object(v.entriesFromList(FATES, blurb))),
    lessons: v.boolean(),
    first: v.object(place),
    onward: shortList(shortList(island, 1, 4), 0, 8),
    beyond: v.exactOptional(island),
    honours: v.exactOptional(honours),
    rules: shortList(relicWith(card), 0, 32),
    cardChoices: integer(1, 9),
    leaning: v.exactOptional(v.object({ cardWares: integer(1, 9) })),
    unlocks: shortList(label, 0, 999),
    hardships: modifiers,
    twists: modifiers,
    coasts: shortList(shortList(tides, 1, 32), COASTS, COASTS),
    crossingHeal: integer(0, 100),
    spares: v.exactOptional(v.object({ flotsam: shortList(flotsam, 0, 32), charms: shortList(charm, 0, 32) })),
    wardenLoss: v.exactOptional(shortList(amount, 0, 9)),
  });
  return fitting(
    v.object({
      ...{ seed, name: label, map: label, title: label },
      origin: v.picklist(["stage", "daily", "own"]),
      ...{ hero: label, difficulty: label, life: integer(1, 999), pearls: amount },
      deck: shortList(card, 1, LARGEST_DECK),
      ...{ weapon, perks, tideDamage: amount, points, scorePercent: amount, chart, sites, voyage },
    }),
  );
}

const withCards = v.object({ cards: cardTable });

/** The cards are read first, and the rest with them. */
export const voyageSetup: Schema<RunSetup> = v.lazy((input) => {
  const table = v.safeParse(withCards, input, { abortEarly: true });
  return table.success ? setupWith(table.output.cards) : (withCards as never);
});
