// What cards and abilities are worth under the tides, judged from their values and from the habits of their deck.
// A point is worth about as much as a point of damage to the opponent.

import type { AbilitySpec } from "../../duel/abilities/ability.ts";
import type { Bearer } from "../../duel/abilities/compile.ts";
import type { DeedName } from "../../duel/abilities/deeds.ts";
import type { CardSpec } from "../../duel/card.ts";
import type { EffectName } from "../../duel/effects.ts";
import type { TraitName } from "../../duel/traits.ts";
import { amountOf, breadthOf, HABIT_PACE, type Habits, habitsOf, isAtEnemy, type Kit, timesOf } from "./habits.ts";

/** Land creatures get in each other's way, so each loses `crowding` for every one that arrives in a turn. */
const BODY = { creature: 2.6, damage: 1.2, life: 0.39, crowding: 2.2 };
/** For each mana, and for its square: a dear card also waits in the hand. */
const MANA = { each: 4.3, squared: 0.27 };
/** A spell needs no slot, and acts in the turn that it is needed. */
const AT_ONCE = 1.8;
const DRAW = 1.2;
/** A weapon is mostly used with mana that no card needed. */
const SPARE_MANA = 0.19;

const TRAITS: Record<TraitName, (card: CardSpec, habits: Habits) => number> = {
  shield: ({ life }) => 0.73 * life,
  speedy: ({ damage }) => 1.6 + damage,
  sea: () => 1.2,
  flying: ({ damage }) => 0.09 * damage,
  drain: () => 0.5,
  tidal: () => 1.5,
  rooted: () => 1.5,
  pack: (_card, { arrivals }) => 0.61 * arrivals,
  armour: () => 1.6,
  thorns: () => 1.8,
  venom: () => 2.4,
  crush: ({ damage }) => 0.21 * damage,
  leech: () => 0.5,
  regrow: ({ life }) => 0.25 * life,
  grow: () => 2.5,
};

/** For each point of its amount. */
const EFFECTS: Record<EffectName, number> = {
  mend: 1.2,
  draw: DRAW,
  rebirth: 3.4,
  siphon: 1.1,
  steal: 17.9,
  bolt: 2.7,
  blast: 0.62,
  storm: 7.2,
  breaker: 0.73,
  rally: 5.8,
  empower: 1.9,
  weaken: 4.2,
  rouse: 2.8,
  sweep: 14.2,
  mana: 2.3,
  flood: 0.46,
  ebb: 0.32,
};

/** For each point of its amount and each creature that it reaches: done to a friend, and to an enemy. */
const ACTIONS: Record<Exclude<DeedName, "summon">, readonly [friend: number, enemy: number]> = {
  damage: [-1.2, 1.7],
  heal: [1.1, -0.7],
  might: [0.89, -1.1],
  weaken: [-1, 1.5],
  grow: [1.2, -1.9],
  armour: [1.3, -0.9],
  stilts: [3, 0],
  push: [0.69, 0.54],
  pull: [0.48, 0.5],
  swap: [8.4, 16.5],
  sink: [-1, 4.2],
  stun: [-3, 4.8],
  wake: [5.2, 0],
  lash: [6, 0],
  sweep: [-4, 8],
  revive: [8.2, 0],
  draw: [DRAW, 0],
  mana: [5.2, 0],
  tax: [1.5, 0],
  flood: [0.19, 0],
  ebb: [0.5, 0],
  surge: [0.53, 0],
  reverse: [0.5, 0],
};

/** An aura adds to one strike at a time, where a gift adds to all that follow. */
const AURA = 0.44;
/** A token often finds no slot, or only a poor one. */
const TOKEN = 1.2;

/** A deck runs dry while its creatures stand: it misses this share of its draws, over the square of its size. */
const THINNESS = 14.1;

/** The player carries a wound on to the next duel. */
const WOUND = 6;
/** A card that is worth less than this stays in the hand. */
const DEAD_CARD = -3;

function deedWorth(spec: AbilitySpec, siblings: readonly AbilitySpec[], habits: Habits): number {
  const amount = amountOf(spec, habits);
  const atEnemy = isAtEnemy(spec, siblings);
  if (spec.do === "summon") return atEnemy ? amount : TOKEN * amount * playWorth(spec.token!, habits);
  if (spec.do === "damage" && spec.to === "opponent") return amount;
  if (spec.do === "damage" && spec.to === "you") return -WOUND * amount;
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
  let worth = card.kind === "creature" ? BODY.creature + BODY.damage * card.damage + BODY.life * card.life : AT_ONCE;
  if (card.kind === "creature" && !card.traits.includes("sea")) worth -= BODY.crowding * (habits.arrivals - habits.sea);
  for (const trait of card.traits) worth += TRAITS[trait](card, habits);
  for (const { name, amount } of card.effects) worth += EFFECTS[name] * amount;
  return worth + abilitiesWorth(card.abilities ?? [], card.kind, habits);
}

function cardWorth(card: CardSpec, habits: Habits): number {
  return Math.max(DEAD_CARD, playWorth(card, habits) - (MANA.each + MANA.squared * card.cost) * card.cost);
}

/** What a kit does in a duel, beyond what its mana would buy from any. */
export function kitWorth(kit: Kit): number {
  const { deck, weapon, abilities } = kit;
  const habits = habitsOf(kit);
  let cards = 0;
  for (const card of deck) cards += cardWorth(card, habits);
  const use = weapon ? playWorth(weapon, habits) - SPARE_MANA * weapon.cost : 0;
  const draws = HABIT_PACE.cards * (1 - THINNESS / deck.length ** 2);
  return (
    HABIT_PACE.turns * ((draws * cards) / deck.length + HABIT_PACE.uses * use) +
    abilitiesWorth(abilities, "side", habits)
  );
}
