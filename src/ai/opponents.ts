import type { Random } from "../base/random.ts";
import type { Move } from "../duel/move.ts";
import type { DuelView } from "../duel/view.ts";
import { CLASSIC_LEVELS } from "./classic/levels.ts";
import { LEVELS, type Level } from "./levels.ts";
import { randomMove } from "./random-move.ts";
import { imagined } from "./scratch.ts";
import { STEADY } from "./styles.ts";
import { throwInstead } from "./tides/flotsam.ts";
import { TIDE_LEVELS } from "./tides/levels.ts";
import type { Weights } from "./weights.ts";

/**
 * An opponent never receives the duel itself, so it cannot see a hidden card. Its move depends on the view and
 * the generator alone, so a game can be undone, saved and loaded between any two moves.
 */
export type Opponent = (view: DuelView, random: Random) => Move;

export function opponentWith(level: Level, weights: Weights): Opponent {
  if (level === "random") return randomMove;
  const classic = CLASSIC_LEVELS[level](weights);
  const inLanes = TIDE_LEVELS[level](weights);
  return (view, random) => {
    if (!view.hasTides) return classic(view, random);
    const world = imagined(view, random);
    const move = inLanes(view, world, random);
    return throwInstead(view, world, weights, move) ?? move;
  };
}

export const OPPONENTS = Object.fromEntries(LEVELS.map((level) => [level, opponentWith(level, STEADY)])) as Record<
  Level,
  Opponent
>;
