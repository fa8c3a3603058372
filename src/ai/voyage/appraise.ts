// What cards and abilities are worth under the tides, judged from their values and from the habits of their deck.
// A point is worth about as much as a point of damage to the opponent.

import type { AbilitySpec } from "../../duel/abilities/ability.ts";
import type { ActionName } from "../../duel/abilities/actions.ts";
import type { Bearer } from "../../duel/abilities/compile.ts";
import type { CardSpec } from "../../duel/card.ts";
import type { EffectName } from "../../duel/effects.ts";
import type { TraitName } from "../../duel/traits.ts";
import { amountOf, breadthOf, type Habits, habitsOf, isAtEnemy, type Kit, PACE, timesOf } from "./habits.ts";

const BODY = { creature: 1.5, damage: 1.5, life: 0.8 };
const MANA = 2.8;
const DRAW = 2;
/** A weapon is mostly used with mana that no card needed. */
const SPARE_MANA = 1;

const TRAITS: Record<TraitName, (card: CardSpec, habits: Habits) => number> = {
  shield: ({ life }) => 0.3 * life,
  speedy: ({ damage }) => 1.5 + damage,
  sea: () => 1.5,
  flying: ({ damage }) => 0.2 * damage,
  drain: () => 0.5,
  tidal: () => 1.8,
  rooted: () => 1.5,
  pack: (_card, { arrivals }) => 0.9 * arrivals,
  armour: () => 1.8,
  thorns: () => 2.5,
  venom: () => 2,
  crush: ({ damage }) => 0.25 * damage,
  leech: () => 0.5,
  regrow: ({ life }) => 0.25 * life,
  grow: () => 3.5,
};

/** For each point of its amount. */
const EFFECTS: Record<EffectName, number> = {
  ...{ mend: 1.2, draw: DRAW, rebirth: 7, siphon: 1.1, steal: 22, bolt: 1.5, blast: 1, storm: 3.2, breaker: 1.3 },
  ...{ rally: 3, empower: 2.4, weaken: 1.3, rouse: 4, sweep: 9, mana: 2.3, flood: 1.5, ebb: 0.3 },
};

/** For each point of its amount and each creature that it reaches: done to a friend, and to an enemy. */
const ACTIONS: Record<Exclude<ActionName, "summon">, readonly [friend: number, enemy: number]> = {
  damage: [-1.5, 1.4],
  heal: [0.7, -0.7],
  might: [1.2, -1.2],
  weaken: [-1, 1],
  grow: [1.9, -1.9],
  armour: [0.9, -0.9],
  stilts: [1.2, 0],
  push: [0.8, 2.8],
  pull: [0.8, 0.5],
  swap: [2, 6],
  sink: [-2, 7],
  stun: [-3, 2.5],
  wake: [3.5, 0],
  lash: [3.8, 0],
  sweep: [-4, 8],
  revive: [6, 0],
  draw: [DRAW, 0],
  mana: [2, 0],
  tax: [1.5, 0],
  flood: [1.5, 0],
  ebb: [0.5, 0],
  surge: [0.8, 0],
  reverse: [0.5, 0],
};

/** An aura adds to one strike at a time, where a gift adds to all that follow. */
const AURA = 0.65;
/** A token often finds no slot, or only a poor one. */
const TOKEN = 0.7;

function deedWorth(spec: AbilitySpec, siblings: readonly AbilitySpec[], habits: Habits): number {
  const amount = amountOf(spec, habits);
  const atEnemy = isAtEnemy(spec, siblings);
  if (spec.do === "summon") return atEnemy ? amount : TOKEN * amount * playWorth(spec.token!, habits);
  if (spec.do === "damage" && spec.to === "opponent") return amount;
  // A longer push drowns no creature twice.
  const size = spec.do === "push" ? Math.sqrt(amount) : amount;
  return ACTIONS[spec.do][atEnemy ? 1 : 0] * size * breadthOf(spec, habits) * (spec.when === "always" ? AURA : 1);
}

function abilitiesWorth(abilities: readonly AbilitySpec[], bearer: Bearer, habits: Habits): number {
  let worth = 0;
  for (const spec of abilities) worth += timesOf(spec, bearer, habits) * deedWorth(spec, abilities, habits);
  return worth;
}

/** What playing a card does, whatever it costs. */
function playWorth(card: CardSpec, habits: Habits): number {
  let worth = card.kind === "creature" ? BODY.creature + BODY.damage * card.damage + BODY.life * card.life : 0;
  for (const trait of card.traits) worth += TRAITS[trait](card, habits);
  for (const { name, amount } of card.effects) worth += EFFECTS[name] * amount;
  return worth + abilitiesWorth(card.abilities ?? [], card.kind, habits);
}

export function cardWorth(card: CardSpec, habits: Habits): number {
  return playWorth(card, habits) - MANA * card.cost;
}

/** What a kit does in a duel, beyond what its mana would buy from any. */
export function kitWorth(kit: Kit): number {
  const { deck, weapon, abilities } = kit;
  const habits = habitsOf(kit);
  let cards = 0;
  for (const card of deck) cards += cardWorth(card, habits);
  const use = weapon ? playWorth(weapon, habits) - SPARE_MANA * weapon.cost : 0;
  return (
    PACE.turns * ((PACE.cards * cards) / deck.length + PACE.uses * use) + abilitiesWorth(abilities, "side", habits)
  );
}
