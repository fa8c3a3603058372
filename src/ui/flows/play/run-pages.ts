// The pages of a run that a player can open.

import { width } from "../../../base/text.ts";
import { ENGLISH } from "../../../base/words.ts";
import type { SeatView } from "../../../game/seat.ts";
import { type RunView, runView } from "../../../island/view.ts";
import type { App } from "../../app.ts";
import { onlooking } from "../../screens/chrome.ts";
import { HANG } from "../../screens/flow.ts";
import { heading } from "../../screens/guide.ts";
import { drawIsland } from "../../screens/island/draw-island.ts";
import type { Page } from "../../screens/reader.ts";
import type { Line } from "../../terminal/canvas.ts";
import {
  cardFacts,
  cardNames,
  conditionFacts,
  type Fact,
  gearFacts,
  heldCardFacts,
  rulesOf,
  withCopies,
} from "../../text/words/describe.ts";
import { unexplainedIn } from "../../text/words/keywords.ts";
import { foesLeft, threatFacts } from "../../text/words/prospect.ts";

/** A titled table of names and texts, or nothing if it is empty. */
function section(title: string, facts: readonly Fact[]): Page {
  const columns = Math.max(...facts.map(([name]) => width(name))) + 2;
  const lines = facts.map(([name, text]): Line => [[name + " ".repeat(columns - width(name)), "strong"], HANG, text]);
  return facts.length > 0 ? [heading(title), ...lines, ""] : [];
}

/** In a duel the foe's cards in full; on the island, each foe's by name. */
function foeSection(view: RunView): [title: string, facts: Fact[]] {
  const foe = view.phase === "duel" ? view.here?.foe : null;
  if (!foe) {
    const facts = foesLeft(view).flatMap((one): Fact[] => [
      [one.name, ENGLISH.tell(cardNames(one.deck))],
      ...threatFacts(view, one).map(([name, text]): Fact => ["", `${name}: ${text}`]),
    ]);
    return ["Foes on this island", facts];
  }
  const cards = withCopies(foe.deck).map(
    ({ card, copies }): Fact => [`${copies}× ${card.name}`, ENGLISH.tell(cardFacts(card, rulesOf(view)))],
  );
  return [`The deck of ${foe.name} (${foe.deck.length})`, [...cards, ...threatFacts(view, foe)]];
}

/** Gear, deck and foes, and the keywords of them all. `piles` is what a duel adds. */
export function runDeckPage(view: RunView, piles: Page): Page {
  const gear = [...gearFacts(view), ...conditionFacts(view)];
  const deck = withCopies(view.deck).map(
    ({ card, copies }): Fact => [`${copies}× ${card.name}`, heldCardFacts(view, card)],
  );
  const [foeTitle, foes] = foeSection(view);
  const said = [...gear, ...deck, ...foes].map(([, text]) => text).join(" ");
  return [
    ...section("Gear", gear),
    ...piles,
    ...section(`Deck (${view.deck.length})`, deck),
    ...section(foeTitle, foes),
    ...section("Keywords", unexplainedIn(ENGLISH, said, rulesOf(view))),
  ];
}

/** Shows the island from a duel or a place, until a key is pressed. */
export async function showMap(app: App, { run }: SeatView): Promise<void> {
  if (!run || run.phase === "island") return;
  const chrome = onlooking(app.content, [], null, [["Any key", "back"]]);
  await app.terminal.present((frame) => drawIsland(runView(run), null, chrome, frame));
}
