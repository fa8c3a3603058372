// The open deck format: copies counted by name, of the game's cards and of the deck's own.

import * as v from "valibot";
import { message, type Value } from "../base/message.ts";
import { quoted } from "../base/text.ts";
import type { CardSpec } from "../duel/card.ts";
import { complaint, decodeMessage, encodeMessage } from "./complaints.ts";
import { DECK_SIZES, type Deck, FEWEST_CARDS, isCardName, MOST_CARDS, nameRule, type OpenParts } from "./deck.ts";
import { cardFinder, noCardNamed } from "./deck-names.ts";
import { type Fields, isFields, pathTo, pathToKey, rule, shown } from "./fields.ts";
import { ownCard, plainCard, writtenCard } from "./open-deck-cards.ts";
import { described, listOf, objectOf, whole } from "./open-deck-fields.ts";
import { outlined, type Schema } from "./primitives.ts";

export const LONGEST_TITLE = 40;
export const TITLE_RULE = nameRule(LONGEST_TITLE);
/** With more, a duel between two such decks could be too large for a save. */
const MOST_OWN_ABILITIES = 1000;

export const isTitle = (text: unknown): boolean => isCardName(text, LONGEST_TITLE);

/** As much of the content as it takes to read a deck. */
export interface CardPool {
  readonly voyage: { readonly cards: readonly CardSpec[] };
}

/** The cards that a deck may name. */
export function gameCards({ voyage }: CardPool): CardSpec[] {
  return voyage.cards.map(plainCard);
}

export function byCost(a: CardSpec, b: CardSpec): number {
  return a.cost - b.cost || Number(a.name > b.name) - Number(a.name < b.name);
}

function text(key: string, about: string): Schema<string> {
  return outlined(v.pipe(v.string(), v.minLength(1), v.description(about)), rule<string>(key, TITLE_RULE, isTitle));
}

const copies = (card: Value): Schema<number> => whole(message("deck-file-count", { card }), 1, MOST_CARDS);

/** Valibot's own record passes over keys such as "__proto__", so the counts are checked with the rules that span cards. */
function counts(known: readonly CardSpec[]): Schema<Fields> {
  const count = copies(message("deck-file-a-card"));
  const offered = Object.fromEntries(known.map(({ name }) => [name, v.exactOptional(count)]));
  return outlined(
    described(
      v.objectWithRest(offered, count),
      `How many copies of each card, by name: a deck has ${FEWEST_CARDS} to ${MOST_CARDS} cards.`,
    ),
    v.custom<Fields>(isFields, ({ input }) => complaint("deck-file-not-counts", { found: shown(input) })),
  );
}

type Report = (fault: Value, path: ReturnType<typeof pathTo>) => void;

/** The names in `own`, as far as they can be told. A card that is wrong in itself still answers to its name. */
function ownNames({ own }: Fields, report: Report): Set<string> {
  const names = new Set<string>();
  for (const [i, card] of (Array.isArray(own) ? own.slice(0, MOST_CARDS) : []).entries()) {
    if (!isFields(card) || typeof card.name !== "string") continue;
    const name = card.name.normalize();
    if (names.has(name)) report(message("deck-file-own-twice", { card: quoted(name) }), pathTo("own", i, "name"));
    names.add(name);
  }
  return names;
}

/** The rules that span cards. They look at the raw file, so that they are reported beside each card's own faults. */
function checkCounts(file: Fields, known: readonly CardSpec[], fewest: number, report: Report): void {
  const own = [...ownNames(file, report)].map((name) => ({ name }));
  const find = cardFinder(own, known);
  if (!isFields(file.cards)) return;
  const entries = Object.entries(file.cards);
  if (entries.length > MOST_CARDS) {
    report(message("deck-file-size-names", { ...DECK_SIZES, names: entries.length }), pathTo("cards"));
    return;
  }
  const spellings = new Map<object | undefined, string>();
  let total = 0;
  for (const [name, count] of entries) {
    const card = find(name);
    const earlier = spellings.getOrInsert(card, name);
    if (!card) report(noCardNamed(name, [...own, ...known], message("deck-file-define-it")), pathToKey("cards", name));
    else if (earlier.normalize() !== name.normalize())
      report(
        message("deck-file-counted-twice", { card: quoted(name), earlier: quoted(earlier) }),
        pathToKey("cards", name),
      );
    const checked = v.safeParse(copies(quoted(name)), count);
    if (!checked.success) report(decodeMessage(checked.issues[0].message), pathTo("cards", name));
    total += checked.success ? checked.output : Number.NaN;
  }
  if (total < fewest || total > MOST_CARDS)
    report(message("deck-file-size", { ...DECK_SIZES, total }), pathTo("cards"));
}

