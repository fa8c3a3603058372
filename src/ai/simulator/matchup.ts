import type { CardSpec, RuleSet } from "../../duel/card.ts";
import { CLASSIC_SIDE, deckTable, EVEN_START, type Table, tideTable } from "../../duel/setup.ts";

export type Pair<T> = readonly [T, T];

/** What the second seat gets beyond the first, to make up for moving second. */
export interface HeadStart {
  readonly cards: number;
  readonly mana: number;
  readonly life: number;
}

export const NO_HEAD_START: HeadStart = { cards: 0, mana: 0, life: 0 };
/** What `--even-start` gives under the classic rules, whatever the decks. */
export const EVEN_HEAD_START: HeadStart = {
  cards: EVEN_START.hand - CLASSIC_SIDE.hand,
  mana: EVEN_START.mana,
  life: 0,
};

/** Two decks, and the terms on which they meet. */
export interface Matchup {
  readonly decks: Pair<readonly CardSpec[]>;
  /** The classic ones, if left out. */
  readonly rules?: RuleSet;
  readonly headStart?: HeadStart;
}

/** The table with the first deck in the first seat. */
export function tableOf({ decks, rules, headStart = NO_HEAD_START }: Matchup): Table {
  const table = (rules === "tides" ? tideTable : deckTable)(decks[0], decks[1], "classic");
  const [first, second] = table.sides;
  const { cards, mana, life } = headStart;
  const helped = { ...second, hand: second.hand + cards, mana: second.mana + mana, life: second.life + life };
  return { ...table, sides: [first, helped] };
}

/** The same seats with the decks exchanged. The cards keep their ids. */
export function swapped(table: Table): Table {
  const [first, second] = table.sides;
  return {
    ...table,
    sides: [
      { ...first, deck: second.deck },
      { ...second, deck: first.deck },
    ],
  };
}
