import type { Card } from "../../duel/card.ts";
import { cardAt, strength } from "../../duel/creatures.ts";
import { type Duel, firstSlot, HAND_LIMIT, MANA_LIMIT, manaIncome, type Side } from "../../duel/state.ts";
import type { Weights } from "../weights.ts";

/** Above the score of any position that is still being played. */
const WON = 1e6;

/** What things are worth. Tuned by self-play, which showed that life counts for little until it runs short. */
const WORTH = {
  /** Times the square root of a player's life, so that each point counts for more as fewer are left. */
  life: 2,
  creature: 2.5,
  damage: 2,
  toughness: 0.6,
  /** For damage times life: a hard hitter is worth more the longer it stands. */
  lastingDamage: 0.13,
  shieldLife: 0.25,
  trait: 1.5,
  spell: 4,
  heldCard: 3,
  /** The share of its worth that a creature has while still in hand. */
  heldCreature: 0.1,
  fullHand: 4,
  mana: 0.2,
  freeSlot: 1,
  danger: 16,
  doom: 30,
  wound: 1,
} as const;

export function creatureWorth(card: Card, damage: number, life: number): number {
  const body = WORTH.damage * damage + (WORTH.toughness + WORTH.lastingDamage * damage) * life;
  return WORTH.creature + body + (card.shield ? WORTH.shieldLife * life : 0) + WORTH.trait * card.hooks.length;
}

function boardWorth(duel: Duel, side: Side): number {
  let worth = (~side.occupied & ((1 << side.dry) - 1)) === 0 ? 0 : WORTH.freeSlot;
  for (let rest = side.occupied; rest !== 0; rest &= rest - 1) {
    const slot = firstSlot(rest);
    worth += creatureWorth(cardAt(duel, side, slot), strength(duel, side, slot), side.slotLife[slot]!);
    // A sea creature in the water leaves dry land to those that need it.
    if (slot >= side.dry) worth += WORTH.freeSlot / 4;
  }
  return worth;
}

function reserveWorth(duel: Duel, side: Side): number {
  let worth = WORTH.mana * Math.min(side.mana, MANA_LIMIT - manaIncome(duel.round + 1));
  for (let position = 0; position < side.handSize; position++) {
    const card = duel.cards[side.hand[position]!]!;
    worth += card.isCreature
      ? WORTH.heldCard + WORTH.heldCreature * creatureWorth(card, card.damage, card.life)
      : WORTH.spell;
  }
  return worth;
}

/** The life that `side`'s shields have between them. */
export function wallOf(side: Side): number {
  let wall = 0;
  for (let rest = side.shields; rest !== 0; rest &= rest - 1) wall += side.slotLife[firstSlot(rest)]!;
  return wall;
}

/** About how much of an attack by all of `attacker`'s creatures would reach `defender`. */
export function threat(duel: Duel, attacker: Side, defender: Side): number {
  let overhead = 0;
  let ground = -wallOf(defender);
  for (let rest = attacker.occupied; rest !== 0; rest &= rest - 1) {
    const slot = firstSlot(rest);
    if (cardAt(duel, attacker, slot).flying) overhead += strength(duel, attacker, slot);
    else ground += strength(duel, attacker, slot);
  }
  return overhead + Math.max(0, ground);
}

export function lifeWorth(life: number): number {
  return WORTH.life * Math.sqrt(life);
}

/** The cost of facing an attack that would leave `left` life. */
export function dangerOf(left: number): number {
  return left > 0 ? (WORTH.danger * 4) / (4 + left) : WORTH.danger + WORTH.doom - left;
}

/** On an expedition the first seat is the player, who takes every wound along to the next duel. */
export function keepsWounds(duel: Duel, side: Side): boolean {
  return duel.refillsPiles && side.seat === 0;
}

/** How good it would be for the current player to end the turn here. It reads no card of the other hand. */
export function evaluate(duel: Duel, weights: Weights): number {
  const { active, waiting } = duel;
  if (duel.winner !== null) return duel.winner === active.seat ? WON : -WON;
  const left = active.life - threat(duel, waiting, active);
  let safety = lifeWorth(active.life) - dangerOf(left);
  if (keepsWounds(duel, active)) safety += WORTH.wound * (left - active.lifeGained);
  return (
    weights.myLife * safety -
    weights.theirLife * lifeWorth(waiting.life) +
    weights.myCreatures * boardWorth(duel, active) -
    weights.theirCreatures * (boardWorth(duel, waiting) + WORTH.mana * waiting.mana) +
    weights.reserves * reserveWorth(duel, active) -
    (active.handSize === HAND_LIMIT ? WORTH.fullHand : 0)
  );
}
