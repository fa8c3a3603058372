// The record with each card.

import { message, named } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import { MODES } from "../../../island/mode.ts";
import { cardSightings, isRated, type Sightings } from "../../../logbook/figures.ts";
import type { LoggedGame } from "../../../logbook/format.ts";
import { cardFacts } from "../../text/words/describe.ts";
import { factLine } from "../island/status.ts";
import { cardArt } from "../picture.ts";
import { nameColumn, type RowDetail, rateColumns, rateText, said, type TablePage } from "./page.ts";

type CardRow = Sightings<LoggedGame>;

function cardDetail(
  words: Words,
  content: Content,
  rated: readonly LoggedGame[],
  { mode, name, all }: CardRow,
): RowDetail {
  const { catalogue, voyage } = content;
  const cards = mode === "voyage" ? voyage.cards : [...catalogue.cards, ...catalogue.extras];
  const card = cards.find((one) => one.name === name);
  const holding = new Set(all);
  const others = rated.filter((game) => game.kind === mode && !holding.has(game));
  return {
    title: named(name),
    art: card && cardArt(card),
    lead: [said(words, card ? cardFacts(card, MODES[mode].ruleSet) : message("logbook-gone"))],
    body: [
      [],
      factLine(words, [message("logbook-card-with"), rateText(all)], "accent"),
      ...(others.length > 0 ? [factLine(words, [message("logbook-card-without"), rateText(others)], "accent")] : []),
      [],
      said(words, message("logbook-card-caveat"), "faint"),
    ],
  };
}

export function cardsPage(words: Words, content: Content, games: readonly LoggedGame[]): TablePage<CardRow> {
  const rated = games.filter(isRated);
  const rows = cardSightings(rated).sort((a, b) => b.all.length - a.all.length);
  return {
    caption: message("logbook-cards-caption", { cards: rows.length }),
    about: message("logbook-cards-about"),
    empty: message("logbook-none-rated"),
    rows,
    columns: [nameColumn(words, message("logbook-column-card")), ...rateColumns<CardRow>(words, ({ all }) => all)],
    detail: (row) => cardDetail(words, content, rated, row),
    gamesBehind: ({ name, all }) => ({ title: message("logbook-with-card", { card: named(name) }), games: all }),
  };
}
