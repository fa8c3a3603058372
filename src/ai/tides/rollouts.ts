// What comes of a plan in one imagined world, if both sides plan each later turn just once.

import { FINISH } from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import type { Duel } from "../../duel/state.ts";
import type { DuelView } from "../../duel/view.ts";
import { follow, type Plan } from "../shortlist.ts";
import { STEADY } from "../styles.ts";
import { price } from "./judge.ts";
import { type Manner, plannerOf } from "./planner.ts";

/** A lead of this many points is as likely to win as three games in four. */
const CLEAR_LEAD = 50;
/** What a fight that is lost costs beyond its wounds. */
const DEFEAT = 150;
/** How much a plan's own score adds to its payoff. It steadies a small sample of worlds. */
const FIRST_LOOK = { duel: 0.12, fight: 0.6 };

/** From -1 for a loss to 1 for a win. */
const squashed = (score: number): number => score / (CLEAR_LEAD + Math.abs(score));

/** Plays the rest of the turn, `finish` included, and returns how it looked to whoever played it. */
function playTurn(view: DuelView, line: Duel, manner: Manner): number {
  const { moves, score } = plannerOf(view).plan(line, manner, 1)[0]!;
  follow(line, moves);
  if (line.winner === null) play(line, FINISH);
  return score;
}

/** Plays the plan's turn to its end, with any cards that the plan draws. */
function playPlan(view: DuelView, line: Duel, { moves }: Plan, manner: Manner): void {
  const draws = follow(line, moves) < line.active.handSize;
  if (line.winner !== null) return;
  if (draws) playTurn(view, line, manner);
  else play(line, FINISH);
}

/** The mean of how each of this seat's next `rounds` turns looks. The near ones are surer, and the far ones truer. */
export function duelPayoff(view: DuelView, line: Duel, plan: Plan, manner: Manner, rounds: number): number {
  playPlan(view, line, plan, manner);
  let sum = 0;
  for (let round = 0; round < rounds; round++) {
    if (line.winner === null) playTurn(view, line, { ...manner, weights: STEADY });
    if (line.winner === null) sum += squashed(playTurn(view, line, manner));
    else sum += line.winner === view.seat ? 1 : -1;
  }
  return sum / rounds + FIRST_LOOK.duel * squashed(plan.score);
}

/** A script hides nothing and needs no planning, so a fight is played to its end, and valued by what it has cost. */
export function fightPayoff(view: DuelView, line: Duel, plan: Plan, manner: Manner): number {
  playPlan(view, line, plan, manner);
  while (line.winner === null) {
    if (line.active.seat === view.seat) playTurn(view, line, manner);
    else play(line, FINISH);
  }
  return FIRST_LOOK.fight * plan.score - price(line) - (line.winner === view.seat ? 0 : DEFEAT);
}
