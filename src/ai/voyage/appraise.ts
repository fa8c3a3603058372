// What cards and abilities are worth in a fight, judged from their values and from the habits of their deck. A point is
// worth about as much as a point of damage to the foe. tests/bench/cards.ts fits appraisal.json to the wounds of fights.

import { memoised } from "../../base/memo.ts";
import type { AbilitySpec } from "../../duel/abilities/ability.ts";
import type { DeedName } from "../../duel/abilities/deeds.ts";
import type { CardSpec } from "../../duel/card.ts";
import type { EffectName } from "../../duel/effects.ts";
import type { TraitName } from "../../duel/traits.ts";
import { plainName } from "../../island/setup.ts";
import FITTED from "./appraisal.json";
import {
  always,
  amountOf,
  breadthOf,
  type Estimate,
  HABIT_PACE,
  Habit,
  habitsOf,
  isAtEnemy,
  type Kit,
  timesOf,
} from "./habits.ts";

const { body: BODY, mana: MANA, other: OTHER } = FITTED;

const TRAITS: Record<TraitName, number> = FITTED.traits;
/** What the worth of a trait is multiplied by, if anything. */
const TRAIT_SIZES: Partial<Record<TraitName, (card: CardSpec) => Estimate>> = {
  shield: ({ life }) => always(life),
  regrow: ({ life }) => always(life),
  speedy: ({ damage }) => always(damage),
  flying: ({ damage }) => always(damage),
  crush: ({ damage }) => always(damage),
  pack: () => (habits) => habits[Habit.Arrivals]!,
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

const product =
  (first: Estimate, second: Estimate): Estimate =>
  (habits) =>
    first(habits) * second(habits);

function sumOf(terms: readonly Estimate[]): Estimate {
  if (terms.length === 1) return terms[0]!;
  return (habits) => {
    let sum = 0;
    for (let i = 0; i < terms.length; i++) sum += terms[i]!(habits);
    return sum;
  };
}

function tokensWorth({ token, to }: AbilitySpec, atEnemy: boolean): Estimate {
  // One that is put in the foe's row opposite a friend takes the slot of an arrival, as the player chooses.
  if (atEnemy) return always(to === "opposite" ? OTHER.barring : 1);
  return playWorth(token!);
}

function sizeOf(spec: AbilitySpec): Estimate {
  const [amount, enough] = [amountOf(spec), ENOUGH[spec.do]];
  if (!enough) return amount;
  const levelled = (plain: number): number => enough * Math.tanh(plain / enough);
  return spec.per ? (habits) => levelled(amount(habits)) : always(levelled(spec.amount ?? 1));
}

function deedWorth(spec: AbilitySpec, card: CardSpec | null): Estimate {
  if (spec.do === "damage" && spec.to === "opponent") return product(always(OTHER.opponent), amountOf(spec));
  if (spec.do === "damage" && spec.to === "you") return product(always(-WOUND), amountOf(spec));
  const atEnemy = isAtEnemy(spec, card);
  const each = (atEnemy ? TO_ENEMY : TO_FRIEND)[spec.do] ?? 0;
  const size = sizeOf(spec);
  const reach = spec.token ? tokensWorth(spec, atEnemy) : breadthOf(spec);
  // An aura adds to one strike at a time, where a gift adds to all that follow.
  const lasting = spec.when === "always" ? OTHER.aura : 1;
  return (habits) => each * size(habits) * reach(habits) * lasting;
}

const abilityWorth = (spec: AbilitySpec, card: CardSpec | null): Estimate =>
  product(timesOf(spec, card), deedWorth(spec, card));

function bodyWorth({ kind, damage, life, traits }: CardSpec): Estimate {
  if (kind === "spell") return always(BODY.spell);
  const body = BODY.creature + BODY.damage * damage + BODY.life * life;
  if (traits.includes("sea")) return always(body);
  // Land creatures get in each other's way.
  return (habits) => body - BODY.crowding * (habits[Habit.Arrivals]! - habits[Habit.Sea]!);
}

function traitWorth(trait: TraitName, card: CardSpec): Estimate {
  const [each, size] = [always(TRAITS[trait]), TRAIT_SIZES[trait]];
  return size ? product(each, size(card)) : each;
}

/** What playing a card does, whatever it costs. */
function playWorth(card: CardSpec): Estimate {
  return sumOf([
    bodyWorth(card),
    ...card.traits.map((trait) => traitWorth(trait, card)),
    ...card.effects.map(({ name, amount }) => always(EFFECTS[name] * amount)),
    ...(card.abilities ? [sumOf(card.abilities.map((spec) => abilityWorth(spec, card)))] : []),
  ]);
}

function cardWorth(card: CardSpec): Estimate {
  const played = playWorth(card);
  // A dear card also waits in the hand, so the square of its cost counts too.
  const price = (MANA.each + MANA.squared * card.cost) * card.cost;
  const proven = PROVEN[plainName(card)] ?? 0;
  return (habits) => Math.max(DEAD_CARD, played(habits) - price) + proven;
}

/** A `kitWorth` that has read no card yet. Whoever changes the fitted numbers needs a new one. */
export function newAppraiser(): (kit: Kit) => number {
  const ofCard = memoised(cardWorth);
  const ofWeapon = memoised(playWorth);
  const ofPower = memoised((spec: AbilitySpec) => abilityWorth(spec, null));
  return (kit) => {
    const { deck, weapon, abilities } = kit;
    const habits = habitsOf(kit);
    let cards = 0;
    for (let i = 0, worth = 0; i < deck.length; i++) {
      // Copies mostly lie together.
      if (i === 0 || deck[i] !== deck[i - 1]) worth = ofCard(deck[i]!)(habits);
      cards += worth;
    }
    let powers = 0;
    for (const spec of abilities) powers += ofPower(spec)(habits);
    // A weapon is mostly used with mana that no card needed.
    const use = weapon ? ofWeapon(weapon)(habits) - MANA.spare * weapon.cost : 0;
    // A thin deck runs dry while its creatures stand.
    const draws = HABIT_PACE.cards * (1 - OTHER.thinness / deck.length ** 2);
    return HABIT_PACE.turns * ((draws * cards) / deck.length + HABIT_PACE.uses * use) + powers;
  };
}

/** What a kit does in a duel, beyond what its mana would buy from any. */
export const kitWorth = newAppraiser();
