// Other ways for a fight to end. Taking the foe's life always wins, so no deck is without an answer.

import { settle } from "../abilities/chain.ts";
import type { CardSpec } from "../card.ts";
import { place } from "../creatures.ts";
import type { Sink } from "../events.ts";
import { NOWHERE } from "../move.ts";
import { exchange } from "../movement.ts";
import { lose } from "../players.ts";
import { type CardId, type Duel, firstSlot, freeSlots, type Side } from "../state.ts";
import { laneFor } from "./aims.ts";
import type { Fight } from "./script.ts";

export type Goal =
  /** The foe gives up after so many rounds. */
  | { readonly kind: "outlast"; readonly rounds: number }
  /**
   * The spoils are lost with a friend to `protect`. The foe gives up when its creature to `sink` or to `stop` is gone.
   * One to `stop` runs a slot inland each turn, and from the first it escapes with the spoils.
   */
  | { readonly kind: "protect" | "sink" | "stop"; readonly card: CardSpec; readonly slot: number };

export const GOAL_KINDS = ["outlast", "protect", "sink", "stop"] as const satisfies Goal["kind"][];

/** Whose creature a goal is about. */
export const markedSide = (duel: Duel, { kind }: Goal): Side => duel.sides[kind === "protect" ? 0 : 1];

export function slotOfMarked(side: Side, marked: CardId): number {
  for (let rest = side.occupied; rest !== 0; rest &= rest - 1) {
    if (side.slotCard[firstSlot(rest)] === marked) return firstSlot(rest);
  }
  return NOWHERE;
}

export function placeMarked(duel: Duel, { goal, marked }: Fight): void {
  if (goal === null || goal.kind === "outlast") return;
  const side = markedSide(duel, goal);
  const card = duel.cards[marked]!;
  // Nothing could strike it in quicksand, and a whirlpool would settle the goal by itself.
  const slots = freeSlots(side, card) & ~(duel.terrain.quicksand | duel.terrain.whirlpool);
  const wanted = card.sea ? goal.slot - 1 : Math.min(goal.slot, side.dry) - 1;
  place(duel, side, slots === 0 ? wanted : laneFor(duel, 1 << wanted, slots), marked);
  side.asleep = 0;
}

function end(duel: Duel, goal: Goal, met: boolean, events: Sink): void {
  duel.missed = !met;
  events?.push({ type: "goal", seat: 0, goal: goal.kind, met });
  if (goal.kind !== "protect") lose(duel, duel.sides[1], events);
}

/** After each move, and whatever else may have taken the marked creature. */
export function checkGoal(duel: Duel, { goal, marked }: Fight, events: Sink): void {
  if (goal === null || goal.kind === "outlast" || duel.missed) return;
  if (duel.winner !== null && goal.kind !== "protect") return;
  if (slotOfMarked(markedSide(duel, goal), marked) === NOWHERE) end(duel, goal, goal.kind !== "protect", events);
}

/** After the foe's strikes, and before the tide. */
export function advanceGoal(duel: Duel, { goal, marked }: Fight, events: Sink): void {
  if (goal === null || duel.winner !== null) return;
  if (goal.kind === "outlast" && duel.round + 1 >= goal.rounds) end(duel, goal, true, events);
  if (goal.kind !== "stop") return;
  const slot = slotOfMarked(duel.sides[1], marked);
  if (slot === 0) end(duel, goal, false, events);
  else if (slot !== NOWHERE) exchange(duel, duel.sides[1], slot, slot - 1, events);
  settle(duel, events);
}
