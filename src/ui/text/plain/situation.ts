// Where a game stands, as lines that a script or a screen reader can follow.

import { count, listed } from "../../../base/text.ts";
import { ENGLISH } from "../../../base/words.ts";
import { duelUnderway, type SeatView } from "../../../game/seat.ts";
import { foeBlurb } from "../../../island/blurbs.ts";
import { isOnIsland } from "../../../island/chart.ts";
import { columnOf, DIRECTIONS, neighbour, rowOf, type Tile } from "../../../island/grid.ts";
import { type RunView, runView, type SiteView } from "../../../island/view.ts";
import { cardNames, PLAIN_TIMES, rulesOf } from "../words/describe.ts";
import { scoreRows } from "../words/ending-text.ts";
import { conditionFacts, gearFacts, heldCardFacts } from "../words/gear-text.ts";
import { coastText, fightsOn, foesLeft, prospectAt, stopOn, threatFacts, wardenLossText } from "../words/prospect.ts";
import { GLYPHS, legendOf, namedSite, sinking } from "../words/site-text.ts";
import { taleFacts } from "../words/story.ts";
import { duelLines, pileLines } from "./duel-lines.ts";
import { choiceLines, factLines, keywordLines, purseLine } from "./run-choices.ts";

function placeOf({ tide }: RunView, tile: Tile): string {
  return `${columnOf(tide.grid, tile) + 1} ${rowOf(tide.grid, tile) + 1}`;
}

export function mapLines(view: RunView): string[] {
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
  const legend = legendOf(view).map((kind) => `${GLYPHS[kind]} ${kind}`);
  return [
    across("", (column) => String(column + 1)),
    ...Array.from({ length: height }, (_, row) => across(String(row + 1), (column) => cell(row * width + column))),
    legend.join(", "),
    ". land, ! sinks next, ~ water",
    ...(loss ? [ENGLISH.tell(loss)] : []),
  ];
}

/** The command that walks to a site, and what waits there and on the way. */
function walkLines(view: RunView, site: SiteView, route: readonly Tile[]): string[] {
  const prospect = site.foe && prospectAt(view, site, route.length);
  const fight = prospect ? `, ${prospect.foeLife} life, ${ENGLISH.tell(coastText(prospect))}` : "";
  const when = `${count(route.length, "step")} away, ${ENGLISH.tell(sinking(view.tide.stepsLeft(site.tile, view.steps)))}`;
  const [stop, fights] = [stopOn(view, route), fightsOn(view, route)];
  const first = stop && !stop.foe ? ` First: ${ENGLISH.tell(namedSite(stop))}.` : "";
  const through =
    fights.length > 0
      ? ` On the way you must fight ${listed(
          fights.map((site) => ENGLISH.tell(namedSite(site))),
          "and",
        )}.`
      : "";
  const line = `  walk ${placeOf(view, site.tile)}: ${ENGLISH.tell(namedSite(site))}${fight}; ${when}.${first}${through}`;
  // A foe's rules are long, so they are told on landing and when the fight is next. "deck" has them at any time.
  const tells = site.foe && (route.length === 1 || (view.steps === 0 && site.kind === "warden"));
  return tells ? [line, ...factLines(threatFacts(view, site.foe!), 4)] : [line];
}

function islandLines(view: RunView): string[] {
  const { tide, tile, steps } = view;
  const ways = DIRECTIONS.filter((direction) => tide.stands(neighbour(tide.grid, tile, direction) ?? -1, steps));
  const reachable = [...view.sites.values()].flatMap((site) => {
    const route = view.routeTo(site.tile);
    return route?.length ? [{ site, route }] : [];
  });
  return [
    `${purseLine(view)}, score ${view.score.total}, step ${steps}.`,
    `You are at ${placeOf(view, tile)}, which ${ENGLISH.tell(sinking(tide.stepsLeft(tile, steps)))}. You can go ${listed(ways, "or")}.`,
    ...reachable
      .sort((a, b) => a.route.length - b.route.length)
      .flatMap(({ site, route }) => walkLines(view, site, route)),
  ];
}

/** Each foe that is still on the island, with its deck and its rules. */
function foeLines(view: RunView): string[] {
  return foesLeft(view).flatMap((foe) => [
    `${foe.name}: ${ENGLISH.tell(foeBlurb(foe))} Deck: ${ENGLISH.tell(cardNames(foe.deck, PLAIN_TIMES))}.`,
    ...factLines(threatFacts(view, foe), 2),
  ]);
}

export function deckLines(seat: SeatView): string[] {
  if (!seat.run) return pileLines(seat);
  const view = runView(seat.run);
  const lines = [
    ...factLines([...gearFacts(view), ...conditionFacts(view)]),
    ...view.deck.map((card, i) => `  Card ${i + 1}: ${card.name}, ${ENGLISH.tell(heldCardFacts(view, card))}`),
    ...(duelUnderway(seat) ? pileLines(seat) : foeLines(view)),
  ];
  return rulesOf(view) === "tides" ? [...lines, "Keywords:", ...keywordLines(lines)] : lines;
}

function endLines(view: RunView): string[] {
  const tale = [ENGLISH.tell(view.ending!.cause), ...factLines(taleFacts(view, PLAIN_TIMES))];
  const rows = scoreRows(ENGLISH, view).map(([label, figure]) => `${label.padEnd(24)}${figure.padStart(6)}`);
  return [...tale, ...rows, `Seed: ${view.seed}`];
}

/** What whoever is to act needs to know, or how a run went once it is over. */
export function sceneLines(seat: SeatView): string[] {
  if (duelUnderway(seat)) return duelLines(seat);
  if (!seat.run) return [];
  const view = runView(seat.run);
  if (view.phase !== "island") return view.phase === "over" ? endLines(view) : choiceLines(view);
  const hasLanded = seat.history.at(-1)?.events.some(({ type }) => type === "sailed");
  return [...(hasLanded ? mapLines(view) : []), ...islandLines(view)];
}

/** What a run opens with. */
export function introductionLines(view: RunView): string[] {
  const { title, name, hero, difficulty, seed, voyage } = view;
  const aboard = voyage && [
    `You are on ${voyage.island}, island ${voyage.leg + 1} of ${voyage.legs}.`,
    ...factLines([...gearFacts(view), ...conditionFacts(view)]),
  ];
  return [`${title}: ${name} the ${hero}, ${difficulty}, seed ${seed}.`, ...(aboard ?? []), ...mapLines(view)];
}
