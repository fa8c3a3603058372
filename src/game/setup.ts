import type { Level } from "../ai/levels.ts";
import type { Value } from "../base/message.ts";
import type { RuleSet } from "../duel/card.ts";
import { CLASSIC_RULES, TIDE_RULES } from "../duel/rules.ts";
import type { Table } from "../duel/setup.ts";
import { extensionOf } from "../duel/setup.ts";
import type { Seat } from "../duel/state.ts";
import { modeOf } from "../island/mode.ts";
import { type RunSetup, rulesVersionOf } from "../island/setup.ts";

/** What a duel of each kind is played under, once it needs more than the classic duel has. Peers must both know it. */
export const TABLE_RULES: Readonly<Record<RuleSet, number>> = { classic: TIDE_RULES, tides: TIDE_RULES };

export interface DuelSetup extends Table {
  readonly seed: number;
  readonly names: readonly [string, string];
  /** The deck's name. */
  readonly title: string;
  /** Who plays against the person at this keyboard, if not another. */
  readonly opponent: Level | "bot" | "peer" | null;
  /** The second seat, unless this says otherwise. */
  readonly opponentSeat?: Seat;
  /** Against a peer: the hash of the key without which nobody may take that seat. */
  readonly seatLock?: string;
}

/** Whether an opponent's moves come from outside the program, so that they cannot be asked for a second time. */
export function isRemote(opponent: DuelSetup["opponent"]): boolean {
  return opponent === "bot" || opponent === "peer";
}

/** A duel under the oldest rules that have all it needs. */
export function duelStart(setup: DuelSetup): GameSetup {
  const { opponent, opponentSeat, luck } = setup;
  const hasFirstSeats = opponentSeat === undefined && !isRemote(opponent) && opponent !== "expert";
  const isClassic = !extensionOf(setup) && !luck && hasFirstSeats;
  return { rules: isClassic ? CLASSIC_RULES : TABLE_RULES[setup.tides ? "tides" : "classic"], kind: "duel", setup };
}

/** Everything a game starts from. It keeps the `rules` that it began under for as long as it is played and stored. */
export type GameSetup = { readonly rules: number } & (
  | { readonly kind: "duel"; readonly setup: DuelSetup }
  | { readonly kind: "expedition"; readonly setup: RunSetup }
  | { readonly kind: "voyage"; readonly setup: RunSetup }
);

/** Who plays a duel against the person at this keyboard. Null if that is another person, and on a run. */
export function opponentOf(start: GameSetup): DuelSetup["opponent"] {
  return start.kind === "duel" ? start.setup.opponent : null;
}

export function runStart(setup: RunSetup): GameSetup {
  return { rules: rulesVersionOf(setup), kind: modeOf(setup), setup };
}

/** Enough to list a game without playing it through. The rules never read it. A record holds it in English. */
export interface Summary<Text = Value> {
  readonly title: string;
  readonly players: Text;
  /** Such as "round 4" or "won, 2150 points". */
  readonly progress: Text;
  readonly actions: number;
}

/** Why a game earns no score and no reward. */
export interface Marks {
  readonly assisted: boolean;
  readonly autoplayed: boolean;
  /** Played with something that is locked, on a daily that is over, or as a trial of a map or deck. With `assisted`, tried again from a review. */
  readonly practice: boolean;
}

export interface Identity extends Marks {
  /** Random, and the same through every save of one game. */
  readonly id: string;
  readonly created: string;
  /** Set on a daily voyage that its player had begun before. It pays, but enters no list, here or at a friend's. */
  readonly laterAttempt?: boolean;
  /** Set on a voyage that was dealt from a code. It enters only that voyage's own list, and brings the profile nothing. */
  readonly challenge?: boolean;
}

export function earns({ assisted, autoplayed, practice }: Marks): boolean {
  return !assisted && !autoplayed && !practice;
}

export function freshId(): string {
  return Buffer.from(crypto.getRandomValues(new Uint8Array(8))).toString("hex");
}
