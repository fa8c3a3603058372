// An island as lines: its map, and the command that walks to each thing on it.

import { list, message, type Value } from "../../../base/message.ts";
import { foeBlurb } from "../../../island/blurbs.ts";
import { isOnIsland, terrainAt } from "../../../island/chart.ts";
import { columnOf, DIRECTIONS, neighbour, rowOf, type Tile } from "../../../island/grid.ts";
import type { RunView, SiteView } from "../../../island/view.ts";
import { approachesTo } from "../../../island/ways.ts";
import {
  guardText,
  islandRuleFact,
  RULE_GLYPHS,
  spoilsText,
  stakesOf,
  TERRAIN_GLYPHS,
  tollText,
} from "../words/geography-text.ts";
import {
  coastText,
  fightsOn,
  openingText,
  prospectAt,
  sideText,
  stopOn,
  threatFacts,
  wardenLossText,
} from "../words/prospect.ts";
import { GLYPHS, legendOf, namedSite, sinking } from "../words/site-text.ts";
import { detailLines, factLine, indented, offerLine } from "./lines.ts";
import { flotsamLines } from "./run-choices.ts";

/** In steps. */
const NEAR = 3;

function placeOf({ tide }: RunView, tile: Tile): string {
  return `${columnOf(tide.grid, tile) + 1} ${rowOf(tide.grid, tile) + 1}`;
}

function groundGlyph({ chart, tide, steps, fog }: RunView, tile: Tile): string {
  const rule = chart.geography?.rule;
  const isRuled = tide.rule.burnsAt ? tide.burns(tile, steps) : tide.marks.includes(tile) || fog.includes(tile);
  const terrain = terrainAt(chart, tile);
  return (rule && isRuled && RULE_GLYPHS[rule]) || (terrain ? TERRAIN_GLYPHS[terrain.kind] : ".");
}

function geographyLines({ chart }: RunView): Value[] {
  const rule = islandRuleFact(chart);
  const terrains = [...new Set(chart.geography?.patches.map(({ kind }) => kind))].map((kind) =>
    message("plain-legend-terrain", { glyph: TERRAIN_GLYPHS[kind], terrain: message(`fight-terrain-${kind}`) }),
  );
  return [
    ...(terrains.length > 0 ? [message("plain-terrains", { terrains: list(terrains, "commas") })] : []),
    ...(rule ? [factLine(rule)] : []),
  ];
}

export function mapLines(view: RunView): Value[] {
  const { tide, steps, sites } = view;
  const { width, height, land } = tide.grid;
  const cell = (tile: Tile): string => {
    if (tile === view.tile) return GLYPHS.you;
    if (!tide.stands(tile, steps) && !tide.isCauseway(tile))
      return land[tile] && !isOnIsland(tide.chart, tile) ? "#" : "~";
    if (sites.has(tile)) return GLYPHS[sites.get(tile)!.kind];
    return tide.stepsLeft(tile, steps) === 1 ? "!" : groundGlyph(view, tile);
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
    ...geographyLines(view),
    ...(loss ? [loss] : []),
  ];
}

/** The command that attacks a foe from each of its sides. */
function sideLines(view: RunView, site: SiteView): Value[] {
  return approachesTo(view, site.tile).map(({ side, route }) =>
    indented(offerLine(`walk ${placeOf(view, site.tile)} from ${side}`, sideText(view, site, route))),
  );
}

function goalText(view: RunView, site: SiteView, route: readonly Tile[]): Value {
  if (!site.foe) return namedSite(site);
  const prospect = prospectAt(view, site, route);
  const lair = { foe: namedSite(site), life: prospect.foeLife };
  return view.chart.geography
    ? message("plain-walk-lair", lair)
    : message("plain-walk-foe", { ...lair, coast: coastText(prospect) });
}

/** The command that walks to a site, and what waits there and on the way. */
function walkLines(view: RunView, site: SiteView, route: readonly Tile[], inFull: boolean): Value[] {
  const { tide, steps } = view;
  const [stop, fights] = [stopOn(view, route), fightsOn(view, route)];
  const sides = site.foe && (inFull || route.length <= NEAR) ? sideLines(view, site) : [];
  const burns = tide.burnsAt(site.tile) < tide.stepsLeft(site.tile, 0);
  const sentences = [
    message("plain-walk", {
      goal: goalText(view, site, route),
      steps: route.length,
      sinks: sinking(tide.stepsLeft(site.tile, steps)),
    }),
    site.foe ? openingText(view, site.foe, prospectAt(view, site, route), "sentence") : "",
    burns ? message("tile-burns", { steps: tide.burnsAt(site.tile) - steps }) : "",
    guardText(view, site),
    spoilsText(site),
    ...stakesOf(view, site, route),
    sides.length > 0 ? foeBlurb(site.foe!) : tollText(view, route),
    stop && !stop.foe ? message("plain-walk-first", { site: namedSite(stop) }) : "",
    fights.length > 0 ? message("plain-walk-fights", { foes: list(fights.map(namedSite), "and") }) : "",
  ];
  const line = offerLine(`walk ${placeOf(view, site.tile)}`, list(sentences, "sentences"));
  // A foe's rules are long, so they are told on landing and when the fight is next. "deck" has them at any time.
  const tells = site.foe && (route.length === 1 || sides.length > 0 || (steps === 0 && site.kind === "warden"));
  return [line, ...(tells ? detailLines(threatFacts(view, site.foe!)) : []), ...sides];
}

/** Where the things lie that the island's rule is about, and how they stand. */
function markLines(view: RunView): Value[] {
  const { tide, steps } = view;
  const marks = tide.rule.burnsAt ? [] : tide.marks;
  return marks.flatMap((tile, index) => {
    const route = view.routeTo(tile);
    const place = placeOf(view, tile);
    if (tide.isCauseway(tile)) {
      const state = tide.stands(tile, steps) ? "bare" : "flooded";
      return index === 0 ? [message(`tile-causeway-${state}`, { steps: tide.turnsIn(steps) })] : [];
    }
    if (!route?.length) return [];
    const twin = tide.rule.joins && tide.marks[tide.rule.joins(index)];
    const goal =
      twin === undefined ? islandRuleFact(view.chart)![0] : message("plain-cave", { place: placeOf(view, twin) });
    return [
      offerLine(
        `walk ${place}`,
        message("plain-walk", { goal, steps: route.length, sinks: sinking(tide.stepsLeft(tile, steps)) }),
      ),
    ];
  });
}

/** The sides of a foe are told once it is near, or `inFull`. */
export function islandLines(view: RunView, inFull = false): Value[] {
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
      .flatMap(({ site, route }) => walkLines(view, site, route, inFull)),
    ...markLines(view),
    ...flotsamLines(view),
  ];
}

/** The map and, where foes have sides to choose from, all of those. */
export function mapPage(view: RunView): Value[] {
  return [...mapLines(view), ...(view.chart.geography && view.phase === "island" ? islandLines(view, true) : [])];
}
