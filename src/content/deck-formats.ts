// Tells a deck's format from its text, and reads it.

import { basename, extname } from "node:path";
import { message, type Value } from "../base/message.ts";
import { fail, ok, type Result } from "../base/result.ts";
import { closest } from "../base/suggest.ts";
import { characters, printable, quoted } from "../base/text.ts";
import type { CardSpec } from "../duel/card.ts";
import { decodeMessage } from "./complaints.ts";
import { DECK_SIZES, type Deck, FEWEST_CARDS, MOST_CARDS, openJson, parseDeck } from "./deck.ts";
import { holdsDeckCode, parseDeckCode } from "./deck-code.ts";
import { isDeckList, type ListEntry, parseDeckList } from "./deck-list.ts";
import { cardFinder, noCardNamed } from "./deck-names.ts";
import type { NamedDeck } from "./decks.ts";
import { parseJson } from "./json.ts";
import { type Finding, locate } from "./json-positions.ts";
import { byCost, type CardPool, gameCards, isTitle, LONGEST_TITLE, openDeckSchema, TITLE_RULE } from "./open-deck.ts";

interface Terms {
  /** Allows the bonus rules in the course's format. */
  readonly bonus: boolean;
  /** How many cards a list or an open deck needs. */
  readonly fewest: number;
  /** Cards that a list may name beside the game's. */
  readonly own: readonly CardSpec[];
}

/** Whether `text` is a typed list that names one of the game's cards. */
export function listsCards(text: string, content: CardPool): boolean {
  return isDeckList(text, ({ name }) => cardFinder([], content.voyage.cards)(name) !== undefined);
}

function titleFrom(file: string): string {
  const stem = characters(printable(basename(file, extname(file))));
  const title = stem.slice(0, LONGEST_TITLE).join("");
  return isTitle(title) ? title : "Deck";
}

function wrongCount(name: string, count: string): Value {
  const subject = message("deck-file-count", { card: quoted(name) });
  return message("deck-file-not-integer", { subject, least: 1, most: MOST_CARDS, found: quoted(count) });
}

function parseListedDeck(text: string, file: string, known: readonly CardSpec[], { fewest, own }: Terms): Result<Deck> {
  const typed = parseDeckList(text, MOST_CARDS);
  const find = cardFinder(own, known);
  const all = [...own, ...known];
  const names = all.map(({ name }) => name);
  // What could be a card, misspelt or oddly counted, is never taken for a heading.
  const mentionsCard = (line: string): boolean => {
    const words = line.split(/[^\p{L}]+/u);
    return words.some((word, i) => find(word) ?? find(word + (words[i + 1] ?? "")));
  };
  const isHeading = ({ name, count }: ListEntry): boolean =>
    count === null && !find(name) && !mentionsCard(name) && !closest(name, names);
  const start = typed.entries.findIndex((entry) => !isHeading(entry));
  const headings = typed.entries.slice(start).every(({ count }) => count !== null) ? Math.max(0, start) : 0;
  const { author, title = typed.entries.slice(0, headings).find(({ name }) => isTitle(name)) } = typed;

  const findings = (
    [
      [title, "deck-file-bad-title"],
      [author, "deck-file-bad-author"],
    ] as const
  ).flatMap(([label, id]): Finding[] =>
    label && !isTitle(label.name) ? [{ offset: label.offset, message: message(id, { rule: TITLE_RULE }) }] : [],
  );
  const counted = typed.entries.slice(headings).flatMap(({ offset, name, count }) => {
    const card = find(name);
    const copies = Number(count?.replace(/[.,]0$/, "").replace(/.*\D.*|^$/, "NaN") ?? 1);
    if (!card) findings.push({ offset, message: noCardNamed(name, all, message("deck-file-list-advice")) });
    else if (copies >= 1 && copies <= MOST_CARDS) return [{ card, copies }];
    else findings.push({ offset, message: wrongCount(name, count!) });
    return [];
  });
  const total = counted.reduce((sum, { copies }) => sum + copies, 0);
  if (typed.entries.length > MOST_CARDS)
    findings.push({ offset: 0, message: message("deck-file-size-more", DECK_SIZES) });
  else if (findings.length === 0 && (total < fewest || total > MOST_CARDS))
    findings.push({ offset: 0, message: message("deck-file-size", { ...DECK_SIZES, total }) });
  if (findings.length > 0) return fail(locate(text, file, findings));
  const cards = counted.flatMap(({ card, copies }) => Array<CardSpec>(copies).fill(card)).sort(byCost);
  const open = { title: title?.name ?? titleFrom(file), ...(author && { author: author.name }), own };
  return ok({ cards, bonus: false, open });
}

/** The deck of the code in `text`. `bonus` is for one of the course's format. */
export function parseCodedDeck(text: string, file: string, content: CardPool, bonus: boolean): Result<NamedDeck> {
  const coded = parseDeckCode(text, (json) => parseAnyDeck(json, file, content, true));
  if (!coded.ok) return fail([{ file, message: coded.error }]);
  return bonus || !coded.value.deck.bonus ? coded : fail([{ file, message: message("code-deck-bonus") }]);
}

function parseOn(terms: Terms, text: string, file: string, content: CardPool): Result<Deck> {
  if (holdsDeckCode(text)) {
    const coded = parseCodedDeck(text, file, content, terms.bonus);
    return coded.ok ? ok(coded.value.deck) : coded;
  }
  const json = openJson(text);
  if (json !== null)
    return parseJson(json, file, openDeckSchema(gameCards(content), terms.fewest), (issue) =>
      decodeMessage(issue.message),
    );
  if (isDeckList(text) || listsCards(text, content)) return parseListedDeck(text, file, gameCards(content), terms);
  return parseDeck(text, file, terms.bonus);
}

/** Reads a deck of any format, reporting all of its faults at once. `bonus` is for the course's. */
export function parseAnyDeck(text: string, file: string, content: CardPool, bonus: boolean): Result<Deck> {
  return parseOn({ bonus, fewest: FEWEST_CARDS, own: [] }, text, file, content);
}

/** As `parseAnyDeck`, for the builder, where a deck may still lack cards. A typed list may name those of `own`. */
export function parseDraft(text: string, file: string, content: CardPool, own: readonly CardSpec[] = []): Result<Deck> {
  return parseOn({ bonus: true, fewest: 0, own }, text, file, content);
}
