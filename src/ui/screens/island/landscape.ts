// A map in pixels: terrain, with what stands on it.

import { width } from "../../../base/text.ts";
import type { Picture } from "../../../content/picture-notation.ts";
import { type Canvas, clipped, type Line, lineWidth, type Span } from "../../terminal/canvas.ts";
import { type Colour, mix, shade } from "../../terminal/colour.ts";
import { type Area, contains, type Size } from "../../terminal/geometry.ts";
import { DARK } from "../../terminal/palette.ts";
import { type Look, roleOf, type Style } from "../../terminal/theme.ts";
import type { MapLayout, Mark, TileLook } from "../draw-map.ts";
import { markArt, pictureOf, pixelOf } from "../picture.ts";
import { type Ground, OPEN_SEA, paintTerrain } from "./terrain.ts";

/** Labels lie on terrain, not on the page, so they have the same colours on a light page as on a dark one. */
const PLATE: Colour = 0x141a26;
const ALARM_PLATE: Colour = 0xb3261e;
/** What lies round the picture of a foe or an elite, which could else be any harmless crab. */
const HOSTILE_RIMS: Partial<Record<Style, Colour>> = { bad: 0x4d1220, alarm: 0x7a141c };
const TRAIL: Colour = 0xffffff;
const CURSOR: Colour = 0xffe14d;
/** Low land is narrow. */
const CAUSEWAY_HEIGHT = 0.7;
const BARS: Colour = 0x2a2f3a;
const QUIET_NOTES: readonly Style[] = ["faint", "strong"];
/** The least for the large form of a mark. */
const LARGE_TILE: Size = { width: 11, height: 4 };

/** The look of a label on terrain. */
export function plate(style: Style): Look {
  if (style === "alarm") return { ink: DARK.bright, paper: ALARM_PLATE, style };
  if (style === "chosen") return { ink: PLATE, paper: DARK.selection, style: "strong" };
  return { ink: DARK[roleOf(style === "faint" ? "plain" : style).ink], paper: PLATE, style };
}

function groundOf({ terrain, doom = 0, submerged = 0, cover, misty }: TileLook): Ground {
  if (terrain === "water") return OPEN_SEA;
  if (terrain === "sunk") return { ...OPEN_SEA, bed: 1 };
  return {
    height: cover === "causeway" ? CAUSEWAY_HEIGHT : 1 - submerged,
    bed: 1,
    doom,
    rock: terrain === "scenery" ? 1 : 0,
    cover,
    misty,
  };
}

/** `top` counts pixels. A rim sets a picture off from sand and grass alike, but would swallow a small one. */
function stamp(canvas: Canvas, picture: Picture, left: number, top: number, rim: Colour | null): void {
  const has = (x: number, y: number): boolean => pixelOf(picture, x, y) !== null;
  for (let y = 0; y < picture.height; y++) {
    for (let x = -1; x <= picture.width; x++) {
      const isRim = has(x - 1, y) || has(x + 1, y) || has(x, y - 1) || has(x, y + 1);
      const colour = pixelOf(picture, x, y) ?? (isRim ? rim : null);
      if (colour !== null) canvas.pixel(left + x, top + y, colour);
    }
  }
}

function inkOn({ palette }: Canvas, doom: number): Colour {
  return doom > 0.45 ? DARK.surf : shade(palette.wood, -0.75);
}

/** In a corner of the tile that its mark and note leave free. */
function drawSign(canvas: Canvas, { x, y, width, height }: Area, { sign, doom = 0 }: TileLook): void {
  if (sign) canvas.put(x + width - 2, height > 2 ? y : y + 1, sign, { ink: inkOn(canvas, doom), style: "strong" });
}

/** A note lies on the land like a sounding on a chart, unless it is urgent or on the trail. */
function noteLine(canvas: Canvas, cell: Area, { note, mark, onRoute, doom = 0 }: TileLook): Line {
  if (!note) return [];
  const ink = inkOn(canvas, doom);
  const quiet = note.style === "faint" ? mix(ink, canvas.palette.grass, 0.25) : ink;
  return [
    [
      note.text,
      !QUIET_NOTES.includes(note.style) || (onRoute && !mark && cell.height > 2)
        ? plate(note.style)
        : { ink: quiet, style: note.style },
    ],
  ];
}

/** A name is used if it leaves a gap to the next tile's label, beside `taken` columns of this one. */
function labelOf(cell: Area, { glyph, word, name, style }: Mark, taken: number, underCursor: boolean): Span {
  const solid = (paper: Colour): Look => ({ ink: PLATE, paper, style: "strong" });
  const named = name !== undefined && cell.height > 3 && width(name) + taken < cell.width;
  // A picture hides much of the cursor, so the label takes its colour.
  if (cell.height > 2) return [named ? name : clipped(word, cell.width), underCursor ? solid(CURSOR) : plate(style)];
  // A single character needs a whole plate of its colour to be told from the others.
  const sign = ` ${glyph} `;
  if (name !== undefined && underCursor) return [sign, solid(CURSOR)];
  return [sign, style === "alarm" ? plate(style) : solid(style === "chosen" ? TRAIL : DARK[roleOf(style).ink])];
}

