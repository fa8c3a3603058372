// Abilities that hold for as long as they are there. Nothing is stored: they are added up when a value is asked for.

import { NOWHERE } from "../move.ts";
import { type Duel, firstSlot, type Side } from "../state.ts";
import { type Ability, slotsIn } from "./ability.ts";
import { When } from "./moments.ts";
import { amountAt, applies, blankScope, enter, narrowed } from "./scope.ts";

const scope = blankScope();

function sumOf(
  duel: Duel,
  abilities: readonly Ability[],
  owner: Side,
  self: number,
  value: string,
  side: Side,
  slot: number,
): number {
  let sum = 0;
  for (let i = 0; i < abilities.length; i++) {
    const ability = abilities[i]!;
    if (ability.aura !== value) continue;
    enter(scope, duel, ability, owner, self, self === NOWHERE ? null : duel.cards[owner.slotCard[self]!]!);
    const reached = slotsIn(ability.target.places(scope), side) & (1 << slot);
    if (reached !== 0 && narrowed(scope, side, reached) !== 0 && applies(scope)) {
      sum += ability.action.aura![1] * amountAt(scope, side, slot);
    }
  }
  return sum;
}

/** What all auras add to a value of the creature in `slot`. Only for a duel with abilities. */
export function auraOn(duel: Duel, value: "damage" | "armour", side: Side, slot: number): number {
  const { auras, powerAuras } = duel.extension!;
  if (!auras[value]) return 0;
  let sum = 0;
  for (let seat = 0; seat < 2; seat++) {
    const owner = duel.sides[seat]!;
    sum += sumOf(duel, powerAuras[seat]!, owner, NOWHERE, value, side, slot);
    for (let rest = owner.hooked; rest !== 0; rest &= rest - 1) {
      const self = firstSlot(rest);
      const card = duel.cards[owner.slotCard[self]!]!;
      if ((card.hears & When.always) !== 0) sum += sumOf(duel, card.abilities, owner, self, value, side, slot);
    }
  }
  return sum;
}
