// A duel between any two decks, under either set of rules.

import { fitStart } from "../ai/simulator/fair-start.ts";
import { type HeadStart, NO_HEAD_START, type Pair, tableOf } from "../ai/simulator/matchup.ts";
import { cut } from "../base/text.ts";
import type { Content } from "../content/content.ts";
import type { NamedDeck } from "../content/decks.ts";
import { measuredStart } from "../content/starts.ts";
import type { CardSpec, RuleSet } from "../duel/card.ts";
import type { Table } from "../duel/setup.ts";
import type { Seat } from "../duel/state.ts";
import { type DuelSetup, duelStart, type GameSetup } from "../game/setup.ts";
import { COMPUTER_NAME, SPARE_NAME, VERSUS } from "../game/stored-names.ts";

const LONGEST_TITLE = 40;

export interface Terms {
  readonly rules: RuleSet;
  readonly start: "fair" | "classic";
}

/** It is the same whichever deck goes first, and on every machine. */
export function fairStart(decks: Pair<readonly CardSpec[]>, rules: RuleSet, content: Content): HeadStart {
  return measuredStart(content, decks, rules) ?? fitStart(decks, rules);
}

/** The table for two decks, by seat. */
export function duelTable(decks: Pair<readonly CardSpec[]>, { rules, start }: Terms, content: Content): Table {
  return tableOf({ decks, rules, headStart: start === "fair" ? fairStart(decks, rules, content) : NO_HEAD_START });
}

export function duelTitle([first, second]: Pair<string>): string {
  const half = (name: string): string => cut(name, (LONGEST_TITLE - VERSUS.length) >> 1);
  return (first === second ? cut(first, LONGEST_TITLE) : half(first) + VERSUS + half(second)) || "Duel";
}

/** The name of the computer, or of a bot that has one, so that it is never the player's. */
export function opponentName(player: string, own?: string | null): string {
  const name = own ?? COMPUTER_NAME;
  return name === player ? SPARE_NAME : name;
}

/** Each pair has the player at this keyboard first, whichever `seat` is theirs. */
export interface OpenDuelPlan extends Terms {
  readonly decks: Pair<NamedDeck>;
  readonly names: Pair<string>;
  readonly seat: Seat;
  readonly opponent: DuelSetup["opponent"];
  readonly seed: number;
}

export function openDuel(
  content: Content,
  { decks, names, seat, opponent, seed, rules, start }: OpenDuelPlan,
): GameSetup {
  const bySeat = <T>([mine, theirs]: Pair<T>): Pair<T> => (seat === 0 ? [mine, theirs] : [theirs, mine]);
  return duelStart({
    seed,
    names: bySeat(names),
    title: duelTitle([decks[0].name, decks[1].name]),
    opponent,
    ...(opponent !== null && seat === 1 && { opponentSeat: 0 }),
    ...duelTable(bySeat([decks[0].deck.cards, decks[1].deck.cards]), { rules, start }, content),
  });
}
