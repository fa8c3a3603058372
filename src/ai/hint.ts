import type { Random } from "../base/random.ts";
import type { Move } from "../duel/move.ts";
import type { DuelView } from "../duel/view.ts";
import { lethalMove } from "./lethal.ts";
import { OPPONENTS } from "./opponents.ts";

export interface Hint {
  readonly move: Move;
  /** A few words in lower case, without a full stop. */
  readonly why: string;
}

export function hint(view: DuelView, random: Random): Hint {
  const move = OPPONENTS.hard(view, random);
  const world = view.blankWorld();
  view.imagine(world, random);
  if (lethalMove(view, world) !== null) return { move, why: "you can win this turn" };
  return { move, why: "it wins most often when the duel is played out" };
}
