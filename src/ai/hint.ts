import type { Value } from "../base/message.ts";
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
  /** A few words in lower case, without a full stop. */
  readonly why: Value;
}

/** What a spell or weapon is good for, by what it makes happen. The first entry that happens is the reason. */
const SPELL_REASONS: readonly (readonly [DuelEvent["type"], string])[] = [
  ["stolen", "their loss is your gain"],
  ["reborn", "brings a creature back"],
  ["died", "kills without spending an attack"],
  ["swept", "they must draw and pay for it again"],
  ["roused", "gains an attack"],
  ["draw", "more cards give more to play"],
  ["water", "the water then favours you"],
  ["tide", "the water then favours you"],
  ["moved", "the lanes then favour you"],
  ["summoned", "fills your lanes"],
  ["stunned", "costs them a strike"],
  ["wounded", "softens their creatures"],
  ["changed", "tips the fights to come"],
  ["mana", "gives you more to spend"],
  ["life", "gains on them in life"],
];

function spellReason(events: readonly DuelEvent[]): string {
  const reason = SPELL_REASONS.find(([type]) => events.some((event) => event.type === type));
  return reason?.[1] ?? "there is mana to spare";
}

function isDoomed(duel: Duel): boolean {
  return threat(duel, duel.waiting, duel.active) >= duel.active.life;
}

function whyAttack(before: Duel, move: Move, after: Duel): string {
  const target = targetOf(move);
  if (target === NOWHERE) {
    if (after.waiting.mana < before.waiting.mana) return "empties their mana";
    const hasChoice = attackTargets(before, sourceOf(move)) !== 1 << NOWHERE;
    return hasChoice ? "their life is the better target" : "nothing stands in the way";
  }
  const kills = !hasSlot(after.waiting.occupied, target);
  if (hasSlot(before.waiting.shields, target)) return kills ? "breaks a shield" : "shields must fall first";
  return kills ? "kills it before it strikes again" : "wears it down for another blow";
}

function whySet(before: Duel, move: Move): string {
  const card = cardOf(before, move);
  if (card.speedy) return "it can attack at once";
  return card.shield ? "a shield takes the blows for you" : "it is safe until it has attacked";
}

function whySacrifice(before: Duel, move: Move): string {
  if (cardOf(before, move).isCreature && raiserInHand(before) !== NONE) return "a spell can then raise it";
  return before.active.handSize === HAND_LIMIT
    ? "makes room for your next draw"
    : "a life is worth more than this card";
}

function whyFinish(before: Duel): string {
  const moves = new Int32Array(MAX_MOVES);
  const left = moves.subarray(0, choices(before, HAND_LIMIT, moves));
  return left.some((move) => kindOf(move) !== MoveKind.Sacrifice)
    ? "the rest is better saved"
    : "nothing is left to do";
}

/** Why `move` is good in `world`, a world imagined from `view`. */
function reasonFor(view: DuelView, world: Duel, move: Move): string {
  if (view.hasTides) return tideReason(view, move, boardOf(world, view.seat)) ?? spellReason(view.preview(move));
  if (lethalMove(view, world) !== null) return "you can win this turn";
  const kind = kindOf(move);
  if (kind === MoveKind.Finish) return whyFinish(world);
  const after = blankLike(world);
  const events: DuelEvent[] = [];
  copyDuel(world, after);
  play(after, move, events);
  if (isDoomed(world) && !isDoomed(after)) return "keeps you alive through their attack";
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
