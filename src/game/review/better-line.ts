// A line that was not played, laid out move by move from where its turn began.

import type { Moves } from "../../ai/chance/candidates.ts";
import { reasonFor } from "../../ai/hint.ts";
import type { Message } from "../../base/message.ts";
import { Random } from "../../base/random.ts";
import type { Move } from "../../duel/move.ts";
import { searchView } from "../../duel/seat-duel.ts";
import type { SeatView } from "../seat.ts";
import { Timeline } from "../timeline.ts";
import type { Recording } from "./turns.ts";

export interface LineStep {
  /** What the seat sees before the move. */
  readonly view: SeatView;
  readonly move: Move;
  readonly why: Message;
}

export interface LaidLine {
  readonly steps: readonly LineStep[];
  /** What the seat sees after the last. */
  readonly end: SeatView;
}

/** Plays `moves` after the game's first `action` actions, as far as the cards that they really draw allow. */
export function layLine({ start, taken }: Recording, action: number, moves: Moves): LaidLine {
  const branch = new Timeline(start);
  branch.taken.push(...taken.slice(0, action));
  branch.seek(action);
  const { seatToAct: seat, duel } = branch.position;
  const steps: LineStep[] = [];
  for (const move of moves) {
    if (duel!.winner !== null || branch.position.refusal({ verb: "duel", move })) break;
    const view = branch.view(seat);
    steps.push({ view, move, why: reasonFor(searchView(view.duel!), move, new Random(0)) });
    branch.append({ verb: "duel", move });
  }
  return { steps, end: branch.view(seat) };
}
