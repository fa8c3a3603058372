// A moment queues the abilities that wait for it, and `settle` lets them act in that order. What they do may queue
// more, up to `LONGEST_CHAIN`, which is why every chain ends. The queue is empty between moves.

import type { Card } from "../card.ts";
import { effort } from "../effort.ts";
import type { DuelEvent, Sink } from "../events.ts";
import { NOWHERE } from "../move.ts";
import { Counter, type Duel, firstSlot, hasSlot, type Side } from "../state.ts";
import { type Ability, type Scope, slotsIn, Whose } from "./ability.ts";
import { When } from "./moments.ts";
import { amountAt, applies, blankScope, enter, narrowed } from "./scope.ts";

export const LONGEST_CHAIN = 48;

const queue = Array.from({ length: LONGEST_CHAIN }, blankScope);
/** For each entry, the card that must still stand at `self` for it to act. */
const bearers = Array<Card | null>(LONGEST_CHAIN).fill(null);
/** For each entry about a creature that has gone, the amount as it was then, since another may take its slot. */
const lastAmounts = Array<number | null>(LONGEST_CHAIN).fill(null);
let length = 0;

/** The moment being announced, and what it is about. `side` is null for a moment of the whole table. */
const news = { moment: 0, side: null as Side | null, slot: NOWHERE, card: null as Card | null, place: NOWHERE };

function enqueue(duel: Duel, ability: Ability, owner: Side, self: number, bearer: Card | null): void {
  if (length === LONGEST_CHAIN) return;
  const scope = queue[length]!;
  enter(scope, duel, ability, owner, self, bearer);
  scope.place = news.place;
  if (news.card !== null) {
    scope.itSide = news.side!;
    scope.it = news.slot;
    scope.itCard = news.card;
  }
  // Asked now, as by the time it acts the creature may have been moved or killed.
  if (!applies(scope)) return;
  const countsTheGone = ability.count?.ofCreature && !hasSlot(scope.itSide.occupied, scope.it);
  lastAmounts[length] = countsTheGone ? amountAt(scope, scope.itSide, scope.it) : null;
  bearers[length++] = bearer;
}

function offer(
  duel: Duel,
  abilities: readonly Ability[],
  hears: Whose,
  owner: Side,
  self: number,
  bearer: Card | null,
): void {
  for (let i = 0; i < abilities.length; i++) {
    const ability = abilities[i]!;
    if (ability.moment === news.moment && ability.hears === hears) enqueue(duel, ability, owner, self, bearer);
  }
}

function tell(duel: Duel, owner: Side): void {
  const isFriend = news.side === null || news.side === owner;
  if (((isFriend ? owner.hearsFriends : owner.hearsEnemies) & news.moment) === 0) return;
  const hears = isFriend ? Whose.friend : Whose.enemy;
  const itself = news.card !== null && isFriend ? 1 << news.slot : 0;
  for (let rest = owner.hooked & ~itself; rest !== 0; rest &= rest - 1) {
    const self = firstSlot(rest);
    const card = duel.cards[owner.slotCard[self]!]!;
    if (((isFriend ? card.hearsFriends : card.hearsEnemies) & news.moment) !== 0) {
      offer(duel, card.abilities, hears, owner, self, card);
    }
  }
  offer(duel, duel.extension!.powers[owner.seat], hears, owner, NOWHERE, null);
}

function setNews(moment: number, side: Side | null, slot: number, card: Card | null, place: number): void {
  news.moment = moment;
  news.side = side;
  news.slot = slot;
  news.card = card;
  news.place = place;
}

/** Whether any ability may wait for such a moment. */
export const isHeard = ({ active, waiting }: Duel, moment: number, side: Side | null, card: Card | null): boolean => {
  const first = side === waiting ? active.hearsEnemies : active.hearsFriends;
  const second = side === active ? waiting.hearsEnemies : waiting.hearsFriends;
  return ((first | second | (card === null ? 0 : card.hearsSelf)) & moment) !== 0;
};

function spread(duel: Duel, moment: number, side: Side | null, slot: number, card: Card | null): void {
  setNews(moment, side, slot, card, NOWHERE);
  // A creature's own ability acts even if the moment is its last.
  if (card !== null && (card.hearsSelf & moment) !== 0) offer(duel, card.abilities, Whose.self, side!, slot, null);
  tell(duel, duel.active);
  tell(duel, duel.waiting);
}

/** Announces a moment of one side, of the whole table, or with `card` of the creature that is or was in `slot`. */
export const announce = (
  duel: Duel,
  moment: number,
  side: Side | null,
  slot: number = NOWHERE,
  card: Card | null = null,
): void => {
  if (duel.extension !== null && isHeard(duel, moment, side, card)) spread(duel, moment, side, slot, card);
};

