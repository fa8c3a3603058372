// Land and sea as pixels. Tiles give the shape, and noise roughens it into a coast.

import { Canvas } from "../../terminal/canvas.ts";
import { type Colour, gradient, mix, shade } from "../../terminal/colour.ts";
import type { Area, Point, Size } from "../../terminal/geometry.ts";
import type { Palette } from "../../terminal/palette.ts";
import { between, eased, glints, mayGlint, noise, scatter } from "../noise.ts";
import { type Cover, coverColour, misted } from "./covers.ts";

/** What the painter needs to know of a tile. Each is from 0 to 1. */
export interface Ground {
  /** 1 for land, 0 for sea, and in between while it goes under. */
  readonly height: number;
  /** How much of a sunken tile shows through the water. */
  readonly bed: number;
  /** How dark the land has grown. */
  readonly doom: number;
  /** 1 for bare rock. */
  readonly rock: number;
  readonly cover?: Cover | undefined;
  readonly misty?: boolean | undefined;
}

export const OPEN_SEA: Ground = { height: 0, bed: 0, doom: 0, rock: 0 };

/** Where tiles lie on the canvas, in cells. */
export interface TileLayout {
  /** The corner of the tile in column 0 and row 0, which may be out of sight. */
  readonly left: number;
  readonly top: number;
  readonly pitch: Size;
}

const SHORELINE = 0.52;
/** Land that lies farther inland than this has crags here and there. */
const CRAGS = 0.88;
const BEACH = 0.08;
/** How far, in tiles, the edge of a cover strays from that of its tile. */
const RAGGED = 0.25;
const SEA_BANDS = 7;
/** Surf reaches farther out for one beat in every `SWELL_BEATS`. */
const SWELL_BEATS = 4;
const BEAT = 1000;
/** Enough for a screen that shows two islands. */
const MOST_KEPT = 2;

/** `nearness` to land, from 0 to 1, in bands like the depths on a chart. */
function seaColour({ deep, sea, shallow }: Palette, nearness: number): Colour {
  return gradient([deep, mix(deep, sea, 0.55), sea, shallow], Math.round(nearness * SEA_BANDS) / SEA_BANDS);
}

/** `height` is above the shoreline, and `inland` is how much land lies around. */
function landColour(
  { palette, theme }: Canvas,
  height: number,
  inland: number,
  rock: number,
  x: number,
  y: number,
): Colour {
  const [patch, speck] = [noise(x + 23, y + 41), scatter(x, y)];
  if (rock + patch > 0.5 || (inland > CRAGS && patch > 0.23))
    return shade(palette.rock, noise(x + 23, y + 40) < patch ? 0.12 : -0.16);
  if (height < SHORELINE + BEACH) return mix(palette.wetSand, palette.sand, 0.35);
  const green = Math.min(height - 0.84, inland - 0.5 + patch * 0.5);
  if (green < 0) return speck < 0.06 ? shade(palette.sand, -0.07) : palette.sand;
  if (green < 0.04) return mix(palette.grass, palette.sand, 0.45);
  // Among 256 colours, slightly darker grass is grey or olive.
  if (theme.depth === "256") return palette.grass;
  return shade(palette.grass, speck < 0.04 ? 0.12 : patch < -0.1 ? -0.14 : 0);
}

/** The tiles in an area and two more on every side, row after row. Offsets are in pixels, from tile 0 to the area. */
interface Survey {
  readonly size: Size;
  readonly tile: Size;
  readonly offset: Point;
  readonly first: Point;
  readonly columns: number;
  readonly tiles: readonly Ground[];
}

/** A pixel that now and then takes another colour. */
interface Flicker extends Point {
  readonly colour: Colour;
  isLit(time: number): boolean;
}

interface Painting {
  readonly survey: Survey;
  readonly still: Canvas;
  readonly flickers: readonly Flicker[];
}

function surveyOf(
  area: Area,
  { left, top, pitch }: TileLayout,
  groundAt: (column: number, row: number) => Ground,
): Survey {
  const tile = { width: pitch.width, height: 2 * pitch.height };
  const offset = { x: area.x - left, y: 2 * (area.y - top) };
  const first = { x: Math.floor(offset.x / tile.width) - 2, y: Math.floor(offset.y / tile.height) - 2 };
  const columns = Math.ceil(area.width / pitch.width) + 5;
  const tiles = Array.from({ length: columns * (Math.ceil(area.height / pitch.height) + 5) }, (_, at) =>
    groundAt(first.x + (at % columns), first.y + Math.floor(at / columns)),
  );
  return { size: { width: area.width, height: area.height }, tile, offset, first, columns, tiles };
}

