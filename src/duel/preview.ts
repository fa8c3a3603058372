import { Random } from "../base/random.ts";
import { type Board, boardOf } from "./board.ts";
import type { DuelEvent } from "./events.ts";
import { FINISH, type Move } from "./move.ts";
import { play } from "./play.ts";
import type { DuelView } from "./view.ts";

/** A move, or a turn's end up to the first decision of the next turn. */
export interface Preview {
  readonly events: readonly DuelEvent[];
  /** How things then stand. Its hand is empty, as what will be drawn is not known. */
  readonly board: Board;
}

/** What ending the turn will do, and what comes back if the other seat then plays nothing. */
export interface TurnPreview {
  /** The move that comes first. Without one it has no events. */
  readonly played: Preview;
  readonly mine: Preview;
  /** Null if the duel is over by then. */
  readonly theirs: Preview | null;
}

/** For the seat whose turn it is: as things stand, or after a legal `move` that is not `finish`. */
export function previewTurn(view: DuelView, move?: Move): TurnPreview {
  const world = view.blankWorld();
  view.imagine(world, new Random(0));
  const step = (made: Move | undefined): Preview => {
    const events: DuelEvent[] = [];
    if (made !== undefined && world.winner === null) play(world, made, events);
    return { events, board: { ...boardOf(world, view.seat), hand: [] } };
  };
  return { played: step(move), mine: step(FINISH), theirs: world.winner === null ? step(FINISH) : null };
}
