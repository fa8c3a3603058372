import type { Card } from "./card.ts";
import { cardAt, place, strength, wound } from "./creatures.ts";
import type { Sink } from "./events.ts";
import { kindOf, type Move, MoveKind, NOWHERE, slotOf, sourceOf, targetOf } from "./move.ts";
import { draw, healPlayer, hurtPlayer, lose, takeFromHand } from "./players.ts";
import { type Duel, firstSlot, hasSlot, MANA_LIMIT, manaIncome } from "./state.ts";

export function startTurn(duel: Duel, events: Sink): void {
  const { active, waiting } = duel;
  events?.push({ type: "turn", seat: active.seat, round: duel.round });
  active.mana = Math.min(MANA_LIMIT, active.mana + manaIncome(duel.round));
  active.asleep = 0;
  active.spent = 0;
  active.weaponUsed = false;
  waiting.asleep &= ~waiting.shields;
  for (let rest = active.hooked; rest !== 0; rest &= rest - 1) {
    const slot = firstSlot(rest);
    const { hooks } = cardAt(duel, active, slot);
    for (let i = 0; i < hooks.length; i++) hooks[i]!.turnStarted?.(duel, slot, events);
  }
  draw(duel, active, events);
}

function finish(duel: Duel, events: Sink): void {
  const next = duel.waiting;
  duel.waiting = duel.active;
  duel.active = next;
  if (next.seat === 0) duel.round++;
  startTurn(duel, events);
}

/** Lets a card's effects happen. */
function resolve(duel: Duel, card: Card, move: Move, events: Sink): void {
  for (let i = 0; i < card.effects.length && duel.winner === null; i++) {
    const { effect, amount } = card.effects[i]!;
    effect.apply(duel, amount, events, targetOf(move), slotOf(move));
  }
}

function set(duel: Duel, move: Move, events: Sink): void {
  const { active } = duel;
  const id = takeFromHand(active, sourceOf(move));
  const card = duel.cards[id]!;
  place(duel, active, slotOf(move), id);
  events?.push({ type: "set", seat: active.seat, slot: slotOf(move), card: card.spec });
  active.mana -= card.cost;
  if (card.effects.length > 0) resolve(duel, card, move, events);
}

function attackPlayer(duel: Duel, slot: number, events: Sink): void {
  const { active } = duel;
  const damage = strength(duel, active, slot);
  active.spent |= 1 << slot;
  events?.push({ type: "attack", seat: active.seat, slot, card: cardAt(duel, active, slot).spec, target: null });
  hurtPlayer(duel, duel.waiting, damage, events);
  if (!hasSlot(active.hooked, slot)) return;
  const { hooks } = cardAt(duel, active, slot);
  for (let i = 0; i < hooks.length; i++) hooks[i]!.hitPlayer?.(duel, damage, events);
}

function attackCreature(duel: Duel, slot: number, target: number, events: Sink): void {
  const { active, waiting } = duel;
  const attacker = cardAt(duel, active, slot);
  const victim = cardAt(duel, waiting, target);
  active.spent |= 1 << slot;
  events?.push({ type: "attack", seat: active.seat, slot, card: attacker.spec, target: victim.spec });
  const dealt = wound(duel, waiting, target, strength(duel, active, slot), events);
  for (let i = 0; i < attacker.hooks.length; i++) attacker.hooks[i]!.hitCreature?.(duel, target, dealt, events);
  for (let i = 0; i < victim.hooks.length; i++) victim.hooks[i]!.wasAttacked?.(duel, slot, events);
}

function cast(duel: Duel, move: Move, events: Sink): void {
  const { active } = duel;
  const id = takeFromHand(active, sourceOf(move));
  const card = duel.cards[id]!;
  events?.push({ type: "cast", seat: active.seat, card: card.spec });
  active.mana -= card.cost;
  resolve(duel, card, move, events);
  // Only now, so that a spell which refills the pile cannot draw itself.
  active.discard[active.discardSize++] = id;
}

function sacrifice(duel: Duel, position: number, events: Sink): void {
  const { active } = duel;
  const id = takeFromHand(active, position);
  const card = duel.cards[id]!;
  if (card.isCreature) active.grave[active.graveSize++] = id;
  else active.discard[active.discardSize++] = id;
  events?.push({ type: "sacrifice", seat: active.seat, card: card.spec });
  healPlayer(active, 1, events);
}

function use(duel: Duel, move: Move, events: Sink): void {
  const { active } = duel;
  const weapon = duel.cards[active.weapon]!;
  active.weaponUsed = true;
  events?.push({ type: "use", seat: active.seat, card: weapon.spec });
  active.mana -= weapon.cost;
  resolve(duel, weapon, move, events);
}

/** Makes a legal move, unchecked. Search passes no `events` and pays nothing for them. */
export function play(duel: Duel, move: Move, events?: Sink): void {
  switch (kindOf(move)) {
    case MoveKind.Finish:
      finish(duel, events);
      break;
    case MoveKind.Set:
      set(duel, move, events);
      break;
    case MoveKind.Attack:
      if (targetOf(move) === NOWHERE) attackPlayer(duel, sourceOf(move), events);
      else attackCreature(duel, sourceOf(move), targetOf(move), events);
      break;
    case MoveKind.Cast:
      cast(duel, move, events);
      break;
    case MoveKind.Sacrifice:
      sacrifice(duel, sourceOf(move), events);
      break;
    case MoveKind.Use:
      use(duel, move, events);
      break;
    case MoveKind.Quit:
      events?.push({ type: "conceded", seat: duel.active.seat });
      lose(duel, duel.active, events);
  }
}
