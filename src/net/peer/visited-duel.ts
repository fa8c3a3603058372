import * as v from "valibot";
import type { Value } from "../../base/message.ts";
import { message } from "../../base/message.ts";
import { reasonOf } from "../../base/result.ts";
import { integer, type Schema, shortList } from "../../content/primitives.ts";
import type { DuelEvent } from "../../duel/events.ts";
import { type MaskedDuel, maskDuel, standIn } from "../../duel/masked.ts";
import { moveText, parseMove, wordsOf } from "../../duel/notation.ts";
import { refusalIn, seatDuel } from "../../duel/seat-duel.ts";
import { layTable } from "../../duel/setup.ts";
import type { Seat } from "../../duel/state.ts";
import type { Game } from "../../game/game.ts";
import type { SeatView } from "../../game/seat.ts";
import type { DuelSetup } from "../../game/setup.ts";
import { RECENT_REPORTS, type Report, type TakenAction } from "../../game/timeline.ts";
import { LONGEST_LOG } from "../../game/venue.ts";
import type { Action } from "../../island/notation.ts";
import { type Refused, refused } from "../../island/refusal.ts";
import { storedDuelSetup } from "../../record/format-2-duel.ts";
import { MOST_ACTIONS } from "../../record/record.ts";
import type { Packet } from "../packets.ts";
import type { LiveDuel, Update } from "./meeting.ts";
import { checked, Garbled, identifier, playerName } from "./offer.ts";
import { eventsSchema, type State, seat, stateSchema } from "./state-schema.ts";
import { Witness } from "./witness.ts";

/** A player who is this far behind the host is shown the rest without the oldest. */
const MOST_STEPS = 200;

const briefing = v.object({
  game: identifier,
  seat,
  names: v.tuple([playerName, playerName]),
  table: v.looseObject({}),
});
const made = v.object({ seat, move: v.pipe(v.string(), v.maxLength(64)) });
export const actionCount = integer(0, MOST_ACTIONS);

export interface GuestVisit {
  send(packet: Packet): void;
  /** Stores the replay of a game. Throws if it cannot. */
  keep(game: Game, seat: Seat): void;
  readonly autoplayed: boolean;
}

/** A duel as its guest knows it. Nothing of the host's reaches a screen but through the checks here. */
export class VisitedDuel implements LiveDuel {
  readonly id: string;
  readonly steps: Update[] = [];
  readonly storage = null;
  readonly opening: SeatView;
  view: SeatView;
  game: Game | null = null;
  trouble: Value | null = null;
  isSettled = false;
  private readonly seat: Seat;
  private readonly setup: DuelSetup;
  private readonly laid: MaskedDuel;
  private readonly stateSchema: Schema<State>;
  private readonly eventsSchema: Schema<DuelEvent[]>;
  private readonly witness: Witness;
  private reports: Report[] = [];
  /** Sent again after a reconnection, until the game shows that it has arrived. */
  private pending: Packet | null = null;

  /** From a "start" and the state that follows it. */
  constructor(
    start: Packet,
    state: Packet,
    private readonly visit: GuestVisit,
  ) {
    const { game, seat, names, table } = checked(briefing, start);
    this.id = game;
    this.seat = seat;
    this.setup = checked(storedDuelSetup, { ...table, seed: 0, names, opponent: "peer", opponentSeat: seat });
    this.laid = maskDuel(layTable(this.setup), seat);
    this.stateSchema = stateSchema(this.laid);
    this.eventsSchema = eventsSchema(this.laid.cards);
    this.witness = new Witness(this.setup, seat);
    this.readHistory(start, state);
    this.opening = this.viewOf(state);
    this.view = this.opening;
  }

  get isPending(): boolean {
    return this.pending !== null;
  }

  history(): readonly Report[] {
    return this.reports;
  }

  act(action: Action): Refused | null {
    if (action.verb !== "duel") return { code: "out-of-place", message: message("guest-out-of-place") };
    const refusal = refused(this.pending ? "not-your-turn" : refusalIn(this.view.duel!, action.move));
    if (!refusal) this.answer(moveText(action.move));
    return refusal;
  }

  concede(): void {
    this.answer("concede");
  }

