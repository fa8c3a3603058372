// Pages that a player can open in the middle of a game.

import type { Seat } from "../../../duel/state.ts";
import { usagesAt } from "../../../game/commands.ts";
import { duelUnderway, type SeatView } from "../../../game/seat.ts";
import type { Report } from "../../../game/timeline.ts";
import { runView } from "../../../island/view.ts";
import { narrate } from "../../text/words/narration.ts";
import { cardLines } from "../card-list.ts";
import { GUIDE, heading, keyTable } from "../guide.ts";
import { entrySpan } from "../log.ts";
import type { Page } from "../reader.ts";
import { runDeckPage } from "./run-pages.ts";

/** Gear and deck and, in a duel, what is left in the pile and what lies in the graveyard. */
export function deckPage(seat: SeatView): Page {
  const duel = duelUnderway(seat);
  const piles = duel
    ? [...cardLines("Left in your pile", duel.pile), ...cardLines("Your graveyard", duel.board.mine.grave)]
    : [];
  if (seat.run) return runDeckPage(runView(seat.run), piles);
  return piles.length > 0 ? piles : ["Your pile and your graveyard are empty."];
}

export function logPage(history: readonly Report[], seat: Seat): Page {
  return history
    .flatMap(narrate)
    .flatMap((entry) => [...(entry.kind === "turn" ? [""] : []), [entrySpan(entry, seat)]]);
}

export function helpPage(view: SeatView): Page {
  const [keys, rules] = duelUnderway(view) ? [GUIDE.duelKeys, GUIDE.duel] : [GUIDE.islandKeys, GUIDE.island];
  return [...keys, "", heading("Commands: just start typing"), ...keyTable(usagesAt(view)), "", ...rules];
}
