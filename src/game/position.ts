// A duel and a run behind one set of questions, so that one timeline and one game loop serve both.

import { message } from "../base/message.ts";
import { QUIT, RESIGN } from "../duel/move.ts";
import { play } from "../duel/play.ts";
import { refusal } from "../duel/refusal.ts";
import { rulesOfVersion } from "../duel/rules.ts";
import { seatDuel } from "../duel/seat-duel.ts";
import { startDuel } from "../duel/setup.ts";
import type { Duel, Seat } from "../duel/state.ts";
import { act, actionRefusal, startRun } from "../island/act.ts";
import { foeIn } from "../island/loans.ts";
import { modeOf } from "../island/mode.ts";
import type { Action } from "../island/notation.ts";
import { type Refused, refused } from "../island/refusal.ts";
import type { DuelResult, Run, RunSink } from "../island/run.ts";
import { hasWon, scoreOf } from "../island/score.ts";
import { seatRun } from "../island/view.ts";
import { duelChecksum, runChecksum } from "./checksum.ts";
import type { PositionView } from "./seat.ts";
import type { DuelSetup, GameSetup } from "./setup.ts";
import { isRemote } from "./setup.ts";
import type { DuelStanding, GameStanding, RunStanding } from "./standing.ts";

/** The true state of a game. Whoever plays it gets only `viewFor`. */
export interface Position {
  /** The duel on the table, if there is one. */
  readonly duel: Duel | null;
  readonly run: Run | null;
  readonly over: boolean;
  readonly seatToAct: Seat;
  readonly names: readonly [string, string];
  /** Null while the game goes on, and for a run that was abandoned. */
  readonly winner: Seat | null;
  readonly checksum: string;
  readonly standing: GameStanding;
  /** The action that gives up the whole game. */
  readonly surrender: Action;
  isPerson(seat: Seat): boolean;
  refusal(action: Action): Refused | null;
  /** Takes an action that `refusal` allows. */
  advance(action: Action, events?: RunSink): void;
  viewFor(seat: Seat): PositionView;
}

/** As the board counts, from 1. Under the classic rules it stays from 0, as scripts read it from `check --json`. */
function roundOf({ round, tides }: Duel): number {
  return tides ? round + 1 : round;
}

export class DuelPosition implements Position {
  readonly run = null;
  readonly surrender: Action = { verb: "duel", move: QUIT };

  constructor(
    readonly setup: DuelSetup,
    readonly duel: Duel,
  ) {}

  get over(): boolean {
    return this.duel.winner !== null;
  }

  get seatToAct(): Seat {
    return this.duel.active.seat;
  }

  get names(): readonly [string, string] {
    return this.setup.names;
  }

  get winner(): Seat | null {
    return this.duel.winner;
  }

  get checksum(): string {
    return duelChecksum(this.duel);
  }

  isPerson(seat: Seat): boolean {
    return this.setup.opponent === null || seat !== (this.setup.opponentSeat ?? 1);
  }

  refusal(action: Action): Refused | null {
    if (action.verb === "duel" && action.move === RESIGN && isRemote(this.setup.opponent) && !this.over) return null;
    if (action.verb === "duel") return refused(refusal(this.duel, action.move));
    return { code: "out-of-place", message: message("request-not-in-a-duel") };
  }

  advance(action: Action, events?: RunSink): void {
    if (action.verb === "duel") play(this.duel, action.move, events);
  }

  viewFor(seat: Seat): PositionView {
    const [first, second] = this.setup.sides;
    return { duel: seatDuel(this.duel, seat), fullLife: [first.life, second.life], foe: null, run: null };
  }

  get standing(): DuelStanding {
    const { duel, names, winner } = this;
    const [first, second] = names;
    return winner === null ? { first, second, round: roundOf(duel) } : { first, second, winner: names[winner] };
  }
}

/** The player has the first seat, and the second is the foe's that is being fought or was fought last. */
export class RunPosition implements Position {
  readonly surrender: Action = { verb: "abandon" };

  constructor(readonly run: Run) {}

  private get lastFight(): Pick<DuelResult, "lair" | "duel"> | undefined {
    const { phase, results } = this.run;
    return phase.name === "duel" ? phase : results.at(-1);
  }

  get duel(): Duel | null {
    return this.run.phase.name === "duel" ? this.run.phase.duel : null;
  }

  get over(): boolean {
    return this.run.phase.name === "over";
  }

  get seatToAct(): Seat {
    return this.duel?.active.seat ?? 0;
  }

  get names(): readonly [string, string] {
    return [this.run.setup.name, this.lastFight?.lair.foe.name ?? "The tide"];
  }

  get winner(): Seat | null {
    if (hasWon(this.run)) return 0;
    return this.run.results.at(-1)?.won === false ? 1 : null;
  }

  get checksum(): string {
    return runChecksum(this.run);
  }

  isPerson(seat: Seat): boolean {
    return seat === 0;
  }

  refusal(action: Action): Refused | null {
    return actionRefusal(this.run, action);
  }

  advance(action: Action, events?: RunSink): void {
    act(this.run, action, events);
  }

  viewFor(seat: Seat): PositionView {
    const { run, lastFight } = this;
    const foe = lastFight ? foeIn(lastFight.lair) : null;
    const duel = lastFight ? seatDuel(lastFight.duel, seat) : null;
    return { duel, fullLife: [run.maxLife, foe?.life ?? 0], foe, run: seatRun(run) };
  }

  get standing(): RunStanding {
    const { run, duel } = this;
    const who = { mode: modeOf(run.setup), player: run.setup.name, hero: run.setup.hero };
    if (this.over) return { ...who, won: hasWon(run), points: scoreOf(run).total };
    const island = run.leg + 1;
    return duel
      ? { ...who, island, duel: run.results.length + 1, round: roundOf(duel) }
      : { ...who, island, step: run.steps };
  }
}

export function startPosition({ rules: version, kind, setup }: GameSetup, events?: RunSink): Position {
  const rules = rulesOfVersion(version);
  return kind === "duel"
    ? new DuelPosition(setup, startDuel({ ...setup, rules }, setup.seed, events))
    : new RunPosition(startRun(setup, events, rules));
}
