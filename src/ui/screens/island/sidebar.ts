// What the island screen says about the tile under the cursor and about the tide.

import { capitalised, count } from "../../../base/text.ts";
import { ENGLISH } from "../../../base/words.ts";
import { SLOTS } from "../../../duel/state.ts";
import { foeBlurb } from "../../../island/blurbs.ts";
import { isOnIsland } from "../../../island/chart.ts";
import { columnOf, rowOf, type Tile } from "../../../island/grid.ts";
import type { RunView, SiteView } from "../../../island/view.ts";
import type { Canvas, Line } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import type { Style } from "../../terminal/theme.ts";
import { cardNames, type GLYPHS, placeText, sinking, siteName } from "../../text/words/describe.ts";
import { fightsOn, type Prospect, prospectAt, stopOn } from "../../text/words/prospect.ts";
import { drawPanel } from "../boxes.ts";
import { flow } from "../flow.ts";
import { type Art, drawPicture, foeArt, markPicture, portraitArt, showsPictures } from "../picture.ts";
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

const TIDE_ROWS = 4;
const MOST_TILE_ROWS = 24;
const PICTURE_ROWS = 8;

function wayLines(view: RunView, tile: Tile, route: readonly Tile[] | null): Line[] {
  if (tile === view.tile) return [["You are here."]];
  if (!route) return [[["The tide comes first.", "alarm"]]];
  const [stop, [fight]] = [stopOn(view, route), fightsOn(view, route)];
  const away = count(route.length, "step");
  const lines: Line[] = [detourTo(view, tile) > 0 ? [[`${away} round foes.`, "alarm"]] : [`${away} away.`]];
  if (stop) lines.push([[`First: ${siteName(stop)}.`, stop.foe ? "alarm" : "strong"]]);
  if (fight && fight !== stop) lines.push([[`Then: ${siteName(fight)}.`, "alarm"]]);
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

function coastLines({ dry, foeDry, tides }: Omit<Prospect, "foeLife">): Line[] {
  const levels = tides?.levels ?? [dry];
  const [least, most] = [Math.min(...levels), Math.max(...levels)];
  const lines: Line[] = [
    [...slotsPicture(least, most), least < most ? ` ${least}-${most} dry` : ` ${least} dry slots`],
  ];
  if (least < most) lines.push([["By round: ", "faint"], levels.join(" ")]);
  if (!tides && dry !== foeDry) lines.push([[`The foe has ${foeDry}.`, "faint"]]);
  return lines;
}

function lossLines({ voyage }: RunView, { kind }: SiteView): Line[] {
  if (!voyage?.wardenLoss) return [];
  const loss = [`♥-${voyage.wardenLoss}`, "good"] as const;
  return [kind === "warden" ? [loss, " per foe beaten."] : ["A win: warden ", loss]];
}

function tileLines(view: RunView, tile: Tile, route: readonly Tile[] | null): Line[] {
  const { tide, steps, sites } = view;
  if (!isOnIsland(tide.chart, tile)) return [[tide.grid.land[tile] ? "Land out of reach." : "Open water."]];
  if (!tide.stands(tile, steps)) return [["The sea has taken it."]];
  const site = sites.get(tile);
  const left = tide.stepsLeft(tile, steps);
  const lines = wayLines(view, tile, route);
  lines.push([[`${capitalised(sinking(left))}.`, left <= 2 ? "alarm" : "plain"]]);
  if (!site) return lines;
  const name = [site.foe?.name ?? siteName(site), SITE_STYLES[site.kind]] as const;
  if (!site.foe) return [[name], ...lines, [placeText(view, site)]];
  const prospect = prospectAt(view, site, route?.length ?? 0);
  const blurb: Line = [ENGLISH.tell(foeBlurb(site.foe))];
  const deck: Line = [[ENGLISH.tell(cardNames(site.foe.deck)), "faint"]];
  return [
    [name, ` ♥${prospect.foeLife}`],
    ...lines,
    ...coastLines(prospect),
    ...lossLines(view, site),
    ...(site.kind === "foe" ? [blurb, deck] : [deck, blurb]),
  ];
}

function tideLines({ tide, steps }: RunView): Line[] {
  const ahead = tide.chart.sinksAt.filter((at) => at > steps).map((at) => at - steps);
  if (ahead.length === 0) return [["Only the warden is left."]];
  const next = Math.min(...ahead);
  return [[[`Next sinks in ${next}.`, next === 1 ? "alarm" : "plain"]], [`All gone in ${Math.max(...ahead)}.`]];
}

function artOf(view: RunView, tile: Tile, site: SiteView | undefined): Art | null {
  if (site) return site.foe ? foeArt(site.foe) : { ...markPicture(site.kind)!, backdrop: "land" };
  return tile === view.tile ? portraitArt(view.hero) : null;
}

/** A small picture is doubled where it can be, and a portrait may lose a little of its hat and collar. */
function pictureRows(art: Art, columns: number, spare: number): number {
  if (spare >= PICTURE_ROWS && columns >= 2 * art.width) return PICTURE_ROWS;
  return spare >= Math.min(art.height / 2, PICTURE_ROWS - 2) ? Math.min(spare, art.height / 2) : 0;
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
  if (lines.length > inside.height) canvas.writeRight(right, bottom, [[` ${key} more `, "accent"]]);
  canvas.region({ ...inside, height: inside.height + 1 }, { click: key });
}

export function drawIslandSidebar(canvas: Canvas, area: Area, { view, tile, route }: SidebarState): void {
  let { y } = area;
  const panel = (title: string, height: number): Area => {
    y += height;
    return drawPanel(canvas, { ...area, y: y - height, height }, title);
  };
  const flowed = (lines: readonly Line[]): Line[] => lines.flatMap((line) => flow(line, area.width - 4));
  const { grid } = view.tide;
  const free = area.height - TIDE_ROWS;
  const tileRows = free >= MOST_TILE_ROWS + 5 ? MOST_TILE_ROWS : free;
  const inside = panel(`Tile ${columnOf(grid, tile) + 1} ${rowOf(grid, tile) + 1}`, tileRows);
  const lines = flowed(tileLines(view, tile, route));
  const art = showsPictures(canvas) ? artOf(view, tile, view.sites.get(tile)) : null;
  const rows = art ? pictureRows(art, inside.width, inside.height - lines.length) : 0;
  if (rows > 0) drawPicture(canvas, { ...inside, height: rows }, art!);
  writeInto(canvas, { ...inside, y: inside.y + rows, height: inside.height - rows }, lines, "=");
  canvas.writeLines(panel(`Tide: step ${view.steps}`, TIDE_ROWS), flowed(tideLines(view)));
  if (free > tileRows) writeInto(canvas, panel(view.hero, free - tileRows), flowed(belongings(view)), "i");
}
