import type { Value } from "../../base/message.ts";
import type { SeatDuel } from "../../duel/seat-duel.ts";
import { otherSeat, type Seat } from "../../duel/state.ts";
import type { Game } from "../../game/game.ts";
import type { SeatView } from "../../game/seat.ts";
import type { DuelSetup } from "../../game/setup.ts";
import type { Report, TakenAction } from "../../game/timeline.ts";
import { LONGEST_LOG } from "../../game/venue.ts";
import type { Action } from "../../island/notation.ts";
import { type Refused, refused } from "../../island/refusal.ts";
import { gameRecord } from "../../record/capture.ts";
import { makeRecord } from "../../record/format.ts";
import type { Session } from "../../session/session.ts";
import type { Packet } from "../packets.ts";
import { chosenMove, duelEvents, eventsJson, startMessage, stateMessage } from "../protocol.ts";
import type { LiveDuel, Update } from "./meeting.ts";
import { MOST_EVENTS, stateOf } from "./state-schema.ts";

/** The setup of a duel that was played over the network, else null. */
export function peerSetup({ timeline: { start } }: Game): DuelSetup | null {
  return start.kind === "duel" && start.setup.opponent === "peer" ? start.setup : null;
}

const moveOf = ({ seat, text }: TakenAction): object => ({ seat, move: text });

/** The true game, and all that its guest is told of it. A move is saved before the guest hears of it. */
export class HostedDuel implements LiveDuel {
  readonly steps: Update[] = [];
  readonly isPending = false;
  readonly setup: DuelSetup;
  readonly opening: SeatView;
  view: SeatView;
  isSettled = false;
  private readonly guestSeat: Seat;

  constructor(
    readonly storage: Session,
    private readonly send: (message: Packet) => void,
    private readonly changed: () => void,
  ) {
    this.setup = peerSetup(this.game)!;
    this.guestSeat = this.setup.opponentSeat ?? 1;
    this.opening = this.game.view(otherSeat(this.guestSeat));
    this.view = this.opening;
  }

  get game(): Game {
    return this.storage.game;
  }

  get id(): string {
    return this.game.identity.id;
  }

  get trouble(): Value | null {
    return this.storage.trouble;
  }

  history(): readonly Report[] {
    return this.game.timeline.history(LONGEST_LOG);
  }

  act(action: Action): Refused | null {
    return this.view.toAct === this.guestSeat ? refused("not-your-turn") : this.take(action);
  }

  concede(): void {
    this.take(this.game.concession(this.view.seat));
  }

  /** A move counts only for the position that it was chosen in, so one that is sent again is not made again. */
  hear({ id, move: answer }: Packet): void {
    const sight = this.guestSight();
    const move = chosenMove(answer, sight);
    if (move === "concede") this.take(this.game.concession(this.guestSeat));
    else if (id !== this.view.actions || this.view.toAct !== this.guestSeat) return;
    // Asking again is the whole refusal. A reason could tell of something hidden.
    else if (move === null) this.sendState(sight, null);
    else this.take({ verb: "duel", move });
  }

  /** Tells a guest that has just come all that it may know. The table is named key by key, to leave out the luck. */
  brief(): void {
    const { title, names, cards, sides, refillsPiles, tides } = this.setup;
    const { timeline } = this.game;
    const sight = this.guestSight();
    const told = (report: Report): object[] => eventsJson(duelEvents([report]).slice(-MOST_EVENTS), sight);
    const history = timeline.taken
      .slice(Math.max(0, timeline.pointer - LONGEST_LOG), timeline.pointer)
      .map((taken) => ({ ...moveOf(taken), events: told(taken) }));
    const table = { title, cards, sides, refillsPiles, tides };
    this.send({ ...startMessage(sight, names), game: this.id, table, prelude: told(timeline.prelude), history });
    this.sendState(sight, null);
  }

  private guestSight(): SeatDuel {
    return this.game.position.viewFor(this.guestSeat).duel!;
  }

  private take(action: Action): Refused | null {
    const taken = this.game.take(action);
    if (!taken.ok) return taken.error;
    this.view = this.game.view(this.view.seat);
    this.sendState(this.guestSight(), taken.value);
    this.steps.push({ taken: taken.value, view: this.view });
    this.changed();
    return null;
  }

  private sendState(sight: SeatDuel, taken: TakenAction | null): void {
    const { game } = this;
    const events = duelEvents(taken ? [taken] : []).slice(-MOST_EVENTS);
    const last = taken && moveOf(taken);
    this.send({ ...stateMessage(this.view.actions, sight, events), last, state: stateOf(sight.knowledge) });
    if (!game.over) return;
    this.send({ type: "over", won: game.position.winner === this.guestSeat, replay: makeRecord(gameRecord(game)) });
  }
}
