import { followTheft } from "./abilities/chain.ts";
import { alter, cardAt, kill, lift, place, revive, sweep, wake, wound } from "./creatures.ts";
import type { Sink } from "./events.ts";
import { changeMana, draw, healPlayer, hurtPlayer } from "./players.ts";
import { type Duel, firstSlot, floodDepth, hasSlot, LEAST_DRY, type Side, SLOTS } from "./state.ts";
import { setWater } from "./water.ts";

/** What the player names when using an effect: nothing, a creature, an enemy creature and an own slot to take it to,
 * or a creature and another slot of its row. */
export type Aim = "nothing" | "enemy" | "friend" | "enemy-to-slot" | "enemy-in-row" | "friend-in-row";

export const aimsAtFriend = (aim: Aim): boolean => aim === "friend" || aim === "friend-in-row";
export const aimsInRow = (aim: Aim): boolean => aim === "enemy-in-row" || aim === "friend-in-row";

export interface Effect {
  readonly aim: Aim;
  /** Set if it does the same whatever its amount. */
  readonly ignoresAmount?: true;
  /** Acts for `duel.active`. */
  apply(duel: Duel, amount: number, events: Sink, target: number, slot: number): void;
}

function alterFriends(duel: Duel, damage: number, life: number, events: Sink): void {
  for (let rest = duel.active.occupied; rest !== 0; rest &= rest - 1) {
    alter(duel, duel.active, firstSlot(rest), damage, life, events);
  }
}

function setDry(duel: Duel, side: Side, dry: number, events: Sink): void {
  if (dry === side.dry) return;
  side.dry = dry;
  events?.push({ type: "water", seat: side.seat, dry });
  for (let slot = dry; slot < SLOTS; slot++) {
    if (hasSlot(side.occupied, slot) && !cardAt(duel, side, slot).sea) kill(duel, side, slot, events);
  }
}

/** Everything a spell, a weapon or an arriving creature can do. Records name them, so a shipped entry never changes. */
export const EFFECTS = {
  mend: {
    aim: "nothing",
    apply: (duel, amount, events) => alterFriends(duel, 0, amount, events),
  },
  draw: {
    aim: "nothing",
    apply(duel, amount, events) {
      for (let i = 0; i < amount && duel.winner === null; i++) draw(duel, duel.active, events);
    },
  },
  rebirth: {
    aim: "nothing",
    ignoresAmount: true,
    apply: (duel, _amount, events) => revive(duel, duel.active, events),
  },
  siphon: {
    aim: "nothing",
    apply(duel, amount, events) {
      healPlayer(duel.active, amount, events);
      hurtPlayer(duel, duel.waiting, amount, events);
    },
  },
  steal: {
    aim: "enemy-to-slot",
    ignoresAmount: true,
    apply(duel, _amount, events, target, slot) {
      const { active, waiting } = duel;
      place(duel, active, slot, waiting.slotCard[target]!);
      active.slotLife[slot] = waiting.slotLife[target]!;
      active.slotDamage[slot] = waiting.slotDamage[target]!;
      active.asleep = (active.asleep & ~(1 << slot)) | (((waiting.asleep >> target) & 1) << slot);
      active.spent |= ((waiting.spent >> target) & 1) << slot;
      lift(waiting, target);
      followTheft(duel, target, slot);
      events?.push({ type: "stolen", seat: active.seat, slot, card: cardAt(duel, active, slot).spec });
    },
  },
  bolt: {
    aim: "enemy",
    apply(duel, amount, events, target) {
      wound(duel, duel.waiting, target, amount, events);
    },
  },
  blast: {
    aim: "nothing",
    apply: (duel, amount, events) => hurtPlayer(duel, duel.waiting, amount, events),
  },
  storm: {
    aim: "nothing",
    apply(duel, amount, events) {
      for (let rest = duel.waiting.occupied; rest !== 0; rest &= rest - 1) {
        wound(duel, duel.waiting, firstSlot(rest), amount, events);
      }
    },
  },
  breaker: {
    aim: "nothing",
    apply: (duel, amount, events) => hurtPlayer(duel, duel.waiting, amount + floodDepth(duel.waiting), events),
  },
  rally: {
    aim: "nothing",
    apply: (duel, amount, events) => alterFriends(duel, amount, 0, events),
  },
  empower: {
    aim: "friend",
    apply: (duel, amount, events, target) => alter(duel, duel.active, target, amount, amount, events),
  },
  weaken: {
    aim: "enemy",
    apply: (duel, amount, events, target) => alter(duel, duel.waiting, target, -amount, 0, events),
  },
  rouse: {
    aim: "friend",
    ignoresAmount: true,
    apply(duel, _amount, events, target) {
      duel.active.spent &= ~(1 << target);
      wake(duel, duel.active, target, events);
    },
  },
  sweep: {
    aim: "enemy",
    ignoresAmount: true,
    apply: (duel, _amount, events, target) => sweep(duel, duel.waiting, target, events),
  },
  mana: {
    aim: "nothing",
    apply: (duel, amount, events) => changeMana(duel.active, amount, events),
  },
  flood: {
    aim: "nothing",
    apply(duel, amount, events) {
      if (duel.extension !== null) setWater(duel, duel.water - amount, events);
      else {
        if (Math.min(duel.active.dry, duel.waiting.dry) - amount < LEAST_DRY) {
          events?.push({ type: "capped", seat: duel.active.seat, limit: "water" });
        }
        setDry(duel, duel.active, Math.max(LEAST_DRY, duel.active.dry - amount), events);
        setDry(duel, duel.waiting, Math.max(LEAST_DRY, duel.waiting.dry - amount), events);
      }
    },
  },
  ebb: {
    aim: "nothing",
    apply(duel, amount, events) {
      if (duel.extension !== null) setWater(duel, duel.water + amount, events);
      else setDry(duel, duel.active, Math.min(SLOTS, duel.active.dry + amount), events);
    },
  },
} satisfies Record<string, Effect>;

export type EffectName = keyof typeof EFFECTS;
