// Tells a deck's format from its text, and reads it.

import { basename, extname } from "node:path";
import { fail, ok, type Result } from "../base/result.ts";
import { englishSuggestion } from "../base/suggest.ts";
import { characters, printable, quoted } from "../base/text.ts";
import { ENGLISH } from "../base/words.ts";
import type { CardSpec } from "../duel/card.ts";
import { decodeMessage } from "./complaints.ts";
import type { Content } from "./content.ts";
import { type Deck, FEWEST_CARDS, MOST_CARDS, openJson, parseDeck } from "./deck.ts";
import { isDeckList, type ListEntry, parseDeckList } from "./deck-list.ts";
import { cardFinder, noCardNamed } from "./deck-names.ts";
import { parseJson } from "./json.ts";
import { type Finding, locate } from "./json-positions.ts";
import { byCost, gameCards, isTitle, LONGEST_TITLE, openDeckSchema, SIZE_RULE, TITLE_RULE } from "./open-deck.ts";

interface Terms {
  /** Allows the bonus rules in the course's format. */
  readonly bonus: boolean;
  /** How many cards a list or an open deck needs. */
  readonly fewest: number;
  /** Cards that a list may name beside the game's. */
  readonly own: readonly CardSpec[];
}

const LIST_ADVICE = 'A line is a count and a name, such as "2 Shark", or "Title: ...".';

/** Whether `text` is a typed list that names one of the game's cards. */
export function listsCards(text: string, content: Content): boolean {
  return isDeckList(text, ({ name }) => cardFinder([], content.voyage.cards)(name) !== undefined);
}

function titleFrom(file: string): string {
  const stem = characters(printable(basename(file, extname(file))));
  const title = stem.slice(0, LONGEST_TITLE).join("");
  return isTitle(title) ? title : "Deck";
}

function parseListedDeck(text: string, file: string, known: readonly CardSpec[], { fewest, own }: Terms): Result<Deck> {
  const list = parseDeckList(text, MOST_CARDS);
  const find = cardFinder(own, known);
  const all = [...own, ...known];
  const names = all.map(({ name }) => name);
  // What could be a card, misspelt or oddly counted, is never taken for a heading.
  const mentionsCard = (line: string): boolean => {
    const words = line.split(/[^\p{L}]+/u);
    return words.some((word, i) => find(word) ?? find(word + (words[i + 1] ?? "")));
  };
  const isHeading = ({ name, count }: ListEntry): boolean =>
    count === null && !find(name) && !mentionsCard(name) && !englishSuggestion(name, names);
  const start = list.entries.findIndex((entry) => !isHeading(entry));
  const headings = list.entries.slice(start).every(({ count }) => count !== null) ? Math.max(0, start) : 0;
  const { author, title = list.entries.slice(0, headings).find(({ name }) => isTitle(name)) } = list;

  const findings = Object.entries({ title, author }).flatMap(([key, label]): Finding[] =>
    label && !isTitle(label.name)
      ? [{ offset: label.offset, message: `the ${key} must be ${ENGLISH.tell(TITLE_RULE)}` }]
      : [],
  );
  const counted = list.entries.slice(headings).flatMap(({ offset, name, count }) => {
    const card = find(name);
    const copies = Number(count?.replace(/[.,]0$/, "").replace(/.*\D.*|^$/, "NaN") ?? 1);
    const allowed = `an integer from 1 to ${MOST_CARDS}`;
    if (!card) findings.push({ offset, message: noCardNamed(name, all, LIST_ADVICE) });
    else if (copies >= 1 && copies <= MOST_CARDS) return [{ card, copies }];
    else findings.push({ offset, message: `the count of ${quoted(name)} must be ${allowed}, not ${quoted(count!)}` });
    return [];
  });
  const total = counted.reduce((sum, { copies }) => sum + copies, 0);
  if (list.entries.length > MOST_CARDS) findings.push({ offset: 0, message: `${SIZE_RULE}, and this one has more` });
  else if (findings.length === 0 && (total < fewest || total > MOST_CARDS))
    findings.push({ offset: 0, message: `${SIZE_RULE}, and this one has ${total}` });
  if (findings.length > 0) return fail(locate(text, file, findings));
  const cards = counted.flatMap(({ card, copies }) => Array<CardSpec>(copies).fill(card)).sort(byCost);
  const open = { title: title?.name ?? titleFrom(file), ...(author && { author: author.name }), own };
  return ok({ cards, bonus: false, open });
}

function parseOn(terms: Terms, text: string, file: string, content: Content): Result<Deck> {
  const json = openJson(text);
  if (json !== null)
    return parseJson(json, file, openDeckSchema(gameCards(content), terms.fewest), (issue) =>
      decodeMessage(issue.message),
    );
  if (isDeckList(text) || listsCards(text, content)) return parseListedDeck(text, file, gameCards(content), terms);
  return parseDeck(text, file, terms.bonus);
}

/** Reads a deck of any format, reporting all of its faults at once. `bonus` is for the course's. */
export function parseAnyDeck(text: string, file: string, content: Content, bonus: boolean): Result<Deck> {
  return parseOn({ bonus, fewest: FEWEST_CARDS, own: [] }, text, file, content);
}

/** As `parseAnyDeck`, for the builder, where a deck may still lack cards. A typed list may name those of `own`. */
export function parseDraft(text: string, file: string, content: Content, own: readonly CardSpec[] = []): Result<Deck> {
  return parseOn({ bonus: true, fewest: 0, own }, text, file, content);
}