const abilitiesIn = ({ abilities = [] }: CardSpec): number =>
  abilities.reduce((sum, { token }) => sum + 1 + (token ? abilitiesIn(token) : 0), 0);

const ownList = listOf("own", ownCard, 0, MOST_CARDS);
const ownCards = outlined(
  ownList,
  v.pipe(
    ownList,
    v.check(
      (own) => own.reduce((sum, card) => sum + abilitiesIn(card), 0) <= MOST_OWN_ABILITIES,
      complaint("deck-file-many-abilities", { most: MOST_OWN_ABILITIES }),
    ),
  ),
);

export function openDeckSchema(known: readonly CardSpec[], fewest = FEWEST_CARDS): Schema<Deck> {
  const parts = objectOf(message("deck-file-an-open-deck"), {
    $schema: v.exactOptional(
      v.string(({ input }) => complaint("deck-file-not-text", { subject: '"$schema"', found: shown(input) })),
    ),
    title: text("title", "What the deck is called."),
    author: v.exactOptional(text("author", "Who made it.")),
    cards: counts(known),
    own: v.optional(described(ownCards, "The cards that this deck brings along."), []),
  });
  return outlined(parts, (file) =>
    v.pipe(
      parts,
      v.rawCheck(({ addIssue }) => {
        if (isFields(file))
          checkCounts(file, known, fewest, (fault, path) => addIssue({ message: encodeMessage(fault), path }));
      }),
      v.transform(({ title, author, cards, own }): Deck => {
        const find = cardFinder(own, known);
        const all = Object.entries(cards).flatMap(([name, count]) => Array<CardSpec>(Number(count)).fill(find(name)!));
        // JSON gives keys no order, so a tool that sorts them must not change what a seed deals.
        return { cards: all.sort(byCost), bonus: false, open: { title, ...(author !== undefined && { author }), own } };
      }),
    ),
  );
}

/** A deck as the open format holds it. Each card of `cards` is among `own` or else the game's. */
export interface OpenDeck extends OpenParts {
  readonly cards: readonly CardSpec[];
}

/** Any deck in the open format. The cards of a course deck become its own. */
export function asOpenDeck({ cards, open }: Deck, title: string): OpenDeck {
  if (open) return { ...open, cards };
  const byName = new Map<string, CardSpec>();
  // The course lets a creature have the name of a spell, which counting by name cannot.
  const named = (card: CardSpec): CardSpec => {
    const namesake = byName.getOrInsert(card.name.normalize(), card);
    return namesake.kind === card.kind ? namesake : named({ ...card, name: `${card.name}*` });
  };
  const all = cards.map(named);
  return { title, cards: all, own: [...byName.values()] };
}

/** The deck with every card that `content` lacks as its own, so that it can be played without their pack. */
export function selfContained(content: CardPool, deck: OpenDeck): OpenDeck {
  const known = [...deck.own, ...gameCards(content)];
  const brought = [...new Set(deck.cards)].filter((card) => !known.some((other) => Bun.deepEquals(other, card)));
  return { ...deck, own: [...deck.own, ...brought] };
}

/** One line of JSON, spaced as people write it. */
function spacedJson(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replace(/\[\n */g, "[")
    .replace(/\n *\]/g, "]")
    .replace(/\n */g, " ");
}

/** The text of a deck's file, with a line to a card. */
export function makeOpenDeck({ title, author, cards, own }: OpenDeck, schema?: string): string {
  const block = (open: string, lines: readonly string[], close: string): string =>
    lines.length === 0 ? open + close : `${open}\n${lines.map((line) => `    ${line}`).join(",\n")}\n  ${close}`;
  const counted = [...Map.groupBy(cards, ({ name }) => name)].map(
    ([name, { length }]) => `${JSON.stringify(name)}: ${length}`,
  );
  const fields = [
    ...Object.entries({ $schema: schema, title, author }).flatMap(([key, value]) =>
      value === undefined ? [] : `"${key}": ${JSON.stringify(value)}`,
    ),
    `"cards": ${block("{", counted, "}")}`,
    ...(own.length > 0
      ? [
          `"own": ${block(
            "[",
            own.map((card) => spacedJson(writtenCard(card))),
            "]",
          )}`,
        ]
      : []),
  ];
  return `{\n  ${fields.join(",\n  ")}\n}\n`;
}