/** A picture above a label. The note goes below them if there is a row for it, and else beside one of them. */
function drawMark(canvas: Canvas, cell: Area, mark: Mark, look: TileLook, underCursor: boolean): void {
  const large = cell.height >= LARGE_TILE.height && cell.width >= LARGE_TILE.width;
  const picture = cell.height > 2 && mark.picture && pictureOf(canvas, markArt(mark.picture, !large, mark.standIn));
  const rows = picture ? picture.height / 2 : 0;
  const noteAt = cell.height >= rows + 2 ? "below" : large ? "label" : "picture";
  const label = cell.y + rows + Math.max(0, (cell.height - rows - 2) >> 1);
  const note = noteLine(canvas, cell, look);
  if (picture) {
    const left = cell.x + Math.max(0, (cell.width - picture.width - (noteAt === "picture" ? 3 : 0)) >> 1);
    const [rim, ground] = [HOSTILE_RIMS[mark.style], { x: left, y: label - rows, width: picture.width, height: rows }];
    if (!large) canvas.tint(ground, rim ?? PLATE, rim ? 0.9 : 0.45);
    stamp(canvas, picture, left, 2 * ground.y, large ? (rim ?? mix(PLATE, canvas.palette.grass, 0.25)) : null);
    if (mark.barred && large) canvas.pixels(ground, (x) => (x % 2 === picture.width % 2 ? BARS : null));
    if (noteAt === "picture") canvas.write(left + picture.width, label - 1, note);
  }
  const tail: Line = noteAt === "label" && look.note ? [[` ${look.note.text}`, plate(look.note.style)]] : [];
  canvas.writeCentred(cell, label, [labelOf(cell, mark, lineWidth(tail), underCursor), ...tail]);
  if (noteAt === "below") canvas.writeCentred(cell, label + 1, note);
}

/** Dashes from the middle of one tile to the middle of the next, except over `marked` ones. */
function drawTrail(canvas: Canvas, from: Area, to: Area, marked: readonly Area[]): void {
  const [dx, dy] = [to.x - from.x, 2 * (to.y - from.y)];
  for (let i = 0; i <= Math.abs(dx + dy); i++) {
    const x = from.x + (from.width >> 1) + (from.height > 2 ? 0 : 1) + Math.sign(dx) * i;
    const y = 2 * (from.y + (from.height >> 1)) - 1 + Math.sign(dy) * i;
    const isCovered = marked.some((cell) => contains({ ...cell, width: cell.width - 2 }, { x, y: y >> 1 }));
    if (!isCovered && (i % 2 === 0 || from.height > 2)) canvas.pixel(x, y, i % 2 === 0 ? TRAIL : ALARM_PLATE);
  }
}

/** Its corners, as far as they lie in the first `rows` of the tile. */
function drawCursor(canvas: Canvas, cell: Area, rows = cell.height): void {
  const [right, bottom] = [cell.width - 1, 2 * cell.height - 1];
  const arm = cell.height > 2 ? 3 : 2;
  canvas.pixels({ ...cell, height: rows }, (x, y) => {
    const [across, down] = [Math.min(x, right - x), Math.min(y, bottom - y)];
    return Math.min(across, down) === 0 && Math.max(across, down) < arm ? CURSOR : null;
  });
}

export function drawLandscape(canvas: Canvas, area: Area, layout: MapLayout): void {
  const { columns, rows, cellOf, lookAt, cursor, trail } = layout;
  const tiles = rows.flatMap((row) => columns.map((column) => [cellOf(column, row), lookAt(column, row)] as const));
  paintTerrain(canvas, area, layout, (column, row) => groundOf(lookAt(column, row)));
  const marked = tiles.flatMap(([cell, { mark, onRoute }]) =>
    mark && (onRoute || mark.style === "chosen") ? [cell] : [],
  );
  for (const [from, to] of trail) drawTrail(canvas, from, to, layout.pitch.height > 2 ? marked : []);
  if (cursor) drawCursor(canvas, cursor);
  for (const [cell, look] of tiles) {
    drawSign(canvas, cell, look);
    if (look.mark) drawMark(canvas, cell, look.mark, look, cursor !== null && contains(cell, cursor));
    else canvas.writeCentred(cell, cell.y + (cell.height >> 1), noteLine(canvas, cell, look));
  }
  // A large picture's rim may have covered the cursor's upper corners, where there is no text.
  if (cursor && cursor.height >= LARGE_TILE.height) drawCursor(canvas, cursor, 2);
}
