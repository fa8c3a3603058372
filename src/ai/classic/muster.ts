// Which creatures `expert` expects either side to set when it plays a duel out: the best that the mana buys together,
// where `hard` takes the best one first. The truer the play after a plan, the truer the plan's value.

import type { Card } from "../../duel/card.ts";
import { setMove } from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import { type Duel, firstSlot, freeSlots, HAND_LIMIT, type Side, SLOTS, slotCount } from "../../duel/state.ts";
import { NONE, raiserInHand } from "./choices.ts";
import { summon } from "./rollout-turn.ts";

/** Tuned by self-play with the example deck. */
const APPEAL = {
  creature: 8.3,
  damage: 2.7,
  lastingDamage: 0.19,
  shield: -1.4,
  trait: 1.5,
  /** For each point of a shield's life, and of the damage that stands on the weaker side: what it has to guard, and from. */
  guard: 0.32,
  /** For each point of damage, if the other side cannot kill it in one turn. */
  safeDamage: 0.27,
  mana: 0.86,
} as const;

/** By set of positions in the hand. */
const appeals = new Float64Array(1 << HAND_LIMIT);
const costs = new Int32Array(1 << HAND_LIMIT);

function damageOn({ occupied, slotDamage }: Side): number {
  let damage = 0;
  for (let rest = occupied; rest !== 0; rest &= rest - 1) damage += slotDamage[firstSlot(rest)]!;
  return damage;
}

function appealOf({ damage, life, shield, hooks, cost }: Card, own: number, hostile: number): number {
  return (
    APPEAL.creature +
    (APPEAL.damage + (life > hostile ? APPEAL.safeDamage : 0)) * damage +
    APPEAL.lastingDamage * damage * life +
    (shield ? APPEAL.shield + APPEAL.guard * Math.min(own, hostile) * life : 0) +
    APPEAL.trait * hooks.length -
    APPEAL.mana * cost
  );
}

/** Sets one of the creatures that are best together, if any is worth its mana. */
export function muster(duel: Duel): boolean {
  if (raiserInHand(duel) !== NONE) return summon(duel);
  const { active, waiting, cards } = duel;
  const own = damageOn(active);
  const hostile = damageOn(waiting);
  let playable = 0;
  for (let position = 0; position < active.handSize; position++) {
    const card = cards[active.hand[position]!]!;
    if (!card.isCreature || card.cost > active.mana || freeSlots(active, card) === 0) continue;
    appeals[1 << position] = appealOf(card, own, hostile);
    costs[1 << position] = card.cost;
    playable |= 1 << position;
  }
  const room = SLOTS - slotCount(active.occupied);
  let best = 0;
  for (let set = playable & -playable; set !== 0; set = (set - playable) & playable) {
    const others = set & (set - 1);
    appeals[set] = appeals[others]! + appeals[set ^ others]!;
    costs[set] = costs[others]! + costs[set ^ others]!;
    if (costs[set]! <= active.mana && appeals[set]! > appeals[best]! && slotCount(set) <= room) best = set;
  }
  if (best === 0) return false;
  const position = firstSlot(best);
  play(duel, setMove(position, firstSlot(freeSlots(active, cards[active.hand[position]!]!))));
  return true;
}
