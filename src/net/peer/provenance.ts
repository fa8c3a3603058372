import type { Content } from "../../content/content.ts";
import { builtInDecks } from "../../content/decks.ts";
import { gameCards } from "../../content/open-deck.ts";
import type { CardSpec } from "../../duel/card.ts";
import type { Offer } from "./offer.ts";

/** How a deck stands to what this program ships, whatever its title claims. */
export interface Provenance {
  readonly isBuiltIn: boolean;
  /** The cards that the game does not have, be it under a name that it does. */
  readonly own: ReadonlySet<CardSpec>;
}

const byName = (cards: readonly CardSpec[]): CardSpec[] =>
  cards.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));

export function provenanceOf({ title, cards }: Pick<Offer, "title" | "cards">, content: Content): Provenance {
  const builtIn = builtInDecks(content);
  const known = Map.groupBy([...gameCards(content), ...builtIn.flatMap(({ deck }) => deck.cards)], ({ name }) => name);
  const namesake = builtIn.find(({ name }) => name === title);
  return {
    isBuiltIn: namesake !== undefined && Bun.deepEquals(byName(namesake.deck.cards), byName(cards)),
    own: new Set(cards.filter((card) => !known.get(card.name)?.some((other) => Bun.deepEquals(other, card)))),
  };
}
