import { orThrow, type Result } from "../base/result.ts";
import type { RuleSet } from "../duel/card.ts";
import type { Content } from "./content.ts";
import { type Deck, parseDeck } from "./deck.ts";
import { parseAnyDeck } from "./deck-formats.ts";
import type { DeckFile } from "./embedded.ts";

export interface NamedDeck {
  /** Safe to print. */
  readonly name: string;
  readonly deck: Deck;
}

export interface BuiltInDeck extends DeckFile, NamedDeck {}

/** Each is read when it is first used, as one of the open format needs all the game's cards checked. */
function unpacked(content: Content, shipped: DeckFile): BuiltInDeck {
  const { file, format, json } = shipped;
  const parse = (text: string): Result<Deck> =>
    format === "course" ? parseDeck(text, file, false) : parseAnyDeck(text, file, content, false);
  let deck: Deck | undefined;
  return {
    ...shipped,
    get deck() {
      deck ??= orThrow(parse(JSON.stringify(json)));
      return deck;
    },
  };
}

export function builtInDecks(content: Content): BuiltInDeck[] {
  return content.decks.map((shipped) => unpacked(content, shipped));
}

/** The built-in decks of the course's format, the example first. */
export function courseDecks(content: Content): BuiltInDeck[] {
  return builtInDecks(content).filter(({ format }) => format === "course");
}

/** The open decks are made for the tide rules, and the course's for the classic ones. */
export function isMadeFor(rules: RuleSet, { deck }: NamedDeck): boolean {
  return (deck.open ? "tides" : "classic") === rules;
}

/** The deck of someone who names none: one that was made for those rules. */
export function defaultDeck(content: Content, rules: RuleSet): BuiltInDeck {
  return builtInDecks(content).find(({ format }) => format === (rules === "tides" ? "open" : "course"))!;
}
