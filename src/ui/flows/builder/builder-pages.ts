import { type CardBalance, CLEAR_EFFECT } from "../../../ai/simulator/balance.ts";
import { message } from "../../../base/message.ts";
import { fit, width } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import type { Findings } from "../../../session/deck-trial.ts";
import { VERDICTS } from "../../screens/builder/charts.ts";
import type { Page } from "../../screens/reader.ts";
import { shortcutTable } from "../../screens/shortcut-table.ts";
import type { Line } from "../../terminal/canvas.ts";
import { points } from "../../text/reports/deck-report.ts";
import { rateText } from "../../text/reports/figures.ts";

const CLEAR_POINTS = 100 * CLEAR_EFFECT;

export function builderHelp(words: Words): Page {
  const keys = shortcutTable(words, [
    ["Arrows  Tab", message("builder-help-move")],
    ["Enter  +", message("builder-help-add")],
    ["Del  -", message("builder-help-remove")],
    ["X", message("builder-help-discard")],
    ["Mouse", message("builder-help-mouse")],
    ["/", message("builder-help-search")],
    ["F", message("builder-help-filter")],
    [words.say("builder-help-cost-keys"), message("builder-help-cost")],
    ["N", message("builder-help-new")],
    ["E", message("builder-help-edit")],
    ["Paste", message("builder-help-paste")],
    ["U  Y", message("builder-help-undo")],
    ["R", message("builder-help-rules")],
    ["I", message("builder-help-report")],
    ["O  T", message("builder-help-try")],
    ["S", message("builder-help-save")],
    ["C", message("builder-help-code")],
  ]);
  return [...keys, "", message("builder-help-duels", { points: CLEAR_POINTS })];
}

function figureOf(words: Words, { effect }: CardBalance): string {
  if (!effect) return "    ?";
  const interval = words.say("builder-report-interval", {
    low: points(words, effect.low),
    high: points(words, effect.high),
  });
  return `${points(words, effect.value).padStart(5)}   ${interval}`;
}

/** The cells of a table's column, all as wide as the widest with a space after it, or `least`. */
function column(cells: readonly string[], least: number): string[] {
  const columns = Math.max(least, ...cells.map((cell) => width(cell) + 1));
  return cells.map((cell) => fit(cell, columns));
}

function effectLines(words: Words, cards: readonly CardBalance[]): Line[] {
  const names = column(
    cards.map(({ name, copies }) => `${copies}× ${words.name(name)}`),
    15,
  );
  const figures = column(
    cards.map((card) => figureOf(words, card)),
    27,
  );
  return cards.map(({ verdict }, i) => [
    `  ${names[i]}${figures[i]}`,
    [verdict ? words.say(`builder-report-${VERDICTS[verdict]}`) : "", verdict === "too weak" ? "bad" : "good"],
  ]);
}

export function findingsPage(words: Words, { against, headline, games, cards }: Findings): Page {
  const names = column(
    against.map(({ name }) => words.name(name)),
    14,
  );
  const rows = (peers: boolean): string[] =>
    against.flatMap(({ isPeer, wins }, i) => (isPeer === peers ? `  ${names[i]}${rateText(words, wins)}` : []));
  return [
    [[words.say("builder-report-peers", { rate: rateText(words, headline.wins).trim() }), "strong"]],
    ...rows(true),
    "",
    [[words.say("builder-report-others"), "strong"]],
    ...rows(false),
    "",
    [[words.say("builder-report-cards"), "strong"]],
    ...effectLines(words, cards),
    "",
    message("builder-report-source", { games, points: CLEAR_POINTS }),
  ];
}
