import { isOnIsland } from "../../../island/chart.ts";
import type { Tile } from "../../../island/grid.ts";
import type { RunView } from "../../../island/view.ts";
import { Canvas, type Size } from "../../terminal/canvas.ts";
import { GLYPHS } from "../../text/words/describe.ts";
import { type Chrome, drawRemarks } from "../chrome.ts";
import { drawKeys, type KeyHint } from "../frame.ts";
import { drawLogStrip, latestStory } from "../log.ts";
import { drawMap, type TileLook } from "../map.ts";
import { drawSidebar, nextSinking, ROUTE_MARK, SITE_STYLES } from "./sidebar.ts";
import { drawStatus } from "./status.ts";

const KEYS: KeyHint[] = [
  ["Arrows", "look"],
  ["Tab", "next"],
  ["Enter", "walk"],
  ["i", "deck"],
  ["<", "undo"],
  ["?", "help"],
  ["Esc", "menu"],
  [".", "wait"],
  ["!", "hint"],
  ["Shift+arrow", "step"],
];

/** Empty land shows its countdown once it is this near to sinking. */
const WARNING_STEPS = 4;

function lookOf(view: RunView, route: ReadonlySet<Tile>, soonest: number, tile: Tile): TileLook {
  const { tide, steps } = view;
  if (!isOnIsland(tide.chart, tile)) return { terrain: tide.grid.land[tile] ? "scenery" : "water" };
  if (!tide.stands(tile, steps)) return { terrain: "sunk" };
  const kind = tile === view.tile ? "you" : view.sites.get(tile)?.kind;
  const left = tide.stepsLeft(tile, steps);
  const counts = left < 100 && (kind !== undefined || left <= Math.max(WARNING_STEPS, soonest));
  const word = kind === "you" ? " YOU " : kind === "elite" || kind === "warden" ? kind.toUpperCase() : kind;
  const name = kind === "you" ? undefined : view.sites.get(tile)?.foe?.name;
  const trail = route.has(tile) ? ({ glyph: ROUTE_MARK, word: ROUTE_MARK, style: "accent" } as const) : undefined;
  return {
    terrain: "land",
    mark: kind && word ? { glyph: GLYPHS[kind], word, name, style: SITE_STYLES[kind] } : trail,
    note: counts ? { text: `↓${left}`, style: left <= 2 ? "alarm" : "faint" } : undefined,
  };
}

function islandTip({ steps, life, maxLife, sites, tide, tile }: RunView): string {
  if (steps === 0)
    return "Beat the warden before the island sinks. Foes on the way give you cards: press Enter to walk to this one.";
  if (tide.stepsLeft(tile, steps) <= 2)
    return "Your tile is about to sink. The sea would hurt you and wash you onward.";
  if (life * 2 <= maxLife && [...sites.values()].some(({ kind }) => kind === "camp"))
    return "Wounds carry from duel to duel. A camp heals them.";
  return [
    "A number is the steps until that tile sinks. You cannot visit everything.",
    "Water beside a tile floods slots in a fight there. Sea creatures like that.",
    "Tab shows each place in turn. The warden is strong: build your deck first.",
  ][sites.size % 3]!;
}

/** `cursor` is null while nobody is choosing where to go. */
export function drawIsland(view: RunView, cursor: Tile | null, chrome: Chrome, size: Size): Canvas {
  const canvas = new Canvas(size);
  const rowsBelow = size.height >= 36 ? 5 : 3;
  const height = size.height - 2 - rowsBelow;
  const sidebar = size.width >= 110 ? 34 : 25;
  const focus = cursor ?? view.tile;
  const route = view.tide.stands(focus, view.steps) && cursor !== null ? view.routeTo(focus) : null;
  const [onRoute, soonest] = [new Set(route), nextSinking(view)];

  drawStatus(canvas, view, chrome.assisted);
  const look = (tile: Tile): TileLook => lookOf(view, onRoute, soonest, tile);
  const area = { x: 0, y: 1, width: size.width - sidebar, height };
  const { inWords } = drawMap(canvas, area, { grid: view.tide.grid, cursor, focus, look });
  drawSidebar(canvas, { x: size.width - sidebar, y: 1, width: sidebar, height }, { view, tile: focus, route, inWords });
  const below = { x: 1, y: height + 1, width: size.width - 2, height: rowsBelow };
  const story = latestStory(chrome.log, rowsBelow);
  const tip = chrome.teaching && !chrome.message && cursor !== null ? islandTip(view) : null;
  drawLogStrip(canvas, drawRemarks(canvas, below, chrome.message ?? [], tip, 0), story, 0);
  drawKeys(canvas, chrome.keys ?? KEYS);
  return canvas;
}
