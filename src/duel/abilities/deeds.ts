import { alter, drown, revive, summon, sweep, wake, wound } from "../creatures.ts";
import type { Sink } from "../events.ts";
import { lash } from "../lanes.ts";
import { NOWHERE } from "../move.ts";
import { exchange, shove } from "../movement.ts";
import { changeMana, draw, healPlayer, hurtPlayer } from "../players.ts";
import { ALL_SLOTS, Counter, DAZED, firstSlot, hasSlot, type Side, STUNNED } from "../state.ts";
import { moveTide, setWater } from "../water.ts";
import { opposing, type Scope } from "./ability.ts";
import { PLAYER } from "./targets.ts";

export interface Deed {
  /** What `to` may name: creatures, those or players, empty slots, or nothing. */
  readonly acts: "on-creatures" | "on-anyone" | "on-slots" | "alone";
  /** Set if its amount means nothing. */
  readonly fixed?: true;
  /** Called for each side that has `slots` among the targets, or once with the owner's if it acts alone. */
  apply?(scope: Scope, side: Side, slots: number, amount: number, events: Sink): void;
  /** What it changes for as long as it is there, under the moment `always`, and in which direction. */
  readonly aura?: readonly ["damage" | "armour" | "footing", 1 | -1];
}

/** No turn loses more mana than this. */
const MOST_TAX = 2;

type OnOne = (scope: Scope, side: Side, slot: number, amount: number, events: Sink) => void;
type Apply = NonNullable<Deed["apply"]>;

function each(onCreature: OnOne, onPlayer?: OnOne): Apply {
  return (scope, side, slots, amount, events) => {
    for (let rest = slots & side.occupied; rest !== 0; rest &= rest - 1) {
      onCreature(scope, side, firstSlot(rest), amount, events);
    }
    if ((slots & PLAYER) !== 0) onPlayer?.(scope, side, NOWHERE, amount, events);
  };
}

const changing =
  (damage: number, life: number): OnOne =>
  ({ duel }, side, slot, amount, events) =>
    alter(duel, side, slot, damage * amount, life * amount, events);

/** Everything an ability can do, always for its owner. Records name these, so a shipped entry never changes. */
export const DEEDS = {
  damage: {
    acts: "on-anyone",
    apply: each(
      ({ duel }, side, slot, amount, events) => wound(duel, side, slot, amount, events),
      ({ duel }, side, _slot, amount, events) => hurtPlayer(duel, side, amount, events),
    ),
  },
  heal: {
    acts: "on-anyone",
    apply: each(changing(0, 1), (_scope, side, _slot, amount, events) => healPlayer(side, amount, events)),
  },
  might: {
    acts: "on-creatures",
    apply: each(changing(1, 0)),
    aura: ["damage", 1],
  },
  weaken: {
    acts: "on-creatures",
    apply: each(changing(-1, 0)),
    aura: ["damage", -1],
  },
  grow: {
    acts: "on-creatures",
    apply: each(changing(1, 1)),
  },
  armour: {
    acts: "on-creatures",
    aura: ["armour", 1],
  },
  stilts: {
    acts: "alone",
    fixed: true,
    aura: ["footing", 1],
  },
  push: {
    acts: "on-creatures",
    apply: ({ duel }, side, slots, amount, events) => shove(duel, side, slots, amount, events),
  },
  pull: {
    acts: "on-creatures",
    apply: ({ duel }, side, slots, amount, events) => shove(duel, side, slots, -amount, events),
  },
  swap: {
    acts: "on-creatures",
    fixed: true,
    apply: each(({ duel, place }, side, slot, _amount, events) => exchange(duel, side, slot, place, events)),
  },
  sink: {
    acts: "on-creatures",
    fixed: true,
    apply: each(({ duel }, side, slot, _amount, events) => drown(duel, side, slot, events)),
  },
  stun: {
    acts: "on-creatures",
    fixed: true,
    apply: each(({ duel }, side, slot, _amount, events) => {
      const isReady = side === duel.active && !hasSlot(side.asleep | side.spent, slot);
      side.asleep |= 1 << slot;
      side.counters[Counter.Slots + slot]! |= isReady ? DAZED : STUNNED;
      events?.push({ type: "stunned", seat: side.seat, slot, card: duel.cards[side.slotCard[slot]!]!.spec });
    }),
  },
  wake: {
    acts: "on-creatures",
    fixed: true,
    apply: each(({ duel }, side, slot, _amount, events) => {
      if (hasSlot(side.asleep, slot)) wake(duel, side, slot, events);
    }),
  },
  lash: {
    acts: "on-creatures",
    fixed: true,
    apply: each(({ duel }, side, slot, _amount, events) => lash(duel, side, slot, events)),
  },
  sweep: {
    acts: "on-creatures",
    fixed: true,
    apply: each(({ duel }, side, slot, _amount, events) => sweep(duel, side, slot, events)),
  },
  summon: {
    acts: "on-slots",
    apply({ duel, ability }, side, slots, amount, events) {
      for (let i = 0; i < amount && summon(duel, side, slots & ALL_SLOTS, ability.token, events); i++);
    },
  },
  revive: {
    acts: "alone",
    fixed: true,
    apply: ({ duel }, side, _slots, _amount, events) => revive(duel, side, events),
  },
  draw: {
    acts: "alone",
    apply({ duel }, side, _slots, amount, events) {
      for (let i = 0; i < amount && duel.winner === null; i++) draw(duel, side, events);
    },
  },
  mana: {
    acts: "alone",
    apply: (_scope, side, _slots, amount, events) => changeMana(side, amount, events),
  },
  tax: {
    acts: "alone",
    apply({ duel }, side, _slots, amount, events) {
      const { seat, counters } = opposing(duel, side);
      counters[Counter.Tax] = Math.min(MOST_TAX, counters[Counter.Tax]! + amount);
      events?.push({ type: "taxed", seat, amount: counters[Counter.Tax]! });
    },
  },
  flood: {
    acts: "alone",
    apply: ({ duel }, _side, _slots, amount, events) => setWater(duel, duel.water - amount, events),
  },
  ebb: {
    acts: "alone",
    apply: ({ duel }, _side, _slots, amount, events) => setWater(duel, duel.water + amount, events),
  },
  surge: {
    acts: "alone",
    fixed: true,
    apply: ({ duel }, _side, _slots, _amount, events) => moveTide(duel, events),
  },
  reverse: {
    acts: "alone",
    fixed: true,
    apply({ duel }, side, _slots, _amount, events) {
      duel.tideWay = 0 - duel.tideWay;
      if (duel.tides !== null) events?.push({ type: "reversed", seat: side.seat });
    },
  },
} satisfies Record<string, Deed>;

export type DeedName = keyof typeof DEEDS;
