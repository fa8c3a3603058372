import type { Random } from "../base/random.ts";
import type { Card } from "../duel/card.ts";
import { MAX_MOVES } from "../duel/move.ts";
import type { Duel } from "../duel/state.ts";
import type { DuelView } from "../duel/view.ts";

/** Working memory that is built once for each duel. No decision may depend on what another left in it. */
export function scratch<T>(build: (view: DuelView) => T): (view: DuelView) => T {
  const built = new WeakMap<readonly Card[], T>();
  return (view) => {
    if (!built.has(view.cards)) built.set(view.cards, build(view));
    return built.get(view.cards)!;
  };
}

/** A position on the way through a turn, and room for a list of moves. */
export interface Ply {
  readonly world: Duel;
  readonly moves: Int32Array;
}

export function newPly(view: DuelView): Ply {
  return { world: view.blankWorld(), moves: new Int32Array(MAX_MOVES) };
}

const worldOf = scratch((view) => view.blankWorld());

/** A world that looks the same from the seat of `view`. The next call overwrites it. */
export function imagined(view: DuelView, random: Random): Duel {
  const world = worldOf(view);
  view.imagine(world, random);
  return world;
}
