import type { Card } from "../duel/card.ts";
import { cardAt, strength } from "../duel/creatures.ts";
import { manaIncome } from "../duel/play.ts";
import { type Duel, firstSlot, HAND_LIMIT, MANA_LIMIT, type Side } from "../duel/state.ts";

/** How much a player cares for each part of a position, where 1 is what wins most often. */
export interface Taste {
  readonly myLife: number;
  readonly theirLife: number;
  readonly myCreatures: number;
  readonly theirCreatures: number;
  /** Cards in hand and saved mana. */
  readonly reserves: number;
}

/** Above the score of any position that is still being played. */
export const WON = 1e6;

/** What things are worth, in about the points of one life at the start of a duel. Tuned by self-play. */
export const WORTH = {
  life: 0.4,
  lifeRoot: 6,
  creature: 1,
  damage: 1.2,
  toughness: 0.3,
  lastingDamage: 0.15,
  shieldLife: 0.6,
  trait: 1.5,
  spell: 2.5,
  heldCreature: 0.25,
  heldCard: 1.2,
  fullHand: 4,
  mana: 0.3,
  theirMana: 0.3,
  freeSlot: 1,
  danger: 15,
  doom: 40,
  pressure: 10,
  wound: 0.8,
};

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

/** Each point counts for more as fewer are left. */
function lifeWorth(life: number): number {
  return WORTH.life * life + WORTH.lifeRoot * Math.sqrt(life);
}

/** From 0 to 1, as the life that would be left after the next attack falls to nothing. */
function peril(left: number): number {
  return 4 / (4 + Math.max(0, left));
}

/** On an expedition the first seat is the player, who takes every wound along to the next duel. */
export function keepsWounds(duel: Duel, side: Side): boolean {
  return duel.refillsPiles && side.seat === 0;
}

/** How good it would be for the current player to end the turn here. It reads no card of the other hand. */
export function evaluate(duel: Duel, taste: Taste): number {
  const { active, waiting } = duel;
  if (duel.winner !== null) return duel.winner === active.seat ? WON : -WON;
  const left = active.life - threat(duel, waiting, active);
  let safety = lifeWorth(active.life) - WORTH.danger * peril(left);
  if (keepsWounds(duel, active)) safety += WORTH.wound * (left - active.lifeGained);
  const harm = WORTH.pressure * peril(waiting.life - threat(duel, active, waiting)) - lifeWorth(waiting.life);
  return (
    taste.myLife * safety +
    taste.theirLife * harm +
    taste.myCreatures * boardWorth(duel, active) -
    taste.theirCreatures * (boardWorth(duel, waiting) + WORTH.theirMana * waiting.mana) +
    taste.reserves * reserveWorth(duel, active) -
    (active.handSize === HAND_LIMIT ? WORTH.fullHand : 0) -
    (left < 1 ? WORTH.doom : 0)
  );
}
