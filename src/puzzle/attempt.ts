// One try at a puzzle is a game like any other, which starts from a diagram and ends with the turn.

import { isDone, turnsIn } from "../ai/puzzle-search.ts";
import { FINISH } from "../duel/move.ts";
import { otherSeat, type Seat } from "../duel/state.ts";
import { Game } from "../game/game.ts";
import { DuelPosition } from "../game/position.ts";
import type { PositionView } from "../game/seat.ts";
import type { DuelSetup } from "../game/setup.ts";
import type { Action } from "../island/notation.ts";
import type { RunSink } from "../island/run.ts";
import { diagramTable, layDiagram } from "./diagram.ts";
import type { Puzzle } from "./puzzle.ts";

/** The player is its `winner` if the task is done. */
class PuzzlePosition extends DuelPosition {
  private turnsEnded = 0;

  constructor(
    setup: DuelSetup,
    private readonly puzzle: Puzzle,
  ) {
    super(setup, layDiagram(puzzle.diagram));
  }

  override get over(): boolean {
    return super.over || this.turnsEnded === turnsIn(this.duel);
  }

  override get winner(): Seat | null {
    const { diagram, task } = this.puzzle;
    if (!this.over) return null;
    return isDone(this.duel, diagram.seat, task) ? diagram.seat : otherSeat(diagram.seat);
  }

  override advance(action: Action, events?: RunSink): void {
    super.advance(action, events);
    if (action.verb === "duel" && action.move === FINISH) this.turnsEnded++;
  }

  override viewFor(seat: Seat): PositionView {
    const { fight, names, sides } = this.setup;
    const foe = fight ? { name: names[1], life: sides[1].life, script: fight.script } : null;
    return { ...super.viewFor(seat), foe, task: this.puzzle.task };
  }
}

/** `names` are the player's and then the opponent's. No record can hold this game, so it is played without a session. */
export function beginAttempt(puzzle: Puzzle, [player, opponent]: readonly [string, string], assisted: boolean): Game {
  const { diagram } = puzzle;
  const setup: DuelSetup = {
    ...diagramTable(diagram),
    seed: 0,
    names: diagram.seat === 0 ? [player, opponent] : [opponent, player],
    title: puzzle.id,
    opponent: "easy",
    opponentSeat: otherSeat(diagram.seat),
  };
  return Game.begin(
    { rules: diagram.rules, kind: "duel", setup },
    { assisted },
    () => new PuzzlePosition(setup, puzzle),
  );
}
