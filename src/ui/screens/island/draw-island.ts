import { message } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import { foeBlurb } from "../../../island/blurbs.ts";
import { DIRECTIONS, type Direction, type Tile } from "../../../island/grid.ts";
import type { RunView, SiteView } from "../../../island/view.ts";
import { approachesTo } from "../../../island/ways.ts";
import { Canvas, type Frame, type Line, lineWidth } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import { terrainFact } from "../../text/words/fight-text.ts";
import { goalFacts, islandRuleFact, SHUT_GLYPH } from "../../text/words/geography-text.ts";
import { powerFacts, prospectAt, threatFacts } from "../../text/words/prospect.ts";
import { GLYPHS, legendOf } from "../../text/words/site-text.ts";
import { type Chrome, drawRemarks, tipLine } from "../chrome.ts";
import { type DrawnMap, drawMap, type TileLook } from "../draw-map.ts";
import { firstRows, flow } from "../flow.ts";
import { drawKeys, type KeyHint } from "../key-hints.ts";
import { drawLogStrip, latestStory } from "../log.ts";
import { approachFrom } from "./controls.ts";
import { FLOTSAM_DIGIT } from "./flotsam.ts";
import { drawIslandSidebar } from "./sidebar.ts";
import { drawStatus, factLine } from "./status.ts";
import { type Pointing, SITE_STYLES } from "./tile-lines.ts";
import { tileLook } from "./tile-looks.ts";
import { islandTip } from "./tips.ts";

const KEYS: KeyHint[] = [
  ["Arrows", message("run-does-look")],
  ["Tab", message("run-does-next")],
  ["Enter", message("run-does-walk")],
  ["=", message("run-does-details")],
  ["i", message("run-does-deck")],
  ["?", message("run-does-help")],
  ["Esc", message("run-does-menu")],
  ["<", message("run-does-undo")],
  [".", message("run-does-wait")],
  ["!", message("run-does-hint")],
  ["Shift+←↑↓→", message("run-does-step")],
  ["[ ]", message("run-does-step-up-down")],
];

/** The arrows, which by then need no telling, give way to flotsam, so that a small window still has the menu's key. */
function keysOf({ flotsam: { length } }: RunView, { approaches }: Pointing): KeyHint[] {
  const keys =
    approaches.length > 1 ? KEYS.toSpliced(2, 0, [`1-${approaches.length}`, message("run-does-side")]) : KEYS;
  const flotsam: KeyHint = [String(FLOTSAM_DIGIT), message("flotsam-does-show", { pieces: length })];
  return length === 0 ? keys : [...keys.toSpliced(4, 0, flotsam).slice(1), keys[0]!];
}

/** Where the player is looking. */
export interface Gaze {
  readonly cursor: Tile;
  /** What stays in view on a map that scrolls. The mouse moves the cursor without it. */
  readonly focus: Tile;
  readonly side?: Direction | undefined;
}

function pointingOf(view: RunView, gaze: Gaze | null): Pointing {
  if (!gaze) return { tile: view.tile, route: null, approaches: [] };
  const { cursor: tile, side } = gaze;
  const approaches = approachesTo(view, tile);
  return { tile, approaches, route: approachFrom(view, approaches, side)?.route ?? view.routeTo(tile) };
}

/** A tile's look, with the way over it, and in place of its countdown the number of the side that it is. */
function onTheWay(look: TileLook, tile: Tile, { route, approaches }: Pointing): TileLook {
  const index = approaches.findIndex(({ ground }) => ground === tile);
  const style = approaches[index]?.route === route ? "chosen" : "accent";
  const note = index === -1 ? look.note : ({ text: `(${index + 1})`, style } as const);
  return { ...look, note, onRoute: route?.includes(tile) ?? false };
}

/** On small tiles a voyage keeps countdowns for sites, the way and what sinks soon, and signs where one looks. */
function calmed(look: TileLook, at: Tile, { tile, approaches }: Pointing): TileLook {
  if (look.cover === "causeway" || at === tile || approaches.some(({ ground }) => ground === at)) return look;
  const isFarOff = look.note?.style === "faint" && !look.doom && !look.onRoute;
  return { ...look, sign: undefined, note: isFarOff ? undefined : look.note };
}

/** In few `columns` it is set closer, and leaves the player out. */
function legendLine(words: Words, view: RunView, columns: number): Line {
  const entries: Line[] = legendOf(view).map((kind) => [
    [GLYPHS[kind], kind === "you" ? "strong" : SITE_STYLES[kind]],
    [` ${words.say(`legend-${kind}`)}`, "faint"],
  ]);
  if (view.sites.values().some(({ guard }) => guard !== null))
    entries.push([
      [SHUT_GLYPH, "strong"],
      [` ${words.say("legend-shut")}`, "faint"],
    ]);
  const roomy = entries.flatMap((entry) => [...entry, "  "]).slice(0, -1);
  // The first signs are the easiest to guess, so they give way.
  const tight = entries.map((_, i) =>
    entries
      .slice(i + 1)
      .flatMap((entry) => [...entry, " "])
      .slice(0, -1),
  );
  return [roomy, ...tight].find((line) => lineWidth(line) <= columns) ?? [];
}

