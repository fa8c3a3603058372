import type { SeatView } from "../../../game/seat.ts";
import { perksText } from "../../../island/perks.ts";
import { type RunView, runView } from "../../../island/view.ts";
import type { App } from "../../app.ts";
import type { Line } from "../../terminal/canvas.ts";
import { cardNames, gearFacts } from "../../text/words/describe.ts";
import { cardLines } from "../card-list.ts";
import { onlooking } from "../chrome.ts";
import { HANG } from "../frame.ts";
import { heading } from "../guide.ts";
import { drawIsland } from "../island/draw.ts";
import type { Page } from "../reader.ts";

/** In a duel the foe's cards in full; on the island, each foe's by name. */
function foeLines({ here, sites }: RunView): Page {
  if (here?.foe) return cardLines(`The deck of ${here.foe.name}`, here.foe.deck);
  const foes = new Map([...sites.values()].flatMap(({ foe }) => (foe ? [[foe.name, foe] as const] : [])));
  const lines = [...foes.values()].map(({ name, deck }): Line => [[name.padEnd(17), "strong"], HANG, cardNames(deck)]);
  return [heading("Foes on this island"), ...lines];
}

/** Gear, deck and foes. `piles` is what a duel adds. */
export function runDeckPage(view: RunView, piles: Page): Page {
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

/** Shows the island from a duel or a place, until a key is pressed. */
export async function showMap(app: App, { run }: SeatView): Promise<void> {
  if (!run || run.phase === "island") return;
  const chrome = onlooking(app.content, [], null, [["Any key", "back"]]);
  await app.terminal.present((size) => drawIsland(runView(run), null, chrome, size));
}
