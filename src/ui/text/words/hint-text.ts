import { type Message, message, named } from "../../../base/message.ts";
import type { Board } from "../../../duel/board.ts";
import { kindOf, type Move, MoveKind, NOWHERE, sourceOf, targetOf } from "../../../duel/move.ts";
import type { SeatView } from "../../../game/seat.ts";
import { tileAt } from "../../../island/grid.ts";
import type { Action } from "../../../island/notation.ts";
import { runView } from "../../../island/view.ts";
import { namedPrize } from "./gear-text.ts";
import { namedSite } from "./site-text.ts";

function moveAdvice({ mine, theirs, hand, fight }: Board, move: Move): Message {
  switch (kindOf(move)) {
    case MoveKind.Attack: {
      const card = named(mine.slots[sourceOf(move)]!.card.name);
      if (targetOf(move) === NOWHERE) return message("advice-attack-opponent", { card });
      return message("advice-attack", { card, target: named(theirs.slots[targetOf(move)]!.card.name) });
    }
    case MoveKind.Use:
      return message("advice-use", { weapon: named(mine.weapon!.name) });
    case MoveKind.Throw:
      return message("advice-throw", { flotsam: named(fight!.flotsam[sourceOf(move)]!.name) });
    case MoveKind.Step:
      return message("advice-step", { card: named(mine.slots[targetOf(move)]!.card.name) });
    case MoveKind.Sacrifice:
      return message("advice-sacrifice", { card: named(hand[sourceOf(move)]!.name) });
    case MoveKind.Set:
    case MoveKind.Cast:
      return message("advice-play", { card: named(hand[sourceOf(move)]!.name) });
    default:
      return message("advice-finish");
  }
}

/** An action with names in place of its numbers. */
export function adviceText({ duel, run }: SeatView, action: Action): Message {
  if (action.verb === "duel") return moveAdvice(duel!.board, action.move);
  const { choices, deck, sites, tide, event, pick, form, crossing } = runView(run!);
  if (action.verb === "take" && event)
    return message("advice-choose", { choice: named(event.choices[action.index]!.label) });
  if (action.verb === "take" && (pick || run!.charm))
    return message("advice-pick", { card: named(deck[action.index]!.name) });
  if (action.verb === "take" && form) return message("advice-pick", { card: named(form.forms[action.index]!.name) });
  if (action.verb !== "take" && crossing) return message("advice-home");
  if (action.verb === "take" && crossing)
    return message("advice-sail", { island: named(crossing[action.index]!.title) });
  if (action.verb === "take" || action.verb === "buy")
    return message(`advice-${action.verb}`, { prize: namedPrize(choices[action.index]!.prize) });
  if (action.verb === "open" || action.verb === "drop")
    return message(`advice-${action.verb}`, { flotsam: named(run!.flotsam[action.index]!.name) });
  if (action.verb === "remove") return message("advice-remove", { card: named(deck[action.index]!.name) });
  const goal = action.verb === "walk" ? sites.get(tileAt(tide.grid, action.column, action.row)!) : undefined;
  if (goal && "side" in action) return message("advice-attack-from", { site: namedSite(goal), side: action.side! });
  if (goal) return message("advice-walk", { site: namedSite(goal) });
  return message(action.verb === "wait" ? "advice-wait" : "advice-go-on");
}
