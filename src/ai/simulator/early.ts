// A card's effect is measured by whether it came early. Counting every card that was drawn would credit all cards
// with whatever makes a game long, whereas where the shuffle put a card owes nothing to the play.

import type { Side } from "../../duel/state.ts";

/** How many cards from the top of a shuffled deck count as early. */
export function earlyCount(deck: readonly unknown[]): number {
  return Math.min(8, deck.length >> 1);
}

/** For each card of one contestant, the games in which a copy came early, and how many of those were won. */
export class EarlyCards {
  readonly games: Int32Array;
  readonly wins: Int32Array;
  /** The number of the last game in which each card came early, so that its copies count once. */
  private readonly lastGame: Int32Array;
  private game = 0;
  /** The different cards that came early in this game. */
  private readonly noted: Int16Array;
  private notedSize = 0;

  constructor(early: number, cards: number) {
    this.games = new Int32Array(cards);
    this.wins = new Int32Array(cards);
    this.lastGame = new Int32Array(cards);
    this.noted = new Int16Array(early);
  }

  /** Counts a game that has just been dealt. */
  note({ hand, handSize, pile, pileSize }: Side): void {
    const { games, lastGame, noted } = this;
    const game = ++this.game;
    let size = 0;
    for (let i = 0; i < noted.length; i++) {
      const id = i < handSize ? hand[i]! : pile[pileSize - 1 - (i - handSize)]!;
      if (lastGame[id] === game) continue;
      lastGame[id] = game;
      games[id]!++;
      noted[size++] = id;
    }
    this.notedSize = size;
  }

  /** Counts the game last noted as won. */
  creditWin(): void {
    for (let i = 0; i < this.notedSize; i++) this.wins[this.noted[i]!]!++;
  }
}
