import { type Message, message } from "../base/message.ts";
import type { Random } from "../base/random.ts";
import { boardOf } from "../duel/board.ts";
import type { DuelEvent } from "../duel/events.ts";
import { attackTargets } from "../duel/legal.ts";
import { kindOf, MAX_MOVES, type Move, MoveKind, NOWHERE, sourceOf, targetOf } from "../duel/move.ts";
import { play } from "../duel/play.ts";
import { blankLike, copyDuel, type Duel, HAND_LIMIT, hasSlot } from "../duel/state.ts";
import type { DuelView } from "../duel/view.ts";
import { cardOf, choices, NONE, raiserInHand } from "./classic/choices.ts";
import { threat } from "./classic/evaluate.ts";
import { lethalMove } from "./classic/lethal.ts";
import { OPPONENTS } from "./opponents.ts";
import { tideReason } from "./tides/reasons.ts";

export interface Hint {
  readonly move: Move;
  readonly why: Message;
}

/** What a spell or weapon is good for, by what it makes happen. The first entry that happens is the reason. */
const SPELL_REASONS: readonly (readonly [DuelEvent["type"], Message])[] = [
  ["stolen", message("why-stolen")],
  ["reborn", message("why-reborn")],
  ["died", message("why-spell-kills")],
  ["swept", message("why-swept")],
  ["roused", message("why-roused")],
  ["draw", message("why-draw")],
  ["water", message("why-water")],
  ["tide", message("why-water")],
  ["moved", message("why-lanes")],
  ["summoned", message("why-summoned")],
  ["stunned", message("why-stunned")],
  ["wounded", message("why-softens")],
  ["changed", message("why-changed")],
  ["mana", message("why-mana")],
  ["life", message("why-life")],
];

function spellReason(events: readonly DuelEvent[]): Message {
  const reason = SPELL_REASONS.find(([type]) => events.some((event) => event.type === type));
  return reason?.[1] ?? message("why-spare-mana");
}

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
function reasonFor(view: DuelView, world: Duel, move: Move): Message {
  if (view.hasTides) return tideReason(view, move, boardOf(world, view.seat)) ?? spellReason(view.preview(move));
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

/** What `hard` would do in this seat, and why. */
export function hint(view: DuelView, random: Random): Hint {
  const move = OPPONENTS.hard(view, random);
  const world = view.blankWorld();
  view.imagine(world, random);
  return { move, why: reasonFor(view, world, move) };
}
