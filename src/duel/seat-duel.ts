import { type Board, boardOf } from "./board.ts";
import type { CardSpec } from "./card.ts";
import type { DuelEvent } from "./events.ts";
import { type MaskedDuel, maskDuel, standIn } from "./masked.ts";
import { MAX_MOVES, type Move } from "./move.ts";
import { previewTurn, type TurnPreview } from "./preview.ts";
import type { Refusal } from "./refusal.ts";
import type { Duel, Seat } from "./state.ts";
import { DuelView } from "./view.ts";

/** A duel as one seat sees it, in plain data. */
export interface SeatDuel {
  readonly board: Board;
  /** The cards left in this seat's pile, in an order that tells nothing. */
  readonly pile: readonly CardSpec[];
  /** None while it is the other seat's turn. */
  readonly legal: readonly Move[];
  /** What each legal move would do. Worked out from `knowledge` when it is first read. */
  readonly previews: readonly (readonly DuelEvent[])[];
  readonly knowledge: MaskedDuel;
}

const moves = new Int32Array(MAX_MOVES);

/** What an opponent searches on. It holds nothing that the sight does not. */
export function searchView({ knowledge }: Pick<SeatDuel, "knowledge">): DuelView {
  return new DuelView(standIn(knowledge), knowledge.seat);
}

export function seatDuel(duel: Duel, seat: Seat): SeatDuel {
  const knowledge = maskDuel(duel, seat);
  const legal = [...moves.subarray(0, new DuelView(duel, seat).legalMoves(moves))];
  let previews: DuelEvent[][] | undefined;
  return {
    board: boardOf(duel, seat),
    pile: knowledge.sides[seat].unseen.map((id) => knowledge.cards[id]!),
    legal,
    get previews() {
      if (!previews) {
        const view = searchView({ knowledge });
        previews = legal.map((move) => view.preview(move));
      }
      return previews;
    },
    knowledge,
  };
}

/** What ending the turn would bring, now or after a legal `move`. Only on this seat's turn. */
export function turnPreviewIn(sight: Pick<SeatDuel, "knowledge">, move?: Move): TurnPreview {
  return previewTurn(searchView(sight), move);
}

export function refusalIn(sight: SeatDuel, move: Move): Refusal | null {
  return searchView(sight).refusal(move);
}
