// Where a game is played, as the loop and the commands see it: in this program, or across a network.

import type { Seat } from "../duel/state.ts";
import type { Action } from "../island/notation.ts";
import type { Refused } from "../island/refusal.ts";
import type { Game } from "./game.ts";
import type { Storage } from "./runner.ts";
import type { SeatView } from "./seat.ts";
import type { Report, TakenAction } from "./timeline.ts";

export const LONGEST_LOG = 1000;

/** An action that the players have yet to be shown. */
export interface Step {
  readonly taken: TakenAction;
  /** As things stood just after it. */
  view(seat: Seat): SeatView;
}

export interface Venue {
  /** Whether there is nothing more to play here. */
  readonly hasEnded: boolean;
  readonly toAct: Seat;
  /** How many actions have been taken. */
  readonly actions: number;
  /** The game, if undo, redo and hint may be used on it. */
  readonly aidable: Game | null;
  readonly storage: Storage | null;
  view(seat: Seat): SeatView;
  history(): readonly Report[];
  nextStep(): Step | undefined;
  /** Acts for the seat whose turn it is, or says why not. */
  act(action: Action): Promise<Refused | null>;
  concede(seat: Seat): Promise<Refused | null>;
  /** Runs `body`, which asks a player something. Null if the game has moved on meanwhile, and made the question moot. */
  unlessMoot<T>(body: () => Promise<T>): Promise<T | null>;
}

/** A game that moves only by the commands of the players in this program. */
export class LocalVenue implements Venue {
  private readonly steps: Step[] = [];

  constructor(
    private readonly game: Game,
    readonly storage: Storage | null,
  ) {}

  get hasEnded(): boolean {
    return this.game.over;
  }

  get toAct(): Seat {
    return this.game.position.seatToAct;
  }

  get actions(): number {
    return this.game.timeline.pointer;
  }

  get aidable(): Game | null {
    return this.game.hasRemoteSeat ? null : this.game;
  }

  view(seat: Seat): SeatView {
    return this.game.view(seat);
  }

  history(): readonly Report[] {
    return this.game.timeline.history(LONGEST_LOG);
  }

  nextStep(): Step | undefined {
    return this.steps.shift();
  }

  async act(action: Action): Promise<Refused | null> {
    const taken = this.game.take(action);
    if (!taken.ok) return taken.error;
    this.steps.push({ taken: taken.value, view: (seat) => this.view(seat) });
    return null;
  }

  concede(seat: Seat): Promise<Refused | null> {
    return this.act(this.game.concession(seat));
  }

  unlessMoot<T>(body: () => Promise<T>): Promise<T> {
    return body();
  }
}
