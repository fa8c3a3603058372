// Why one line is better than another: the most telling difference between where the two lead.

import { type Message, message } from "../../base/message.ts";
import { type Duel, type Side, slotCount } from "../../duel/state.ts";
import type { Moves } from "./candidates.ts";
import type { Playouts } from "./playouts.ts";

interface Gain {
  /** More is better. */
  amount(mine: Side, theirs: Side, end: Duel): number;
  /** What a difference of 1 weighs against the others. */
  readonly weight: number;
  /** The least difference that is worth telling. */
  readonly least: number;
  tell(difference: number): Message;
}

const WORLDS = 24;

type Counted = "life" | "damage" | "friends" | "enemies" | "cards" | "mana" | "wounds" | "flotsam";

const counted = (what: Counted, weight: number, amount: Gain["amount"]): Gain => ({
  ...{ amount, weight, least: 0.6 },
  tell: (difference) => message(`review-gain-${what}`, { amount: Math.round(difference) }),
});

const likelier = (what: "alive" | "duel" | "spoils", weight: number, amount: Gain["amount"]): Gain => ({
  ...{ amount, weight, least: 0.1 },
  tell: () => message(`review-gain-${what}`),
});

const isAlive: Gain["amount"] = (_mine, theirs, { winner }) => Number(winner !== theirs.seat);

/** By this seat's next turn. */
const IN_A_DUEL: readonly Gain[] = [
  likelier("alive", 40, isAlive),
  counted("life", 0.4, (mine) => mine.life),
  counted("damage", 0.4, (_mine, theirs) => -theirs.life),
  counted("friends", 3, (mine) => slotCount(mine.occupied)),
  counted("enemies", 3, (_mine, theirs) => -slotCount(theirs.occupied)),
  counted("cards", 1.5, (mine) => mine.handSize),
  counted("mana", 0.5, (mine) => mine.mana),
];

/** By the end of the duel. */
const ON_A_RUN: readonly Gain[] = [
  likelier("duel", 40, isAlive),
  likelier("spoils", 8, (_mine, _theirs, { missed }) => -Number(missed)),
  counted("wounds", 1, (mine) => Math.max(0, mine.life - mine.lifeGained)),
  counted("flotsam", 6, (_mine, _theirs, { thrown }) => -slotCount(thrown)),
];

export function gainOf(playouts: Playouts, better: Moves, played: Moves, isSpent: () => boolean): Message {
  const { world, view, run } = playouts;
  const gains = (run ? ON_A_RUN : IN_A_DUEL).map((gain) => ({ gain, difference: 0 }));
  const add = (moves: Moves, sign: number): void => {
    playouts.chanceAfter(moves, 1);
    const [mine, theirs] = [world.sides[view.seat], world.sides[1 - view.seat]!];
    for (const one of gains) one.difference += sign * one.gain.amount(mine, theirs, world);
  };
  let worlds = 0;
  for (; worlds === 0 || (worlds < WORLDS && !isSpent()); worlds++) {
    playouts.deal();
    add(better, 1);
    add(played, -1);
  }
  const [most] = gains
    .map(({ gain, difference }) => ({ gain, difference: difference / worlds }))
    .filter(({ gain, difference }) => difference >= gain.least)
    .sort((a, b) => b.gain.weight * b.difference - a.gain.weight * a.difference);
  return most ? most.gain.tell(most.difference) : message("review-gain-later");
}
