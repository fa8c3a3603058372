import { fail, ok, type Result } from "../base/result.ts";
import { QUIT } from "../duel/move.ts";
import type { Seat } from "../duel/state.ts";
import type { Action } from "../island/notation.ts";
import { type Identity, recordOf } from "../record/capture.ts";
import { freshId, type GameRecord, type GameSetup, type Marks } from "../record/record.ts";
import { isOver, type Position, seatToAct, whyNot } from "./position.ts";
import { type TakenAction, Timeline } from "./timeline.ts";

/** A game in progress. Every front end drives one of these, and only shows what it says. */
export class Game {
  /** Each is called after every change that is worth saving. */
  readonly watchers: (() => void)[] = [];

  constructor(
    readonly timeline: Timeline,
    public identity: Identity,
  ) {}

  static begin(opening: GameSetup, marks: Partial<Marks> = {}): Game {
    const unmarked = { assisted: false, autoplayed: false, practice: false };
    return new Game(new Timeline(opening), { id: freshId(), created: new Date().toISOString(), ...unmarked, ...marks });
  }

  /** A new game that starts where `from` stands. */
  static branch(from: Timeline, marks: Partial<Marks>): Game {
    const game = Game.begin(from.opening, marks);
    for (const { action } of from.taken.slice(0, from.pointer)) game.timeline.append(action);
    return game;
  }

  static takeOver(watched: Timeline): Game {
    return Game.branch(watched, { assisted: true });
  }

  get position(): Position {
    return this.timeline.position;
  }

  get over(): boolean {
    return isOver(this.position);
  }

  /** Whether two people share the keyboard. */
  get hotSeat(): boolean {
    const { opening } = this.timeline;
    return opening.kind === "duel" && opening.setup.opponent === null;
  }

  private changed(): void {
    for (const watcher of this.watchers) watcher();
  }

  private isPerson(seat: Seat): boolean {
    return seat === 0 || this.hotSeat;
  }

  get computerToAct(): boolean {
    return !this.over && !this.isPerson(seatToAct(this.position));
  }

  /** Takes an action for whoever is to act, or says why not and changes nothing. */
  take(action: Action): Result<TakenAction, string> {
    const refused = whyNot(this.position, action);
    if (refused) return fail(refused);
    const step = this.timeline.append(action);
    // In the middle of the computer's turn there is nothing to lose: it would play the same moves again.
    if (this.isPerson(step.seat) || !this.computerToAct) this.changed();
    return ok(step);
  }

  /** The action that gives up the whole game. */
  get surrender(): Action {
    return this.position.kind === "duel" ? { verb: "duel", move: QUIT } : { verb: "abandon" };
  }

  /** The pointer before the last decision that a person made, or -1. */
  private get lastDecision(): number {
    const { taken, pointer } = this.timeline;
    return taken.findLastIndex((step, i) => i < pointer && this.isPerson(step.seat));
  }

  /** Whether there is anything to undo, and whether that would mark the game assisted. */
  get undoing(): "impossible" | "free" | "assists" {
    const { taken, pointer } = this.timeline;
    if (this.over || this.lastDecision === -1) return "impossible";
    const seenSince = taken.slice(this.lastDecision, pointer).some((step) => step.reveals);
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
    const step = timeline.taken[timeline.pointer];
    if (!step) return null;
    do timeline.seek(timeline.pointer + 1);
    while (this.computerToAct && timeline.pointer < timeline.taken.length);
    this.changed();
    return step;
  }

  /** From now on the game earns no score and no reward. */
  markAssisted(): void {
    if (this.identity.assisted) return;
    this.identity = { ...this.identity, assisted: true };
    this.changed();
  }

  record(): GameRecord {
    return recordOf(this.timeline, this.identity, new Date());
  }
}
