import type { Random } from "../../base/random.ts";
import type { Move } from "../../duel/move.ts";
import type { Duel } from "../../duel/state.ts";
import type { DuelView } from "../../duel/view.ts";
import type { Level } from "../levels.ts";
import { firstMove } from "../shortlist.ts";
import type { Weights } from "../weights.ts";
import { type Manner, plannerOf } from "./planner.ts";
import { type Reach, searchTideMove } from "./search.ts";

/** `world` is any world imagined from the view. */
type TideOpponent = (view: DuelView, world: Duel, random: Random) => Move;

/** How often `easy` forgets that the other side will strike back. */
const CARELESS = 0.6;

export function planned(view: DuelView, world: Duel, manner: Manner): Move {
  return firstMove(plannerOf(view).plan(world, manner, 1)[0]!);
}

export const normalManner = (weights: Weights): Manner => ({ weights, width: 2, looksAhead: true });

type Reaches = Readonly<Record<"duel" | "fight", Reach>>;

const HARD: Reaches = {
  duel: { width: 5, plans: [5, 2, 2, 2], heatWork: () => 4500, rounds: 1, laterWidth: 1 },
  fight: { width: 3, plans: [5, 2], heatWork: () => 700, laterWidth: 1 },
};

/** Each move of a turn gets less work than the one before, so that a long turn too takes under a second. */
const WIDE = { width: 5, plans: [9, 3, 3, 2, 2, 2, 2, 2], holdsBack: true, laterWidth: 2 } as const;
const EXPERT: Reaches = {
  duel: { ...WIDE, heatWork: (moves) => 15_000 / (1 + moves), rounds: 3 },
  fight: { ...WIDE, heatWork: (moves) => 7000 / (1 + moves) },
};

const searching =
  ({ duel, fight }: Reaches) =>
  (weights: Weights): TideOpponent =>
  (view, world, random) =>
    searchTideMove(view, world, weights, world.fight ? fight : duel, random);

export const TIDE_LEVELS: Record<Exclude<Level, "random">, (weights: Weights) => TideOpponent> = {
  easy: (weights) => (view, world, random) =>
    planned(view, world, { weights, width: 1, looksAhead: random.fraction() >= CARELESS }),
  normal: (weights) => (view, world) => planned(view, world, normalManner(weights)),
  hard: searching(HARD),
  expert: searching(EXPERT),
};
