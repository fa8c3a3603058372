import { count } from "../../base/text.ts";
import { alter, drown, revive, summon, sweep, wake, wound } from "../creatures.ts";
import type { Sink } from "../events.ts";
import { lash } from "../lanes.ts";
import { NOWHERE } from "../move.ts";
import { exchange, shove } from "../movement.ts";
import { changeMana, draw, healPlayer, hurtPlayer } from "../players.ts";
import { ALL_SLOTS, Counter, DAZED, firstSlot, hasSlot, type Side, STUNNED } from "../state.ts";
import { moveTide, setWater } from "../water.ts";
import { opposing, type Scope, type Voice } from "./ability.ts";
import { PLAYER } from "./targets.ts";

/** The parts of an action's sentence. */
export interface Phrase {
  readonly amount: number;
  readonly whom: string;
  /** The tokens to be summoned, with their number. */
  readonly tokens: string;
  /** Whether it holds for as long as the ability is there. */
  readonly lasts: boolean;
  readonly voice: Voice;
}

export interface Deed {
  /** At most nine columns, for the face of a card. */
  tag(amount: number): string;
  text(phrase: Phrase): string;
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

const far = ({ amount }: Phrase): string => (amount === 1 ? "" : ` by ${count(amount, "slot")}`);
const gift = ({ whom, lasts }: Phrase, what: string): string => `${lasts ? `${whom} has` : `give ${whom}`} ${what}`;

/** Everything an ability can do, always for its owner. Records name these, so a shipped entry never changes. */
export const DEEDS = {
  damage: {
    tag: (amount) => `Deal ${amount}`,
    text: ({ amount, whom }) => `deal ${amount} damage to ${whom}`,
    acts: "on-anyone",
    apply: each(
      ({ duel }, side, slot, amount, events) => wound(duel, side, slot, amount, events),
      ({ duel }, side, _slot, amount, events) => hurtPlayer(duel, side, amount, events),
    ),
  },
  heal: {
    tag: (amount) => `+${amount}♥`,
    text: (phrase) => gift(phrase, `+${phrase.amount} life`),
    acts: "on-anyone",
    apply: each(changing(0, 1), (_scope, side, _slot, amount, events) => healPlayer(side, amount, events)),
  },
  might: {
    tag: (amount) => `+${amount}▲`,
    text: (phrase) => gift(phrase, `+${phrase.amount} damage`),
    acts: "on-creatures",
    apply: each(changing(1, 0)),
    aura: ["damage", 1],
  },
  weaken: {
    tag: (amount) => `-${amount}▲`,
    text: (phrase) => gift(phrase, `-${phrase.amount} damage`),
    acts: "on-creatures",
    apply: each(changing(-1, 0)),
    aura: ["damage", -1],
  },
  grow: {
    tag: (amount) => `+${amount}/+${amount}`,
    text: (phrase) => gift(phrase, `+${phrase.amount}/+${phrase.amount}`),
    acts: "on-creatures",
    apply: each(changing(1, 1)),
  },
  armour: {
    tag: (amount) => `Armour ${amount}`,
    text: (phrase) => gift(phrase, `${phrase.amount} armour`),
    acts: "on-creatures",
    aura: ["armour", 1],
  },
  stilts: {
    tag: () => "Stilts",
    text: ({ voice }) => `${voice.your} land creatures may stand in the first flooded slot`,
    acts: "alone",
    fixed: true,
    aura: ["footing", 1],
  },
  push: {
    tag: (amount) => (amount === 1 ? "Push" : `Push ${amount}`),
    text: (phrase) => `push ${phrase.whom} seaward${far(phrase)}`,
    acts: "on-creatures",
    apply: ({ duel }, side, slots, amount, events) => shove(duel, side, slots, amount, events),
  },
  pull: {
    tag: (amount) => (amount === 1 ? "Pull" : `Pull ${amount}`),
    text: (phrase) => `pull ${phrase.whom} inland${far(phrase)}`,
    acts: "on-creatures",
    apply: ({ duel }, side, slots, amount, events) => shove(duel, side, slots, -amount, events),
  },
  swap: {
    tag: () => "Swap",
    text: ({ whom }) => `swap ${whom} into any slot of its row`,
    acts: "on-creatures",
    fixed: true,
    apply: each(({ duel, place }, side, slot, _amount, events) => exchange(duel, side, slot, place, events)),
  },
  sink: {
    tag: () => "Sink",
    text: ({ whom }) => `drown ${whom}`,
    acts: "on-creatures",
    fixed: true,
    apply: each(({ duel }, side, slot, _amount, events) => drown(duel, side, slot, events)),
  },
  stun: {
    tag: () => "Stun",
    text: ({ whom }) => `stun ${whom}`,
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
    tag: () => "Wake",
    text: ({ whom }) => `wake ${whom}`,
    acts: "on-creatures",
    fixed: true,
    apply: each(({ duel }, side, slot, _amount, events) => {
      if (hasSlot(side.asleep, slot)) wake(duel, side, slot, events);
    }),
  },
  lash: {
    tag: () => "Lash",
    text: ({ whom }) => `${whom} lashes out`,
    acts: "on-creatures",
    fixed: true,
    apply: each(({ duel }, side, slot, _amount, events) => lash(duel, side, slot, events)),
  },
  sweep: {
    tag: () => "Sweep",
    text: ({ whom }) => `put ${whom} back on its pile`,
    acts: "on-creatures",
    fixed: true,
    apply: each(({ duel }, side, slot, _amount, events) => sweep(duel, side, slot, events)),
  },
  summon: {
    tag: (amount) => (amount === 1 ? "Summon" : `Summon ${amount}`),
    text: ({ tokens, whom }) => `summon ${tokens}${whom}`,
    acts: "on-slots",
    apply({ duel, ability }, side, slots, amount, events) {
      for (let i = 0; i < amount && summon(duel, side, slots & ALL_SLOTS, ability.token, events); i++);
    },
  },
  revive: {
    tag: () => "Revive",
    text: ({ voice }) => `revive the top of ${voice.your} graveyard`,
    acts: "alone",
    fixed: true,
    apply: ({ duel }, side, _slots, _amount, events) => revive(duel, side, events),
  },
  draw: {
    tag: (amount) => `Draw ${amount}`,
    text: ({ amount, voice }) => `${voice.doing("draw")} ${count(amount, "card")}`,
    acts: "alone",
    apply({ duel }, side, _slots, amount, events) {
      for (let i = 0; i < amount && duel.winner === null; i++) draw(duel, side, events);
    },
  },
  mana: {
    tag: (amount) => `Mana +${amount}`,
    text: ({ amount, voice }) => `${voice.doing("gain")} ${amount} mana`,
    acts: "alone",
    apply: (_scope, side, _slots, amount, events) => changeMana(side, amount, events),
  },
  tax: {
    tag: (amount) => `Tax ${amount}`,
    text: ({ amount, voice }) => `${voice.their} next turn brings ${amount} less mana`,
    acts: "alone",
    apply({ duel }, side, _slots, amount, events) {
      const { seat, counters } = opposing(duel, side);
      counters[Counter.Tax] = Math.min(MOST_TAX, counters[Counter.Tax]! + amount);
      events?.push({ type: "taxed", seat, amount: counters[Counter.Tax]! });
    },
  },
  flood: {
    tag: (amount) => `Flood ${amount}`,
    text: ({ amount }) => `raise the water by ${amount}`,
    acts: "alone",
    apply: ({ duel }, _side, _slots, amount, events) => setWater(duel, duel.water - amount, events),
  },
  ebb: {
    tag: (amount) => `Ebb ${amount}`,
    text: ({ amount }) => `lower the water by ${amount}`,
    acts: "alone",
    apply: ({ duel }, _side, _slots, amount, events) => setWater(duel, duel.water + amount, events),
  },
  surge: {
    tag: () => "Surge",
    text: () => "move the tide on by a round",
    acts: "alone",
    fixed: true,
    apply: ({ duel }, _side, _slots, _amount, events) => moveTide(duel, events),
  },
  reverse: {
    tag: () => "Reverse",
    text: () => "reverse the forecast",
    acts: "alone",
    fixed: true,
    apply({ duel }, side, _slots, _amount, events) {
      duel.tideWay = 0 - duel.tideWay;
      if (duel.tides !== null) events?.push({ type: "reversed", seat: side.seat });
    },
  },
} satisfies Record<string, Deed>;

export type DeedName = keyof typeof DEEDS;
