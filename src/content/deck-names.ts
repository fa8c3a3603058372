import { list, message, type Value } from "../base/message.ts";
import { suggestionFor } from "../base/suggest.ts";
import { quoted } from "../base/text.ts";

/** What is left of a word however it is typed: in any letter case, with any spaces, hyphens or underscores. */
export function loosely(word: string): string {
  return word
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]/g, "");
}

/**
 * Finds the card that a typed name means. The exact spelling comes first, as two cards may differ only in case. Then an
 * own card comes before the game's, so that no card that the game gains can change a deck.
 */
export function cardFinder<Card extends { readonly name: string }>(
  own: readonly Card[],
  known: readonly Card[],
): (typed: string) => Card | undefined {
  const exact = new Map([...known, ...own].map((card) => [card.name.normalize(), card]));
  const loose = new Map([known, own].flatMap((cards) => [...Map.groupBy(cards, ({ name }) => loosely(name))]));
  return (typed) => {
    const alike = loose.get(loosely(typed));
    return exact.get(typed.normalize()) ?? (alike?.length === 1 ? alike[0] : undefined);
  };
}

/** `otherwise` is the advice where no name is close. */
export function noCardNamed(typed: string, cards: readonly { readonly name: string }[], otherwise: Value): Value {
  const names = cards.map(({ name }) => name);
  return list(
    [message("deck-file-no-card", { card: quoted(typed) }), suggestionFor(typed, names) ?? otherwise],
    "sentences",
  );
}
