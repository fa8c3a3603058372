// Abilities that hold for as long as they are there. Nothing is stored: they are added up when a value is asked for.

import { NOWHERE } from "../move.ts";
import { type Duel, firstSlot, type Side } from "../state.ts";
import { type Ability, slotsIn } from "./ability.ts";
import { isHeard } from "./chain.ts";
import { amountAt, applies, blankScope, enter, narrowed } from "./scope.ts";

const scope = blankScope();

function sumOf(
  duel: Duel,
  abilities: readonly Ability[],
  owner: Side,
  self: number,
  aura: number,
  side: Side,
  slot: number,
): number {
  let sum = 0;
  for (let i = 0; i < abilities.length; i++) {
    const ability = abilities[i]!;
    if (ability.moment !== aura) continue;
    enter(scope, duel, ability, owner, self, self === NOWHERE ? null : duel.cards[owner.slotCard[self]!]!);
    const reached = slotsIn(ability.places(scope), side) & (1 << slot);
    if (reached !== 0 && narrowed(scope, side, reached) !== 0 && applies(scope)) {
      sum += ability.sign * amountAt(scope, side, slot);
    }
  }
  return sum;
}

function sumOfAll(duel: Duel, aura: number, side: Side, slot: number): number {
  let sum = 0;
  for (let seat = 0; seat < 2; seat++) {
    const owner = duel.sides[seat]!;
    const isFriend = owner === side;
    const reaches = ((isFriend ? owner.hearsFriends : owner.hearsEnemies) & aura) !== 0;
    if (reaches) sum += sumOf(duel, duel.extension!.powers[seat]!, owner, NOWHERE, aura, side, slot);
    const itself = isFriend ? 1 << slot : 0;
    for (let rest = owner.hooked & (reaches ? -1 : itself); rest !== 0; rest &= rest - 1) {
      const self = firstSlot(rest);
      const card = duel.cards[owner.slotCard[self]!]!;
      if (((card.hearsFriends | (self === slot ? card.hearsSelf : 0)) & aura) !== 0) {
        sum += sumOf(duel, card.abilities, owner, self, aura, side, slot);
      }
    }
  }
  return sum;
}

/** What all auras of one `Aura` add to the creature in `slot`. Only for a duel with abilities. */
export const auraOn = (duel: Duel, aura: number, side: Side, slot: number): number =>
  isHeard(duel, aura, side, duel.cards[side.slotCard[slot]!]!) ? sumOfAll(duel, aura, side, slot) : 0;
