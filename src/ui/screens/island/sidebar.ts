// What the island screen says about the tile under the cursor and about the tide.

import { capitalised, count } from "../../../base/text.ts";
import { SLOTS } from "../../../duel/state.ts";
import { isOnIsland } from "../../../island/chart.ts";
import { columnOf, rowOf, type Tile } from "../../../island/grid.ts";
import type { RunView, SiteSight } from "../../../island/view.ts";
import type { Area, Canvas, Line } from "../../terminal/canvas.ts";
import type { Style } from "../../terminal/theme.ts";
import { cardNames, GLYPHS, PLACES, sinking, siteName } from "../../text/words/describe.ts";
import { drawPanel, flow } from "../frame.ts";
import { detourTo } from "./controls.ts";
import { belongings } from "./status.ts";

export const SITE_STYLES: Record<keyof typeof GLYPHS, Style> = {
  you: "chosen",
  foe: "bad",
  elite: "alarm",
  warden: "alarm",
  chest: "treasure",
  camp: "ready",
  shrine: "magic",
  trader: "accent",
  event: "water",
};
export const ROUTE_MARK = "◇";

/** The rows of the tide's panel: its borders, two of tide and four of legend. */
const TIDE_ROWS = 8;
const MOST_TILE_ROWS = 16;

/** Steps until the next tile sinks, or Infinity. */
export function nextSinking({ tide, steps }: RunView): number {
  const ahead = tide.chart.sinksAt.filter((at) => at > steps);
  return Math.min(...ahead) - steps;
}

function wayLines(view: RunView, tile: Tile, route: readonly Tile[] | null): Line[] {
  if (tile === view.tile) return [["You are here."]];
  if (!route) return [[["The tide comes first.", "alarm"]]];
  const stop = route.find((on) => on !== tile && view.interrupts(on));
  const away = count(route.length, "step");
  const lines: Line[] = [detourTo(view, tile) > 0 ? [[`${away} round foes.`, "alarm"]] : [`${away} away.`]];
  if (stop !== undefined) lines.push([[`First: ${siteName(view.sites.get(stop)!)}.`, "strong"]]);
  return lines;
}

function slotsLine(dry: number): Line {
  return [["■".repeat(dry), "sand"], ["≈".repeat(SLOTS - dry), "water"], ` ${dry} dry slots`];
}

function aboutSite({ kind, foe }: SiteSight): Line[] {
  return foe ? [[foe.about], [[cardNames(foe.deck), "faint"]]] : [[PLACES[kind as keyof typeof PLACES]]];
}

function tileLines(view: RunView, tile: Tile, route: readonly Tile[] | null): Line[] {
  const { tide, steps, sites } = view;
  if (!isOnIsland(tide.chart, tile)) return [[tide.grid.land[tile] ? "Land out of reach." : "Open water."]];
  if (!tide.stands(tile, steps)) return [["The sea has taken it."]];
  const site = sites.get(tile);
  const left = tide.stepsLeft(tile, steps);
  const lines = [...wayLines(view, tile, route)];
  lines.push([[`${capitalised(sinking(left))}.`, left <= 2 ? "alarm" : "plain"]]);
  if (!site || site.foe) lines.push(slotsLine(tide.drySlots(tile, steps + (route?.length ?? 0))));
  if (!site) return lines;
  const heading: Line = [
    [site.foe?.name ?? siteName(site), SITE_STYLES[site.kind]],
    site.foe ? ` ♥${site.foe.life}` : "",
  ];
  return [heading, ...lines, ...aboutSite(site)];
}

/** A map with words on it needs only its other marks explained. */
function legendLines(inWords: boolean): Line[] {
  const entry = (mark: string, style: Style, meaning: string): Line => [
    [mark, style],
    [` ${meaning}`.padEnd(10), "faint"],
  ];
  if (inWords)
    return [
      [],
      entry("↓4", "strong", "steps to sinking"),
      entry(`${ROUTE_MARK} `, "accent", "the way there"),
      entry("≈ ", "water", "sunk"),
    ];
  const sites = Object.entries(GLYPHS).map(([kind, glyph]) =>
    entry(glyph, SITE_STYLES[kind as keyof typeof GLYPHS], kind),
  );
  return [0, 2, 4, 6].map((i) => [...sites[i]!, ...sites[i + 1]!]);
}

function tideLines(view: RunView): Line[] {
  const next = nextSinking(view);
  const last = Math.max(...view.tide.chart.sinksAt) - view.steps;
  if (last <= 0) return [["Only the warden is left."], []];
  return [[[`Next sinks in ${next}.`, next === 1 ? "alarm" : "plain"]], [`All gone in ${last}.`]];
}

export interface SidebarSight {
  readonly view: RunView;
  readonly tile: Tile;
  readonly route: readonly Tile[] | null;
  /** Whether the map is large enough to name its sites. */
  readonly inWords: boolean;
}

export function drawSidebar(canvas: Canvas, area: Area, { view, tile, route, inWords }: SidebarSight): void {
  let { y } = area;
  const panel = (title: string, height: number, lines: readonly Line[]): void => {
    const inside = drawPanel(canvas, { ...area, y, height }, title);
    // A part that does not fit is left out whole, along with all after it.
    const shown: Line[] = [];
    for (const part of lines.map((line) => flow(line, inside.width))) {
      if (shown.length + part.length > inside.height) break;
      shown.push(...part);
    }
    canvas.writeLines(inside, shown);
    y += height;
  };
  const { grid } = view.tide;
  const tileRows = Math.min(MOST_TILE_ROWS, area.height - TIDE_ROWS);
  panel(`Tile ${columnOf(grid, tile) + 1} ${rowOf(grid, tile) + 1}`, tileRows, tileLines(view, tile, route));
  panel(`Tide: step ${view.steps}`, TIDE_ROWS, [...tideLines(view), ...legendLines(inWords)]);
  const spare = area.y + area.height - y;
  if (spare >= TIDE_ROWS) panel(view.hero, spare, belongings(view));
}
