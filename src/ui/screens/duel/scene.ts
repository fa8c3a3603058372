import type { Task } from "../../../ai/puzzle-search.ts";
import type { Board } from "../../../duel/board.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import type { Seat } from "../../../duel/state.ts";
import type { Foe, Loan } from "../../../island/setup.ts";
import type { DuelSummary } from "../../../island/view.ts";
import type { Style } from "../../terminal/theme.ts";
import { asItStands, type Foreseen, type Lookahead } from "../../text/words/lookahead.ts";
import type { Names } from "../../text/words/narration.ts";
import type { Emphasis } from "../card-face.ts";
import { type DuelControls, type Focus, isAt } from "./controls.ts";

/** Some events on their way to happening. `progress` goes from 0 to 1. */
export interface Motion {
  readonly events: readonly DuelEvent[];
  readonly progress: number;
  /** The lane of a wave's spell. */
  readonly lane?: number | undefined;
  /** Set while a decided fight plays itself out. */
  readonly isFlourish?: boolean;
}

export interface DuelScene {
  readonly board: Board;
  /** By seat. */
  readonly names: Names;
  readonly fullLife: readonly [number, number];
  /** The powers that a warden has from elites. */
  readonly loans?: readonly Loan[] | undefined;
  /** On a run: who has the first seat, who the second, and the duels before this one. */
  readonly run: { readonly hero: string; readonly foe: Foe; readonly duels: readonly DuelSummary[] } | null;
  /** Set in a puzzle. */
  readonly task?: Task | undefined;
  /** What has just happened. Its harm is shown where it fell. */
  readonly recent: readonly DuelEvent[];
  /** Null while nobody here is choosing a move. */
  readonly controls: DuelControls | null;
  /** What the move under the cursor would do and, under the tides, the end of the turn after it. */
  readonly lookahead?: Lookahead;
  readonly motion?: Motion;
  /** How many entries the log is scrolled back by. */
  readonly scrolled?: number;
  /** Set against a bot or a peer, when there is no undo and no hint. */
  readonly remote?: boolean;
}

export const sceneRow = ({ mine }: Board, seat: Seat): "mine" | "theirs" => (seat === mine.seat ? "mine" : "theirs");

/** How a spot stands out: held, marked as playable or as a target, or else `resting`. */
export function emphasis({ controls }: DuelScene, row: Focus["row"], index: number, resting: Style): Emphasis {
  const marked = controls?.isMarked({ row, index }) ?? false;
  const held = isAt(controls?.begun?.from, row, index);
  const style = held ? "accent" : !marked ? resting : row === "theirs" || row === "foe" ? "alarm" : "ready";
  return { marked, cursor: isAt(controls?.cursor, row, index), style };
}

/** Whether harm is shown where it fell. Beside a forecast it could be read both ways, and on a decided board as a value. */
export const showsPast = ({ lookahead, board }: DuelScene): boolean =>
  board.winner === null && (lookahead === undefined || board.tide === null);

/** The wave that is committed: as it will turn out, or with no preview as things stand. */
export function threatsIn({ lookahead, board }: DuelScene): readonly Foreseen[] {
  return lookahead?.threats ?? board.fight?.threats.map(asItStands) ?? [];
}
