// The simulator's way to the move of the `random` level. Listing the moves would take most of the time of a random
// duel, so they are only counted, and the one that is picked is worked out from its number.

import type { Random } from "../../base/random.ts";
import { targetsPast } from "../../duel/legal.ts";
import { attackMove, FINISH, type Move, MoveKind, makeMove, NOWHERE, sacrificeMove, setMove } from "../../duel/move.ts";
import { type Duel, firstSlot, freeSlots, HAND_LIMIT, readySlots } from "../../duel/state.ts";

/** For each set of slots, with or without `NOWHERE`: how many members it has, and which. */
const SIZES = new Uint8Array(256);
const MEMBERS = new Uint8Array(256 * 8);
for (let slots = 0; slots < SIZES.length; slots++) {
  for (let rest = slots; rest !== 0; rest &= rest - 1) MEMBERS[8 * slots + SIZES[slots]!++] = firstSlot(rest);
}
const sizeOf = (slots: number): number => SIZES[slots]!;
const memberOf = (slots: number, n: number): number => MEMBERS[(slots << 3) | n]!;
/** 4096 over the size of each set, rounded up. It divides exactly up to the most attacks there can be. */
const INVERSES = Int16Array.from(SIZES, (size) => Math.ceil(4096 / size));
const overSizeOf = (n: number, slots: number): number => Math.imul(n, INVERSES[slots]!) >> 12;

/** Where each card of the hand can go: slots for a creature, `NOWHERE` for a spell. */
const places = new Uint8Array(HAND_LIMIT);

/** Exactly the move that `randomMove` picks, for a duel that `isSimple` and has no weapon. */
export function countedMove(duel: Duel, random: Random): Move {
  const { active, waiting, cards } = duel;
  const { hand, handSize, mana } = active;
  const attackers = readySlots(active);
  const targets = targetsPast(waiting, waiting.shields);
  const attacks = sizeOf(attackers) * sizeOf(targets);
  let count = attacks + 1 + handSize;
  for (let position = 0; position < handSize; position++) {
    const card = cards[hand[position]!]!;
    // All ones if the card is affordable, else zero: a branch here could not be predicted.
    const affordable = (card.cost - mana - 1) >> 31;
    const slots = (card.isCreature ? freeSlots(active, card) : 1 << NOWHERE) & affordable;
    places[position] = slots;
    count += sizeOf(slots);
  }

  let n = random.below(count);
  if (n < attacks) {
    const attacker = overSizeOf(n, targets);
    return attackMove(memberOf(attackers, attacker), memberOf(targets, n - attacker * sizeOf(targets)));
  }
  n -= attacks;
  if (n <= handSize) return n === handSize ? FINISH : sacrificeMove(n);
  n -= handSize + 1;
  let position = 0;
  while (n >= sizeOf(places[position]!)) n -= sizeOf(places[position++]!);
  const slot = memberOf(places[position]!, n);
  return slot === NOWHERE ? makeMove(MoveKind.Cast, position, NOWHERE, NOWHERE) : setMove(position, slot);
}
