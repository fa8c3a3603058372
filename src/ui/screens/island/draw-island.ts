import { message, named } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import { isOnIsland } from "../../../island/chart.ts";
import type { Tile } from "../../../island/grid.ts";
import type { RunView } from "../../../island/view.ts";
import { Canvas, type Frame, type Line } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import { threatFacts } from "../../text/words/prospect.ts";
import { GLYPHS, legendOf } from "../../text/words/site-text.ts";
import { type Chrome, drawRemarks } from "../chrome.ts";
import { type DrawnMap, drawMap, type Mark, type TileLook } from "../draw-map.ts";
import { flow } from "../flow.ts";
import { drawKeys, type KeyHint } from "../key-hints.ts";
import { drawLogStrip, latestStory } from "../log.ts";
import { FLOTSAM_KEY } from "./flotsam.ts";
import { drawIslandSidebar, SITE_STYLES } from "./sidebar.ts";
import { drawStatus, factLine } from "./status.ts";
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

function keysOf({ flotsam: { length } }: RunView): KeyHint[] {
  return length === 0 ? KEYS : KEYS.toSpliced(3, 0, [FLOTSAM_KEY, message("flotsam-does-show", { pieces: length })]);
}

/** Land starts to darken this many steps before it sinks, and open ground shows its countdown. */
const DUSK_STEPS = 8;
const URGENT_STEPS = 2;

/** Where the player is looking. */
export interface Gaze {
  readonly cursor: Tile;
  /** What stays in view on a map that scrolls. The mouse moves the cursor without it. */
  readonly focus: Tile;
}

function markOf(words: Words, { tile: here, sites, hero }: RunView, tile: Tile): Mark | undefined {
  const kind = tile === here ? "you" : sites.get(tile)?.kind;
  if (!kind) return undefined;
  const word = kind === "you" ? ` ${words.say("mark-you")} ` : words.say(`mark-${kind}`);
  const foe = kind === "foe" || kind === "elite" ? sites.get(tile)!.foe! : undefined;
  const name =
    foe && (kind === "elite" ? words.say("mark-elite-name", { foe: named(foe.name) }) : words.name(foe.name));
  const picture = kind === "you" ? hero : (sites.get(tile)!.foe?.name ?? kind);
  return { glyph: GLYPHS[kind], word, name, style: SITE_STYLES[kind], picture, standIn: kind };
}

/** `now` is the tide's clock, which in an animation stands between two steps. */
function lookOf(words: Words, view: RunView, now: number, route: ReadonlySet<Tile>, tile: Tile): TileLook {
  const { tide } = view;
  if (!isOnIsland(tide.chart, tile)) return { terrain: tide.grid.land[tile] ? "scenery" : "water" };
  const left = tide.stepsLeft(tile, now);
  if (left <= 0) return { terrain: "sunk" };
  const style = left <= URGENT_STEPS ? "alarm" : "faint";
  const mark = markOf(words, view, tile);
  return {
    terrain: "land",
    mark,
    note:
      left < 1000 ? { text: `↓${Math.ceil(left)}`, style: mark && style === "faint" ? "strong" : style } : undefined,
    doom: Math.max(0, 1 - left / DUSK_STEPS),
    submerged: Math.max(0, 1 - left),
    onRoute: route.has(tile),
  };
}

function legendLine(words: Words, view: RunView): Line {
  return legendOf(view).flatMap(
    (kind): Line => [
      [GLYPHS[kind], kind === "you" ? "strong" : SITE_STYLES[kind]],
      [` ${words.say(`legend-${kind}`)}  `, "faint"],
    ],
  );
}

function takeMouse(canvas: Canvas, area: Area, { tileAt, scrolls }: DrawnMap): void {
  const then =
    (...keys: string[]) =>
    (x: number, y: number): string[] => {
      const tile = tileAt(x, y);
      return tile === null ? [] : [`tile:${tile}`, ...keys];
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

/** The rules and the weapon of the foe under the cursor, or else a tip and the story so far. */
function drawBelow(canvas: Canvas, area: Area, view: RunView, gaze: Gaze | null, chrome: Chrome): void {
  const foe = gaze && view.sites.get(gaze.cursor)?.foe;
  const isFirstSight = chrome.teaching && view.duels.length === 0 && view.sites.get(gaze?.cursor ?? -1)?.kind === "foe";
  const threats = foe && !chrome.message && !isFirstSight ? threatFacts(view, foe) : [];
  if (threats.length === 0) {
    const tip = chrome.teaching && !chrome.message && gaze ? islandTip(view) : null;
    drawLogStrip(
      canvas,
      drawRemarks(canvas, area, chrome.message ?? [], tip, 0),
      latestStory(chrome.log, area.height),
      0,
    );
    return;
  }
  const parts = threats.map((fact) => factLine(canvas.words, fact, "magic"));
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

/** `gaze` is null while nobody is choosing where to go. An animation gives the tide's clock as `now`. */
export function drawIsland(view: RunView, gaze: Gaze | null, chrome: Chrome, frame: Frame, now = view.steps): Canvas {
  const canvas = new Canvas(frame);
  const rowsBelow = canvas.height >= 36 ? 4 : 3;
  const height = canvas.height - 2 - rowsBelow;
  const sidebar = canvas.width >= 110 ? 34 : 25;
  const { cursor: tile, focus } = gaze ?? { cursor: view.tile, focus: view.tile };
  const route = gaze && view.tide.stands(tile, view.steps) ? view.routeTo(tile) : null;
  const onRoute = new Set(route);

  drawStatus(canvas, view, chrome.assisted);
  drawIslandSidebar(canvas, { x: canvas.width - sidebar, y: 1, width: sidebar, height }, { view, tile, route });
  const area = { x: 0, y: 1, width: canvas.width - sidebar, height };
  const map = drawMap(canvas, area, {
    grid: view.tide.grid,
    cursor: gaze && tile,
    focus,
    route: [view.tile, ...onRoute],
    look: (at) => lookOf(canvas.words, view, now, onRoute, at),
  });
  if (gaze) takeMouse(canvas, area, map);
  const below = { x: 1, y: height + 1, width: canvas.width - 2, height: rowsBelow };
  // A map too small for words needs its marks explained, unless there is more pressing to say.
  const explains = !map.inWords && !chrome.message && !view.sites.get(tile)?.foe?.powers?.length;
  if (explains) canvas.write(below.x, below.y, legendLine(canvas.words, view));
  drawBelow(canvas, explains ? { ...below, y: below.y + 1, height: rowsBelow - 1 } : below, view, gaze, chrome);
  drawKeys(canvas, chrome.keys ?? keysOf(view));
  return canvas;
}
