// A deck as one word, which holds its name and its file in either format. The game's cards go by name, as in a file.

import * as v from "valibot";
import { holdsCode, LONGEST_CODE, makeCodeWord, parseCodeWord } from "../base/code-word.ts";
import { type Message, message, type Value } from "../base/message.ts";
import { fail, ok, type Result } from "../base/result.ts";
import { squeeze, unsqueeze } from "../base/squeeze.ts";
import { cut, printable } from "../base/text.ts";
import { courseFileOf, type Deck } from "./deck.ts";
import type { NamedDeck } from "./decks.ts";
import { type CardPool, LONGEST_TITLE, makeOpenDeck, selfContained } from "./open-deck.ts";

/** An open deck has its name within. */
const contents = v.strictTuple([v.looseObject({}), v.optional(v.string())]);

/** A deck's JSON is no code, whatever its cards are called. */
export const holdsDeckCode = (text: string): boolean => holdsCode("deck", text) && !text.includes("{");

/** `content` is the game's own, so that a pack's cards come along. */
export function makeDeckCode(content: CardPool, { name, deck }: NamedDeck): Result<string, Message> {
  const { cards, open } = deck;
  const held = open
    ? [JSON.parse(makeOpenDeck(selfContained(content, { ...open, cards })))]
    : [courseFileOf(deck), name];
  const word = makeCodeWord("deck", squeeze(held));
  return word === null ? fail(message("code-deck-too-large", { most: LONGEST_CODE })) : ok(word);
}

/** `parseFile` reads the file that the code holds. What it refuses of an intact code, only another version can have written. */
export function parseDeckCode(text: string, parseFile: (json: string) => Result<Deck>): Result<NamedDeck, Value> {
  const bytes = parseCodeWord("deck", text);
  if (!bytes.ok) return bytes;
  const held = v.safeParse(contents, unsqueeze(bytes.value));
  if (!held.success) return fail(message("code-other-version"));
  const [file, name] = held.output;
  const deck = parseFile(JSON.stringify(file));
  if (!deck.ok) return fail(message("code-deck-other-version", { cause: deck.error[0]!.message }));
  const title = deck.value.open?.title ?? cut(printable(name || "Deck"), LONGEST_TITLE);
  return ok({ name: printable(title), deck: deck.value });
}
