// The lines that are worth playing out. A line is moves of one turn: it ends the turn or the duel, or else stops with a
// card drawn that the rest depends on.

import { FINISH, isFromHand, type Move } from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import { blankLike, copyDuel, type Duel } from "../../duel/state.ts";
import type { DuelView } from "../../duel/view.ts";
import { lethalMove } from "../classic/lethal.ts";
import { draftClassicPlans } from "../classic/search.ts";
import { outcomeKey } from "../position-key.ts";
import { STEADY } from "../styles.ts";
import { promisingThrows } from "../tides/flotsam.ts";
import { normalManner } from "../tides/levels.ts";
import { draftTidePlans } from "../tides/search.ts";
import { normalPlan, type Playouts } from "./playouts.ts";

export type Moves = readonly Move[];

const DRAFT = { width: 5, plans: [6, 2, 2, 2, 2, 2, 2, 2], holdsBack: true } as const;
/** A line that wins in so many worlds out of so many is taken to win in all. */
const SURE = 24;

function copyOf(world: Duel): Duel {
  const copy = blankLike(world);
  copyDuel(world, copy);
  return copy;
}

function lethalPlan(view: DuelView, world: Duel): Moves[] {
  const line = copyOf(world);
  const moves: Move[] = [];
  for (let move = lethalMove(view, line); move !== null && move !== FINISH; move = lethalMove(view, line)) {
    const known = line.active.handSize - Number(isFromHand(move));
    moves.push(move);
    play(line, move);
    if (line.winner !== null) break;
    line.active.handSize = Math.min(known, line.active.handSize);
  }
  return moves.length > 0 ? [moves] : [];
}

function throwingPlans(view: DuelView, world: Duel): Moves[] {
  return promisingThrows(view, world, normalManner(STEADY)).map((move) => {
    const line = copyOf(world);
    play(line, move);
    line.active.handSize = Math.min(world.active.handSize, line.active.handSize);
    return [move, ...normalPlan(view, line).moves];
  });
}

function plansIn(view: DuelView, world: Duel, isSpent: () => boolean): Moves[] {
  if (world.winner !== null) return [[]];
  const drafts = world.tides
    ? draftTidePlans(view, world, STEADY, DRAFT, isSpent)
    : draftClassicPlans(view, world, STEADY, isSpent);
  return [
    ...(world.tides ? [] : lethalPlan(view, world)),
    ...drafts.map(({ moves }) => moves),
    ...(world.fight ? throwingPlans(view, world) : []),
  ];
}

/** The same for two lines that come to the same position in the dealt world, before the turn ends. */
export function endOf(playouts: Playouts, line: Moves): number {
  return outcomeKey(playouts.after(line.filter((move) => move !== FINISH)));
}

/** Lines that begin with `opening` and end in different positions, the best-looking first. They use no card that is yet to be drawn. */
export function candidates(playouts: Playouts, opening: Moves, isSpent: () => boolean): Moves[] {
  playouts.deal();
  const start = copyOf(playouts.after([]));
  const world = copyOf(playouts.after(opening));
  world.active.handSize = Math.min(world.active.handSize, start.active.handSize - opening.filter(isFromHand).length);
  const lines = new Map<number, Moves>();
  for (const plan of plansIn(playouts.view, world, isSpent)) {
    const moves = [...opening, ...plan];
    const end = playouts.after(moves);
    const isOpen = end.active.handSize > start.active.handSize - moves.filter(isFromHand).length;
    lines.getOrInsert(outcomeKey(end), end.winner !== null || isOpen ? moves : [...moves, FINISH]);
  }
  return [...lines.values()];
}

/** Whether `moves` win the duel before the other side can play, whatever is hidden, and with the spoils. */
export function winsSurely(playouts: Playouts, moves: Moves): boolean {
  for (let worlds = 0; worlds < SURE; worlds++) {
    playouts.deal();
    const wasMissed = playouts.after([]).missed;
    const { winner, missed } = playouts.after(moves);
    if (winner !== playouts.view.seat || missed !== wasMissed) return false;
  }
  return true;
}
