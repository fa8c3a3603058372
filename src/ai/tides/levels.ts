import type { Random } from "../../base/random.ts";
import type { Move } from "../../duel/move.ts";
import type { Duel } from "../../duel/state.ts";
import type { DuelView } from "../../duel/view.ts";
import { firstMove } from "../shortlist.ts";
import type { Weights } from "../weights.ts";
import { type Manner, plannerOf } from "./planner.ts";
import { searchTideMove } from "./search.ts";

/** `world` is any world imagined from the view. */
type TideOpponent = (view: DuelView, world: Duel, random: Random) => Move;

/** How often `easy` forgets that the other side will strike back. */
const CARELESS = 0.6;

export function planned(view: DuelView, world: Duel, manner: Manner): Move {
  return firstMove(plannerOf(view).plan(world, manner, 1)[0]!);
}

export const normalManner = (weights: Weights): Manner => ({ weights, width: 2, looksAhead: true });

export const TIDE_LEVELS: Record<"easy" | "normal" | "hard", (weights: Weights) => TideOpponent> = {
  easy: (weights) => (view, world, random) =>
    planned(view, world, { weights, width: 1, looksAhead: random.fraction() >= CARELESS }),
  normal: (weights) => (view, world) => planned(view, world, normalManner(weights)),
  hard: (weights) => (view, world, random) => searchTideMove(view, world, weights, random),
};
