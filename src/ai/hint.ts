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

/** What `hard` would do in this seat, and why. */
export function hint(view: DuelView, random: Random): Hint {
  const move = OPPONENTS.hard(view, random);
  const world = view.blankWorld();
  view.imagine(world, random);
  if (!view.hasTides) return { move, why: classicReason(view, world, move) };
  return { move, why: tideReason(view, move, boardOf(world, view.seat)) ?? spellReason(view.preview(move)) };
}
