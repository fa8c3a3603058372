import type { Value } from "../../../base/message.ts";
import { ENGLISH } from "../../../base/words.ts";
import type { Board } from "../../../duel/board.ts";
import { kindOf, type Move, MoveKind, NOWHERE, sourceOf, targetOf } from "../../../duel/move.ts";
import type { SeatView } from "../../../game/seat.ts";
import { tileAt } from "../../../island/grid.ts";
import type { Action } from "../../../island/notation.ts";
import { runView } from "../../../island/view.ts";
import { namedPrize } from "./gear-text.ts";
import { namedSite } from "./site-text.ts";

function moveAdvice({ mine, theirs, hand }: Board, move: Move): string {
  const card = hand[sourceOf(move)]?.name;
  switch (kindOf(move)) {
    case MoveKind.Attack: {
      const target = targetOf(move) === NOWHERE ? "the opponent" : theirs.slots[targetOf(move)]?.card.name;
      return `attack ${target} with ${mine.slots[sourceOf(move)]?.card.name}`;
    }
    case MoveKind.Use:
      return `use ${mine.weapon?.name}`;
    case MoveKind.Sacrifice:
      return `sacrifice ${card}`;
    case MoveKind.Set:
    case MoveKind.Cast:
      return `play ${card}`;
    default:
      return "end the turn";
  }
}

/** An action with names in place of its numbers. */
export function adviceText({ duel, run }: SeatView, action: Action): Value {
  if (action.verb === "duel") return moveAdvice(duel!.board, action.move);
  const { choices, deck, sites, tide } = runView(run!);
  if (action.verb === "take" || action.verb === "buy")
    return `${action.verb} ${ENGLISH.tell(namedPrize(choices[action.index]!.prize))}`;
  if (action.verb === "remove") return `remove ${deck[action.index]!.name}`;
  const goal = action.verb === "walk" ? sites.get(tileAt(tide.grid, action.column, action.row)!) : undefined;
  return goal ? `walk to ${ENGLISH.tell(namedSite(goal))}` : action.verb === "wait" ? "wait" : "go on";
}
