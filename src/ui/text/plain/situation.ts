// Where a game stands, as lines that a script or a screen reader can follow.

import type { Value } from "../../../base/message.ts";
import { message, named } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import { duelUnderway, type SeatView } from "../../../game/seat.ts";
import { foeBlurb } from "../../../island/blurbs.ts";
import { cardsOfFoe } from "../../../island/setup.ts";
import { type RunView, runView } from "../../../island/view.ts";
import { table } from "../reports/columns.ts";
import { cardNames, PLAIN_TIMES, rulesOf } from "../words/describe.ts";
import { scoreRows } from "../words/ending-text.ts";
import { conditionFacts, gearFacts, heldCardFacts } from "../words/gear-text.ts";
import { foesLeft, threatFacts } from "../words/prospect.ts";
import { taleFacts } from "../words/story.ts";
import { epilogueOf } from "../words/tableaux.ts";
import { duelLines, pileLines } from "./duel-lines.ts";
import { islandLines, mapLines } from "./island-lines.ts";
import { factLine, indented, keywordLines } from "./lines.ts";
import { choiceLines } from "./run-choices.ts";

/** Each foe that is still on the island, with its deck and its rules. */
function foeLines(view: RunView): Value[] {
  return foesLeft(view).flatMap((foe) => [
    message("plain-foe", {
      foe: named(foe.name),
      about: foeBlurb(foe),
      cards: cardNames(cardsOfFoe(foe), PLAIN_TIMES),
    }),
    ...threatFacts(view, foe).map((fact) => indented(factLine(fact))),
  ]);
}

export function deckLines(words: Words, seat: SeatView): Value[] {
  if (!seat.run) return pileLines(seat);
  const view = runView(seat.run);
  const lines = [
    ...[...gearFacts(view), ...conditionFacts(view)].map(factLine),
    ...view.deck.map((card, i) =>
      indented(message("plain-card", { place: i + 1, card: named(card.name), facts: heldCardFacts(view, card) })),
    ),
    ...(duelUnderway(seat) ? pileLines(seat) : foeLines(view)),
  ];
  return rulesOf(view) === "tides" ? [...lines, message("plain-keywords"), ...keywordLines(words, lines)] : lines;
}

function endLines(words: Words, seat: SeatView, view: RunView): Value[] {
  const rows = table(scoreRows(words, view), [
    { gap: 0, least: 23 },
    { gap: 1, least: 6, right: true },
  ]);
  return [
    view.ending!.cause,
    ...epilogueOf(view),
    ...taleFacts(seat, PLAIN_TIMES).map(factLine),
    ...rows,
    message("plain-seed", { seed: view.seed }),
  ];
}

/** What whoever is to act needs to know, or how a run went once it is over. */
export function sceneLines(words: Words, seat: SeatView): Value[] {
  if (duelUnderway(seat)) return duelLines(words, seat);
  if (!seat.run) return [];
  const view = runView(seat.run);
  if (view.phase !== "island") return view.phase === "over" ? endLines(words, seat, view) : choiceLines(words, view);
  const hasLanded = seat.history.at(-1)?.events.some(({ type }) => type === "sailed");
  return [...(hasLanded ? mapLines(view) : []), ...islandLines(view)];
}

/** What a run opens with. */
export function introductionLines(view: RunView): Value[] {
  const { title, name, hero, difficulty, seed, voyage } = view;
  const aboard = voyage && [
    message("plain-aboard", { island: named(voyage.island), leg: voyage.leg + 1, legs: voyage.legs }),
    ...[...gearFacts(view), ...conditionFacts(view)].map(factLine),
  ];
  return [
    message("plain-introduction", {
      title: named(title),
      name,
      hero: named(hero),
      difficulty: named(difficulty),
      seed,
    }),
    ...(aboard ?? []),
    ...mapLines(view),
  ];
}
