// What the island screen says about the tile under the cursor and about the tide.

import { message, named, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { Picture } from "../../../content/picture-notation.ts";
import { SLOTS } from "../../../duel/state.ts";
import { foeBlurb } from "../../../island/blurbs.ts";
import { isOnIsland } from "../../../island/chart.ts";
import { columnOf, rowOf, type Tile } from "../../../island/grid.ts";
import { cardsOfFoe } from "../../../island/setup.ts";
import type { RunView, SiteView } from "../../../island/view.ts";
import type { Canvas, Line } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import { styled } from "../../terminal/styled.ts";
import type { Style } from "../../terminal/theme.ts";
import { cardNames } from "../../text/words/describe.ts";
import { fightsOn, type Prospect, prospectAt, stopOn } from "../../text/words/prospect.ts";
import { type GLYPHS, namedSite, placeText, sinking } from "../../text/words/site-text.ts";
import { drawPanel } from "../boxes.ts";
import { flow } from "../flow.ts";
import { type Art, drawPicture, foeArt, markArt, pictureOf, portraitArt, showsPictures } from "../picture.ts";
import { detourTo } from "./controls.ts";
import { belongings, faint } from "./status.ts";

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
  altar: "magic",
};

const TIDE_ROWS = 4;
const MOST_TILE_ROWS = 24;
const PICTURE_ROWS = 8;

function wayLines(words: Words, view: RunView, tile: Tile, route: readonly Tile[] | null): Line[] {
  if (tile === view.tile) return [[words.say("tile-here")]];
  if (!route) return [[[words.say("tile-too-late"), "alarm"]]];
  const [stop, [fight]] = [stopOn(view, route), fightsOn(view, route)];
  const steps = route.length;
  const lines: Line[] = [
    detourTo(view, tile) > 0
      ? [[words.say("tile-round-foes", { steps }), "alarm"]]
      : [words.say("tile-away", { steps })],
  ];
  if (stop) lines.push([[words.say("tile-first", { site: namedSite(stop) }), stop.foe ? "alarm" : "strong"]]);
  if (fight && fight !== stop) lines.push([[words.say("tile-then", { site: namedSite(fight) }), "alarm"]]);
  return lines;
}

/** Slots that are always dry, those that the tide comes and goes over, and those that are always flooded. */
function slotsPicture(least: number, most: number): Line {
  return [
    ["■".repeat(least), "sand"],
    ["□".repeat(most - least), "water"],
    ["≈".repeat(SLOTS - most), "water"],
  ];
}

function coastLines(words: Words, { dry, foeDry, tides }: Omit<Prospect, "foeLife">): Line[] {
  const levels = tides?.levels ?? [dry];
  const [least, most] = [Math.min(...levels), Math.max(...levels)];
  const slots = least < most ? words.say("tile-dry-range", { least, most }) : words.say("coast-dry", { dry: least });
  const lines: Line[] = [[...slotsPicture(least, most), ` ${slots}`]];
  if (least < most) lines.push(faint(styled(words, "tile-by-round", { levels: [levels.join(" "), "plain"] })));
  if (!tides && dry !== foeDry) lines.push([[words.say("tile-foe-dry", { dry: foeDry }), "faint"]]);
  return lines;
}

function lossLines(words: Words, { voyage }: RunView, { kind }: SiteView): Line[] {
  if (!voyage?.wardenLoss) return [];
  const loss = [`♥-${voyage.wardenLoss}`, "good"] as const;
  return [styled(words, kind === "warden" ? "tile-warden-loses" : "tile-win-weakens", { loss })];
}

