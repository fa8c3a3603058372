// Where a game stands, as lines that a script or a screen reader can follow.

import type { Value } from "../../../base/message.ts";
import { list, message, named } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import { duelUnderway, type SeatView } from "../../../game/seat.ts";
import { foeBlurb } from "../../../island/blurbs.ts";
import { isOnIsland } from "../../../island/chart.ts";
import { columnOf, DIRECTIONS, neighbour, rowOf, type Tile } from "../../../island/grid.ts";
import { cardsOfFoe } from "../../../island/setup.ts";
import { type RunView, runView, type SiteView } from "../../../island/view.ts";
import { table } from "../reports/columns.ts";
import { cardNames, PLAIN_TIMES, rulesOf } from "../words/describe.ts";
import { scoreRows } from "../words/ending-text.ts";
import { conditionFacts, gearFacts, heldCardFacts } from "../words/gear-text.ts";
import { coastText, fightsOn, foesLeft, prospectAt, stopOn, threatFacts, wardenLossText } from "../words/prospect.ts";
import { GLYPHS, legendOf, namedSite, sinking } from "../words/site-text.ts";
import { taleFacts } from "../words/story.ts";
import { epilogueOf } from "../words/tableaux.ts";
import { duelLines, pileLines } from "./duel-lines.ts";
import { detailLines, factLine, indented, keywordLines, offerLine } from "./lines.ts";
import { choiceLines, flotsamLines } from "./run-choices.ts";

function placeOf({ tide }: RunView, tile: Tile): string {
  return `${columnOf(tide.grid, tile) + 1} ${rowOf(tide.grid, tile) + 1}`;
}

export function mapLines(view: RunView): Value[] {
  const { tide, steps, sites } = view;
  const { width, height, land } = tide.grid;
  const cell = (tile: Tile): string => {
    if (tile === view.tile) return GLYPHS.you;
    if (!tide.stands(tile, steps)) return land[tile] && !isOnIsland(tide.chart, tile) ? "#" : "~";
    if (sites.has(tile)) return GLYPHS[sites.get(tile)!.kind];
    return tide.stepsLeft(tile, steps) === 1 ? "!" : ".";
  };
  const across = (label: string, cellAt: (column: number) => string): string =>
    [label, ...Array.from({ length: width }, (_, column) => cellAt(column))]
      .map((text) => text.padStart(2))
      .join(width > 9 ? " " : "");
  const loss = wardenLossText(view);
  const legend = legendOf(view).map((kind) => message(`plain-legend-${kind}`, { glyph: GLYPHS[kind] }));
  return [
    across("", (column) => String(column + 1)),
    ...Array.from({ length: height }, (_, row) => across(String(row + 1), (column) => cell(row * width + column))),
    list(legend, "commas"),
    message("plain-ground"),
    ...(loss ? [loss] : []),
  ];
}

/** The command that walks to a site, and what waits there and on the way. */
function walkLines(view: RunView, site: SiteView, route: readonly Tile[]): Value[] {
  const prospect = site.foe && prospectAt(view, site, route.length);
  const [stop, fights] = [stopOn(view, route), fightsOn(view, route)];
  const goal = prospect
    ? message("plain-walk-foe", { foe: namedSite(site), life: prospect.foeLife, coast: coastText(prospect) })
    : namedSite(site);
  const sinks = sinking(view.tide.stepsLeft(site.tile, view.steps));
  const sentences = [
    message("plain-walk", { goal, steps: route.length, sinks }),
    stop && !stop.foe ? message("plain-walk-first", { site: namedSite(stop) }) : "",
    fights.length > 0 ? message("plain-walk-fights", { foes: list(fights.map(namedSite), "and") }) : "",
  ];
  const line = offerLine(`walk ${placeOf(view, site.tile)}`, list(sentences, "sentences"));
  // A foe's rules are long, so they are told on landing and when the fight is next. "deck" has them at any time.
  const tells = site.foe && (route.length === 1 || (view.steps === 0 && site.kind === "warden"));
  return tells ? [line, ...detailLines(threatFacts(view, site.foe!))] : [line];
}

function islandLines(view: RunView): Value[] {
  const { tide, tile, steps, life, maxLife, pearls } = view;
  const ways = DIRECTIONS.filter((direction) => tide.stands(neighbour(tide.grid, tile, direction) ?? -1, steps));
  const reachable = [...view.sites.values()].flatMap((site) => {
    const route = view.routeTo(site.tile);
    return route?.length ? [{ site, route }] : [];
  });
  return [
    message("plain-standing", { life, maxLife, pearls, score: view.score.total, steps }),
    message("plain-here", {
      place: placeOf(view, tile),
      sinks: sinking(tide.stepsLeft(tile, steps)),
      ways: list(ways, "or"),
    }),
    ...reachable
      .sort((a, b) => a.route.length - b.route.length)
      .flatMap(({ site, route }) => walkLines(view, site, route)),
    ...flotsamLines(view),
  ];
}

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
