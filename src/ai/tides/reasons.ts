// Why a move is good under the tides, found by comparing what ending the turn brings with it and without.

import type { Board } from "../../duel/board.ts";
import type { DuelEvent } from "../../duel/events.ts";
import { FINISH, kindOf, type Move, MoveKind, slotOf } from "../../duel/move.ts";
import { previewTurn, type TurnPreview } from "../../duel/preview.ts";
import type { DuelView } from "../../duel/view.ts";

const lastBoard = ({ mine, theirs }: TurnPreview): Board => (theirs ?? mine).board;
const eventsOf = ({ mine, theirs }: TurnPreview): DuelEvent[] => [...mine.events, ...(theirs?.events ?? [])];

function placeReason({ mine, theirs, tide }: Board, slot: number): string {
  const next = tide!.forecast[0]!;
  if (tide!.surfDamage > 0 && (slot === next || slot === next - 1)) return "it wakes in the surf";
  if (theirs.slots[slot]) return "it takes on the creature opposite";
  return slot >= mine.dry ? "only a sea creature can block it there" : "that lane is open";
}

/** A few words in lower case, or null if nothing stands out about a spell. */
export function tideReason(view: DuelView, move: Move, now: Board): string | null {
  const before = previewTurn(view);
  if (before.mine.board.winner === view.seat) return "your strikes win the duel";
  if (move === FINISH) return "the rest is better saved";
  const after = previewTurn(view, move);
  const happening = [...view.preview(move), ...eventsOf(after)];
  const more = (type: DuelEvent["type"], own: boolean): number => {
    const count = (events: DuelEvent[]): number =>
      events.filter((one) => one.type === type && (one.seat === view.seat) === own).length;
    return count(happening) - count(eventsOf(before));
  };
  const saved = lastBoard(after).mine.life - lastBoard(before).mine.life;
  if (after.mine.board.winner === view.seat) return "you can win this turn";
  if (lastBoard(before).winner !== null && lastBoard(after).winner === null)
    return "keeps you alive through their strikes";
  if (more("drowned", false) > 0) return "the water takes one of theirs";
  if (more("died", false) > 0) return "kills before it strikes again";
  if (saved > 0) return `keeps ${saved} damage off you`;
  if (more("drowned", true) + more("died", true) < 0) return "saves a creature of yours";
  return kindOf(move) === MoveKind.Set ? placeReason(now, slotOf(move)) : null;
}