  /** Takes a "choose" or an "update". One without a last move asks again. */
  advance(state: Packet): void {
    const { actions, toAct } = this.view;
    if (state.last === null && state.id === actions) {
      this.forgetMove();
      return;
    }
    if (toAct === null || state.id !== actions + 1) throw new Garbled(message("garbled-order"));
    const taken = this.takenOf(checked(made, state.last), checked(this.eventsSchema, state.events), actions + 1);
    this.reports = [...this.reports.slice(1 - LONGEST_LOG), taken];
    this.show(taken, state);
  }

  /** Takes a "start" and its state after a reconnection. Whatever was missed is shown as one step. */
  catchUp(start: Packet, state: Packet): void {
    const missed = checked(actionCount, state.id) - this.view.actions;
    if (missed > 0) {
      if (this.view.toAct === null) throw new Garbled(message("garbled-late-move"));
      const news = this.readHistory(start, state).slice(-Math.min(missed, RECENT_REPORTS));
      this.show({ ...news.at(-1)!, events: news.flatMap(({ events }) => events) }, state);
    }
    if (this.pending) this.visit.send(this.pending);
  }

  /** Takes an "over". Its replay is kept only if it plays out as the duel was seen to. */
  settle({ replay }: Packet): void {
    if (this.view.toAct !== null) throw new Garbled(message("garbled-early-end"));
    if (!this.isSettled) {
      const game = this.witness.verify(replay, this.view.actions, this.visit.autoplayed);
      if (game.ok) this.keep(game.value);
      else this.trouble = message("guest-replay-refused", { why: game.error });
    }
    this.isSettled = true;
    this.visit.send({ type: "received" });
  }

  private keep(game: Game): void {
    this.game = game;
    try {
      this.visit.keep(game, this.view.seat);
    } catch (error) {
      this.trouble = reasonOf(error);
    }
  }

  private answer(move: string): void {
    this.pending = { type: "move", id: this.view.actions, move };
    this.visit.send(this.pending);
  }

  /** A concession stands until the duel is over, as the host may have moved while it was on its way. */
  private forgetMove(): void {
    if (this.pending?.move !== "concede" || this.view.toAct === null) this.pending = null;
  }

  private show(taken: TakenAction, state: Packet): void {
    this.view = this.viewOf(state);
    this.forgetMove();
    if (this.steps.push({ taken, view: this.view }) > MOST_STEPS) this.steps.shift();
  }

  /** `number` counts actions from 1. */
  private takenOf({ seat, move }: v.InferOutput<typeof made>, events: DuelEvent[], number: number): TakenAction {
    const parsed = parseMove(wordsOf(move));
    if (!parsed.ok) throw new Garbled(message("garbled-move"));
    const text = moveText(parsed.value);
    this.witness.sawMove(number, text);
    return { action: { verb: "duel", move: parsed.value }, text, seat, events, names: this.setup.names };
  }

  private readHistory(start: Packet, state: Packet): TakenAction[] {
    const actions = checked(actionCount, state.id);
    const told = Math.min(actions, LONGEST_LOG);
    const entries = shortList(v.object({ ...made.entries, events: this.eventsSchema }), told, told);
    const { prelude, history } = checked(v.object({ prelude: this.eventsSchema, history: entries }), start);
    const taken = history.map((entry, i) => this.takenOf(entry, entry.events, actions - told + i + 1));
    this.reports = [...(told === actions ? [{ events: prelude, seat: null, names: this.setup.names }] : []), ...taken];
    return taken;
  }

  /** The board, the choices and the previews all come from running the rules here, on the one checked state. */
  private viewOf(packet: Packet): SeatView {
    const { seat, setup } = this;
    const { id: actions, state } = checked(v.object({ id: actionCount, state: this.stateSchema }), packet);
    const duel = seatDuel(standIn({ ...this.laid, ...state }), seat);
    this.witness.sawState(actions, duel.knowledge);
    return {
      ...{ duel, seat, actions, title: setup.title, names: setup.names, winner: state.winner },
      ...{ foe: null, run: null, hotSeat: false, assisted: false },
      fullLife: [setup.sides[0].life, setup.sides[1].life],
      toAct: state.winner === null ? state.turn : null,
      history: this.reports.slice(-RECENT_REPORTS),
    };
  }
}
