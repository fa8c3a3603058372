import type { Level } from "../ai/levels.ts";
import { cut, printable } from "../base/text.ts";
import type { Deck } from "../content/deck.ts";
import { deckTable, type Start } from "../duel/setup.ts";
import { duelStart, type GameSetup } from "../game/setup.ts";

export interface DuelPlan {
  readonly deck: Deck;
  /** The deck's name, which may come from a file's. */
  readonly title: string;
  readonly names: readonly [string, string];
  readonly opponent: Level | null;
  readonly start: Start;
  readonly seed: number;
}

/** A duel in which both players have the same deck. */
export function duelSetup({ deck, title, names, opponent, start, seed }: DuelPlan): GameSetup {
  const table = deckTable(deck.cards, deck.cards, start);
  return duelStart({ seed, names, title: cut(printable(title), 40) || "Duel", opponent, ...table });
}
