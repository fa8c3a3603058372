// Why a move is good under the tides, found by comparing what ending the turn brings with it and without.

import { type Message, message } from "../../base/message.ts";
import type { Board } from "../../duel/board.ts";
import type { DuelEvent } from "../../duel/events.ts";
import { FINISH, kindOf, type Move, MoveKind, slotOf } from "../../duel/move.ts";
import { previewTurn, type TurnPreview } from "../../duel/preview.ts";
import type { DuelView } from "../../duel/view.ts";

const lastBoard = ({ mine, theirs }: TurnPreview): Board => (theirs ?? mine).board;
const eventsOf = ({ mine, theirs }: TurnPreview): DuelEvent[] => [...mine.events, ...(theirs?.events ?? [])];

function placeReason({ mine, theirs, tide }: Board, slot: number): Message {
  const next = tide!.forecast[0]!;
  if (tide!.surfDamage > 0 && (slot === next || slot === next - 1)) return message("why-surf");
  if (theirs.slots[slot]) return message("why-opposite");
  return slot >= mine.dry ? message("why-at-sea") : message("why-open-lane");
}

/** Null if nothing stands out about a spell. */
export function tideReason(view: DuelView, move: Move, now: Board): Message | null {
  const before = previewTurn(view);
  if (before.mine.board.winner === view.seat) return message("why-strikes-win");
  if (move === FINISH) return message("why-save-rest");
  const after = previewTurn(view, move);
  const happening = [...view.preview(move), ...eventsOf(after)];
  const more = (type: DuelEvent["type"], own: boolean): number => {
    const count = (events: DuelEvent[]): number =>
      events.filter((one) => one.type === type && (one.seat === view.seat) === own).length;
    return count(happening) - count(eventsOf(before));
  };
  const saved = lastBoard(after).mine.life - lastBoard(before).mine.life;
  if (after.mine.board.winner === view.seat) return message("why-lethal");
  if (lastBoard(before).winner !== null && lastBoard(after).winner === null) return message("why-survive-strikes");
  if (more("drowned", false) > 0) return message("why-drowns");
  if (more("died", false) > 0) return message("why-kills");
  if (saved > 0) return message("why-saves-life", { damage: saved });
  if (more("drowned", true) + more("died", true) < 0) return message("why-saves-creature");
  return kindOf(move) === MoveKind.Set ? placeReason(now, slotOf(move)) : null;
}
