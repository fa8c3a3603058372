import { fail, ok, type Result } from "../base/result.ts";
import { RESIGN } from "../duel/move.ts";
import type { Seat } from "../duel/state.ts";
import type { Action } from "../island/notation.ts";
import type { Refused } from "../island/refusal.ts";
import type { Position } from "./position.ts";
import type { SeatView } from "./seat.ts";
import { freshId, type GameSetup, type Identity, isRemote, type Marks, opponentOf } from "./setup.ts";
import { announced, type TakenAction, Timeline } from "./timeline.ts";

function hasRemoteSeat(start: GameSetup): start is GameSetup & { kind: "duel" } {
  return isRemote(opponentOf(start));
}

/** A game in progress. `playGame` drives it, and its players see only their views. */
export class Game {
  /** Each is called after every change that is worth saving. */
  readonly watchers: (() => void)[] = [];

  constructor(
    public timeline: Timeline,
    public identity: Identity,
  ) {}

  static begin(
    start: GameSetup,
    marks: Partial<Marks & Pick<Identity, "challenge">> = {},
    open?: () => Position,
  ): Game {
    const unmarked = { assisted: false, autoplayed: false, practice: false };
    const identity = { id: freshId(), created: new Date().toISOString(), ...unmarked, ...marks };
    return new Game(new Timeline(start, open), identity);
  }

  /** A new game that starts where `from` stands. */
  static branch(from: Pick<Timeline, "start" | "taken" | "pointer">, marks: Partial<Marks>): Game {
    const game = Game.begin(from.start, marks);
    for (const { action } of from.taken.slice(0, from.pointer)) game.timeline.append(action);
    return game;
  }

  /** The computer takes the seat of a bot or a peer. */
  static takeOver(watched: Timeline, marks: Partial<Marks> = { assisted: true }): Game {
    const { start, taken, pointer } = watched;
    const local = hasRemoteSeat(start) ? { ...start, setup: { ...start.setup, opponent: "normal" as const } } : start;
    return Game.branch({ start: local, taken, pointer }, marks);
  }

  get position(): Position {
    return this.timeline.position;
  }

  get over(): boolean {
    return this.position.over;
  }

  get seed(): number {
    return this.timeline.start.setup.seed;
  }

  view(seat: Seat): SeatView {
    return this.timeline.view(seat, this.identity.assisted);
  }

  private changed(): void {
    for (const watcher of this.watchers) watcher();
  }

  get computerToAct(): boolean {
    return !this.over && !this.position.isPerson(this.position.seatToAct);
  }

  /** Whether a bot or a peer has a seat. */
  get hasRemoteSeat(): boolean {
    return hasRemoteSeat(this.timeline.start);
  }

  /** The action by which `seat` gives up. Off its turn, only a game with a remote seat allows it. */
  concession(seat: Seat): Action {
    return seat === this.position.seatToAct ? this.position.surrender : { verb: "duel", move: RESIGN };
  }

  /** Takes an action for whoever is to act, or says why not and changes nothing. */
  take(action: Action): Result<TakenAction, Refused> {
    const refused = this.position.refusal(action);
    if (refused) return fail(refused);
    const entry = this.timeline.append(action);
    // In the middle of the computer's turn there is nothing to lose: it would play the same moves again.
    if (this.position.isPerson(entry.seat) || !this.computerToAct || this.hasRemoteSeat) this.changed();
    return ok(announced(entry));
  }

  /** The pointer before the last decision that a person made, or -1. */
  private get lastDecision(): number {
    const { taken, pointer } = this.timeline;
    return taken.findLastIndex((entry, i) => i < pointer && this.position.isPerson(entry.seat));
  }

  /** Whether there is anything to undo, and whether that would mark the game assisted. */
  get undoing(): "impossible" | "free" | "assists" {
    const { taken, pointer } = this.timeline;
    if (this.over || this.lastDecision === -1) return "impossible";
    const seenSince = taken.slice(this.lastDecision, pointer).some((entry) => entry.reveals);
    return seenSince && !this.identity.assisted ? "assists" : "free";
  }

  /** Takes back the last decision and all that followed from it. Returns that decision. */
  undo(): TakenAction | null {
    if (this.undoing === "impossible") return null;
    if (this.undoing === "assists") this.identity = { ...this.identity, assisted: true };
    this.timeline.seek(this.lastDecision);
    this.changed();
    return this.timeline.taken[this.timeline.pointer]!;
  }

  /** Makes the last undone decision again, with the computer's answer to it. Returns that decision. */
  redo(): TakenAction | null {
    const { timeline } = this;
    const entry = timeline.taken[timeline.pointer];
    if (!entry) return null;
    do timeline.seek(timeline.pointer + 1);
    while (this.computerToAct && timeline.pointer < timeline.taken.length);
    this.changed();
    return entry;
  }

  /** From now on the game earns no score and no reward. */
  markAssisted(): void {
    if (this.identity.assisted) return;
    this.identity = { ...this.identity, assisted: true };
    this.changed();
  }
}
