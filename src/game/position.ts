// A duel and an expedition behind one set of questions, so that one timeline and one game loop serve both.

import { hex, mix } from "../base/hash.ts";
import { play } from "../duel/play.ts";
import { REFUSALS, refusal } from "../duel/refusal.ts";
import { startDuel } from "../duel/setup.ts";
import { type Duel, duelChecksum, type Seat } from "../duel/state.ts";
import { act, actionRefusal } from "../island/act.ts";
import type { Action } from "../island/notation.ts";
import { Run, type RunSink, runChecksum } from "../island/run.ts";
import { hasWon, scoreOf } from "../island/score.ts";
import type { DuelSetup, GameSetup, Summary } from "../record/record.ts";

export type Position =
  | { readonly kind: "duel"; readonly setup: DuelSetup; readonly duel: Duel }
  | { readonly kind: "expedition"; readonly run: Run };

export function startPosition({ kind, setup }: GameSetup, events?: RunSink): Position {
  return kind === "duel" ? { kind, setup, duel: startDuel(setup, setup.seed, events) } : { kind, run: new Run(setup) };
}

/** Why `action` cannot be taken, as a sentence, or null. */
export function whyNot(position: Position, action: Action): string | null {
  if (position.kind === "expedition") return actionRefusal(position.run, action);
  if (action.verb !== "duel") return "That belongs to an expedition, and this is a duel.";
  const reason = refusal(position.duel, action.move);
  return reason && REFUSALS[reason];
}

/** Takes an action that `whyNot` allows. */
export function advance(position: Position, action: Action, events?: RunSink): void {
  if (position.kind === "expedition") act(position.run, action, events);
  else if (action.verb === "duel") play(position.duel, action.move, events);
}

export function checksumOf(position: Position): string {
  if (position.kind === "duel") return hex(duelChecksum(position.duel));
  return hex(mix(runChecksum(position.run), scoreOf(position.run).total));
}

export function isOver(position: Position): boolean {
  return position.kind === "duel" ? position.duel.winner !== null : position.run.phase.name === "over";
}

/** The duel on the table, if there is one. */
export function duelOf(position: Position): Duel | null {
  if (position.kind === "duel") return position.duel;
  return position.run.phase.name === "duel" ? position.run.phase.duel : null;
}

/** On the island it is always the first seat. */
export function seatToAct(position: Position): Seat {
  return duelOf(position)?.active.seat ?? 0;
}

/** Who sits in each seat: on an expedition, the player and the foe being fought or last fought. */
export function namesOf(position: Position): readonly [string, string] {
  if (position.kind === "duel") return position.setup.names;
  const { setup, phase, results } = position.run;
  return [setup.name, (phase.name === "duel" ? phase.lair : results.at(-1)?.lair)?.foe.name ?? "The tide"];
}

/** Null while the game goes on, and for an expedition that was abandoned. */
export function winnerOf(position: Position): string | null {
  if (position.kind === "duel")
    return position.duel.winner === null ? null : position.setup.names[position.duel.winner];
  if (hasWon(position.run)) return position.run.setup.name;
  return position.run.results.at(-1)?.won === false ? namesOf(position)[1] : null;
}

export function summaryOf(position: Position, actions: number): Summary {
  if (position.kind === "duel") {
    const { setup, duel } = position;
    const progress = isOver(position) ? `won by ${winnerOf(position)}` : `round ${duel.round}`;
    return { title: setup.title, players: setup.names.join(" v "), progress, actions };
  }
  const { run } = position;
  const { title, name, hero } = run.setup;
  const duel = duelOf(position);
  const underway = duel ? `duel ${run.results.length + 1}, round ${duel.round}` : `step ${run.steps}`;
  const progress = isOver(position) ? `${hasWon(run) ? "won" : "lost"}, ${scoreOf(run).total} points` : underway;
  return { title, players: `${name} the ${hero}`, progress, actions };
}
