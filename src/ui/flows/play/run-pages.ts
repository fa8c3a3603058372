// The pages of a run that a player can open.

import { list, message, named, type Value } from "../../../base/message.ts";
import { fit, width } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import type { SeatView } from "../../../game/seat.ts";
import { cardsOfFoe } from "../../../island/setup.ts";
import { type RunView, runView } from "../../../island/view.ts";
import type { App } from "../../app.ts";
import { onlooking } from "../../screens/chrome.ts";
import { HANG } from "../../screens/flow.ts";
import { heading } from "../../screens/guide.ts";
import { drawIsland } from "../../screens/island/draw-island.ts";
import { ANY_KEY } from "../../screens/key-hints.ts";
import type { Page } from "../../screens/reader.ts";
import type { Line } from "../../terminal/canvas.ts";
import { cardNames, type Fact, rulesOf, withCopies } from "../../text/words/describe.ts";
import { conditionFacts, gearFacts, heldCardFacts } from "../../text/words/gear-text.ts";
import { unexplainedIn } from "../../text/words/keywords.ts";
import { deckFacts, foesLeft, threatFacts } from "../../text/words/prospect.ts";

/** A titled table of names and texts, or nothing if it is empty. */
function section(words: Words, title: Value, facts: readonly Fact[]): Page {
  const rows = facts.map(([name, text]) => [words.tell(name), words.tell(text)] as const);
  const columns = Math.max(...rows.map(([name]) => width(name))) + 2;
  const lines = rows.map(([name, text]): Line => [[fit(name, columns), "strong"], HANG, text]);
  return facts.length > 0 ? [heading(words.tell(title)), ...lines, ""] : [];
}

/** In a duel the foe's cards in full; on the island, each foe's by name. */
function foeSection(view: RunView): [title: Value, facts: Fact[]] {
  const foe = view.phase === "duel" ? view.here?.foe : null;
  if (!foe) {
    const facts = foesLeft(view).flatMap((one): Fact[] => [
      [named(one.name), cardNames(cardsOfFoe(one))],
      ...threatFacts(view, one).map(([name, text]): Fact => ["", message("deck-page-threat", { name, text })]),
    ]);
    return [message("deck-page-foes"), facts];
  }
  const title = message("deck-page-foe", { foe: named(foe.name), cards: cardsOfFoe(foe).length });
  return [title, [...deckFacts(view, foe), ...threatFacts(view, foe)]];
}

/** Gear, deck and foes, and the keywords of them all. `piles` is what a duel adds. */
export function runDeckPage(words: Words, view: RunView, piles: Page): Page {
  const gear = [...gearFacts(view), ...conditionFacts(view)];
  const deck = withCopies(view.deck).map(
    ({ card, copies }): Fact => [message("run-copies", { copies, card: named(card.name) }), heldCardFacts(view, card)],
  );
  const [foeTitle, foes] = foeSection(view);
  const said = list(
    [...gear, ...deck, ...foes].map(([, text]) => text),
    "sentences",
  );
  return [
    ...section(words, message("run-gear"), gear),
    ...piles,
    ...section(words, message("run-deck", { cards: view.deck.length }), deck),
    ...section(words, foeTitle, foes),
    ...section(words, message("deck-page-keywords"), unexplainedIn(words, said, rulesOf(view))),
  ];
}

/** Shows the island from a duel or a place, until a key is pressed. */
export async function showMap(app: App, { run, assisted }: SeatView): Promise<void> {
  if (!run || run.phase === "island") return;
  const chrome = onlooking(app.content, [], null, [[ANY_KEY, message("does-back")]]);
  await app.terminal.present((frame) => drawIsland(runView(run), null, { ...chrome, assisted }, frame));
}
