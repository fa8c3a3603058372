import { message, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import { columnOf, rowOf, type Tile } from "../../../island/grid.ts";
import { Canvas, clipped, type Frame, type Line, lineWidth } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import type { Keys } from "../../terminal/mouse.ts";
import { styled } from "../../terminal/styled.ts";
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
  readonly message: Value | null;
}

const MARKS = {
  landing: { glyph: "@", style: "ready", picture: "you" },
  warden: { glyph: "W", style: "alarm", picture: "warden" },
} as const;
const SIGNS = { landing: ["@", "ready"], warden: ["W", "alarm"] } as const;

const DRAWING_KEYS: readonly KeyHint[] = [
  ["Arrows", message("editor-key-move")],
  ["Space", message("editor-key-toggle")],
  ["P", message("editor-key-pen")],
  ["E", message("editor-key-erase")],
  ["F", message("editor-key-fill")],
  ["G", message("editor-key-generate")],
  ["R", message("editor-key-resize")],
];
const OTHER_KEYS: readonly KeyHint[] = [
  ["U", message("editor-key-undo")],
  ["Y", message("editor-key-redo")],
  ["V", message("editor-key-view")],
  ["T", message("editor-key-try")],
  ["S", message("editor-key-save")],
  ["?", message("does-help")],
  ["Esc", message("editor-key-leave")],
];

function markOf(words: Words, ground: MapGround): TileLook["mark"] {
  if (ground !== "landing" && ground !== "warden") return undefined;
  return { ...MARKS[ground], word: words.say(`editor-mark-${ground}`) };
}

function legendOf({ words, painted }: Canvas, view: MapLayer): Line {
  if (view !== "far") return [words.say(`editor-legend-${view}`)];
  if (painted) return [words.say("editor-legend-colours")];
  return styled(words, "editor-legend-far", { first: [SHADES[0], "sand"], last: [SHADES[2], "sand"] });
}

function lookOf(words: Words, { analysis, view }: EditorState, tile: Tile, painted: boolean): TileLook {
  const ground = analysis.groundAt(tile);
  // Drawn as the open sea around it, the map's own water would not show where the map ends.
  if (ground === "water")
    return painted ? { terrain: "water", note: { text: "·", style: "faint" } } : { terrain: "sunk" };
  if (ground === "scenery") return { terrain: "scenery" };
  const number = view === "tide" ? analysis.sinksAt(tile) : analysis.drySlots(tile);
  const note = number === null ? undefined : ({ text: String(number), style: "water" } as const);
  return { terrain: "land", mark: markOf(words, ground), note, doom: 0.6 * (1 - analysis.lateness(tile)) };
}

function islandLines(words: Words, { grid, tide, played, scenery, lastStep }: MapAnalysis): Line[] {
  const size: Line = [words.say("editor-size", { width: grid.width, height: grid.height })];
  if (!tide) return [size, [[words.say("editor-unplayable"), "alarm"]], [words.say("editor-unplayable-why")]];
  return [
    size,
    [words.say("editor-island", { tiles: played })],
    styled(words, "editor-distance", { ...SIGNS, steps: tide.toWarden[tide.chart.landing]! }),
    [words.say("editor-sunk-by", { step: lastStep })],
    ...(scenery > 0 ? [[[words.say("editor-scenery", { tiles: scenery }), "magic"]] as const] : []),
  ];
}

function cursorLines(words: Words, { analysis, cursor }: EditorState): Line[] {
  const { grid } = analysis;
  const step = analysis.sinksAt(cursor);
  const slots = analysis.drySlots(cursor);
  return [
    [[words.say(`editor-ground-${analysis.groundAt(cursor)}`), "strong"]],
    [words.say("editor-place", { column: columnOf(grid, cursor) + 1, row: rowOf(grid, cursor) + 1 })],
    slots === null ? [] : [step === null ? words.say("editor-never-sinks") : words.say("editor-sinks", { step })],
    slots === null ? [] : [words.say("editor-dry-slots", { slots })],
  ];
}

function drawStatus(canvas: Canvas, { pen, message }: EditorState): void {
  const { words } = canvas;
  const y = canvas.height - 2;
  const key = pen === "land" ? "P" : "E";
  if (pen && !canvas.pointer?.heldFrom)
    drawKeys(canvas, [[words.say(`editor-pen-${pen}`), words.say("editor-pen-lift", { key }), "lift"]], y);
  else drawKeys(canvas, message ? [] : DRAWING_KEYS, y);
  if (message) canvas.write(1, y, [[words.tell(message), "strong"]]);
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
          look: (tile) => lookOf(canvas.words, sight, tile, showsPictures(canvas)),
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
  const { words } = canvas;
  const area = { x: 0, y: 1, width: frame.width - PANEL_COLUMNS, height: frame.height - 3 };
  drawSheet(canvas, area, sight);

  canvas.clear({ ...area, y: 0, height: 1 }, panelColour(canvas));
  const heading: Line = [[words.say("editor-title"), "accent"], "  "];
  const unsaved = `  ${words.say("editor-unsaved")}`;
  const title = clipped(name ?? words.say("editor-unnamed"), area.width - 1 - lineWidth([...heading, unsaved]));
  canvas.write(1, 0, [...heading, [title, "strong"], changed ? unsaved : ""], area.width);

  const panel = drawPanel(canvas, { x: area.width, y: 0, width: PANEL_COLUMNS, height: frame.height - 2 }, "");
  const lines = [
    ...cursorLines(words, sight),
    [],
    styled(words, "editor-marks", SIGNS),
    legendOf(canvas, view),
    [],
    ...islandLines(words, analysis),
  ];
  const flowed = lines.flatMap((line) => flow(line, panel.width));
  canvas.writeLines(panel, flowed);

  drawStatus(canvas, sight);
  drawKeys(canvas, OTHER_KEYS);
  return canvas;
}
