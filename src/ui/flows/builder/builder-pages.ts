import { type CardBalance, CLEAR_EFFECT } from "../../../ai/simulator/balance.ts";
import { fit, width } from "../../../base/text.ts";
import type { Findings } from "../../../session/deck-trial.ts";
import { HANG } from "../../screens/flow.ts";
import type { Page } from "../../screens/reader.ts";
import type { Line } from "../../terminal/canvas.ts";
import { points } from "../../text/reports/deck-report.ts";
import { grouped, rateText } from "../../text/reports/figures.ts";

const KEYS = [
  ["Arrows  Tab", "Move, and go between the game's cards and your deck."],
  ["Enter  +", "Add a copy."],
  ["Del  -", "Remove a copy. So does Backspace."],
  ["X", "Remove every copy. An own card is forgotten too."],
  ["Mouse", "A click moves a copy to the other pane; a right click does the reverse."],
  ["/", "Search names and texts."],
  ["F", "Show one build or one kind of card."],
  ["0 to 7", "Show the cards of one cost. Esc shows all again."],
  ["N", "Design a card of your own."],
  ["E", "Change a card. One of the game's becomes an own card."],
  ["Paste", "Take in a list with lines such as: 2 Shark"],
  ["U  Y", "Undo and redo."],
  ["R", "Change between the tide rules and the classic ones."],
  ["I", "Read all that the duels in the background have found."],
  ["O  T", "Choose the opponent's deck, and try yours against it. A trial earns nothing."],
  ["S", "Save the deck, to play it from New game. With too few cards it is kept as a draft."],
] as const;

const METHOD =
  "Both sides play as the normal computer does, and take the first seat in turn. " +
  "A card's effect is the chance to win when it comes early, minus the chance when it does not. " +
  `It is called strong or weak once that is clearly more than ${100 * CLEAR_EFFECT} points.`;

export const BUILDER_HELP: Page = [
  ...KEYS.map(([key, does]): Line => [[key.padEnd(14), "accent"], HANG, does]),
  "",
  `After each change, the deck meets every built-in one again. The first row sums up those made for the rules in play. The figure after ± is half of a 95% interval. ${METHOD}`,
];

function effectLine({ name, copies, effect, verdict }: CardBalance, columns: number): Line {
  const figure = effect
    ? `${points(effect.value).padStart(5)}   (${points(effect.low)} to ${points(effect.high)})`
    : "    ?";
  return [
    `  ${fit(`${copies}× ${name}`, columns)}${figure.padEnd(27)}`,
    [verdict ?? "", verdict === "too weak" ? "bad" : "good"],
  ];
}

export function findingsPage({ against, headline, games, cards }: Findings): Page {
  const rows = (peers: boolean): string[] =>
    against.filter(({ isPeer }) => isPeer === peers).map(({ name, wins }) => `  ${fit(name, 14)}${rateText(wins)}`);
  const columns = Math.max(15, ...cards.map(({ name, copies }) => width(`${copies}× ${name} `)));
  return [
    [[`Wins against the decks made for these rules: ${rateText(headline.wins).trim()}`, "strong"]],
    ...rows(true),
    "",
    [["Against the other decks", "strong"]],
    ...rows(false),
    "",
    [["The effect of each card, in points", "strong"]],
    ...cards.map((card) => effectLine(card, columns)),
    "",
    `From ${grouped(games)} duels, with 95% intervals. ${METHOD}`,
  ];
}
