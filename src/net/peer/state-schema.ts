// A guest runs the rules on what the host tells it, so each number is held to what a real duel could have.

import * as v from "valibot";
import { complaint } from "../../content/complaints.ts";
import { integer, label, type Schema, shortList } from "../../content/primitives.ts";
import type { CardSpec } from "../../duel/card.ts";
import type { DuelEvent } from "../../duel/events.ts";
import type { MaskedDuel } from "../../duel/masked.ts";
import { ALL_SLOTS, HAND_LIMIT, hasSlot, LEAST_DRY, MANA_LIMIT, NO_CARD, SLOTS } from "../../duel/state.ts";
import { MOST_ACTIONS } from "../../record/record.ts";

/** Of one action. The host leaves out any before these. */
export const MOST_EVENTS = 1000;

/** The part of what a seat knows that changes as the duel goes on. */
export type State = Pick<MaskedDuel, "tide" | "round" | "turn" | "winner" | "sides">;
type SideState = State["sides"][number];

export function stateOf({ tide, round, turn, winner, sides }: MaskedDuel): State {
  return { tide, round, turn, winner, sides };
}

export const seat = v.picklist([0, 1]);
const slot = integer(0, SLOTS - 1);
const slots = integer(0, ALL_SLOTS);
const dry = integer(LEAST_DRY, SLOTS);
const round = integer(0, MOST_ACTIONS);
const amount = integer(-(2 ** 31), 2 ** 31);
const small = integer(0, 0x7fff);

function isPossible(side: SideState, isOwn: boolean, { cards, capacity }: MaskedDuel): boolean {
  const { values, hand, unseen, grave, discard } = side;
  const standing = side.slots[0]!.filter((_, at) => hasSlot(values.occupied, at));
  const owned = unseen.length + hand.length + grave.length + discard.length;
  return (
    hand.length === (isOwn ? values.handSize : 0) &&
    hand.length + unseen.length === values.handSize + values.pileSize &&
    grave.length === values.graveSize &&
    discard.length === values.discardSize &&
    owned + standing.filter((id) => !cards[id]!.token).length <= capacity &&
    ((values.shields | values.hooked) & ~values.occupied) === 0 &&
    [...standing, ...grave].every((id) => cards[id]!.kind === "creature")
  );
}

/** For the duel of which `laid` is what one seat knows before the deal. */
export function stateSchema(laid: MaskedDuel): Schema<State> {
  const { cards, capacity, extension } = laid;
  const cardId = integer(0, cards.length - 1);
  const size = integer(0, capacity);
  const ids = shortList(cardId, 0, capacity);
  const row = (item: Schema<number>): Schema<number[]> => shortList(item, SLOTS, SLOTS);
  const side = (at: 0 | 1): Schema<SideState> => {
    const { counters, values } = laid.sides[at];
    const parts = v.object({
      values: v.object({
        ...{ life: amount, lifeGained: amount, mana: integer(0, MANA_LIMIT), dry, refills: round },
        ...{ weapon: v.picklist([values.weapon, NO_CARD]), weaponUsed: v.boolean() },
        ...{ occupied: slots, asleep: slots, spent: slots, shields: slots, hooked: slots },
        ...{ handSize: integer(0, HAND_LIMIT), pileSize: size, graveSize: size, discardSize: size },
      }),
      slots: v.tuple([row(cardId), row(integer(-0x8000, 0x7fff)), row(small)]),
      counters: shortList(small, counters.length, counters.length),
      ...{ grave: ids, discard: ids, hand: ids, unseen: ids },
    });
    return v.pipe(
      parts,
      v.check((one) => isPossible(one, at === laid.seat, laid), complaint("garbled-side")),
    );
  };
  return v.object({
    tide: v.object({
      water: dry,
      tideAt: integer(0, (extension?.tides?.levels.length ?? 1) - 1),
      tideWay: v.picklist([1, -1]),
      lastChange: integer(-1, 1),
    }),
    round,
    turn: seat,
    winner: v.nullable(seat),
    sides: v.tuple([side(0), side(1)]),
  });
}

type Parts<Type, Event = DuelEvent> = Event extends { type: infer Types }
  ? Type extends Types
    ? { [Key in Exclude<keyof Event, "type" | "seat">]-?: Schema<Event[Key]> }
    : never
  : never;

/** No duel of two decks has these. */
type OfFights = "barred" | "goal" | "decided";

/** Events whose cards are given by their number among `cards`. */
export function eventsSchema(cards: readonly CardSpec[]): Schema<DuelEvent[]> {
  const card = v.pipe(
    integer(0, cards.length - 1),
    v.transform((id) => cards[id]!),
  );
  const creature = { slot, card };
  const parts: { [Type in Exclude<DuelEvent["type"], OfFights>]: Parts<Type> } = {
    ...{ draw: {}, refill: {}, "rebirth-failed": {}, reversed: {}, storm: {}, halved: {}, conceded: {}, won: {} },
    ...{ cast: { card }, use: { card }, sacrifice: { card } },
    ...{ set: creature, reborn: creature, stolen: creature, swept: creature, roused: creature },
    ...{ died: creature, drowned: creature, summoned: creature, stunned: creature },
    turn: { round },
    "draw-failed": { cause: v.picklist(["hand", "pile"]) },
    moved: { ...creature, from: slot },
    ability: { source: label, from: v.nullable(slot) },
    tide: { from: dry, dry },
    taxed: { amount },
    capped: { limit: v.picklist(["value", "water", "mana", "room", "brace"]), most: v.optional(amount) },
    attack: { ...creature, target: v.nullable(card) },
    wounded: { ...creature, amount, left: amount },
    changed: { ...creature, damage: amount, life: amount },
    life: { change: amount, left: amount },
    mana: { change: amount },
    water: { dry },
  };
  const byType = new Map(
    Object.entries(parts).map(([type, own]) => [type, v.object({ type: v.literal(type), seat, ...own })]),
  );
  const event = v.lazy(
    (input) => byType.get((input as DuelEvent | null)?.type ?? "") ?? v.never(complaint("garbled-event")),
  );
  return shortList(event as Schema<DuelEvent>, 0, MOST_EVENTS);
}
