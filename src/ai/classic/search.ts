// How `hard` decides: it drafts several plans for the turn, and plays each out in many imagined worlds.

import type { Random } from "../../base/random.ts";
import { FINISH, type Move } from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import { copyDuel, type Duel, type Seat, slotCount } from "../../duel/state.ts";
import type { DuelView } from "../../duel/view.ts";
import { allowanceFor } from "../allowance.ts";
import { outcomeKey } from "../position-key.ts";
import { scratch } from "../scratch.ts";
import { disagree, firstMove, follow } from "../shortlist.ts";
import { STEADY } from "../styles.ts";
import { SOUND, type Weights } from "../weights.ts";
import { evaluate, keepsWounds } from "./evaluate.ts";
import { planTurn } from "./plan.ts";
import { rollOutTurn, summon } from "./rollout-turn.ts";

/** Plans are drafted with each of these, so that they differ in more than detail. */
export const DRAFTING: readonly Weights[] = [
  SOUND,
  STEADY,
  { ...SOUND, theirLife: 8, theirCreatures: 0.3 },
  { ...SOUND, reserves: 2.5 },
  { ...SOUND, myLife: 3, reserves: 0.4 },
];
const DRAFT_WIDTH = 6;
const PLANS_PER_DRAFT = 4;

/** The work of one heat, in imagined turns. Each heat drops the worse half of the plans. */
const HEAT_TURNS = 6000;
/** With more cards than this in play and in hand, a turn has more moves and each takes longer, so heats shrink. */
const USUAL_CROWD = 8;
/** Dealing a world counts as a turn for each of this many cards in the piles. */
const CARDS_PER_TURN = 30;
/** A duel that is not over after this many more rounds is judged as it stands. */
const HORIZON = 10;
/** The payoff that a round costs the winner and gains the loser, so that wins are quick and losses slow. */
const HASTE = 0.004;
/** The payoff lost with all of one's life, where wounds are kept. */
const WOUNDS = 0.5;
/** The payoff of each point that a plan scores as it stands. It decides between plans that play out alike. */
const FIRST_LOOK = 0.001;
/** The payoff of each point by which a style's weights prefer a plan. */
const LEANING = 0.01;

export interface Candidate {
  readonly moves: readonly Move[];
  /** Whether the plan draws cards, which may then be played too. */
  readonly draws: boolean;
  /** Added to the payoff in every world. */
  readonly leaning: number;
  total: number;
}

/** What a search takes the hidden cards to be, and how it expects creatures to be brought into play. */
interface Expectations {
  readonly deal: (world: Duel) => void;
  readonly bringIn: typeof summon;
}

const worldsOf = scratch((view) => ({ dealt: view.blankWorld(), line: view.blankWorld(), trial: view.blankWorld() }));

/** Gives the candidate for each plan of the turn in `world`, or null if an earlier plan ended in the same position. */
export function entrants(view: DuelView, world: Duel, weights: Weights): (moves: readonly Move[]) => Candidate | null {
  const { line } = worldsOf(view);
  const seen = new Set<number>();
  return (moves) => {
    copyDuel(world, line);
    const draws = follow(line, moves) < line.active.handSize;
    const position = outcomeKey(line);
    if (seen.has(position)) return null;
    seen.add(position);
    const leaning = FIRST_LOOK * evaluate(line, SOUND) + LEANING * (evaluate(line, weights) - evaluate(line, STEADY));
    return { moves, draws, leaning, total: 0 };
  };
}

/** Plans that end in different positions, the soundest first. */
export function draftClassicPlans(view: DuelView, world: Duel, weights: Weights, isSpent: () => boolean): Candidate[] {
  const entrant = entrants(view, world, weights);
  const candidates: Candidate[] = [];
  for (const drafting of new Set([...DRAFTING, weights])) {
    const plans = planTurn(view, world, drafting, DRAFT_WIDTH, PLANS_PER_DRAFT);
    candidates.push(...plans.flatMap(({ moves }) => entrant(moves) ?? []));
    if (isSpent()) break;
  }
  return candidates;
}

/** About the chance that `seat` wins, for a duel that is over or at `seat`'s turn. */
function payoff(start: Duel, end: Duel, seat: Seat): number {
  if (end.winner === null) {
    const standing = evaluate(end, SOUND);
    return 0.5 + (0.45 * standing) / (30 + Math.abs(standing));
  }
  const delay = HASTE * (end.round - start.round);
  if (end.winner !== seat) return delay;
  const { life, lifeGained } = end.sides[seat];
  const lost = start.active.life - start.active.lifeGained - (life - lifeGained);
  return 1 - delay - (keepsWounds(start, start.active) ? WOUNDS * Math.min(1, lost / start.active.life) : 0);
}

export function heatTurns({ active, waiting }: Duel): number {
  const crowd = Math.max(USUAL_CROWD, slotCount(active.occupied) + slotCount(waiting.occupied) + active.handSize);
  return (HEAT_TURNS * USUAL_CROWD * USUAL_CROWD) / (crowd * crowd);
}

/** Plays every plan out in the same worlds, so that luck cancels between them. */
export function runHeat(
  view: DuelView,
  candidates: readonly Candidate[],
  budget: number,
  isSpent: () => boolean,
  { deal, bringIn }: Expectations,
): void {
  const { dealt, line, trial } = worldsOf(view);
  for (let turns = 0; turns < budget && !isSpent(); ) {
    deal(dealt);
    turns += (dealt.active.pileSize + dealt.waiting.pileSize) / CARDS_PER_TURN;
    const horizon = dealt.round + HORIZON;
    for (const candidate of candidates) {
      copyDuel(dealt, line);
      follow(line, candidate.moves);
      if (line.winner === null && !candidate.draws) play(line, FINISH);
      turns++;
      while (line.winner === null && (line.round < horizon || line.active.seat !== view.seat)) {
        turns += rollOutTurn(line, trial, bringIn);
      }
      candidate.total += payoff(dealt, line, view.seat) + candidate.leaning;
    }
  }
}

/** The first move of the plan that wins most often. `world` is any world imagined from the view. */
export function searchMove(view: DuelView, world: Duel, weights: Weights, random: Random): Move {
  const isSpent = allowanceFor(world);
  let candidates = draftClassicPlans(view, world, weights, isSpent);
  while (!isSpent() && disagree(candidates)) {
    runHeat(view, candidates, heatTurns(world), isSpent, {
      deal: (dealt) => view.imagine(dealt, random),
      bringIn: summon,
    });
    candidates = candidates.sort((a, b) => b.total - a.total).slice(0, Math.ceil(candidates.length / 2));
  }
  return firstMove(candidates[0]!);
}
