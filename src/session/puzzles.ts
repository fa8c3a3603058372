// The puzzles that a player has, and trying one until it is solved or left.

import type { Value } from "../base/message.ts";
import { failuresOf } from "../base/result.ts";
import { QUIT } from "../duel/move.ts";
import { withComputer } from "../game/computer.ts";
import { playGame } from "../game/loop.ts";
import type { Player, SeatView } from "../game/seat.ts";
import { beginAttempt } from "../puzzle/attempt.ts";
import { dailyPuzzle, PUZZLES } from "../puzzle/collection.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { FIRST_OWN, noteSolved, ownPuzzles, solvedPuzzles } from "../store/puzzles.ts";
import type { DataTree } from "../store/tree.ts";
import { opponentName } from "./open-duel.ts";

export interface ListedPuzzle extends Puzzle {
  /** Null for the daily one. */
  readonly number: number | null;
  readonly solved: boolean;
}

export interface PuzzleBook {
  readonly ladder: readonly ListedPuzzle[];
  readonly own: readonly ListedPuzzle[];
  readonly daily: ListedPuzzle;
}

export function puzzleBook(tree: DataTree, today: Date): PuzzleBook {
  const solved = solvedPuzzles(tree);
  const listed = (puzzle: Puzzle, number: number | null): ListedPuzzle => ({
    ...puzzle,
    number,
    solved: solved.has(puzzle.id),
  });
  return {
    ladder: PUZZLES.ladder.map((puzzle, i) => listed(puzzle, i + 1)),
    own: ownPuzzles(tree).map((puzzle, i) => listed(puzzle, FIRST_OWN + i)),
    daily: listed(dailyPuzzle(today), null),
  };
}

/** How a try ended. `aided` did the task after a hint or the solution, and does not count. */
export interface Attempt {
  readonly result: "solved" | "aided" | "failed" | "given-up" | "left";
  readonly view: SeatView;
  /** Why it could not be noted as solved. */
  readonly trouble?: Value | undefined;
}

/** Tries at one puzzle, one after another. Help with one of them is help with all that follow. */
export class Sitting {
  private isAided = false;

  constructor(
    private readonly tree: DataTree,
    readonly puzzle: ListedPuzzle,
    private readonly name: string,
  ) {}

  /** From now on no try counts. */
  revealSolution(): void {
    this.isAided = true;
  }

  /** `seat` is given the position, and returns who plays it. */
  async attempt(seat: (opening: SeatView) => Player): Promise<Attempt> {
    const { tree, puzzle, name } = this;
    const game = beginAttempt(puzzle, [name, opponentName(name, puzzle.foe)], this.isAided);
    await playGame(game, withComputer(game, seat(game.view(puzzle.diagram.seat))));
    this.isAided = game.identity.assisted;
    const view = game.view(puzzle.diagram.seat);
    const last = game.timeline.taken.at(-1)?.action;
    if (!game.over) return { result: "left", view };
    if (last?.verb === "duel" && last.move === QUIT) return { result: "given-up", view };
    if (view.winner !== view.seat) return { result: "failed", view };
    if (this.isAided) return { result: "aided", view };
    return { result: "solved", view, trouble: failuresOf([() => noteSolved(tree, puzzle.id)])[0] };
  }
}
