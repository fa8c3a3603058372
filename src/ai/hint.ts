import type { Message } from "../base/message.ts";
import type { Random } from "../base/random.ts";
import { boardOf } from "../duel/board.ts";
import type { Move } from "../duel/move.ts";
import type { DuelView } from "../duel/view.ts";
import { classicReason } from "./classic/reasons.ts";
import { OPPONENTS } from "./opponents.ts";
import { spellReason } from "./spell-reasons.ts";
import { tideReason } from "./tides/reasons.ts";

export interface Hint {
  readonly move: Move;
  readonly why: Message;
}

/** What there is to be said for a legal move. */
export function reasonFor(view: DuelView, move: Move, random: Random): Message {
  const world = view.blankWorld();
  view.imagine(world, random);
  if (!view.hasTides) return classicReason(view, world, move);
  return tideReason(view, move, boardOf(world, view.seat)) ?? spellReason(view.preview(move));
}

/** What `hard` would do in this seat, and why. */
export function hint(view: DuelView, random: Random): Hint {
  const move = OPPONENTS.hard(view, random);
  return { move, why: reasonFor(view, move, random) };
}
