// Pages that a player can open in the middle of a game.

import { ENGLISH } from "../../../base/words.ts";
import type { Seat } from "../../../duel/state.ts";
import { usagesAt } from "../../../game/commands.ts";
import { duelUnderway, type SeatView } from "../../../game/seat.ts";
import type { Report } from "../../../game/timeline.ts";
import { runView } from "../../../island/view.ts";
import { cardLines } from "../../screens/card-list.ts";
import { GUIDE, heading, keyTable } from "../../screens/guide.ts";
import { entrySpan } from "../../screens/log.ts";
import type { Page } from "../../screens/reader.ts";
import { narrate } from "../../text/words/narration.ts";
import { rulesOf } from "../../text/words/table-text.ts";
import { runDeckPage } from "./run-pages.ts";

/** Gear and deck and, in a duel, what is left in the pile and what lies in the graveyard. */
export function deckPage(seat: SeatView): Page {
  const duel = duelUnderway(seat);
  const zones = duel ? { "Left in your pile": duel.pile, "Your graveyard": duel.board.mine.grave } : {};
  const piles = Object.entries(zones).flatMap(([title, cards]) =>
    cardLines(ENGLISH, title, cards, rulesOf(duel!.board)),
  );
  if (seat.run) return runDeckPage(ENGLISH, runView(seat.run), piles);
  return piles.length > 0 ? piles : ["Your pile and your graveyard are empty."];
}

export function logPage(history: readonly Report[], seat: Seat): Page {
  return history
    .flatMap((report) => narrate(ENGLISH, report, 1))
    .flatMap((entry) => [...(entry.kind === "turn" ? [""] : []), [entrySpan(entry, seat)]]);
}

export function helpPage(view: SeatView, lacking: readonly string[]): Page {
  const duel = duelUnderway(view);
  const inDuel: [Page, Page] = duel?.board.tide ? [GUIDE.tideKeys, GUIDE.tides] : [GUIDE.duelKeys, GUIDE.duel];
  const [keys, rules] = duel ? inDuel : [GUIDE.islandKeys, view.run?.voyage ? GUIDE.voyage : GUIDE.island];
  return [
    ...keys,
    "",
    heading("Commands: just start typing"),
    ...keyTable(usagesAt(view, lacking).map(([form, does]) => [form, ENGLISH.tell(does)])),
    "",
    ...rules,
  ];
}
