import { type Board, boardOf } from "./board.ts";
import type { CardSpec } from "./card.ts";
import type { DuelEvent } from "./events.ts";
import { type Knowledge, knowledgeOf, standIn } from "./knowledge.ts";
import { MAX_MOVES, type Move } from "./move.ts";
import { type Outlook, outlookOf } from "./outlook.ts";
import type { Refusal } from "./refusal.ts";
import type { Duel, Seat } from "./state.ts";
import { DuelView } from "./view.ts";

/** A duel as one seat sees it, in plain data. */
export interface DuelSight {
  readonly board: Board;
  /** The cards left in this seat's pile, in an order that tells nothing. */
  readonly pile: readonly CardSpec[];
  /** None while it is the other seat's turn. */
  readonly legal: readonly Move[];
  /** What each legal move would do. Worked out from `knowledge` when it is first read. */
  readonly previews: readonly (readonly DuelEvent[])[];
  readonly knowledge: Knowledge;
}

const moves = new Int32Array(MAX_MOVES);

/** What an opponent searches on. It holds nothing that the sight does not. */
export function searchView({ knowledge }: Pick<DuelSight, "knowledge">): DuelView {
  return new DuelView(standIn(knowledge), knowledge.seat);
}

export function duelSight(duel: Duel, seat: Seat): DuelSight {
  const knowledge = knowledgeOf(duel, seat);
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
export function outlookIn(sight: Pick<DuelSight, "knowledge">, move?: Move): Outlook {
  return outlookOf(searchView(sight), move);
}

export function refusalIn(sight: DuelSight, move: Move): Refusal | null {
  return searchView(sight).refusal(move);
}
