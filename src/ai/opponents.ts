import type { Random } from "../base/random.ts";
import type { Move } from "../duel/move.ts";
import type { Duel } from "../duel/state.ts";
import type { DuelView } from "../duel/view.ts";
import type { Weights } from "./classic/evaluate.ts";
import { lethalMove } from "./classic/lethal.ts";
import { planTurn } from "./classic/plan.ts";
import { searchMove } from "./classic/search.ts";
import { LEVELS, type Level } from "./levels.ts";
import { randomMove } from "./random-move.ts";
import { scratch } from "./scratch.ts";
import { firstMove } from "./shortlist.ts";
import { STEADY } from "./styles.ts";
import { TIDE_LEVELS } from "./tides/levels.ts";

/**
 * An opponent never receives the duel itself, so it cannot see a hidden card. Its move depends on the view and
 * the generator alone, so a game can be undone, saved and loaded between any two moves.
 */
export type Opponent = (view: DuelView, random: Random) => Move;

const NORMAL_WIDTH = 3;
/** How often `easy` forgets about the other side's creatures. */
const CARELESS = 0.4;

const worldOf = scratch((view) => view.blankWorld());

function imagined(view: DuelView, random: Random): Duel {
  const world = worldOf(view);
  view.imagine(world, random);
  return world;
}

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
function hard(weights: Weights): Opponent {
  return (view, random) => {
    const world = imagined(view, random);
    return lethalMove(view, world) ?? searchMove(view, world, weights, random);
  };
}

const CLASSIC_LEVELS = { easy, normal, hard };

export function opponentWith(level: Level, weights: Weights): Opponent {
  if (level === "random") return randomMove;
  const classic = CLASSIC_LEVELS[level](weights);
  const inLanes = TIDE_LEVELS[level](weights);
  return (view, random) => (view.hasTides ? inLanes(view, imagined(view, random), random) : classic(view, random));
}

export const OPPONENTS = Object.fromEntries(LEVELS.map((level) => [level, opponentWith(level, STEADY)])) as Record<
  Level,
  Opponent
>;
