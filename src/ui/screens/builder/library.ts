// The cards to choose from, and the ways to narrow them down.

import { message, named, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import { byCost, gameCards } from "../../../content/open-deck.ts";
import { type CardSpec, cardText, type RuleSet } from "../../../duel/card.ts";

/** The cost curve and its filter put all dearer cards with these. */
export const DEAREST = 7;
export const costBand = ({ cost }: CardSpec): number => Math.min(cost, DEAREST);

export interface Filter {
  readonly label: Value;
  holds(card: CardSpec, own: readonly CardSpec[]): boolean;
}

export interface Query {
  /** Every word of it must be in a card's name, id or text. */
  readonly text: string;
  readonly filter: Filter;
  readonly cost: number | null;
}

export class Library {
  readonly filters: readonly Filter[];
  readonly cards: readonly CardSpec[];

  constructor(content: Content) {
    const { cards, tuning } = content.voyage;
    const builds = new Map(cards.map(({ name, tags }) => [name, tags]));
    // What a voyage never offers is for foes, starting decks and curses, and so comes last.
    const special = new Set(cards.filter(({ rarity }) => rarity === "special").map(({ name }) => name));
    this.cards = gameCards(content).sort(
      (a, b) => Number(special.has(a.name)) - Number(special.has(b.name)) || byCost(a, b),
    );
    this.filters = [
      { label: message("builder-filter-all"), holds: () => true },
      ...tuning.builds.map(
        (build): Filter => ({
          label: message("builder-filter-build", { build: named(build) }),
          holds: ({ name }) => builds.get(name)?.includes(build) ?? false,
        }),
      ),
      {
        label: message("builder-filter-land"),
        holds: ({ kind, traits }) => kind === "creature" && !traits.includes("sea"),
      },
      { label: message("builder-filter-sea"), holds: ({ traits }) => traits.includes("sea") },
      { label: message("builder-filter-spells"), holds: ({ kind }) => kind === "spell" },
      { label: message("builder-filter-own"), holds: (card, own) => own.includes(card) },
    ];
  }

  /** Own cards first, and before all others those whose name starts with the search. */
  matching(words: Words, { text, filter, cost }: Query, own: readonly CardSpec[], rules: RuleSet): CardSpec[] {
    const taken = new Set(own.map(({ name }) => name));
    const wanted = text.trim().toLowerCase();
    const namesOf = ({ name }: CardSpec): string[] => [words.name(name), name];
    const hasWords = (card: CardSpec): boolean => {
      const searched = [...namesOf(card), words.say(`builder-kind-${card.kind}`), words.tell(cardText(card, rules))]
        .join(" ")
        .toLowerCase();
      return wanted.split(" ").every((word) => searched.includes(word));
    };
    const rank = (card: CardSpec): number =>
      namesOf(card).some((name) => name.toLowerCase().startsWith(wanted)) ? 0 : 1;
    return [...own.toSorted(byCost), ...this.cards.filter(({ name }) => !taken.has(name))]
      .filter(
        (card) =>
          filter.holds(card, own) && (cost === null || costBand(card) === cost) && (wanted === "" || hasWords(card)),
      )
      .sort((a, b) => rank(a) - rank(b));
  }
}
