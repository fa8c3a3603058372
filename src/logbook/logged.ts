// What the logbook keeps of a finished game. Every thing goes by its id, so an entry needs neither its replay nor today's content.

import { otherSeat, type Seat } from "../duel/state.ts";
import type { Position } from "../game/position.ts";
import type { DuelSetup, GameSetup, Marks } from "../game/setup.ts";
import type { Run } from "../island/run.ts";
import { hasWon, scoreOf } from "../island/score.ts";
import type { Rank } from "../island/setup.ts";
import type { GameRecord } from "../record/record.ts";

/** With the player's life before and after it. It was lost if none is left. */
export type LoggedFight = readonly [foe: string, rank: Rank, before: number, after: number];

/** How a run went, and what it had at its end. */
export interface LoggedRun {
  readonly seed: number;
  readonly maxLife: number;
  readonly weapon: string;
  readonly relics: readonly string[];
  /** Each copy, in the form that it had. */
  readonly deck: readonly string[];
  readonly route: readonly { readonly island: string; readonly fights: readonly LoggedFight[] }[];
}

/** What a kind of game does not have is null. */
export interface GameFacts extends Marks {
  readonly id: string;
  readonly kind: GameSetup["kind"];
  /** When it ended. */
  readonly date: string;
  readonly hero: string | null;
  readonly depth: number | null;
  /** Null for a duel in which neither seat is the player's more than the other. */
  readonly won: boolean | null;
  readonly score: number | null;
  /** The foe that won a run's last fight, or the name of whoever won a duel that the player did not. */
  readonly endedBy: string | null;
  /** The name of a run's map or of a duel's deck. */
  readonly title: string;
  /** The player's first, or else the first seat's. */
  readonly players: readonly string[];
  /** An expedition's difficulty, or who had a duel's other seat: a level of the computer, "bot" or "peer". */
  readonly against: string | null;
  /** Tells its replay from that of a copy which ended otherwise. */
  readonly actions: number;
  /** The names of a voyage's packs, if it had any. */
  readonly packs?: readonly string[];
}

export interface WholeGame extends GameFacts {
  readonly run: LoggedRun | null;
}

type Outcome = Omit<WholeGame, keyof Marks | "id" | "kind" | "date" | "title" | "actions">;

function runOutcome(run: Run): Outcome {
  const { setup, results } = run;
  const last = results.at(-1);
  const fightsOn = (leg: number): LoggedFight[] =>
    results
      .filter((result) => result.leg === leg)
      .map(({ lair, life, lifeLost }) => [lair.foe.name, lair.kind, life + lifeLost, life]);
  return {
    hero: setup.hero,
    depth: setup.voyage?.depth ?? null,
    won: hasWon(run),
    score: scoreOf(run).total,
    endedBy: last && !last.won ? last.lair.foe.name : null,
    players: [setup.name],
    against: setup.voyage ? null : setup.difficulty,
    ...(setup.voyage?.packs && { packs: setup.voyage.packs.map(({ name }) => name) }),
    run: {
      seed: setup.seed,
      maxLife: run.maxLife,
      weapon: run.wielded.name,
      relics: run.accessories.map(({ name }) => name),
      deck: run.deck.map(({ name }) => name),
      route: run.route.map(({ title }, leg) => ({ island: title, fights: fightsOn(leg) })),
    },
  };
}

function duelOutcome({ names, opponent }: DuelSetup, winner: Seat, seat: Seat | null): Outcome {
  return {
    ...{ hero: null, depth: null, won: seat === null ? null : winner === seat, score: null },
    endedBy: winner === seat ? null : names[winner],
    players: seat === 1 ? names.toReversed() : names,
    against: opponent,
    run: null,
  };
}

/** The seat of whoever set a duel up, or null if two people shared the keyboard. A guest has the other one. */
function homeSeat({ opponent, opponentSeat = 1 }: DuelSetup): Seat | null {
  return opponent === null ? null : otherSeat(opponentSeat);
}

/** `end` is where the record's actions lead. `seat` is the player's in a duel, if not that of whoever set it up. */
export function wholeGameOf(record: GameRecord, end: Position, seat?: Seat | null): WholeGame {
  const { id, kind, assisted, autoplayed, practice } = record;
  const { run, ...outcome } =
    record.kind === "duel"
      ? duelOutcome(record.setup, end.winner!, seat === undefined ? homeSeat(record.setup) : seat)
      : runOutcome(end.run!);
  return {
    ...{ id, kind, date: new Date(record.updated).toISOString(), ...outcome },
    ...{ title: record.setup.title, actions: record.actions.length, assisted, autoplayed, practice, run },
  };
}

export const fightsOf = ({ route }: LoggedRun): LoggedFight[] => route.flatMap(({ fights }) => fights);
