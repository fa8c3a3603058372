// What cards and abilities are worth in a fight, judged from their values and from the habits of their deck. A point is
// worth about as much as a point of damage to the foe. tests/bench/cards.ts fits appraisal.json to the wounds of fights.

import type { AbilitySpec } from "../../duel/abilities/ability.ts";
import type { DeedName } from "../../duel/abilities/deeds.ts";
import type { CardSpec } from "../../duel/card.ts";
import type { EffectName } from "../../duel/effects.ts";
import type { TraitName } from "../../duel/traits.ts";
import { plainName } from "../../island/setup.ts";
import FITTED from "./appraisal.json";
import { amountOf, breadthOf, HABIT_PACE, type Habits, habitsOf, isAtEnemy, type Kit, timesOf } from "./habits.ts";

const { body: BODY, mana: MANA, other: OTHER } = FITTED;

const TRAITS: Record<TraitName, number> = FITTED.traits;
/** What the worth of a trait is multiplied by, if anything. */
const TRAIT_SIZES: Partial<Record<TraitName, (card: CardSpec, habits: Habits) => number>> = {
  shield: ({ life }) => life,
  regrow: ({ life }) => life,
  speedy: ({ damage }) => damage,
  flying: ({ damage }) => damage,
  crush: ({ damage }) => damage,
  pack: (_card, { arrivals }) => arrivals,
};

/** Each for a point of its amount, and a deed also for each creature that it reaches. */
const EFFECTS: Record<EffectName, number> = FITTED.effects;
const TO_FRIEND: Record<DeedName, number> = FITTED.toFriend;
const TO_ENEMY: Partial<Record<DeedName, number>> = FITTED.toEnemy;

/** How much better each card of the game has done in fights than its values suggest. */
const PROVEN: Partial<Record<string, number>> = FITTED.cards;

/** An enemy has only so much life, damage and room, so the worth of more levels off at about these amounts. */
const ENOUGH: Partial<Record<DeedName, number>> = { damage: 9, weaken: 6, push: 2, pull: 2, summon: 3 };

/** The player carries a wound on to the next duel. */
const WOUND = 6;
/** A card that is worth less than this stays in the hand. */
const DEAD_CARD = -3;

function tokensWorth({ token, to }: AbilitySpec, atEnemy: boolean, habits: Habits): number {
  // One that is put in the foe's row opposite a friend takes the slot of an arrival, as the player chooses.
  if (atEnemy) return to === "opposite" ? OTHER.barring : 1;
  return playWorth(token!, habits);
}

function deedWorth(spec: AbilitySpec, card: CardSpec | null, habits: Habits): number {
  const amount = amountOf(spec, habits);
  if (spec.do === "damage" && spec.to === "opponent") return OTHER.opponent * amount;
  if (spec.do === "damage" && spec.to === "you") return -WOUND * amount;
  const atEnemy = isAtEnemy(spec, card);
  const enough = ENOUGH[spec.do];
  const size = enough ? enough * Math.tanh(amount / enough) : amount;
  const reach = spec.token ? tokensWorth(spec, atEnemy, habits) : breadthOf(spec, habits);
  // An aura adds to one strike at a time, where a gift adds to all that follow.
  return ((atEnemy ? TO_ENEMY : TO_FRIEND)[spec.do] ?? 0) * size * reach * (spec.when === "always" ? OTHER.aura : 1);
}

function abilitiesWorth(abilities: readonly AbilitySpec[], card: CardSpec | null, habits: Habits): number {
  let worth = 0;
  for (const spec of abilities) worth += timesOf(spec, card, habits) * deedWorth(spec, card, habits);
  return worth;
}

/** What playing a card does, whatever it costs. */
function playWorth(card: CardSpec, habits: Habits): number {
  let worth = card.kind === "creature" ? BODY.creature + BODY.damage * card.damage + BODY.life * card.life : BODY.spell;
  // Land creatures get in each other's way.
  if (card.kind === "creature" && !card.traits.includes("sea")) worth -= BODY.crowding * (habits.arrivals - habits.sea);
  for (const trait of card.traits) worth += TRAITS[trait] * (TRAIT_SIZES[trait]?.(card, habits) ?? 1);
  for (const { name, amount } of card.effects) worth += EFFECTS[name] * amount;
  return worth + abilitiesWorth(card.abilities ?? [], card, habits);
}

function cardWorth(card: CardSpec, habits: Habits): number {
  // A dear card also waits in the hand, so the square of its cost counts too.
  const price = (MANA.each + MANA.squared * card.cost) * card.cost;
  return Math.max(DEAD_CARD, playWorth(card, habits) - price) + (PROVEN[plainName(card)] ?? 0);
}

/** What a kit does in a duel, beyond what its mana would buy from any. */
export function kitWorth(kit: Kit): number {
  const { deck, weapon, abilities } = kit;
  const habits = habitsOf(kit);
  let cards = 0;
  let worth = 0;
  for (const [i, card] of deck.entries()) {
    // Copies mostly lie together.
    if (card !== deck[i - 1]) worth = cardWorth(card, habits);
    cards += worth;
  }
  // A weapon is mostly used with mana that no card needed.
  const use = weapon ? playWorth(weapon, habits) - MANA.spare * weapon.cost : 0;
  // A thin deck runs dry while its creatures stand.
  const draws = HABIT_PACE.cards * (1 - OTHER.thinness / deck.length ** 2);
  return (
    HABIT_PACE.turns * ((draws * cards) / deck.length + HABIT_PACE.uses * use) + abilitiesWorth(abilities, null, habits)
  );
}
