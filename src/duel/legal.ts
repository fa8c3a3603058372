import type { Card } from "./card.ts";
import { cardAt } from "./creatures.ts";
import { aimsAtFriend, aimsInRow } from "./effects.ts";
import { attackMove, FINISH, MoveKind, makeMove, NOWHERE, sacrificeMove, setMove, stepMove } from "./move.ts";
import {
  ALL_SLOTS,
  besideSlots,
  Counter,
  type Duel,
  firstSlot,
  freeSlots,
  hasSlot,
  landSlots,
  NO_CARD,
  readySlots,
  type Side,
} from "./state.ts";

export const isOutOfMoves = (duel: Duel): boolean =>
  duel.extension !== null && duel.active.counters[Counter.Plays]! >= duel.rules.movesATurn;

/** The targets on `defender`'s side for a creature that must get past `shields`. `NOWHERE` is the player. */
export const targetsPast = (defender: Side, shields: number): number => {
  const awake = defender.occupied & ~defender.asleep;
  return shields === 0 ? awake | (1 << NOWHERE) : awake & shields;
};

/** What the creature in slot `attacker` may attack, as a set of slots in which `NOWHERE` is the opponent. */
export function attackTargets(duel: Duel, attacker: number): number {
  const { waiting } = duel;
  return targetsPast(waiting, cardAt(duel, duel.active, attacker).flying ? 0 : waiting.shields);
}

/** Where the current player can set a creature. Under the tides, one that finds no free slot may replace a friend. */
export const settableSlots = ({ active, tides }: Duel, card: Card): number => {
  const free = freeSlots(active, card);
  return free !== 0 || tides === null ? free : card.sea ? ALL_SLOTS : landSlots(active);
};

/** Whether the rules let the current player step at all. A foe that plays a script does not. */
export const hasStep = ({ rules, fight, active }: Duel): boolean =>
  rules.stepCost !== null && fight !== null && active.seat === 0;

function stepMoves(duel: Duel, out: Int32Array, start: number): number {
  let count = start;
  for (let rest = duel.active.occupied; rest !== 0; rest &= rest - 1) {
    const from = firstSlot(rest);
    for (let slots = besideSlots(from); slots !== 0; slots &= slots - 1)
      out[count++] = stepMove(from, firstSlot(slots));
  }
  return count;
}

/** Appends each way to aim a spell or weapon, and returns the new count. */
function aimedMoves(duel: Duel, card: Card, kind: MoveKind, source: number, out: Int32Array, start: number): number {
  let count = start;
  if (card.aim === "nothing") {
    out[count++] = makeMove(kind, source, NOWHERE, NOWHERE);
    return count;
  }
  const side = aimsAtFriend(card.aim) ? duel.active : duel.waiting;
  for (let targets = side.occupied; targets !== 0; targets &= targets - 1) {
    const target = firstSlot(targets);
    let slots = aimsInRow(card.aim) ? ALL_SLOTS & ~(1 << target) : 1 << NOWHERE;
    if (card.aim === "enemy-to-slot") slots = freeSlots(duel.active, cardAt(duel, side, target));
    for (; slots !== 0; slots &= slots - 1) out[count++] = makeMove(kind, source, target, firstSlot(slots));
  }
  return count;
}

/** The piece of flotsam that the current player still has at `position`. */
export function flotsamAt({ fight, active, thrown, cards }: Duel, position: number): Card | null {
  if (fight === null || active.seat !== 0 || position >= fight.flotsam.length || hasSlot(thrown, position)) return null;
  return cards[fight.flotsam[position]!]!;
}

/** Appends each way to throw flotsam, and returns the new count. */
export function throwMoves(duel: Duel, out: Int32Array, start: number): number {
  let count = start;
  for (let position = 0; position < duel.fight!.flotsam.length; position++) {
    const piece = flotsamAt(duel, position);
    if (piece !== null && piece.abilities.length > 0)
      count = aimedMoves(duel, piece, MoveKind.Throw, position, out, count);
  }
  return count;
}

/** Writes the current player's legal moves into `out`, which holds `MAX_MOVES`, and returns how many there are. */
export function legalMoves(duel: Duel, out: Int32Array): number {
  if (duel.winner !== null) return 0;
  const { active, cards } = duel;
  const inLanes = duel.tides !== null;
  let count = 0;
  if (isOutOfMoves(duel)) {
    out[count++] = FINISH;
    return count;
  }
  for (let ready = inLanes ? 0 : readySlots(active); ready !== 0; ready &= ready - 1) {
    const attacker = firstSlot(ready);
    for (let targets = attackTargets(duel, attacker); targets !== 0; targets &= targets - 1) {
      out[count++] = attackMove(attacker, firstSlot(targets));
    }
  }
  for (let position = 0; position < active.handSize; position++) {
    const card = cards[active.hand[position]!]!;
    if (!inLanes) out[count++] = sacrificeMove(position);
    if (card.cost > active.mana) continue;
    if (!card.isCreature) {
      count = aimedMoves(duel, card, MoveKind.Cast, position, out, count);
      continue;
    }
    for (let slots = settableSlots(duel, card); slots !== 0; slots &= slots - 1) {
      out[count++] = setMove(position, firstSlot(slots));
    }
  }
  if (active.weapon !== NO_CARD && !active.weaponUsed && cards[active.weapon]!.cost <= active.mana) {
    count = aimedMoves(duel, cards[active.weapon]!, MoveKind.Use, NOWHERE, out, count);
  }
  if (hasStep(duel) && !duel.stepped && duel.rules.stepCost! <= active.mana) count = stepMoves(duel, out, count);
  if (duel.fight !== null) count = throwMoves(duel, out, count);
  out[count++] = FINISH;
  return count;
}