/** Queues what a spell or weapon does. `target` is the creature on `side` that it was aimed at, if any. */
export function announceCast(duel: Duel, card: Card, side: Side, target: number, place: number): void {
  setNews(When.cast, side, target, target === NOWHERE ? null : duel.cards[side.slotCard[target]!]!, place);
  offer(duel, card.abilities, Whose.friend, duel.active, NOWHERE, null);
}

/** Keeps what is queued pointing at the same creatures when two slots of `side` change places. */
export function followExchange(side: Side, a: number, b: number): void {
  for (let i = 0; i < length; i++) {
    const scope = queue[i]!;
    if (scope.owner === side && (scope.self === a || scope.self === b)) scope.self = a + b - scope.self;
    if (scope.itSide === side && (scope.it === a || scope.it === b)) scope.it = a + b - scope.it;
  }
}

/** As `followExchange`, for a creature of the waiting side that is stolen from `target` into `slot`. */
export function followTheft({ active, waiting }: Duel, target: number, slot: number): void {
  for (let i = 0; i < length; i++) {
    const scope = queue[i]!;
    if (scope.itSide !== waiting || scope.it !== target) continue;
    scope.itSide = active;
    scope.it = slot;
  }
}

/** Uses up an ability that acts only once. Returns whether it could still act. */
function spend({ ability: { once, index }, owner, self }: Scope): boolean {
  if (once === 0) return true;
  const at = self === NOWHERE ? Counter.Powers + index : Counter.Slots + self;
  const bit = once << (self === NOWHERE ? 0 : index);
  if ((owner.counters[at]! & bit) !== 0) return false;
  owner.counters[at]! |= bit;
  return true;
}

/** Lets all that acts once a turn act again, and stops listening for the creatures that have gone. */
export function renewAbilities({ cards, extension }: Duel, side: Side): void {
  const { counters } = side;
  for (let at = Counter.Slots; at < counters.length; at++) counters[at]! &= ~0xf;
  let { hearsFriends, hearsEnemies } = extension!.powersHear[side.seat];
  for (let rest = side.hooked; rest !== 0; rest &= rest - 1) {
    const card = cards[side.slotCard[firstSlot(rest)]!]!;
    hearsFriends |= card.hearsFriends;
    hearsEnemies |= card.hearsEnemies;
  }
  side.hearsFriends = hearsFriends;
  side.hearsEnemies = hearsEnemies;
}

const reach = (scope: Scope, places: number, side: Side): number => {
  const slots = slotsIn(places, side) & (scope.ability.fillsSlots ? ~side.occupied : side.occupied | (1 << NOWHERE));
  return slots === 0 || scope.ability.filter === null ? slots : narrowed(scope, side, slots);
};

/** Names an ability just before its first consequence, so that one which has none takes no credit for what follows. */
function crediting({ ability, owner, self }: Scope, events: NonNullable<Sink>): Sink {
  let named = false;
  return {
    push(event: DuelEvent): void {
      if (!named && event.type !== "capped") {
        named = true;
        events.push({
          type: "ability",
          seat: owner.seat,
          source: ability.source,
          from: self === NOWHERE ? null : self,
        });
      }
      events.push(event);
    },
  };
}

function act(scope: Scope, amount: number, sink: Sink): void {
  const { duel, ability } = scope;
  const places = ability.places(scope);
  const first = reach(scope, places, duel.waiting);
  const second = reach(scope, places, duel.active);
  if (amount === 0 || (first | second) === 0 || !spend(scope)) return;
  const events = sink && ability.moment !== When.cast ? crediting(scope, sink) : sink;
  if (first !== 0) ability.apply!(scope, duel.waiting, first, amount, events);
  if (second !== 0) ability.apply!(scope, duel.active, second, amount, events);
}

function actInOrder(duel: Duel, events: Sink): void {
  for (let i = 0; i < length && duel.winner === null; i++) {
    const scope = queue[i]!;
    const { owner, self } = scope;
    const bearer = bearers[i];
    if (bearer === null || (hasSlot(owner.occupied, self) && duel.cards[owner.slotCard[self]!] === bearer))
      act(scope, lastAmounts[i] ?? amountAt(scope, scope.itSide, scope.it), events);
  }
  effort.abilities += length;
  length = 0;
}

/** Lets everything that is queued act. */
export const settle = (duel: Duel, events: Sink): void => {
  if (length > 0) actInOrder(duel, events);
};
