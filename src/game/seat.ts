// The one boundary of a game. People, the computer, bots and guests all get this plain data, and answer with commands.

import type { Task } from "../ai/puzzle-search.ts";
import type { SeatDuel } from "../duel/seat-duel.ts";
import type { Seat } from "../duel/state.ts";
import type { Foe } from "../island/setup.ts";
import type { SeatRun } from "../island/view.ts";
import type { CardFeats } from "./best-card.ts";
import type { Command } from "./commands.ts";
import type { CommandResult, Confirmation } from "./runner.ts";
import type { Report, TakenAction } from "./timeline.ts";

/** What a position shows to a seat. */
export interface PositionView {
  /** The duel being fought or, between duels, the last one. */
  readonly duel: SeatDuel | null;
  /** By seat, what a full bar of life stands for in that duel. */
  readonly fullLife: readonly [number, number];
  /** On a run, who has the second seat of that duel. */
  readonly foe: Foe | null;
  readonly run: SeatRun | null;
  /** Set in a puzzle, which is won by doing this. */
  readonly task?: Task;
}

export interface SeatView extends PositionView {
  readonly seat: Seat;
  readonly title: string;
  readonly names: readonly [string, string];
  /** Null once the game is over. */
  readonly toAct: Seat | null;
  readonly winner: Seat | null;
  /** Whether two people share the keyboard. */
  readonly hotSeat: boolean;
  readonly assisted: boolean;
  /** How many actions have been taken. */
  readonly actions: number;
  /** What happened lately, oldest first. */
  readonly history: readonly Report[];
  /** Set once a run is over. */
  readonly bestCard?: CardFeats | null;
}

/** Whoever sits in a seat. One player may hold both, and is then shown the seat whose turn it is. */
export interface Player {
  choose(view: SeatView): Promise<Command>;
  /** Called while the other seat decides. It may break in with a command, and otherwise lets `decided` go ahead. */
  wait?(view: SeatView, decided: Promise<unknown>): Promise<Command | null>;
  /** Called after every action of either seat. */
  observe?(taken: TakenAction, view: SeatView): void | Promise<void>;
  /** Called with what came of a command of this player's that took no action. */
  hear?(outcome: CommandResult, view: SeatView): void | Promise<void>;
  /** Set if the lines to come were written beforehand, or there are none. */
  readonly isScript?: boolean;
  /** A player without this means what it says. */
  confirm?(confirmation: Confirmation): boolean | Promise<boolean>;
}

/** The duel that is being fought, if one is. */
export function duelUnderway({ duel, toAct }: SeatView): SeatDuel | null {
  return toAct !== null && duel?.board.winner === null ? duel : null;
}
