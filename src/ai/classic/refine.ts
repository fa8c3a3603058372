// How `expert` decides. More worlds would gain `hard` next to nothing: what it misses is plans that look poor and play
// out well. So this drafts more, and then tries the neighbours of whichever plan has won most.

import type { Random } from "../../base/random.ts";
import type { Move } from "../../duel/move.ts";
import { type Duel, freeSlots } from "../../duel/state.ts";
import type { DuelView } from "../../duel/view.ts";
import { allowanceFor } from "../allowance.ts";
import { disagree, firstMove } from "../shortlist.ts";
import { SOUND, type Weights } from "../weights.ts";
import { muster } from "./muster.ts";
import { planTurn } from "./plan.ts";
import { type Candidate, DRAFTING, entrants, heatTurns, runHeat } from "./search.ts";
import { variations } from "./variations.ts";

const BOLDER_DRAFTING: readonly Weights[] = [
  { ...SOUND, myLife: 0.3, theirLife: 30, theirCreatures: 0.1 },
  { ...SOUND, theirLife: 0.2, theirCreatures: 2.5 },
  { ...SOUND, myCreatures: 2, reserves: 0.3 },
  { ...SOUND, theirLife: 2, reserves: 1.6 },
  { ...SOUND, theirLife: 6, reserves: 0.3 },
];
const DRAFT_WIDTH = 8;
const PLANS_PER_DRAFT = 6;
/** How often the leading plan is varied at most, and how many of its variations are tried. */
const REFINEMENTS = 3;
const MOST_VARIATIONS = 60;
/** A heat is this many times as long as one of `hard`, but no plan needs more turns than this in it. */
const HEAT_SCALE = 4;
const TURNS_PER_PLAN = 2000;
const MOST_DEALS = 6;

/** Whether the waiting side has had a turn, and ended it with a creature in hand that it could have set. */
function heldBack({ waiting, cards, round }: Duel): boolean {
  if (round === 0 && waiting.seat === 1) return false;
  return waiting.hand.subarray(0, waiting.handSize).some((id) => {
    const card = cards[id]!;
    return card.isCreature && card.cost <= waiting.mana && freeSlots(waiting, card) !== 0;
  });
}

/** Imagines a world, and prefers one in which the other side has played as most do. */
function dealLikely(view: DuelView, world: Duel, random: Random): void {
  view.imagine(world, random);
  for (let deals = 1; deals < MOST_DEALS && heldBack(world); deals++) view.imagine(world, random);
}

/** The first move of the plan that wins most often. `world` is any world imagined from the view. */
export function refinedMove(view: DuelView, world: Duel, weights: Weights, random: Random): Move {
  const isSpent = allowanceFor(world);
  const entrant = entrants(view, world, weights);
  const race = (entered: Candidate[], goesOn: (left: Candidate[]) => boolean): Candidate[] => {
    let left = entered;
    for (const candidate of left) candidate.total = 0;
    while (goesOn(left) && !isSpent()) {
      const turns = Math.min(HEAT_SCALE * heatTurns(world), TURNS_PER_PLAN * left.length);
      runHeat(view, left, turns, isSpent, { deal: (dealt) => dealLikely(view, dealt, random), bringIn: muster });
      left = left.sort((a, b) => b.total - a.total).slice(0, Math.ceil(left.length / (left.length > 8 ? 3 : 2)));
    }
    return left;
  };

  let candidates = [...DRAFTING, ...BOLDER_DRAFTING]
    .flatMap((drafting) => (isSpent() ? [] : planTurn(view, world, drafting, DRAFT_WIDTH, PLANS_PER_DRAFT)))
    .flatMap(({ moves }) => entrant(moves) ?? []);
  for (let round = 0; round < REFINEMENTS && !isSpent(); round++) {
    const finalists = race(candidates, ({ length }) => length > 2);
    const varied = variations(view, world, finalists[0]!.moves).flatMap((moves) => entrant(moves) ?? []);
    candidates = [...finalists, ...varied.sort((a, b) => b.leaning - a.leaning).slice(0, MOST_VARIATIONS)];
    if (varied.length === 0) break;
  }
  return firstMove(race(candidates, disagree)[0]!);
}