function takeMouse(canvas: Canvas, area: Area, { tileAt, edgeAt, scrolls }: DrawnMap): void {
  const then =
    (...keys: string[]) =>
    (x: number, y: number): string[] => {
      const tile = tileAt(x, y);
      return tile === null ? [] : [`tile:${tile},${DIRECTIONS.indexOf(edgeAt(x, y))}`, ...keys];
    };
  const wheel = scrolls
    ? { wheelUp: "scroll:0,-1", wheelDown: "scroll:0,1" }
    : { wheelUp: "backtab", wheelDown: "tab" };
  canvas.region(area, { point: then(), click: then("enter"), rightClick: then("="), ...wheel });
  if (!scrolls) return;
  const [right, bottom] = [area.x + area.width - 1, area.y + area.height - 1];
  canvas.region({ ...area, width: 1 }, { click: "scroll:-1,0", repeats: true });
  canvas.region({ ...area, x: right, width: 1 }, { click: "scroll:1,0", repeats: true });
  const [x, width] = [area.x + (area.width >> 1) - 1, 3];
  canvas.region({ x, y: area.y, width, height: 1 }, { click: "scroll:0,-1", repeats: true });
  canvas.region({ x, y: bottom, width, height: 1 }, { click: "scroll:0,1", repeats: true });
}

/** What is said below the map of the foe under the cursor. Where sides are listed, its problem is told here if it can be. */
function foeLines(words: Words, view: RunView, site: SiteView, { route }: Pointing): Line[] {
  const foe = site.foe!;
  const { terrain } = prospectAt(view, site, route);
  const facts = view.chart.geography ? [...goalFacts(foe), ...powerFacts(foe, site.loans)] : threatFacts(view, foe);
  const threats = facts.map((fact) => factLine(words, fact, "magic"));
  if (!view.chart.geography) return threats;
  return [[words.tell(foeBlurb(foe))], ...(terrain ? [factLine(words, terrainFact(terrain), "sand")] : []), ...threats];
}

function drawFoeLines(canvas: Canvas, area: Area, parts: readonly Line[]): void {
  const apart = parts.flatMap((line) => flow(line, area.width));
  const lines =
    apart.length <= area.height
      ? apart
      : flow(
          parts.flatMap((line) => [...line, " "]),
          area.width,
        );
  canvas.writeLines(area, lines);
  if (lines.length > area.height)
    canvas.writeRight(area.x + area.width, area.y + area.height - 1, [
      [` … ${canvas.words.say("run-more", { key: "=" })}`, "accent"],
    ]);
}

/** The foe under the cursor, if the rows below the map are free to tell of it. */
function foeBelow(view: RunView, { tile }: Pointing, chrome: Chrome): SiteView | null {
  const site = view.sites.get(tile);
  const isFirstSight = chrome.teaching && view.duels.length === 0 && site?.kind === "foe";
  return site?.foe && tile !== view.tile && !chrome.message && !isFirstSight ? site : null;
}

/** The foe under the cursor, or else the island's rule, a legend, a tip and the story so far. */
function drawBelow(
  canvas: Canvas,
  area: Area,
  view: RunView,
  pointing: Pointing,
  chrome: Chrome,
  legend: Line[],
): void {
  const { words } = canvas;
  const site = foeBelow(view, pointing, chrome);
  const rule = islandRuleFact(view.chart);
  const told = rule ? flow(factLine(words, rule, "treasure"), area.width) : [];
  if (site) {
    const lines = [...(view.steps === 0 ? told : []), ...foeLines(words, view, site, pointing)];
    drawFoeLines(canvas, area, lines.length < area.height ? [...lines, ...legend] : lines);
    return;
  }
  const tip = chrome.teaching && !chrome.message ? islandTip(view) : null;
  const rowsKept = tip ? flow(tipLine(words, tip), area.width).length : 1;
  const leadRows = Math.max(0, area.height - rowsKept);
  const lead = chrome.message ? [] : [...firstRows(told, area.width, leadRows), ...legend].slice(0, leadRows);
  canvas.writeLines(area, lead);
  const rest = { ...area, y: area.y + lead.length, height: area.height - lead.length };
  drawLogStrip(
    canvas,
    drawRemarks(canvas, rest, chrome.message ?? [], tip, 0),
    latestStory(chrome.log, rest.height),
    0,
  );
}

/** `gaze` is null while nobody is choosing where to go. An animation gives the tide's clock as `now`. */
export function drawIsland(view: RunView, gaze: Gaze | null, chrome: Chrome, frame: Frame, now = view.steps): Canvas {
  const canvas = new Canvas(frame);
  const rowsBelow = canvas.height >= 36 ? 4 : 3;
  const height = canvas.height - 2 - rowsBelow;
  const sidebar = canvas.width >= 110 ? 34 : 25;
  const pointing = pointingOf(view, gaze);
  const remarks = gaze ? chrome : { ...chrome, teaching: false };

  drawStatus(canvas, view, chrome.assisted);
  const side = { x: canvas.width - sidebar, y: 1, width: sidebar, height };
  drawIslandSidebar(canvas, side, view, { ...pointing, posesProblem: !foeBelow(view, pointing, remarks) });
  const area = { x: 0, y: 1, width: canvas.width - sidebar, height };
  const map = drawMap(canvas, area, {
    grid: view.tide.grid,
    cursor: gaze?.cursor ?? null,
    focus: gaze?.focus ?? view.tile,
    route: [view.tile, ...(pointing.route ?? [])],
    look(at, isSmall) {
      const look = onTheWay(tileLook(canvas.words, view, now, at), at, pointing);
      return isSmall && view.chart.geography ? calmed(look, at, pointing) : look;
    },
  });
  if (gaze) takeMouse(canvas, area, map);
  const below = { x: 1, y: height + 1, width: canvas.width - 2, height: rowsBelow };
  // A map too small for words needs its marks explained.
  const legend = map.inWords ? [] : [legendLine(canvas.words, view, below.width)];
  drawBelow(canvas, below, view, pointing, remarks, legend);
  drawKeys(canvas, chrome.keys ?? keysOf(view, pointing));
  return canvas;
}
