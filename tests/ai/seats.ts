// Seating opponents at a duel.

import { Random } from "../../src/base/random.ts";
import { moveText } from "../../src/duel/notation.ts";
import { play } from "../../src/duel/play.ts";
import { refusal } from "../../src/duel/refusal.ts";
import { blankLike, copyDuel } from "../../src/duel/state.ts";
import { DuelView } from "../../src/duel/view.ts";

export const viewOf = (duel) => new DuelView(duel, duel.active.seat);

export function copyOf(duel, copy = blankLike(duel)) {
  copyDuel(duel, copy);
  return copy;
}

/** Lets `opponent` play the current turn, with a new generator for each move, and returns its commands. */
export function turnOf(opponent, duel, seed = 1) {
  const { seat } = duel.active;
  const commands = [];
  while (duel.winner === null && duel.active.seat === seat) {
    const move = opponent(viewOf(duel), new Random(seed + commands.length));
    if (refusal(duel, move)) throw new Error(`"${moveText(move)}" was refused: ${refusal(duel, move)}`);
    commands.push(moveText(move));
    play(duel, move);
  }
  return commands;
}
