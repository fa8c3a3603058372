// What a record holds in English, whatever the language that it was played in, and how a player reads it.

import { message, named, type Value } from "../base/message.ts";
import { UNNAMED_PLAYER } from "../base/text.ts";

export const COMPUTER_NAME = "Computer";
/** The computer's name against a person who has taken its own. */
export const SPARE_NAME = "Opponent";
/** Stands between the two decks in a duel's title. */
export const VERSUS = " v ";

export function toldPlayer(name: string): Value {
  if (name === COMPUTER_NAME) return message("stored-computer");
  if (name === UNNAMED_PLAYER) return message("told-unnamed");
  return name === SPARE_NAME ? message("stored-opponent") : name;
}

export function toldDuelTitle(title: string): Value {
  const [first, second, ...more] = title.split(VERSUS).map(named);
  return second && more.length === 0 ? message("stored-duel-title", { first: first!, second }) : named(title);
}
