import type { DuelEvent } from "../../duel/events.ts";
import type { SeatDuel } from "../../duel/seat-duel.ts";
import type { Action } from "../../island/notation.ts";
import type { Packet } from "../packets.ts";
import { chosenMove, startMessage, stateMessage, tableNumbering } from "../protocol.ts";
import { Imagination } from "./imagination.ts";

/** One decision, as it is put to a bot. */
export interface Question<Choice extends Action = Action> {
  /** What comes first, if the bot has not been told of this game. */
  start(): Packet;
  choose(id: number): Packet;
  /** The choice that an answer names, if any. */
  chosen(answer: unknown): Choice | null;
  /** Null outside a duel. */
  imagine(): Imagination | null;
}

export type DuelAction = Extract<Action, { verb: "duel" }>;

/** `events` is what has happened since the bot was last asked in this game. */
export function duelQuestion(
  sight: SeatDuel,
  events: readonly DuelEvent[],
  names: readonly [string, string],
): Question<DuelAction> {
  return {
    start: () => startMessage(sight, names),
    choose: (id) => stateMessage(id, sight, events),
    chosen: (answer) => {
      const move = chosenMove(answer, sight);
      return typeof move === "number" ? { verb: "duel", move } : null;
    },
    imagine: () => new Imagination(sight, tableNumbering(sight)),
  };
}
