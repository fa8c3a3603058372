import { isFromHand, type Move, sourceOf, withSource } from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import { refusal } from "../../duel/refusal.ts";
import { type CardId, copyDuel, type Duel, NO_CARD } from "../../duel/state.ts";
import type { DuelView } from "../../duel/view.ts";
import { newPly, scratch } from "../scratch.ts";
import { follow } from "../shortlist.ts";
import { choices, NONE } from "./choices.ts";

/** A move with the card that it takes from the hand, by which it can be found again when the hand has changed. */
interface Intention {
  readonly move: Move;
  readonly card: CardId;
}

const spaceOf = scratch((view) => ({ fork: newPly(view), line: view.blankWorld() }));

/** Plays those of `rest` that are still legal in `line`, with its first `known` cards, and returns them. */
function playOn(line: Duel, known: number, rest: readonly Intention[]): Move[] {
  const played: Move[] = [];
  let left = known;
  for (const { move, card } of rest) {
    const position = card === NO_CARD ? sourceOf(move) : line.active.hand.subarray(0, left).indexOf(card);
    if (position === NONE || refusal(line, withSource(move, position)) !== null) continue;
    played.push(withSource(move, position));
    play(line, played.at(-1)!);
    left -= Number(card !== NO_CARD);
  }
  return played;
}

/** The plans that differ from `plan` by one move left out or put in, which may take the place of a later one. */
export function variations(view: DuelView, world: Duel, plan: readonly Move[]): Move[][] {
  const { fork, line } = spaceOf(view);
  copyDuel(world, line);
  const intentions = plan.map((move): Intention => {
    const card = isFromHand(move) ? line.active.hand[sourceOf(move)]! : NO_CARD;
    play(line, move);
    return { move, card };
  });
  const found: Move[][] = [];
  for (let cut = 0; cut <= plan.length; cut++) {
    const head = plan.slice(0, cut);
    copyDuel(world, fork.world);
    const known = follow(fork.world, head);
    if (fork.world.winner !== null) break;
    copyDuel(fork.world, line);
    found.push([...head, ...playOn(line, known, intentions.slice(cut + 1))]);
    for (const move of fork.moves.subarray(0, choices(fork.world, known, fork.moves))) {
      copyDuel(fork.world, line);
      play(line, move);
      found.push([...head, move, ...playOn(line, known - Number(isFromHand(move)), intentions.slice(cut))]);
    }
  }
  return found;
}
