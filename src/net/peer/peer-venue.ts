import type { AbortScope } from "../../base/abort-scope.ts";
import { otherSeat, type Seat } from "../../duel/state.ts";
import { type DistantPlayer, playAt } from "../../game/loop.ts";
import type { Storage } from "../../game/runner.ts";
import type { Player, SeatView } from "../../game/seat.ts";
import type { Report } from "../../game/timeline.ts";
import type { Step, Venue } from "../../game/venue.ts";
import type { Action } from "../../island/notation.ts";
import { type Refused, refused } from "../../island/refusal.ts";
import type { LiveDuel, Meeting } from "./meeting.ts";

/** Beats for which a guest's move may be on its way before the keyboard is attended to again. */
const ANSWER_BEATS = 1;
/** Beats for which a concession waits for a host that does not answer. */
const CONCESSION_BEATS = 3;

/** A player, with the means to take it out of whatever question it is asking. */
export interface Front {
  readonly player: Player;
  readonly waits: AbortScope;
}

/** "unheard" is a concession that the host did not answer, and "replaced" a duel whose host went back in it. */
export type Parting = "over" | "left" | "unheard" | "replaced";

/** One side of a duel between two computers. Either side may act or drop out at any time. */
class PeerVenue implements Venue {
  readonly aidable = null;
  private hasConceded = false;

  constructor(
    private readonly meeting: Meeting,
    private readonly duel: LiveDuel,
    private readonly waits: AbortScope,
  ) {}

  get parting(): Parting | null {
    return this.ending ?? (this.hasConceded ? "unheard" : null);
  }

  private get ending(): Parting | null {
    return this.meeting.duel !== this.duel ? "replaced" : this.duel.view.toAct === null ? "over" : null;
  }

  get hasEnded(): boolean {
    return this.parting !== null || this.meeting.failure !== null;
  }

  /** While a move is on its way, the game is in the other side's hands. */
  get toAct(): Seat {
    const { view, isPending } = this.duel;
    return view.toAct === view.seat && !isPending ? view.seat : otherSeat(view.seat);
  }

  get actions(): number {
    return this.duel.view.actions;
  }

  get storage(): Storage | null {
    return this.duel.storage;
  }

  view(): SeatView {
    const { view } = this.duel;
    return view.toAct === null ? view : { ...view, toAct: this.toAct };
  }

  history(): readonly Report[] {
    return this.duel.history();
  }

  nextStep(): Step | undefined {
    const step = this.duel.steps.shift();
    return step && { taken: step.taken, view: () => step.view };
  }

  async act(action: Action): Promise<Refused | null> {
    const { meeting, duel } = this;
    meeting.notice = null;
    // An action typed off turn must not land in a position that its player has not seen.
    const refusal = duel.steps.length > 0 ? refused("not-your-turn") : duel.act(action);
    if (!refusal) await meeting.until(() => !duel.isPending || meeting.absence !== null, ANSWER_BEATS * meeting.beat);
    return refusal;
  }

  async concede(): Promise<null> {
    this.duel.concede();
    await this.meeting.until(() => this.ending !== null, CONCESSION_BEATS * this.meeting.beat);
    this.hasConceded = true;
    return null;
  }

  unlessMoot<T>(body: () => Promise<T>): Promise<T | null> {
    const { meeting, duel, waits } = this;
    const decides = this.toAct === duel.view.seat;
    // Off its turn, a player may read or ponder conceding while the other moves on.
    const isMoot = (): boolean => this.ending !== null || (decides && duel.steps.length > 0);
    return meeting.unless(isMoot, (signal) => waits.run(signal, body));
  }

  /** Settles once the other side has moved, or answered a move. */
  async otherMove(): Promise<null> {
    const { meeting, duel } = this;
    const { isPending } = duel;
    await meeting.until(() => duel.steps.length > 0 || duel.isPending !== isPending || this.ending !== null);
    return null;
  }
}

/** Plays one side of a duel between two computers. Throws the meeting's failure, if it comes to one. */
export async function playSeat(meeting: Meeting, duel: LiveDuel, { player, waits }: Front): Promise<Parting> {
  const venue = new PeerVenue(meeting, duel, waits);
  const friend: DistantPlayer = { choose: () => venue.otherMove() };
  if ((await playAt(venue, duel.view.seat === 0 ? [player, friend] : [friend, player])) === "left") return "left";
  if (venue.parting) return venue.parting;
  throw meeting.failure;
}
