// What may be done with a recorded game that could still go on.

import type { Seat } from "../duel/state.ts";
import { opponentOf } from "./setup.ts";
import type { Timeline } from "./timeline.ts";

export interface Viewpoint {
  /** The only seat that the game may be shown from, or null if either may. */
  readonly seat: Seat | null;
  /** Or review it. Not while a friend is playing it: the computer would show their cards by playing them, or advise. */
  readonly mayTakeOver: boolean;
}

/** That of a finished game, and of two people at one keyboard. */
export const OPEN_VIEW: Viewpoint = { seat: null, mayTakeOver: true };

/** The first seat that a person has. */
export const ownSeat = ({ position }: Timeline): Seat => (position.isPerson(0) ? 0 : 1);

/** Leaves `timeline` at its end. */
export function viewpointOf(timeline: Timeline): Viewpoint {
  timeline.seek(timeline.taken.length);
  const { position, start } = timeline;
  const own = ([0, 1] as const).filter((seat) => position.isPerson(seat));
  if (position.over || own.length > 1) return OPEN_VIEW;
  return { seat: own[0]!, mayTakeOver: opponentOf(start) !== "peer" };
}
