import type { Board } from "../../../duel/board.ts";
import type { RunEvent } from "../../../island/run.ts";
import type { Style } from "../../terminal/theme.ts";
import type { Emphasis } from "../card.ts";
import { type DuelControls, isAt, type Spot } from "./controls.ts";

export interface DuelScene {
  readonly board: Board;
  /** By seat. */
  readonly names: readonly [string, string];
  readonly fullLife: readonly [number, number];
  /** A line about the opponent. */
  readonly about: string | null;
  /** What has just happened. Its harm is shown where it fell. */
  readonly recent: readonly RunEvent[];
  /** Null while nobody here is choosing a move. */
  readonly controls: DuelControls | null;
}

/** How a spot stands out: held, marked as playable or as a target, or else `resting`. */
export function emphasis({ controls }: DuelScene, row: Spot["row"], index: number, resting: Style): Emphasis {
  const marked = controls?.isMarked({ row, index }) ?? false;
  const held = isAt(controls?.begun?.from, row, index);
  const style = held ? "accent" : !marked ? resting : row === "theirs" || row === "foe" ? "alarm" : "ready";
  return { marked, cursor: isAt(controls?.cursor, row, index), style };
}
