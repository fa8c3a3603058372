// Pages that a player can open in the middle of a game.

import type { CardSpec } from "../../../duel/card.ts";
import type { Seat } from "../../../duel/state.ts";
import { usagesAt } from "../../../game/commands.ts";
import { duelUnderway, type SeatView } from "../../../game/seat.ts";
import type { Report } from "../../../game/timeline.ts";
import { perksText } from "../../../island/perks.ts";
import { type RunView, runView } from "../../../island/view.ts";
import type { Line } from "../../terminal/canvas.ts";
import { cardFacts, cardNames, gearFacts, grouped } from "../../text/words/describe.ts";
import { narrate } from "../../text/words/narration.ts";
import { HANG } from "../frame.ts";
import { GUIDE, heading, keyTable } from "../guide.ts";
import { entrySpan } from "../log.ts";
import type { Page } from "../reader.ts";

function cardLines(title: string, cards: readonly CardSpec[]): Page {
  const lines = grouped(cards).map(
    ({ card, copies }): Line => [`${copies}× `, [card.name.padEnd(10), "strong"], HANG, cardFacts(card)],
  );
  return cards.length > 0 ? [heading(`${title} (${cards.length})`), ...lines, ""] : [];
}

/** In a duel the foe's cards in full; on the island, each foe's by name. */
function foeLines({ here, sites }: RunView): Page {
  if (here?.foe) return cardLines(`The deck of ${here.foe.name}`, here.foe.deck);
  const foes = new Map([...sites.values()].flatMap(({ foe }) => (foe ? [[foe.name, foe] as const] : [])));
  const lines = [...foes.values()].map(({ name, deck }): Line => [[name.padEnd(17), "strong"], HANG, cardNames(deck)]);
  return [heading("Foes on this island"), ...lines];
}

/** Gear and deck and, in a duel, what is left in the pile and what lies in the graveyard. */
export function deckPage(seat: SeatView): Page {
  const duel = duelUnderway(seat);
  const piles = duel
    ? [...cardLines("Left in your pile", duel.pile), ...cardLines("Your graveyard", duel.board.mine.grave)]
    : [];
  if (!seat.run) return piles.length > 0 ? piles : ["Your pile and your graveyard are empty."];
  const view = runView(seat.run);
  const powerUps = perksText(view.powerUps);
  const gear = [...gearFacts(view), ...(powerUps ? [["Power-ups", powerUps]] : [])];
  return [
    heading("Gear"),
    ...gear.map(([name, text]): Line => [[`${name} `.padEnd(13), "strong"], HANG, text!]),
    "",
    ...piles,
    ...cardLines("Deck", view.deck),
    ...foeLines(view),
  ];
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
