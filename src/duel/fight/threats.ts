// A fight as the player is shown it.

import type { CardSpec } from "../card.ts";
import { hasStep } from "../legal.ts";
import { NOWHERE } from "../move.ts";
import { type Duel, freeSlots, hasSlot, NO_WAVE } from "../state.ts";
import { type Goal, markedSide, slotOfMarked } from "./goals.ts";
import type { Order, Script } from "./script.ts";
import type { Terrain } from "./terrain.ts";
import { committedLane, waveAfter } from "./waves.ts";

/** One order that the foe has committed to: a creature that will arrive in `lane`, or a spell aimed at it. */
export interface Threat extends Order {
  readonly lane: number;
  /** What would become of it if the foe's turn began now. */
  readonly fate: "comes" | "barred" | "drowns";
}

export interface BoardFight {
  readonly script: Script;
  /** The place of the committed wave among the script's waves and, after them, those of its rage. */
  readonly wave: number;
  /** Half of the foe's life, at which it rages if its script has a rage. */
  readonly rageAt: number;
  /** In the order in which they will act. None during the foe's turn, when they have acted. */
  readonly threats: readonly Threat[];
  /** The cards of the wave after that, which has no lanes yet. */
  readonly following: readonly CardSpec[];
  readonly terrain: Terrain | null;
  readonly goal: Goal | null;
  /** The slot of the creature that the goal is about, while it stands. */
  readonly marked: number | null;
  readonly missed: boolean;
  /** The mana that a step costs, or null if the player has none left this turn. */
  readonly stepCost: number | null;
  /** The player's flotsam, with null for what has been thrown. A piece without abilities is for the island. */
  readonly flotsam: readonly (CardSpec | null)[];
}

function threatsOf(duel: Duel): Threat[] {
  if (duel.wave === NO_WAVE || duel.active.seat !== 0 || duel.winner !== null) return [];
  const foe = duel.sides[1];
  return duel.fight!.waves[duel.wave]!.flatMap((order, i): Threat[] => {
    const [card, lane] = [duel.cards[order.card]!, committedLane(duel, i)];
    if (lane === NOWHERE) return [];
    const comes = !card.isCreature || hasSlot(freeSlots(foe, card), lane);
    const fate = comes ? "comes" : hasSlot(foe.occupied, lane) ? "barred" : "drowns";
    return [{ card: card.spec, at: order.at, lane, fate }];
  });
}

export function boardFight(duel: Duel): BoardFight {
  const fight = duel.fight!;
  const { setup } = duel.extension!;
  const { script, terrain, goal } = setup.fight!;
  const marked = goal ? slotOfMarked(markedSide(duel, goal), fight.marked) : NOWHERE;
  return {
    script,
    wave: duel.wave,
    rageAt: setup.fullLife[1] >> 1,
    threats: threatsOf(duel),
    following: fight.waves[waveAfter(duel, fight)]!.map(({ card }) => duel.cards[card]!.spec),
    terrain,
    goal,
    marked: marked === NOWHERE ? null : marked,
    missed: duel.missed,
    stepCost: hasStep(duel) && !duel.stepped ? duel.rules.stepCost : null,
    flotsam: fight.flotsam.map((id, i) => (hasSlot(duel.thrown, i) ? null : duel.cards[id]!.spec)),
  };
}
