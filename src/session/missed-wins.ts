import { list, message, type Value } from "../base/message.ts";
import { reasonOf } from "../base/result.ts";
import { layLine } from "../game/review/better-line.ts";
import type { ReviewedTurn } from "../game/review/review.ts";
import type { Recording } from "../game/review/turns.ts";
import { missedPuzzle } from "../puzzle/missed.ts";
import { addPuzzles, FIRST_OWN, ownPuzzles } from "../store/puzzles.ts";
import type { DataTree } from "../store/tree.ts";

/** Makes each sure win that a person missed in these turns a puzzle, once. Returns what to say of that, if anything. */
export function keepMissedWins(tree: DataTree, game: Recording, turns: readonly ReviewedTurn[]): Value | null {
  const puzzles = turns.flatMap(({ action, missedWin }) => {
    const steps = missedWin ? layLine(game, action, missedWin.moves).steps.slice(missedWin.known) : [];
    const line = steps.map(({ move }) => move);
    return (steps[0] && missedPuzzle(steps[0].view, game.start.rules, line, new Date())) ?? [];
  });
  if (puzzles.length === 0) return null;
  try {
    addPuzzles(tree, puzzles);
  } catch (error) {
    return message("puzzle-not-kept", { trouble: reasonOf(error) });
  }
  const numbers = ownPuzzles(tree).flatMap(({ id }, i) => (puzzles.some((one) => one.id === id) ? FIRST_OWN + i : []));
  return numbers.length > 0
    ? message("puzzle-kept", { count: numbers.length, numbers: list(numbers.map(String), "and") })
    : null;
}
