// The computer in a seat. Like anyone else, it decides from the seat's view alone.

import { hint } from "../ai/hint.ts";
import type { Level } from "../ai/levels.ts";
import { LEVELS } from "../ai/levels.ts";
import { NAVIGATION } from "../ai/navigators.ts";
import { OPPONENTS } from "../ai/opponents.ts";
import { solutionOf } from "../ai/puzzle-search.ts";
import type { Advice } from "../ai/run/advice.ts";
import { foeOpponent } from "../ai/run/foes.ts";
import { Random, streamSeed } from "../base/random.ts";
import { standIn } from "../duel/masked.ts";
import { FINISH } from "../duel/move.ts";
import { searchView } from "../duel/seat-duel.ts";
import { modeOf } from "../island/mode.ts";
import type { Action } from "../island/notation.ts";
import { runView } from "../island/view.ts";
import type { Game } from "./game.ts";
import type { Players } from "./loop.ts";
import { seated } from "./loop.ts";
import { duelUnderway, type Player, type SeatView } from "./seat.ts";
import { opponentOf } from "./setup.ts";
import type { Report } from "./timeline.ts";

/** Each decision has a stream of its own, so that undoing, saving and loading never change what the computer does. */
function randomFor({ actions }: SeatView, seed: number): Random {
  return new Random(streamSeed(seed, "computer", actions));
}

/** Under rules 1, cards that pay for and draw each other could keep the computer busy for ever. */
const LONGEST_TURN = 64;

function hasGoneOnTooLong({ history, seat }: SeatView): boolean {
  const turn = history.slice(-LONGEST_TURN);
  const isOwnMove = ({ seat: actor, events }: Report): boolean =>
    actor === seat && events.every(({ type }) => type !== "turn");
  return turn.length === LONGEST_TURN && turn.every(isOwnMove);
}

const isFoe = ({ seat, foe }: SeatView): boolean => seat === 1 && Boolean(foe);

/** What the computer does at `level`. A foe plays in its own way, whatever the level. */
export function computerAction(view: SeatView, seed: number, level: Level): Action {
  const duel = duelUnderway(view);
  if (!duel) return NAVIGATION[modeOf(view.run!)].levels[level](runView(view.run!), randomFor(view, seed));
  if (hasGoneOnTooLong(view)) return { verb: "duel", move: FINISH };
  const opponent = isFoe(view) ? foeOpponent(view.foe!) : OPPONENTS[level];
  return { verb: "duel", move: opponent(searchView(duel), randomFor(view, seed)) };
}

export function computerPlayer(seed: number, level: Level): Player {
  return {
    async choose(view) {
      const duel = duelUnderway(view);
      if (level === "expert" && duel && !isFoe(view) && !hasGoneOnTooLong(view)) {
        const { expertMove } = await import("./thinker.ts");
        const move = await expertMove(duel.knowledge, randomFor(view, seed).state);
        return { type: "action", action: { verb: "duel", move } };
      }
      // Other thinking is short but blocks, so the other seat first gets to draw its screen.
      await new Promise(setImmediate);
      return { type: "action", action: computerAction(view, seed, level) };
    },
    hear(outcome) {
      if (outcome.type === "refused") throw new Error(`The computer's move was refused: ${outcome.refusal.code}`);
    },
  };
}

/** `person` in each seat that a person has, and the computer in any other. It stands in for a bot or peer that is gone. */
export function withComputer(game: Game, person: Player): Players {
  const level = LEVELS.find((name) => name === opponentOf(game.timeline.start));
  return seated(game, person, computerPlayer(game.seed, level ?? "normal"));
}

/** The next move of a puzzle's solution, or null if there is none from here. */
export function solvingAction({ duel, task }: SeatView): Action | null {
  const [move] = solutionOf(standIn(duel!.knowledge), task!) ?? [];
  return move === undefined ? null : { verb: "duel", move };
}

/** Plays a puzzle's solution, or leaves one that has none. */
export const SOLVER: Player = {
  async choose(view) {
    const action = solvingAction(view);
    return action ? { type: "action", action } : { type: "quit" };
  },
};

/** What `hard` would do in this seat. */
export function adviceFor(view: SeatView, seed: number): Advice {
  const duel = duelUnderway(view);
  if (!duel) return NAVIGATION[modeOf(view.run!)].hint(runView(view.run!));
  const { move, why } = hint(searchView(duel), randomFor(view, seed));
  return { action: { verb: "duel", move }, why };
}
