// Sky, sea and beach, as the setting of whatever happens on an island.

import { cachedPicture } from "../../terminal/cached-picture.ts";
import type { Canvas } from "../../terminal/canvas.ts";
import { type Colour, gradient, mix } from "../../terminal/colour.ts";
import type { Area } from "../../terminal/geometry.ts";
import { glints, noise, scatter } from "../noise.ts";
import { type Art, pictureOf, pixelOf, showsPictures } from "../picture.ts";

interface Weather {
  /** From the top down to the horizon. */
  readonly sky: readonly Colour[];
  /** The colour that sea and sand take on, and how much of it. */
  readonly cast: readonly [Colour, number];
  readonly sun: Colour | null;
  readonly stars?: true;
}

const WEATHERS = {
  day: { sky: [0x2f6fb5, 0x6fb1e0, 0xcfe9ef], cast: [0xffffff, 0], sun: 0xfff6c8 },
  dawn: { sky: [0x27366e, 0x9a5f93, 0xf29a6b, 0xffdc96], cast: [0xb8645a, 0.18], sun: 0xfff2c0 },
  dusk: { sky: [0x181d45, 0x4e3571, 0xc2607a], cast: [0x2a1d4a, 0.4], sun: 0xffc98a },
  night: { sky: [0x080d22, 0x16264d, 0x2a4470], cast: [0x0c1633, 0.55], sun: 0xe6edf7, stars: true },
  storm: { sky: [0x12161f, 0x2a3342, 0x4d5a68], cast: [0x161c26, 0.55], sun: null },
} satisfies Record<string, Weather>;
export type WeatherName = keyof typeof WEATHERS;

export interface Vista {
  readonly weather: WeatherName;
  /** The rows of the area at which the sea and the beach begin. */
  readonly horizon: number;
  readonly shore: number;
  /** How far across the sun stands, from 0 to 1. */
  readonly sunAt?: number;
}

/** Below the shore, the beach fades into the page over this many pixels. */
const BEACH_DEPTH = 22;

function skyAt(
  { sky, sun, stars }: Weather,
  colour: Colour,
  x: number,
  y: number,
  sunX: number,
  horizon: number,
): Colour {
  if (sun !== null && Math.hypot(x - sunX, y - horizon + 1) < Math.min(5, horizon * 0.6)) return sun;
  if (stars) return scatter(x, y) < 0.012 ? mix(colour, 0xffffff, 0.3 + 50 * scatter(x, y)) : colour;
  return noise(x >> 1, 2 * y + 7) > 0.14 && y < horizon - 1 ? mix(colour, sky.at(-1)!, 0.3) : colour;
}

const drawScene = cachedPicture<{ vista: Vista; time: number }>((picture, { vista, time }) => {
  const { palette } = picture;
  const weather: Weather = WEATHERS[vista.weather];
  const [horizon, shore] = [2 * vista.horizon, 2 * vista.shore];
  const sunX = Math.round(picture.width * (vista.sunAt ?? 0.84));
  const lit = (colour: Colour): Colour => mix(colour, weather.cast[0], weather.cast[1]);
  const rows = Array.from({ length: 2 * picture.height }, (_, y) => {
    const faded = (y - shore - 4) / BEACH_DEPTH;
    // Among 256 colours the steps of a fade come out green.
    const beach = (colour: Colour): Colour | null =>
      faded >= 1 ? null : mix(lit(colour), palette.page, picture.theme.depth === "256" ? 0 : faded);
    return {
      sky: gradient(weather.sky, y / Math.max(1, horizon - 1)),
      water: lit(gradient([palette.deep, palette.sea, palette.shallow], (y - horizon) / (shore - horizon))),
      sand: beach(palette.sand),
      speck: beach(mix(palette.sand, palette.wetSand, 0.5)),
    };
  });
  picture.pixels(picture.area, (x, y) => {
    const { sky, water, sand, speck } = rows[y]!;
    if (y < horizon) return skyAt(weather, sky, x, y, sunX, horizon);
    const beyond = y - shore - Math.round(4 * noise(x >> 1, 3));
    if (beyond < -1) {
      if (weather.sun !== null && Math.abs(x - sunX) < 1 + 5 * scatter(y, 1)) return mix(water, weather.sun, 0.6);
      return glints(x, y, time) ? mix(water, palette.surf, 0.3) : water;
    }
    if (beyond < 1) return lit(beyond < 0 ? palette.surf : palette.wetSand);
    return scatter(x, y) < 0.04 ? speck : sand;
  });
});

export function paintVista(canvas: Canvas, area: Area, vista: Vista): void {
  if (showsPictures(canvas)) drawScene(canvas, area, { vista, time: canvas.clock() });
}

/** Stands a picture with the middle of its foot in column `x`, above row `y`. */
export function stand(canvas: Canvas, art: Art, x: number, y: number, scale = 1): void {
  if (!showsPictures(canvas)) return;
  const picture = pictureOf(canvas, art);
  const [width, height] = [picture.width * scale, Math.ceil((picture.height * scale) / 2)];
  const area = { x: x - (width >> 1), y: y - height, width, height };
  canvas.pixels(area, (i, j) => pixelOf(picture, Math.floor(i / scale), Math.floor(j / scale)));
}