function paint(survey: Survey, { theme, words }: Canvas): Painting {
  const { size, tile, offset, first, columns, tiles } = survey;
  const still = new Canvas({ ...size, theme, words });
  const { palette } = still;
  const flickers: Flicker[] = [];
  const field = (key: "height" | "bed" | "rock"): Float32Array => Float32Array.from(tiles, (ground) => ground[key]);
  const [heights, beds, rocks] = [field("height"), field("bed"), field("rock")];
  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => down * columns + across));
  const inlands = heights.map(
    (_, at) => around.reduce((sum, step) => sum + (heights[at + step] ?? 0), 0) / around.length,
  );
  const dooms = Float32Array.from(tiles, ({ doom, height }) => doom * height);
  const sample = (values: Float32Array, at: number, across: number, down: number): number =>
    between(
      between(values[at]!, values[at + 1]!, across),
      between(values[at + columns]!, values[at + columns + 1]!, across),
      down,
    );
  // Where rock is a terrain, none is painted just for the look of it.
  const mostInland = tiles.some(({ cover }) => cover) ? CRAGS : 1;
  const gloom = shade(palette.deep, -0.45);
  const chequer = theme.depth === "256" ? 0 : 0.06;
  const shoal = mix(palette.sea, palette.wetSand, 0.4);

  still.pixels(still.area, (areaX, areaY) => {
    const x = areaX + offset.x;
    const y = areaY + offset.y;
    // Between the middles of four tiles, of which `at` is the upper left.
    const u = (x + 0.5) / tile.width - 0.5 - first.x;
    const v = (y + 0.5) / tile.height - 0.5 - first.y;
    const at = Math.floor(v) * columns + Math.floor(u);
    const across = eased(u % 1);
    const down = eased(v % 1);
    const rough = noise(x, y);
    const level = sample(heights, at, across, down);
    const height = level + rough * 0.42 * Math.min(1, 4 * level);
    const inland = sample(inlands, at, u % 1, v % 1);
    if (height > SHORELINE) {
      const [column, row] = [Math.round(u + rough * RAGGED), Math.round(v + noise(x + 57, y + 11) * RAGGED)];
      const { cover, misty } = tiles[row * columns + column]!;
      const speck = { x, y, out: 2 * Math.hypot(u - column, v - row) };
      const covered = cover && height > SHORELINE + BEACH ? coverColour(palette, cover, speck) : null;
      const bare =
        covered ?? landColour(still, height, Math.min(inland, mostInland), sample(rocks, at, across, down), x, y);
      const colour = misty ? misted(bare, speck) : bare;
      const doom = sample(dooms, at, eased(across), eased(down)) / level;
      // A faint chequer, so that steps can be counted.
      const odd = (Math.floor(x / tile.width) + Math.floor(y / tile.height)) & 1;
      return mix(colour, gloom, Math.round(doom * 8) * 0.08 + odd * chequer);
    }
    const open = seaColour(palette, Math.min(0.72, inland * 1.5 + rough * 0.3) + Math.max(0, height) * 0.9);
    const water = sample(beds, at, across, down) + rough * 0.5 > SHORELINE ? mix(open, shoal, 0.5) : open;
    if (height > SHORELINE - 0.1) return mix(water, palette.surf, 0.7);
    if (height > SHORELINE - 0.17) {
      const lag = SWELL_BEATS * (2 + noise(x >> 2, (y >> 2) + 9));
      const isLit = (time: number): boolean => Math.floor(time / BEAT + lag) % SWELL_BEATS === 0;
      flickers.push({ x: areaX, y: areaY, colour: mix(water, palette.surf, 0.7), isLit });
    } else if (mayGlint(x, y)) {
      flickers.push({
        x: areaX,
        y: areaY,
        colour: mix(water, palette.surf, 0.22),
        isLit: (time) => glints(x, y, time),
      });
    }
    return water;
  });
  return { survey, still, flickers };
}

/** The latest first. Most frames show the terrain of the one before, and painting it is most of a frame's work. */
let kept: Painting[] = [];

/** Paints an area with the tiles that lie in it. `groundAt` is also asked about tiles off the map. */
export function paintTerrain(
  canvas: Canvas,
  area: Area,
  layout: TileLayout,
  groundAt: (column: number, row: number) => Ground,
): void {
  const survey = surveyOf(area, layout, groundAt);
  let painting = kept.find((old) => old.still.palette === canvas.palette && Bun.deepEquals(old.survey, survey));
  if (!painting) {
    painting = paint(survey, canvas);
    kept = [painting, ...kept].slice(0, MOST_KEPT);
  }
  const time = canvas.clock();
  canvas.stamp(painting.still, area.x, area.y);
  for (const { x, y, colour, isLit } of painting.flickers)
    if (isLit(time)) canvas.pixel(area.x + x, 2 * area.y + y, colour);
}
