import type { Opponent } from "../opponents.ts";
import { imagined } from "../scratch.ts";
import { firstMove } from "../shortlist.ts";
import type { Weights } from "../weights.ts";
import { lethalMove } from "./lethal.ts";
import { planTurn } from "./plan.ts";
import { refinedMove } from "./refine.ts";
import { searchMove } from "./search.ts";

export const NORMAL_WIDTH = 3;
/** How often `easy` forgets about the other side's creatures. */
const CARELESS = 0.4;

/** Looks one move ahead, overlooks wins that take several, and at times sees only the opponent's life. */
function easy(weights: Weights): Opponent {
  const careless: Weights = { ...weights, myLife: 0, theirCreatures: 0.1 };
  return (view, random) => {
    const mood = random.fraction() < CARELESS ? careless : weights;
    return firstMove(planTurn(view, imagined(view, random), mood, 1, 1)[0]!);
  };
}

/** Takes any win on the board, and otherwise plans the whole turn. */
function normal(weights: Weights): Opponent {
  return (view, random) => {
    const world = imagined(view, random);
    return lethalMove(view, world) ?? firstMove(planTurn(view, world, weights, NORMAL_WIDTH, 1)[0]!);
  };
}

/** Takes any win on the board, and otherwise plays its best plans out to the end. */
const searching =
  (search: typeof searchMove) =>
  (weights: Weights): Opponent =>
  (view, random) => {
    const world = imagined(view, random);
    return lethalMove(view, world) ?? search(view, world, weights, random);
  };

export const CLASSIC_LEVELS = { easy, normal, hard: searching(searchMove), expert: searching(refinedMove) };
