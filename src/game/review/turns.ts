// A recorded game, cut into the turns of one seat and into what that seat knew as it played them.

import type { Moves } from "../../ai/chance/candidates.ts";
import type { Situation } from "../../ai/chance/chance.ts";
import { FINISH, type Move, QUIT, RESIGN } from "../../duel/move.ts";
import type { Seat } from "../../duel/state.ts";
import { type Position, startPosition } from "../position.ts";
import type { Timeline } from "../timeline.ts";

/** As much of a timeline as a review reads. Its pointer is left alone. */
export type Recording = Pick<Timeline, "start" | "taken">;

/** Moves that were made on the same knowledge: from the start of a turn or a draw, to the next draw or its end. */
export interface Stretch {
  readonly situation: Situation;
  readonly moves: Move[];
}

/** Where in a game a turn is. */
export interface TurnPlace {
  /** The index of its first action, which is also how many came before it. */
  readonly action: number;
  /** The duel of the run and its round, both from 1. */
  readonly duel: number;
  readonly round: number;
  /** The name of the run's foe. */
  readonly foe: string | null;
}

/** Plain data that holds nothing which the seat could not see. */
export interface PlayedTurn {
  readonly place: TurnPlace;
  readonly stretches: Stretch[];
  /** Whether it won the duel, and whether it was cut short by giving up or by the end of the record. */
  won: boolean;
  isUnfinished: boolean;
}

export const movesOf = (stretches: readonly Stretch[]): Moves => stretches.flatMap(({ moves }) => moves);

function stretchFrom(position: Position, seat: Seat): Stretch {
  const { duel, foe, run } = position.viewFor(seat);
  return { situation: { duel: { knowledge: duel!.knowledge }, foe, run }, moves: [] };
}

function turnAt({ duel, run, names }: Position, action: number): PlayedTurn {
  const place = { action, duel: (run?.results.length ?? 0) + 1, round: duel!.round + 1, foe: run && names[1] };
  return { place, stretches: [], won: false, isUnfinished: true };
}

/** Giving up is not judged. */
export function playedTurns({ start, taken }: Recording, seat: Seat): PlayedTurn[] {
  const position = startPosition(start);
  const turns: PlayedTurn[] = [];
  let hasDrawn = false;
  for (const [index, { action, events, seat: actor }] of taken.entries()) {
    const { duel } = position;
    if (action.verb !== "duel" || actor !== seat || action.move === QUIT || action.move === RESIGN) {
      position.advance(action);
      continue;
    }
    if (!turns.at(-1)?.isUnfinished) turns.push(turnAt(position, index));
    const turn = turns.at(-1)!;
    if (hasDrawn || turn.stretches.length === 0) turn.stretches.push(stretchFrom(position, seat));
    turn.stretches.at(-1)!.moves.push(action.move);
    position.advance(action);
    hasDrawn = events.some((event) => event.type === "draw" && event.seat === seat);
    turn.won = duel!.winner === seat;
    turn.isUnfinished = action.move !== FINISH && duel!.winner === null;
  }
  return turns;
}
