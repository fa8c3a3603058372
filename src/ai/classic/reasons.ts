import { type Message, message } from "../../base/message.ts";
import type { DuelEvent } from "../../duel/events.ts";
import { attackTargets } from "../../duel/legal.ts";
import { kindOf, MAX_MOVES, type Move, MoveKind, NOWHERE, sourceOf, targetOf } from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import { blankLike, copyDuel, type Duel, HAND_LIMIT, hasSlot } from "../../duel/state.ts";
import type { DuelView } from "../../duel/view.ts";
import { spellReason } from "../spell-reasons.ts";
import { cardOf, choices, NONE, raiserInHand } from "./choices.ts";
import { threat } from "./evaluate.ts";
import { lethalMove } from "./lethal.ts";

function isDoomed(duel: Duel): boolean {
  return threat(duel, duel.waiting, duel.active) >= duel.active.life;
}

function whyAttack(before: Duel, move: Move, after: Duel): Message {
  const target = targetOf(move);
  if (target === NOWHERE) {
    if (after.waiting.mana < before.waiting.mana) return message("why-drains");
    const hasChoice = attackTargets(before, sourceOf(move)) !== 1 << NOWHERE;
    return hasChoice ? message("why-better-target") : message("why-open-way");
  }
  const kills = !hasSlot(after.waiting.occupied, target);
  if (hasSlot(before.waiting.shields, target))
    return kills ? message("why-breaks-shield") : message("why-shields-first");
  return kills ? message("why-attack-kills") : message("why-wears-down");
}

function whySet(before: Duel, move: Move): Message {
  const card = cardOf(before, move);
  if (card.speedy) return message("why-speedy");
  return card.shield ? message("why-shield") : message("why-safe");
}

function whySacrifice(before: Duel, move: Move): Message {
  if (cardOf(before, move).isCreature && raiserInHand(before) !== NONE) return message("why-raise");
  return before.active.handSize === HAND_LIMIT ? message("why-room") : message("why-sacrifice");
}

function whyFinish(before: Duel): Message {
  const moves = new Int32Array(MAX_MOVES);
  const left = moves.subarray(0, choices(before, HAND_LIMIT, moves));
  return left.some((move) => kindOf(move) !== MoveKind.Sacrifice)
    ? message("why-save-rest")
    : message("why-nothing-left");
}

/** Why `move` is good in `world`, a world imagined from `view`. */
export function classicReason(view: DuelView, world: Duel, move: Move): Message {
  if (lethalMove(view, world) !== null) return message("why-lethal");
  const kind = kindOf(move);
  if (kind === MoveKind.Finish) return whyFinish(world);
  const after = blankLike(world);
  const events: DuelEvent[] = [];
  copyDuel(world, after);
  play(after, move, events);
  if (isDoomed(world) && !isDoomed(after)) return message("why-survive-attack");
  if (kind === MoveKind.Attack) return whyAttack(world, move, after);
  if (kind === MoveKind.Set) return whySet(world, move);
  if (kind === MoveKind.Sacrifice) return whySacrifice(world, move);
  return spellReason(events);
}
