// Cards in words, for plain text and for the pages of the full screen alike.

import { list, message, named, type Value } from "../../../base/message.ts";
import { type CardSpec, cardText, type RuleSet } from "../../../duel/card.ts";
import { MODES, modeOf } from "../../../island/mode.ts";
import type { RunView } from "../../../island/view.ts";

/** "3 mana, 2 damage, 4 life. Sea: can stand in flooded slots." */
export function cardFacts(card: CardSpec, rules: RuleSet = "classic"): Value {
  const { kind, cost, damage, life } = card;
  const charm = card.charm ? message("card-charm", { charm: named(card.charm) }) : "";
  return list([message(`card-facts-${kind}`, { cost, damage, life }), cardText(card, rules), charm], "sentences");
}

/** What tells the cards of a deck apart. */
export const cardKey = ({ name, charm = "" }: CardSpec): string => `${name}\n${charm}`;

/** Each different card once with its number of copies, cheapest first. */
export function withCopies<T extends CardSpec>(cards: readonly T[]): { card: T; copies: number }[] {
  const groups = [...Map.groupBy(cards, cardKey).values()];
  return groups.map((same) => ({ card: same[0]!, copies: same.length })).sort((a, b) => a.card.cost - b.card.cost);
}

/** What plain text, which is ASCII, puts before a number of copies. */
export const PLAIN_TIMES = " x";

/** "Crab×2, Gull". */
export function cardNames(cards: readonly CardSpec[], times = "×"): Value {
  const names = withCopies(cards).map(({ card: { name, charm }, copies }) => {
    const card = charm ? message("card-charmed", { card: named(name), charm: named(charm) }) : named(name);
    return copies > 1 ? message("card-copies", { card, times, copies }) : card;
  });
  return list(names, "commas");
}

export function rulesOf(view: Pick<RunView, "voyage">): RuleSet {
  return MODES[modeOf(view)].ruleSet;
}

export type Fact = readonly [name: Value, text: Value];
