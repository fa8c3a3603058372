import { count } from "../../../base/text.ts";
import { columnOf, rowOf, type Tile } from "../../../island/grid.ts";
import { Canvas, clipped, type Frame, type Line } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import type { Keys } from "../../terminal/mouse.ts";
import { drawPanel, panelColour } from "../boxes.ts";
import { drawMap, type TileLook } from "../draw-map.ts";
import { flow } from "../flow.ts";
import { drawKeys, type KeyHint } from "../key-hints.ts";
import { showsPictures } from "../picture.ts";
import type { MapAnalysis, MapGround } from "./map-analysis.ts";
import type { Terrain } from "./map-draft.ts";
import { drawOverview, SHADES } from "./overview.ts";

const PANEL_COLUMNS = 24;

/** What the land is labelled with: the step it sinks with, its dry slots, or, from afar, a shade. */
export const VIEWS = ["tide", "slots", "far"] as const;
export type MapLayer = (typeof VIEWS)[number];

export interface EditorState {
  readonly name: string | null;
  readonly changed: boolean;
  readonly analysis: MapAnalysis;
  readonly cursor: Tile;
  /** What stays in view. */
  readonly focus: Tile;
  readonly pen: Terrain | null;
  readonly view: MapLayer;
  /** What came of the last key. */
  readonly message: string | null;
}

const MARKS: Partial<Record<MapGround, TileLook["mark"]>> = {
  landing: { glyph: "@", word: "Landing", style: "ready", picture: "you" },
  warden: { glyph: "W", word: "Warden", style: "alarm", picture: "warden" },
};

const GROUND_NAMES: Record<MapGround, string> = {
  water: "Water",
  scenery: "Scenery",
  landing: "The landing",
  warden: "The warden",
  land: "Land",
};

const LEGENDS: Record<MapLayer, Line> = {
  tide: ["Numbers: the step at which a tile sinks."],
  slots: ["Numbers: dry slots in a fight there."],
  far: [[SHADES[0], "sand"], " sinks first and ", [SHADES[2], "sand"], " sinks last."],
};

const SHADED_LEGEND: Line = ["Sand sinks first, and green land last."];

const DRAWING_KEYS: readonly KeyHint[] = [
  ["Arrows", "move"],
  ["Space", "land/sea"],
  ["P", "pen"],
  ["E", "erase"],
  ["F", "fill"],
  ["G", "generate"],
  ["R", "resize"],
];
const OTHER_KEYS: readonly KeyHint[] = [
  ["U", "undo"],
  ["Y", "redo"],
  ["V", "view"],
  ["T", "try it"],
  ["S", "save"],
  ["?", "help"],
  ["Esc", "leave"],
];

function lookOf({ analysis, view }: EditorState, tile: Tile, painted: boolean): TileLook {
  const ground = analysis.groundAt(tile);
  // Drawn as the open sea around it, the map's own water would not show where the map ends.
  if (ground === "water")
    return painted ? { terrain: "water", note: { text: "·", style: "faint" } } : { terrain: "sunk" };
  if (ground === "scenery") return { terrain: "scenery" };
  const number = view === "tide" ? analysis.sinksAt(tile) : analysis.drySlots(tile);
  const note = number === null ? undefined : ({ text: String(number), style: "water" } as const);
  return { terrain: "land", mark: MARKS[ground], note, doom: 0.6 * (1 - analysis.lateness(tile)) };
}

function islandLines({ grid, tide, played, scenery, lastStep }: MapAnalysis): Line[] {
  const size: Line = [`Map: ${grid.width} by ${grid.height}`];
  if (!tide) return [size, [["Not playable yet:", "alarm"]], ["two land tiles must share a side."]];
  const apart = `${count(scenery, "tile")} off the largest island ${scenery === 1 ? "is" : "are"} scenery.`;
  return [
    size,
    [`Island: ${played} tiles`],
    [["@", "ready"], " to ", ["W", "alarm"], `: ${count(tide.toWarden[tide.chart.landing]!, "step")}`],
    [`Sunk by step ${lastStep}`],
    ...(scenery > 0 ? [[[apart, "magic"]] as const] : []),
  ];
}

function cursorLines({ analysis, cursor }: EditorState): Line[] {
  const ground = analysis.groundAt(cursor);
  const sinksAt = analysis.sinksAt(cursor);
  const dry = analysis.drySlots(cursor);
  return [
    [[GROUND_NAMES[ground], "strong"]],
    [`Column ${columnOf(analysis.grid, cursor) + 1}, row ${rowOf(analysis.grid, cursor) + 1}`],
    dry === null ? [] : [sinksAt === null ? "Never sinks" : `Sinks at step ${sinksAt}`],
    dry === null ? [] : [`${dry} dry slots`],
  ];
}

function drawStatus(canvas: Canvas, { pen, message }: EditorState): void {
  const y = canvas.height - 2;
  const penKey = pen === "land" ? "P" : "E";
  if (pen && !canvas.pointer?.heldFrom)
    drawKeys(canvas, [[`Pen down: moving draws ${pen}.`, `${penKey} lifts it.`, "lift"]], y);
  else drawKeys(canvas, message ? [] : DRAWING_KEYS, y);
  if (message) canvas.write(1, y, [[message, "strong"]]);
}

/** The mouse says "tile:N" over a tile, "brush:N" when the button goes down, "stroke:N" while it is held, then "lift". */
function drawSheet(canvas: Canvas, area: Area, sight: EditorState): void {
  const { analysis, cursor, focus, view } = sight;
  const { tileAt } =
    view === "far"
      ? drawOverview(canvas, area, analysis, cursor, focus)
      : drawMap(canvas, area, {
          grid: analysis.grid,
          cursor,
          focus,
          look: (tile) => lookOf(sight, tile, showsPictures(canvas)),
        });
  const named =
    (name: string): Keys =>
    (x, y) =>
      tileAt(x, y) === null ? [] : `${name}:${tileAt(x, y)}`;
  canvas.region(canvas.area, { drop: "lift", wheelUp: ["lift", "up"], wheelDown: ["lift", "down"] });
  canvas.region(area, { point: named("tile"), press: named("brush"), drag: named("stroke"), click: "lift" });
}

export function drawEditor(sight: EditorState, frame: Frame): Canvas {
  const { name, changed, analysis, view } = sight;
  const canvas = new Canvas(frame);
  const area = { x: 0, y: 1, width: frame.width - PANEL_COLUMNS, height: frame.height - 3 };
  drawSheet(canvas, area, sight);

  canvas.clear({ ...area, y: 0, height: 1 }, panelColour(canvas));
  const title = clipped(name ?? "new map", area.width - 26);
  canvas.write(1, 0, [["Map editor", "accent"], "  ", [title, "strong"], changed ? "  (not saved)" : ""], area.width);

  const panel = drawPanel(canvas, { x: area.width, y: 0, width: PANEL_COLUMNS, height: frame.height - 2 }, "");
  const marks: Line = [["@", "ready"], " landing  ", ["W", "alarm"], " warden"];
  const lines = [
    ...cursorLines(sight),
    [],
    marks,
    view === "far" && canvas.painted ? SHADED_LEGEND : LEGENDS[view],
    [],
    ...islandLines(analysis),
  ];
  const flowed = lines.flatMap((line) => flow(line, panel.width));
  canvas.writeLines(panel, flowed);

  drawStatus(canvas, sight);
  drawKeys(canvas, OTHER_KEYS);
  return canvas;
}
