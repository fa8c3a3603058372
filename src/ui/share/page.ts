// A game as one page of HTML, with no script and nothing to fetch.

import { message, named, type Value } from "../../base/message.ts";
import { type CardSpec, cardText, type RuleSet } from "../../duel/card.ts";
import type { Seat } from "../../duel/state.ts";
import type { ReviewedTurn } from "../../game/review/review.ts";
import type { DuelSetup } from "../../game/setup.ts";
import { toldPlayer } from "../../game/stored-names.ts";
import { relicText } from "../../island/relics.ts";
import type { SeatRun } from "../../island/view.ts";
import { type Art, cardArt, pictureOf, portraitArt, thingArt } from "../screens/picture.ts";
import { codeCommand } from "../text/words/challenge-text.ts";
import { cardNames, rulesOf, withCopies } from "../text/words/describe.ts";
import { scoreRows } from "../text/words/ending-text.ts";
import type { Exhibit } from "./exhibit.ts";
import { html, type Markup } from "./markup.ts";
import { lifeSection, reviewSections } from "./page-graph.ts";
import { routeSection } from "./page-route.ts";
import { PAGE_STYLE } from "./page-style.ts";
import { pictureSvg } from "./pixels.ts";
import { trailOf } from "./trail.ts";

function tile(exhibit: Exhibit, art: Art, name: Value, figures: Value, text: Value): Markup {
  const { words } = exhibit;
  return html`<li>${pictureSvg(pictureOf(exhibit, art))}<div><h3>${words.tell(name)}</h3>
    <p class="figures">${words.tell(figures)}</p><p>${words.tell(text)}</p></div></li>`;
}

function cardTiles(exhibit: Exhibit, cards: readonly CardSpec[], rules: RuleSet): Markup[] {
  return withCopies(cards).map(({ card, copies }) => {
    const { kind, cost, damage, life } = card;
    const figures =
      kind === "spell" ? message("page-spell", { cost }) : message("page-creature", { cost, damage, life });
    return tile(exhibit, cardArt(card), cardNames(Array(copies).fill(card)), figures, cardText(card, rules));
  });
}

const gallery = (heading: string, tiles: readonly Markup[]): Markup =>
  html`<section><h2>${heading}</h2><ul class="tiles">${tiles}</ul></section>`;

function runSections(exhibit: Exhibit, run: SeatRun): Markup {
  const { words } = exhibit;
  const relics = run.accessories.map((relic) =>
    tile(exhibit, thingArt(relic.name), named(relic.name), "", relicText(relic)),
  );
  const rows = scoreRows(words, run).map(([label, figure]) => html`<tr><th>${label}</th><td>${figure}</td></tr>`);
  return html`${gallery(words.say("run-deck", { cards: run.deck.length }), cardTiles(exhibit, run.deck, rulesOf(run)))}
    ${gallery(words.say("tale-gear", { mode: exhibit.game.start.kind }), [...cardTiles(exhibit, [run.wielded], rulesOf(run)), ...relics])}
    <section><h2>${words.say("ending-points")}</h2><table>${rows}</table></section>`;
}

/** The other seat's deck is shown once the duel is over, if it is another. */
function duelSections(exhibit: Exhibit, { cards, sides, tides, names }: DuelSetup): Markup[] {
  const { words, end } = exhibit;
  const deckOf = (seat: Seat): CardSpec[] => sides[seat].deck.map((id) => cards[id]!);
  const seats = end.toAct !== null || Bun.deepEquals(deckOf(0), deckOf(1)) ? [end.seat] : ([0, 1] as const);
  return seats.map((seat) =>
    gallery(
      words.say("page-deck-of", { player: toldPlayer(names[seat]), cards: deckOf(seat).length }),
      cardTiles(exhibit, deckOf(seat), tides ? "tides" : "classic"),
    ),
  );
}

function banner(exhibit: Exhibit): Markup {
  const { words, title, players, result, marks, end } = exhibit;
  const weather = end.toAct === null && (end.winner === end.seat || end.hotSeat) ? "dawn" : "dusk";
  return html`<header class="${weather}"><div>${end.run && pictureSvg(pictureOf(exhibit, portraitArt(end.run.hero)))}
    <div><p>${words.say("share-heading", { title })}</p><h1>${words.tell(players)}</h1>
    <p class="result">${words.tell(result)}</p><p>${words.tell(marks)}</p></div></div></header>`;
}

/** `turns` are the reviewed turns of the exhibit's seat. Without any, the graph is that of its life. */
export function pageHtml(exhibit: Exhibit, turns: readonly ReviewedTurn[]): string {
  const { words, players, result, code, end, game } = exhibit;
  const { legs, lives } = trailOf(exhibit);
  const challenge =
    code && html`<section><h2>${words.say("page-challenge")}</h2><pre>${codeCommand(code)}</pre></section>`;
  return html`<!doctype html>
    <html lang="${words.language}"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${words.say("share-standing", { players, result })}</title><style>${PAGE_STYLE}</style></head>
    <body>${banner(exhibit)}<main>
    ${legs.length > 0 && routeSection(exhibit, legs)}
    ${turns.length > 0 ? reviewSections(exhibit, turns) : lifeSection(exhibit, lives)}
    ${game.start.kind === "duel" ? duelSections(exhibit, game.start.setup) : runSections(exhibit, end.run!)}
    ${challenge}
    </main><footer>${words.say("page-footer")}</footer></body></html>`.source;
}
