import { Random, streamSeed } from "../../base/random.ts";
import type { Move } from "../../duel/move.ts";
import type { Duel } from "../../duel/state.ts";
import { DuelView } from "../../duel/view.ts";
import { act, startRun } from "../../island/act.ts";
import type { Action } from "../../island/notation.ts";
import type { Run } from "../../island/run.ts";
import type { RunSetup } from "../../island/setup.ts";
import { viewRun } from "../../island/view.ts";
import type { Opponent } from "../opponents.ts";
import { foeOpponent } from "./foes.ts";
import type { Navigator } from "./navigator.ts";

/** Whoever takes the player's side. */
export interface Pilot {
  readonly navigator: Navigator;
  readonly duellist: Opponent;
}

/** Plays a duel out, handing each move of both sides to `make`, and returns how many there were. */
export function playDuel(duel: Duel, players: readonly Opponent[], random: Random, make: (move: Move) => void): number {
  const views = [new DuelView(duel, 0), new DuelView(duel, 1)];
  let moves = 0;
  for (; duel.winner === null; moves++) make(players[duel.active.seat]!(views[duel.active.seat]!, random));
  return moves;
}

/** Plays a run to its end, and returns how many actions both sides took. `taken` gets each. */
export function playOut(run: Run, pilot: Pilot, taken?: Action[]): number {
  const take = (action: Action): void => {
    taken?.push(action);
    act(run, action);
  };
  let moves = 0;
  for (let phase = run.phase; phase.name !== "over"; phase = run.phase) {
    if (phase.name === "duel") {
      const { duel, lair } = phase;
      const random = new Random(streamSeed(lair.seed, "pilots"));
      const players = [pilot.duellist, foeOpponent(lair.foe)];
      moves += playDuel(duel, players, random, (move) => take({ verb: "duel", move }));
    } else {
      take(pilot.navigator(viewRun(run), new Random(streamSeed(run.setup.seed, "navigator", moves++))));
    }
  }
  return moves;
}

export function playRun(setup: RunSetup, pilot: Pilot, taken?: Action[]): { run: Run; moves: number } {
  const run = startRun(setup);
  return { run, moves: playOut(run, pilot, taken) };
}
