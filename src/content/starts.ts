// The fair starts of the built-in decks, which are measured over far more duels than a player would wait for.

import type { HeadStart, Pair } from "../ai/simulator/matchup.ts";
import type { CardSpec, RuleSet } from "../duel/card.ts";
import type { Content } from "./content.ts";
import { builtInDecks } from "./decks.ts";
import { byCost } from "./open-deck.ts";

/** For each pairing, the cards, mana and life of the head start. */
export type Starts = Readonly<Record<RuleSet, Readonly<Record<string, readonly number[]>>>>;

export function pairingName(names: readonly string[]): string {
  return names.toSorted().join(" v ");
}

function sameCards(a: readonly CardSpec[], b: readonly CardSpec[]): boolean {
  return a.length === b.length && Bun.deepEquals(a.toSorted(byCost), b.toSorted(byCost));
}

/** Undefined unless both decks have just the cards of a built-in one, wherever they came from. */
export function measuredStart(
  content: Content,
  decks: Pair<readonly CardSpec[]>,
  rules: RuleSet,
): HeadStart | undefined {
  const builtIn = builtInDecks(content);
  const names = decks.map((cards) => builtIn.find(({ deck }) => sameCards(deck.cards, cards))?.name ?? "");
  const [cards, mana, life] = content.starts[rules][pairingName(names)] ?? [];
  return cards === undefined ? undefined : { cards, mana: mana!, life: life! };
}
