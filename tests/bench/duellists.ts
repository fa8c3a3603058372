// Weaker ways to play a fight, to measure what thinking is worth.

import { OPPONENTS } from "../../src/ai/opponents.ts";
import { imagined } from "../../src/ai/scratch.ts";
import { boardFight } from "../../src/duel/fight/threats.ts";
import { FINISH, setMove } from "../../src/duel/move.ts";
import { firstSlot, freeSlots, hasSlot, SLOTS, surfSlots } from "../../src/duel/state.ts";
import { DuelView } from "../../src/duel/view.ts";

/** Every order of a wave at `NOWHERE`. */
const NO_LANES = -1;

/** `normal`, but it sees nothing of the wave that the foe has committed to. */
export function blind(view, random) {
  const world = view.blankWorld();
  view.imagine(world, random);
  world.lanes = NO_LANES;
  return OPPONENTS.normal(new DuelView(world, view.seat), random);
}

/** Sets its dearest creature against the hardest hitter, standing or coming, or else in the surf. */
export function ruleOfThumb(view, random) {
  const world = imagined(view, random);
  const { active, waiting, cards } = world;
  const [dearest] = [...active.hand.subarray(0, active.handSize)]
    .map((id, position) => ({ card: cards[id], position }))
    .filter(({ card }) => card.isCreature && card.cost <= active.mana && freeSlots(active, card) !== 0)
    .sort((a, b) => b.card.cost - a.card.cost);
  if (!dearest || view.refusal(setMove(dearest.position, firstSlot(freeSlots(active, dearest.card))))) return FINISH;
  const free = freeSlots(active, dearest.card);
  const { threats } = boardFight(world);
  const blowIn = (slot) =>
    hasSlot(waiting.occupied, slot)
      ? waiting.slotDamage[slot]
      : (threats.find(({ lane, card }) => lane === slot && card.kind === "creature")?.card.damage ?? 0);
  const [hardest] = [...Array(SLOTS).keys()]
    .filter((slot) => hasSlot(free, slot) && blowIn(slot) > 0)
    .sort((a, b) => blowIn(b) - blowIn(a));
  return setMove(dearest.position, hardest ?? firstSlot(free & surfSlots(world) || free));
}
