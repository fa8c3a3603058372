import type { Message } from "../../base/message.ts";
import { columnOf, type Direction, rowOf, type Tile } from "../../island/grid.ts";
import type { Action } from "../../island/notation.ts";
import type { RunView } from "../../island/view.ts";

export interface Advice {
  readonly action: Action;
  readonly why: Message;
}

export function walkTo({ tide }: RunView, tile: Tile, side?: Direction): Action {
  return { verb: "walk", column: columnOf(tide.grid, tile), row: rowOf(tide.grid, tile), ...(side && { side }) };
}

export interface Bargain extends Advice {
  readonly worth: number;
}

/** The bargain that is worth most, if any is worth something. */
export function best(bargains: readonly Bargain[], otherwise: Advice): Advice {
  const { action, why } = bargains.reduce((a, b) => (b.worth > a.worth ? b : a), { ...otherwise, worth: 0 });
  return { action, why };
}

export function hasAhead(view: RunView, kind: "shrine" | "trader"): boolean {
  return view.sites.values().some((site) => site.kind === kind && !site.visited);
}