function tileLines(words: Words, view: RunView, tile: Tile, route: readonly Tile[] | null): Line[] {
  const { tide, steps, sites } = view;
  if (!isOnIsland(tide.chart, tile))
    return [[tide.grid.land[tile] ? words.say("tile-scenery") : words.say("tile-water")]];
  if (!tide.stands(tile, steps)) return [[words.say("tile-sunk")]];
  const site = sites.get(tile);
  const left = tide.stepsLeft(tile, steps);
  const lines = wayLines(words, view, tile, route);
  lines.push([[words.say("tile-sinks", { sinking: sinking(left) }), left <= 2 ? "alarm" : "plain"]]);
  if (!site) return lines;
  const name = [words.tell(site.foe ? named(site.foe.name) : namedSite(site)), SITE_STYLES[site.kind]] as const;
  if (!site.foe) return [[name], ...lines, [words.tell(placeText(view, site))]];
  const prospect = prospectAt(view, site, route?.length ?? 0);
  const blurb: Line = [words.tell(foeBlurb(site.foe))];
  const deck: Line = [[words.tell(cardNames(cardsOfFoe(site.foe))), "faint"]];
  return [
    [name, ` ♥${prospect.foeLife}`],
    ...lines,
    ...coastLines(words, prospect),
    ...lossLines(words, view, site),
    ...(site.kind === "foe" ? [blurb, deck] : [deck, blurb]),
  ];
}

function tideLines(words: Words, { tide, steps }: RunView): Line[] {
  const ahead = tide.chart.sinksAt.filter((at) => at > steps).map((at) => at - steps);
  if (ahead.length === 0) return [[words.say("tile-all-sunk")]];
  const next = Math.min(...ahead);
  return [
    [[words.say("tide-next-sinks", { steps: next }), next === 1 ? "alarm" : "plain"]],
    [words.say("tide-all-gone", { steps: Math.max(...ahead) })],
  ];
}

function artOf(view: RunView, tile: Tile, site: SiteView | undefined): Art | null {
  if (site) return site.foe ? foeArt(site.foe) : { ...markArt(site.kind), backdrop: "land" };
  return tile === view.tile ? portraitArt(view.hero) : null;
}

/** A small picture is doubled where it can be, and a portrait may lose a little of its hat and collar. */
function pictureRows({ width, height }: Picture, columns: number, spare: number): number {
  if (spare >= PICTURE_ROWS && columns >= 2 * width) return PICTURE_ROWS;
  return spare >= Math.min(height / 2, PICTURE_ROWS - 2) ? Math.min(spare, height / 2) : 0;
}

export interface SidebarState {
  readonly view: RunView;
  readonly tile: Tile;
  readonly route: readonly Tile[] | null;
}

/** Text that is cut short says which key shows the rest. */
function writeInto(canvas: Canvas, inside: Area, lines: readonly Line[], key: string): void {
  canvas.writeLines(inside, lines);
  const [right, bottom] = [inside.x + inside.width, inside.y + inside.height];
  if (lines.length > inside.height)
    canvas.writeRight(right, bottom, [[` ${canvas.words.say("run-more", { key })} `, "accent"]]);
  canvas.region({ ...inside, height: inside.height + 1 }, { click: key });
}

export function drawIslandSidebar(canvas: Canvas, area: Area, { view, tile, route }: SidebarState): void {
  const { words } = canvas;
  let { y } = area;
  const panel = (title: Value, height: number): Area => {
    y += height;
    return drawPanel(canvas, { ...area, y: y - height, height }, title);
  };
  const flowed = (lines: readonly Line[]): Line[] => lines.flatMap((line) => flow(line, area.width - 4));
  const { grid } = view.tide;
  const free = area.height - TIDE_ROWS;
  const tileRows = free >= MOST_TILE_ROWS + 5 ? MOST_TILE_ROWS : free;
  const inside = panel(
    message("tile-title", { column: columnOf(grid, tile) + 1, row: rowOf(grid, tile) + 1 }),
    tileRows,
  );
  const lines = flowed(tileLines(words, view, tile, route));
  const art = showsPictures(canvas) ? artOf(view, tile, view.sites.get(tile)) : null;
  const rows = art ? pictureRows(pictureOf(canvas, art), inside.width, inside.height - lines.length) : 0;
  if (rows > 0) drawPicture(canvas, { ...inside, height: rows }, art!);
  writeInto(canvas, { ...inside, y: inside.y + rows, height: inside.height - rows }, lines, "=");
  canvas.writeLines(panel(message("tide-title", { step: view.steps }), TIDE_ROWS), flowed(tideLines(words, view)));
  if (free > tileRows)
    writeInto(canvas, panel(named(view.hero), free - tileRows), flowed(belongings(words, view)), "i");
}
