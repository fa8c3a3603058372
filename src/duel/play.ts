import { announce, announceCast, settle } from "./abilities/chain.ts";
import { When } from "./abilities/moments.ts";
import { attackCreature, attackPlayer, windUp } from "./attack.ts";
import type { Card } from "./card.ts";
import { arrive, kill, strength } from "./creatures.ts";
import { aimsAtFriend } from "./effects.ts";
import type { Sink } from "./events.ts";
import { checkGoal } from "./fight/goals.ts";
import { kindOf, type Move, MoveKind, NOWHERE, slotOf, sourceOf, targetOf } from "./move.ts";
import { exchange } from "./movement.ts";
import { healPlayer, lose, takeFromHand } from "./players.ts";
import { Counter, type Duel, hasSlot } from "./state.ts";
import { finishTurn } from "./turn.ts";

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
  if (hasSlot(active.occupied, slotOf(move))) kill(duel, active, slotOf(move), events);
  arrive(duel, active, slotOf(move), id);
  events?.push({ type: "set", seat: active.seat, slot: slotOf(move), card: card.spec });
  active.mana -= card.cost;
  if (card.effects.length > 0) resolve(duel, card, move, events);
}

function attack(duel: Duel, from: number, target: number, events: Sink): void {
  const slot = duel.extension === null ? from : windUp(duel, from, events);
  if (slot === NOWHERE) return;
  const damage = strength(duel, duel.active, slot);
  if (target === NOWHERE) attackPlayer(duel, slot, damage, events);
  else if (hasSlot(duel.waiting.occupied, target)) attackCreature(duel, slot, target, damage, events);
}

/** What a spell, a weapon and flotsam have in common. */
function unleash(duel: Duel, card: Card, move: Move, events: Sink): void {
  duel.active.mana -= card.cost;
  if (card.abilities.length > 0) {
    announceCast(duel, card, aimsAtFriend(card.aim) ? duel.active : duel.waiting, targetOf(move), slotOf(move));
  }
  resolve(duel, card, move, events);
}

function cast(duel: Duel, move: Move, events: Sink): void {
  const { active } = duel;
  const id = takeFromHand(active, sourceOf(move));
  const card = duel.cards[id]!;
  events?.push({ type: "cast", seat: active.seat, card: card.spec });
  unleash(duel, card, move, events);
  if (duel.extension !== null) {
    active.counters[Counter.Spells]!++;
    // What the spell sets off comes first, and only then what waits for a spell.
    settle(duel, events);
    announce(duel, When.spell, active);
    settle(duel, events);
  }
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
  unleash(duel, weapon, move, events);
}

/** Like a weapon, flotsam sets off nothing that waits for a spell. */
function hurl(duel: Duel, move: Move, events: Sink): void {
  const piece = duel.cards[duel.fight!.flotsam[sourceOf(move)]!]!;
  duel.thrown |= 1 << sourceOf(move);
  events?.push({ type: "use", seat: duel.active.seat, card: piece.spec });
  unleash(duel, piece, move, events);
}

function step(duel: Duel, move: Move, events: Sink): void {
  duel.stepped = true;
  duel.active.mana -= duel.rules.stepCost!;
  exchange(duel, duel.active, targetOf(move), slotOf(move), events);
}

/** Makes a legal move, unchecked. Search passes no `events` and pays nothing for them. */
export function play(duel: Duel, move: Move, events?: Sink): void {
  switch (kindOf(move)) {
    case MoveKind.Finish:
      finishTurn(duel, events);
      return;
    case MoveKind.Set:
      set(duel, move, events);
      break;
    case MoveKind.Attack:
      attack(duel, sourceOf(move), targetOf(move), events);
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
    case MoveKind.Step:
      step(duel, move, events);
      break;
    case MoveKind.Throw:
      hurl(duel, move, events);
      break;
    default: {
      const side = kindOf(move) === MoveKind.Quit ? duel.active : duel.waiting;
      events?.push({ type: "conceded", seat: side.seat });
      lose(duel, side, events);
    }
  }
  if (duel.extension === null) return;
  duel.active.counters[Counter.Plays]!++;
  settle(duel, events);
  if (duel.fight !== null) checkGoal(duel, duel.fight, events);
}
