// Pages that a player can open in the middle of a game.

import { message } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import { formText, usagesAt } from "../../../game/commands.ts";
import { duelUnderway, type SeatView } from "../../../game/seat.ts";
import type { Report } from "../../../game/timeline.ts";
import { type Mode, modeOf } from "../../../island/mode.ts";
import { runView } from "../../../island/view.ts";
import { cardLines } from "../../screens/card-list.ts";
import { GUIDE, heading, keyTable } from "../../screens/guide.ts";
import { entrySpan } from "../../screens/log.ts";
import type { Page } from "../../screens/reader.ts";
import { accountOf, narrate } from "../../text/words/narration.ts";
import { rulesOf } from "../../text/words/table-text.ts";
import { runDeckPage } from "./run-pages.ts";

/** Gear and deck and, in a duel, what is left in the pile and what lies in the graveyard. */
export function deckPage(words: Words, seat: SeatView): Page {
  const duel = duelUnderway(seat);
  const zones = duel
    ? ([
        ["play-pile", duel.pile],
        ["play-graveyard", duel.board.mine.grave],
      ] as const)
    : [];
  const piles = zones.flatMap(([title, cards]) => cardLines(words, words.say(title), cards, rulesOf(duel!.board)));
  if (seat.run) return runDeckPage(words, runView(seat.run), piles);
  return piles.length > 0 ? piles : [message("play-no-piles")];
}

export function logPage(words: Words, history: readonly Report[], view: SeatView): Page {
  return history
    .flatMap((report) => narrate(words, accountOf(report, view), 1))
    .flatMap((entry) => [...(entry.kind === "turn" ? [""] : []), [entrySpan(entry, view.seat)]]);
}

const RUN_GUIDES = { expedition: GUIDE.island, voyage: GUIDE.voyage } satisfies Record<Mode, unknown>;

export function helpPage(words: Words, view: SeatView, lacking: readonly string[]): Page {
  const duel = duelUnderway(view);
  const inDuel = duel?.board.tide ? [GUIDE.tideKeys, GUIDE.tides] : [GUIDE.duelKeys, GUIDE.duel];
  const [keys, rules] = duel ? inDuel : [GUIDE.islandKeys, RUN_GUIDES[modeOf(view.run ?? {})]];
  return [
    ...(duel?.board.tide ? [...GUIDE.legend(words), ""] : []),
    ...keys!(words),
    "",
    heading(words.say("play-commands")),
    ...keyTable(usagesAt(view, lacking).map(([form, does]) => [words.tell(formText(form)), words.tell(does)])),
    "",
    ...(duel?.board.fight ? [...GUIDE.fights(words), ""] : []),
    ...rules!(words),
  ];
}
