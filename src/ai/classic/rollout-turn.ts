// How `hard` expects both sides to play when it plays a duel out: by rules of thumb, far faster than by planning.

import type { Card } from "../../duel/card.ts";
import { isOutOfMoves } from "../../duel/legal.ts";
import {
  FINISH,
  kindOf,
  MAX_MOVES,
  type Move,
  MoveKind,
  makeMove,
  NOWHERE,
  sacrificeMove,
  setMove,
} from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import { DECK_RULES } from "../../duel/rules.ts";
import { copyDuel, type Duel, firstSlot, freeSlots, HAND_LIMIT, NO_CARD } from "../../duel/state.ts";
import { SOUND } from "../weights.ts";
import { choices, NONE, raiserInHand, raisesDead } from "./choices.ts";
import { creatureWorth, evaluate } from "./evaluate.ts";
import { rollOutAttacks } from "./rollout-attacks.ts";

/** What a point of mana is worth in the choice between two creatures. */
const MANA_PRICE = 0.6;
/** A creature cheaper than this is not worth a spell to raise. */
const WORTH_RAISING = 3;

const moves = new Int32Array(MAX_MOVES);

function appeal(card: Card, cost: number): number {
  return creatureWorth(card, card.damage, card.life) - MANA_PRICE * cost;
}

/** Brings the best creature that it can into play: set, raised, or sacrificed and then raised. */
export function summon(duel: Duel): boolean {
  const { active, cards } = duel;
  const { hand, handSize, mana } = active;
  const raiser = raiserInHand(duel);
  const raiseCost = raiser === NONE ? 0 : cards[hand[raiser]!]!.cost;
  let best = NONE;
  let bestAppeal = Number.NEGATIVE_INFINITY;
  if (raiser !== NONE && active.graveSize > 0) {
    const buried = cards[active.grave[active.graveSize - 1]!]!;
    if (freeSlots(active, buried) !== 0 && buried.cost >= WORTH_RAISING) {
      best = raiser;
      bestAppeal = appeal(buried, raiseCost);
    }
  }
  for (let position = 0; position < handSize; position++) {
    const card = cards[hand[position]!]!;
    if (!card.isCreature || (card.cost > mana && raiser === NONE) || freeSlots(active, card) === 0) continue;
    const value = appeal(card, card.cost > mana ? raiseCost + WORTH_RAISING : card.cost);
    if (value > bestAppeal) {
      best = position;
      bestAppeal = value;
    }
  }
  if (best === NONE) return false;
  const card = cards[hand[best]!]!;
  if (card.isCreature && card.cost <= mana) {
    play(duel, setMove(best, firstSlot(freeSlots(active, card))));
    return true;
  }
  if (card.isCreature) play(duel, sacrificeMove(best));
  play(duel, makeMove(MoveKind.Cast, best < raiser ? raiser - 1 : raiser, NOWHERE, NOWHERE));
  return true;
}

function canCast({ active, cards }: Duel): boolean {
  for (let position = 0; position < active.handSize; position++) {
    const card = cards[active.hand[position]!]!;
    if (!card.isCreature && card.cost <= active.mana && !raisesDead(card)) return true;
  }
  return active.weapon !== NO_CARD && !active.weaponUsed;
}

/** Tries each spell and the weapon on `trial`, and plays the one that does the most good, if any does. */
function castBestSpell(duel: Duel, trial: Duel): boolean {
  if (!canCast(duel)) return false;
  let best: Move = FINISH;
  let bestScore = evaluate(duel, SOUND);
  const count = choices(duel, HAND_LIMIT, moves);
  for (let i = 0; i < count; i++) {
    const move = moves[i]!;
    if (kindOf(move) !== MoveKind.Cast && kindOf(move) !== MoveKind.Use) continue;
    copyDuel(duel, trial);
    play(trial, move);
    const score = evaluate(trial, SOUND);
    if (score > bestScore) {
      best = move;
      bestScore = score;
    }
  }
  if (best !== FINISH) play(duel, best);
  return best !== FINISH;
}

/**
 * Plays the rest of the current turn, `finish` included. `trial` is a world to try moves in. Returns its work, in
 * turns: one, unless it had to be cut short. Under rules 1 nothing else stops cards that pay for and draw each other.
 */
export function rollOutTurn(duel: Duel, trial: Duel, bringIn: typeof summon): number {
  let moves = 0;
  while (moves < DECK_RULES.movesATurn && duel.winner === null && !isOutOfMoves(duel)) {
    if (!bringIn(duel) && !castBestSpell(duel, trial)) break;
    moves++;
  }
  const work = moves === DECK_RULES.movesATurn ? moves : 1;
  rollOutAttacks(duel);
  if (duel.winner !== null) return work;
  if (duel.active.handSize === HAND_LIMIT) play(duel, sacrificeMove(0));
  play(duel, FINISH);
  return work;
}
