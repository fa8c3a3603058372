// The computer in a seat. Like anyone else, it decides from the seat's view alone.

import type { Advice } from "../ai/expedition/advice.ts";
import { foeOpponent } from "../ai/expedition/foes.ts";
import { islandHint, NAVIGATORS } from "../ai/expedition/navigator.ts";
import { hint } from "../ai/hint.ts";
import type { Level } from "../ai/levels.ts";
import { OPPONENTS } from "../ai/opponents.ts";
import { Random, streamSeed } from "../base/random.ts";
import { searchView } from "../duel/sight.ts";
import type { Action } from "../island/notation.ts";
import { runView } from "../island/view.ts";
import type { Game } from "./game.ts";
import type { Players } from "./loop.ts";
import { duelUnderway, type Player, type SeatView } from "./seat.ts";

/** Each decision has a stream of its own, so that undoing, saving and loading never change what the computer does. */
function randomFor({ actions }: SeatView, seed: number): Random {
  return new Random(streamSeed(seed, "computer", actions));
}

/** What the computer does at `level`. A foe plays in its own way, whatever the level. */
export function computerAction(view: SeatView, seed: number, level: Level): Action {
  const duel = duelUnderway(view);
  if (!duel) return NAVIGATORS[level](runView(view.run!), randomFor(view, seed));
  const opponent = view.seat === 1 && view.foe ? foeOpponent(view.foe) : OPPONENTS[level];
  return { verb: "duel", move: opponent(searchView(duel), randomFor(view, seed)) };
}

export function computerPlayer(seed: number, level: Level): Player {
  return {
    async choose(view) {
      // Thinking blocks, so the other seat first gets to draw its screen.
      await new Promise(setImmediate);
      return { type: "action", action: computerAction(view, seed, level) };
    },
    hear(outcome) {
      if (outcome.type === "refused") throw new Error(`The computer's move was refused: ${outcome.refusal.message}`);
    },
  };
}

/** `person` in each seat that a person has, and the computer in any other. */
export function withComputer({ timeline: { start }, position, seed }: Game, person: Player): Players {
  const computer = computerPlayer(seed, (start.kind === "duel" && start.setup.opponent) || "normal");
  return [position.isPerson(0) ? person : computer, position.isPerson(1) ? person : computer];
}

/** What the strongest opponent would do in this seat. */
export function adviceFor(view: SeatView, seed: number): Advice {
  const duel = duelUnderway(view);
  if (!duel) return islandHint(runView(view.run!));
  const { move, why } = hint(searchView(duel), randomFor(view, seed));
  return { action: { verb: "duel", move }, why };
}
