import { type Message, message } from "../base/message.ts";
import type { Card } from "./card.ts";
import { cardAt } from "./creatures.ts";
import { aimsAtFriend, aimsInRow } from "./effects.ts";
import { attackTargets, flotsamAt, hasStep, isOutOfMoves, settableSlots } from "./legal.ts";
import { kindOf, type Move, MoveKind, NOWHERE, slotOf, sourceOf, targetOf } from "./move.ts";
import { besideSlots, type Duel, freeSlots, hasSlot, NO_CARD } from "./state.ts";

/** Why a move cannot be made. */
export type Refusal =
  | "over"
  | "not-your-turn"
  | "no-card"
  | "not-a-creature"
  | "not-a-spell"
  | "slot-taken"
  | "flooded"
  | "no-attacker"
  | "attacker-asleep"
  | "attacker-spent"
  | "no-target"
  | "target-asleep"
  | "needs-target"
  | "needs-slot"
  | "not-aimed"
  | "no-weapon"
  | "weapon-used"
  | "same-slot"
  | "lanes"
  | "no-sacrifice"
  | "out-of-moves"
  | "no-step"
  | "step-used"
  | "step-too-far"
  | "no-flotsam"
  | "not-thrown"
  | "shields"
  | "mana";

export const refusalText = (code: Refusal): Message => message(`move-refused-${code}`);

function slotRefusal(duel: Duel, card: Card, slot: number): Refusal | null {
  if (hasSlot(duel.active.occupied, slot)) return "slot-taken";
  return hasSlot(freeSlots(duel.active, card), slot) ? null : "flooded";
}

function manaRefusal(duel: Duel, card: Card): Refusal | null {
  return card.cost > duel.active.mana ? "mana" : null;
}

function aimRefusal(duel: Duel, card: Card, target: number, slot: number): Refusal | null {
  if (card.aim === "nothing") return target === NOWHERE && slot === NOWHERE ? null : "not-aimed";
  if (target === NOWHERE) return "needs-target";
  const side = aimsAtFriend(card.aim) ? duel.active : duel.waiting;
  if (!hasSlot(side.occupied, target)) return "no-target";
  if (card.aim === "enemy" || card.aim === "friend") return slot === NOWHERE ? null : "not-aimed";
  if (slot === NOWHERE) return "needs-slot";
  if (aimsInRow(card.aim)) return slot === target ? "same-slot" : null;
  return slotRefusal(duel, cardAt(duel, side, target), slot);
}

/** Mana comes before the aim, because the classic protocol asks for Traitor's aim only once it is affordable. */
function spellRefusal(duel: Duel, card: Card, move: Move): Refusal | null {
  return manaRefusal(duel, card) ?? aimRefusal(duel, card, targetOf(move), slotOf(move));
}

function attackRefusal(duel: Duel, attacker: number, target: number): Refusal | null {
  const { active, waiting } = duel;
  if (!hasSlot(active.occupied, attacker)) return "no-attacker";
  if (hasSlot(active.asleep, attacker)) return "attacker-asleep";
  if (hasSlot(active.spent, attacker)) return "attacker-spent";
  if (target !== NOWHERE && !hasSlot(waiting.occupied, target)) return "no-target";
  if (hasSlot(waiting.asleep, target)) return "target-asleep";
  return hasSlot(attackTargets(duel, attacker), target) ? null : "shields";
}

function stepRefusal(duel: Duel, from: number, to: number): Refusal | null {
  if (!hasStep(duel)) return "no-step";
  if (duel.stepped) return "step-used";
  if (!hasSlot(duel.active.occupied, from)) return "no-attacker";
  if (!hasSlot(besideSlots(from), to)) return "step-too-far";
  return duel.rules.stepCost! > duel.active.mana ? "mana" : null;
}

function throwRefusal(duel: Duel, move: Move): Refusal | null {
  const piece = flotsamAt(duel, sourceOf(move));
  if (piece === null) return "no-flotsam";
  return piece.abilities.length === 0 ? "not-thrown" : spellRefusal(duel, piece, move);
}

/** Why `move` cannot be made, by the protocol's priority, or null. */
export function refusal(duel: Duel, move: Move): Refusal | null {
  if (duel.winner !== null) return "over";
  const { active, cards } = duel;
  const kind = kindOf(move);
  const source = sourceOf(move);
  if (kind === MoveKind.Finish || kind === MoveKind.Quit) return null;
  if (kind === MoveKind.Resign) return "not-your-turn";
  if (isOutOfMoves(duel)) return "out-of-moves";
  if (duel.tides !== null && kind === MoveKind.Attack) return "lanes";
  if (duel.tides !== null && kind === MoveKind.Sacrifice) return "no-sacrifice";
  if (kind === MoveKind.Attack) return attackRefusal(duel, source, targetOf(move));
  if (kind === MoveKind.Step) return stepRefusal(duel, targetOf(move), slotOf(move));
  if (kind === MoveKind.Throw) return throwRefusal(duel, move);
  if (kind === MoveKind.Use) {
    if (active.weapon === NO_CARD) return "no-weapon";
    return active.weaponUsed ? "weapon-used" : spellRefusal(duel, cards[active.weapon]!, move);
  }
  if (source >= active.handSize) return "no-card";
  const card = cards[active.hand[source]!]!;
  if (kind === MoveKind.Sacrifice) return null;
  if (kind === MoveKind.Cast) return card.isCreature ? "not-a-spell" : spellRefusal(duel, card, move);
  if (!card.isCreature) return "not-a-creature";
  return hasSlot(settableSlots(duel, card), slotOf(move))
    ? manaRefusal(duel, card)
    : slotRefusal(duel, card, slotOf(move));
}
