// All that one seat can know of a duel, as plain data from which a duel that looks the same can be built again.

import { memoised } from "../base/memo.ts";
import type { Card, CardSpec } from "./card.ts";
import { type Compiled, compile } from "./extension.ts";
import { type CardId, Duel, type ExtensionSetup, hasSlot, otherSeat, type Seat, type Side } from "./state.ts";

const OPEN_VALUES = [
  ...(["life", "lifeGained", "mana", "dry", "weapon", "weaponUsed", "refills"] as const),
  ...(["occupied", "asleep", "spent", "shields", "hooked"] as const),
  ...(["handSize", "pileSize", "graveSize", "discardSize"] as const),
];
const SLOT_ROWS = ["slotCard", "slotLife", "slotDamage"] as const;

interface SideKnowledge {
  readonly values: Pick<Side, (typeof OPEN_VALUES)[number]>;
  readonly slots: readonly (readonly number[])[];
  readonly counters: readonly number[];
  readonly grave: readonly CardId[];
  readonly discard: readonly CardId[];
  /** Empty for the other seat. */
  readonly hand: readonly CardId[];
  /** The pile and a hidden hand together, sorted: what is left of the deck list once all that was seen is struck off. */
  readonly unseen: readonly CardId[];
}

export interface MaskedDuel {
  readonly seat: Seat;
  readonly cards: readonly CardSpec[];
  readonly capacity: number;
  readonly refillsPiles: boolean;
  readonly extension: ExtensionSetup | null;
  readonly tide: Pick<Duel, "water" | "tideAt" | "tideWay" | "lastChange">;
  /** Only in a fight. */
  readonly fight?: Pick<Duel, "wave" | "lanes" | "missed" | "stepped" | "thrown">;
  readonly round: number;
  readonly turn: Seat;
  readonly winner: Seat | null;
  readonly sides: readonly [SideKnowledge, SideKnowledge];
}

// Search keeps its working memory for as long as it meets the same array of cards.
const specsOf = memoised((cards: readonly Card[]): readonly CardSpec[] => cards.map(({ spec }) => spec));
const compiledBySpecs = new WeakMap<readonly CardSpec[], Compiled>();

/** The ids in a side's pile and, unless it is seen, its hand, sorted. */
export function unseenOf({ pile, pileSize, hand, handSize }: Side, seesHand: boolean): CardId[] {
  const unseen: CardId[] = [];
  for (let i = 0; i < pileSize; i++) unseen.push(pile[i]!);
  for (let i = 0; i < handSize && !seesHand; i++) unseen.push(hand[i]!);
  return unseen.sort((a, b) => a - b);
}

function sideKnowledge(side: Side, seesHand: boolean): SideKnowledge {
  const hand = [...side.hand.subarray(0, side.handSize)];
  return {
    values: Object.fromEntries(OPEN_VALUES.map((name) => [name, side[name]])) as SideKnowledge["values"],
    slots: SLOT_ROWS.map((row) => Array.from(side[row], (value, slot) => (hasSlot(side.occupied, slot) ? value : 0))),
    counters: [...side.counters],
    grave: [...side.grave.subarray(0, side.graveSize)],
    discard: [...side.discard.subarray(0, side.discardSize)],
    hand: seesHand ? hand : [],
    unseen: unseenOf(side, seesHand),
  };
}

export function maskDuel(duel: Duel, seat: Seat): MaskedDuel {
  const { cards, active, sides, refillsPiles, round, winner, water, tideAt, tideWay, lastChange } = duel;
  return {
    seat,
    cards: specsOf(cards),
    capacity: active.capacity,
    refillsPiles,
    extension: duel.extension?.setup ?? null,
    tide: { water, tideAt, tideWay, lastChange },
    ...(duel.fight && {
      fight: { wave: duel.wave, lanes: duel.lanes, missed: duel.missed, stepped: duel.stepped, thrown: duel.thrown },
    }),
    round,
    turn: active.seat,
    winner,
    sides: [sideKnowledge(sides[0], seat === 0), sideKnowledge(sides[1], seat === 1)],
  };
}

/** A duel that looks the same from the knowing seat. Its hidden cards lie in sorted order. */
export function standIn(knowledge: MaskedDuel): Duel {
  const { cards, extension } = compiledBySpecs.getOrInsertComputed(knowledge.cards, (specs) =>
    compile(specs, knowledge.extension),
  );
  const duel = new Duel(cards, knowledge.capacity, knowledge.refillsPiles, extension);
  Object.assign(duel, knowledge.tide, knowledge.fight);
  for (const side of duel.sides) {
    const { values, slots, counters, grave, discard, hand, unseen } = knowledge.sides[side.seat];
    Object.assign(side, values);
    for (const [i, row] of SLOT_ROWS.entries()) side[row].set(slots[i]!);
    side.counters.set(counters);
    side.grave.set(grave);
    side.discard.set(discard);
    side.pile.set(unseen.slice(0, side.pileSize));
    side.hand.set([...hand, ...unseen.slice(side.pileSize)]);
  }
  duel.active = duel.sides[knowledge.turn];
  duel.waiting = duel.sides[otherSeat(knowledge.turn)];
  duel.round = knowledge.round;
  duel.winner = knowledge.winner;
  return duel;
}
