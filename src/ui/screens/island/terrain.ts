// Land and sea as pixels. Tiles give the shape, and noise roughens it into a coast.

import type { Area, Canvas, Size } from "../../terminal/canvas.ts";
import { type Colour, gradient, mix, shade } from "../../terminal/colour.ts";
import type { Palette } from "../../terminal/palette.ts";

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
const SEA_BANDS = 7;
/** A glint is this many pixels long, and lit for `GLINT_TICKS` in every `GLINT_CYCLE`. */
const GLINT_LENGTH = 3;
const GLINT_TICKS = 5;
const GLINT_CYCLE = 24;
const TICK = 250;
const NOISE_SIDE = 64;

/** From 0 to 1, and always the same for a point. */
export function scatter(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 71, 0x165667b1), 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 8) / 2 ** 24;
}

const between = (from: number, to: number, share: number): number => from + (to - from) * share;
const eased = (share: number): number => share * share * (3 - 2 * share);

/** Blotches about `size` pixels across, which repeat every `NOISE_SIDE`. */
function blotches(x: number, y: number, size: number): number {
  const at = (i: number, j: number): number => scatter(i % (NOISE_SIDE / size), (j % (NOISE_SIDE / size)) + size * 99);
  const [i, j, across] = [Math.floor(x / size), Math.floor(y / size), eased((x % size) / size)];
  const row = (down: number): number => between(at(i, j + down), at(i + 1, j + down), across);
  return between(row(0), row(1), eased((y % size) / size));
}

let noiseTable: Float32Array | undefined;

/** Smooth, from about -0.5 to 0.5. */
export function noise(x: number, y: number): number {
  noiseTable ??= Float32Array.from({ length: NOISE_SIDE ** 2 }, (_, at) => {
    const [i, j] = [at % NOISE_SIDE, Math.floor(at / NOISE_SIDE)];
    return 0.5 * blotches(i, j, 8) + 0.35 * blotches(i, j, 4) + 0.15 * blotches(i, j, 2) - 0.5;
  });
  return noiseTable[(y & (NOISE_SIDE - 1)) * NOISE_SIDE + (x & (NOISE_SIDE - 1))]!;
}

/** Whether a wave catches the light at a pixel. Few do at once, as every change has to be sent to the terminal. */
export function glints(x: number, y: number, time: number): boolean {
  const chance = scatter(Math.floor((x + y * 2) / GLINT_LENGTH), y);
  return chance < 0.07 && (Math.floor(time / TICK) + Math.floor(chance * 9973)) % GLINT_CYCLE < GLINT_TICKS;
}

/** `nearness` to land, from 0 to 1, in bands like the depths on a chart. */
function seaColour({ deep, sea, shallow }: Palette, nearness: number): Colour {
  return gradient([deep, mix(deep, sea, 0.55), sea, shallow], Math.round(nearness * SEA_BANDS) / SEA_BANDS);
}

/** `height` is above the shoreline, and `inland` is how much land lies around. */
function landColour(palette: Palette, height: number, inland: number, rock: number, x: number, y: number): Colour {
  const [patch, speck] = [noise(x + 23, y + 41), scatter(x, y)];
  if (rock + patch > 0.5 || (inland > 0.88 && patch > 0.23))
    return shade(palette.rock, noise(x + 23, y + 40) < patch ? 0.12 : -0.16);
  if (height < SHORELINE + 0.08) return mix(palette.wetSand, palette.sand, 0.35);
  const green = Math.min(height - 0.84, inland - 0.5 + patch * 0.5);
  if (green < 0) return speck < 0.06 ? shade(palette.sand, -0.07) : palette.sand;
  if (green < 0.04) return mix(palette.grass, palette.sand, 0.45);
  return shade(palette.grass, speck < 0.04 ? 0.12 : patch < -0.1 ? -0.14 : 0);
}

/** Paints an area with the tiles that lie in it. `groundAt` is also asked about tiles off the map. */
export function paintTerrain(
  canvas: Canvas,
  area: Area,
  { left, top, pitch }: TileLayout,
  groundAt: (column: number, row: number) => Ground,
): void {
  const { palette } = canvas;
  const time = canvas.clock();
  const [tileWidth, tileHeight] = [pitch.width, 2 * pitch.height];
  const [offsetX, offsetY] = [area.x - left, 2 * (area.y - top)];

  // The tiles in sight and two more on every side, row after row.
  const [firstColumn, firstRow] = [Math.floor(offsetX / tileWidth) - 2, Math.floor(offsetY / tileHeight) - 2];
  const columns = Math.ceil(area.width / tileWidth) + 5;
  const tiles = Array.from({ length: columns * (Math.ceil(area.height / pitch.height) + 5) }, (_, at) =>
    groundAt(firstColumn + (at % columns), firstRow + Math.floor(at / columns)),
  );
  const field = (key: keyof Ground): Float32Array => Float32Array.from(tiles, (tile) => tile[key]);
  const [heights, beds, rocks] = [field("height"), field("bed"), field("rock")];
  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => down * columns + across));
  const averaged = (values: Float32Array): Float32Array =>
    values.map((_, at) => around.reduce((sum, step) => sum + (values[at + step] ?? 0), 0) / around.length);
  const inlands = averaged(heights);
  const dooms = Float32Array.from(tiles, ({ doom, height }) => doom * height);
  const sample = (values: Float32Array, at: number, across: number, down: number): number =>
    between(
      between(values[at]!, values[at + 1]!, across),
      between(values[at + columns]!, values[at + columns + 1]!, across),
      down,
    );
  const gloom = shade(palette.deep, -0.45);

  canvas.pixels(area, (areaX, areaY) => {
    const [x, y] = [areaX + offsetX, areaY + offsetY];
    // Between the middles of four tiles, of which `at` is the upper left.
    const [u, v] = [(x + 0.5) / tileWidth - 0.5 - firstColumn, (y + 0.5) / tileHeight - 0.5 - firstRow];
    const [at, across, down] = [Math.floor(v) * columns + Math.floor(u), u % 1, v % 1];
    const [sharpAcross, sharpDown, rough] = [eased(across), eased(down), noise(x, y)];
    const level = sample(heights, at, sharpAcross, sharpDown);
    const height = level + rough * 0.42 * Math.min(1, 4 * level);
    const inland = sample(inlands, at, across, down);
    if (height > SHORELINE) {
      const rock = sample(rocks, at, sharpAcross, sharpDown);
      const colour = landColour(palette, height, inland, rock, x, y);
      const doom = sample(dooms, at, eased(sharpAcross), eased(sharpDown)) / level;
      // A faint chequer, so that steps can be counted.
      const odd = (Math.floor(x / tileWidth) + Math.floor(y / tileHeight)) & 1;
      return mix(colour, gloom, Math.round(doom * 8) * 0.08 + odd * 0.06);
    }
    const bed = sample(beds, at, sharpAcross, sharpDown) + rough * 0.5;
    const open = seaColour(palette, Math.min(0.72, inland * 1.5 + rough * 0.3) + Math.max(0, height) * 0.9);
    const water = bed > SHORELINE ? mix(open, mix(palette.sea, palette.wetSand, 0.4), 0.5) : open;
    const swell = Math.floor(time / (4 * TICK) + 4 * noise(x >> 2, (y >> 2) + 9) + 8) % 4;
    if (height > SHORELINE - (swell === 0 ? 0.17 : 0.1)) return mix(water, palette.surf, 0.7);
    return glints(x, y, time) ? mix(water, palette.surf, 0.22) : water;
  });
}
