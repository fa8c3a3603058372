// Why a game does not earn, in words that fit its start as well as its end.

import type { Unearned } from "../../../session/earning.ts";

const PRACTICE = "so the run is practice and earns nothing.";

export const FORFEIT_TEXT: Record<Unearned, string> = {
  remote: "A duel against a friend or a bot earns nothing.",
  autoplayed: "The computer played this game, so it earns nothing.",
  assisted: "This game is assisted, so it earns no score and no reward.",
  "deck-trial": "This is a trial of a deck, so it earns nothing.",
  "past-daily": `That day is over, ${PRACTICE}`,
  "locked-voyage": `This depth or deck is locked, ${PRACTICE}`,
  "locked-expedition": `This stage or hero is locked, ${PRACTICE}`,
  "map-trial": `The map is on trial or the hero is locked, ${PRACTICE}`,
  "finished-before": "This game has been finished before, so it earns nothing again.",
  "not-dealt": "This game was edited, or begun with other cards: it earns no score and no reward.",
  "uneven-table": "Only a win with equal or built-in decks and a usual start earns achievements.",
  "later-attempt": "Only the day's first attempt enters its list, and this is a later one.",
};

/** What is said as a game opens. Whoever has seated the computer, a bot or a friend knows it already. */
export function forfeitWarning(forfeit: Unearned | null): string | null {
  return forfeit === null || forfeit === "remote" || forfeit === "autoplayed" ? null : FORFEIT_TEXT[forfeit];
}
