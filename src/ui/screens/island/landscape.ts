// A map in pixels: terrain, with what stands on it.

import { width } from "../../../base/text.ts";
import type { Picture } from "../../../content/picture-notation.ts";
import { album } from "../../../content/pictures.ts";
import type { Area, Canvas, Line } from "../../terminal/canvas.ts";
import { type Colour, mix, shade } from "../../terminal/colour.ts";
import { DARK } from "../../terminal/palette.ts";
import { type Look, roleOf, type Style } from "../../terminal/theme.ts";
import type { MapLayout, Mark, TileLook } from "../map.ts";
import { pixelOf } from "../picture.ts";
import { type Ground, OPEN_SEA, paintTerrain } from "./terrain.ts";

/** Labels lie on terrain, not on the page, so they have the same colours on a light page as on a dark one. */
const PLATE: Colour = 0x141a26;
const ALARM_PLATE: Colour = 0xb3261e;
const TRAIL: Colour = 0xffffff;
const CURSOR: Colour = 0xffe14d;

function plate(style: Style): Look {
  if (style === "alarm") return { ink: DARK.bright, paper: ALARM_PLATE, style };
  if (style === "chosen") return { ink: PLATE, paper: DARK.selection, style: "strong" };
  return { ink: DARK[roleOf(style === "faint" ? "plain" : style).ink], paper: PLATE, style };
}

function groundOf({ terrain, doom = 0, submerged = 0 }: TileLook): Ground {
  if (terrain === "water") return OPEN_SEA;
  if (terrain === "sunk") return { ...OPEN_SEA, bed: 1 };
  return { height: 1 - submerged, bed: 1, doom, rock: terrain === "scenery" ? 1 : 0 };
}

/** With a dark rim, which sets it off from sand and grass alike. `y` counts pixels. */
function stamp(canvas: Canvas, picture: Picture, left: number, top: number): void {
  const has = (x: number, y: number): boolean => pixelOf(picture, x, y) !== null;
  for (let y = 0; y < picture.height; y++) {
    for (let x = -1; x <= picture.width; x++) {
      const isRim = has(x - 1, y) || has(x + 1, y) || has(x, y - 1) || has(x, y + 1);
      const colour = pixelOf(picture, x, y) ?? (isRim ? mix(PLATE, canvas.palette.wood, 0.2) : null);
      if (colour !== null) canvas.pixel(left + x, top + y, colour);
    }
  }
}

/** The first of `choices` that leaves a gap to the next tile's label, or else the last. */
function fitting(cell: Area, choices: readonly (string | undefined)[]): string {
  return choices.find((text) => text !== undefined && width(text) < cell.width) ?? choices.at(-1)!;
}

function drawMark(canvas: Canvas, cell: Area, mark: Mark, note: TileLook["note"]): void {
  const noted: Line = note ? [[note.text, plate(note.style)]] : [];
  const bottom = cell.y + cell.height - 1;
  const large = cell.height >= 4 && cell.width >= 9;
  const picture = cell.height > 2 && mark.picture && album("marks").get(`${large ? "" : "small "}${mark.picture}`);
  if (!picture) {
    const middle = cell.y + ((cell.height - 1) >> 1);
    canvas.writeCentred(cell, middle, [[cell.height > 2 ? mark.word : ` ${mark.glyph} `, plate(mark.style)]]);
    canvas.writeCentred(cell, middle + 1, noted);
    return;
  }
  const rows = picture.height / 2;
  const noteBelow = cell.height >= rows + 2;
  const label = cell.y + rows + Math.max(0, (cell.height - rows - 2) >> 1);
  const spare = cell.width - picture.width;
  stamp(canvas, picture, cell.x + (noteBelow || !note ? spare >> 1 : Math.max(0, spare - 2) >> 1), 2 * (label - rows));
  const text = fitting(cell, [mark.name, mark.name?.split(" ").at(-1), mark.word]);
  canvas.writeCentred(cell, label, [[mark.style === "alarm" ? text.toUpperCase() : text, plate(mark.style)]]);
  if (noteBelow) canvas.writeCentred(cell, label + 1, noted);
  else canvas.writeRight(cell.x + cell.width, bottom - 1, noted);
}

/** On open ground a note lies on the land, like a sounding on a chart, until it is urgent. */
function drawNote(canvas: Canvas, cell: Area, { note, doom = 0 }: TileLook): void {
  if (!note) return;
  const ink = doom > 0.45 ? DARK.sand : shade(canvas.palette.wood, -0.6);
  const look = note.style === "alarm" ? plate(note.style) : { ink };
  canvas.writeCentred(cell, cell.y + (cell.height >> 1), [[note.text, look]]);
}

/** Dashes from the middle of one tile to the middle of the next. */
function drawTrail(canvas: Canvas, from: Area, to: Area): void {
  const [dx, dy] = [to.x - from.x, 2 * (to.y - from.y)];
  const [x, y] = [from.x + (from.width >> 1), 2 * (from.y + (from.height >> 1)) - 1];
  for (let i = 0; i <= Math.abs(dx + dy); i++) {
    canvas.pixel(x + Math.sign(dx) * i, y + Math.sign(dy) * i, i % 2 === 0 ? TRAIL : ALARM_PLATE);
  }
}

function drawCursor(canvas: Canvas, cell: Area): void {
  const [right, bottom] = [cell.width - 1, 2 * cell.height - 1];
  const arm = cell.height > 2 ? 3 : 2;
  canvas.pixels(cell, (x, y) => {
    const [across, down] = [Math.min(x, right - x), Math.min(y, bottom - y)];
    return Math.min(across, down) === 0 && Math.max(across, down) < arm ? CURSOR : null;
  });
}

export function drawLandscape(canvas: Canvas, area: Area, layout: MapLayout): void {
  const { columns, rows, cellOf, lookAt, cursor, trail } = layout;
  const tiles = rows.flatMap((row) => columns.map((column) => [cellOf(column, row), lookAt(column, row)] as const));
  paintTerrain(canvas, area, layout, (column, row) => groundOf(lookAt(column, row)));
  for (const [from, to] of trail) drawTrail(canvas, from, to);
  if (cursor) drawCursor(canvas, cursor);
  for (const [cell, look] of tiles) {
    if (look.mark) drawMark(canvas, cell, look.mark, look.note);
    else drawNote(canvas, cell, look);
  }
}
