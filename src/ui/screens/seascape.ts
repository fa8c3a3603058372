// The island as it is seen from the sea, behind the title and the menus.

import { cachedPicture } from "../terminal/cached-picture.ts";
import type { Canvas } from "../terminal/canvas.ts";
import { type Colour, mix, shade } from "../terminal/colour.ts";
import { type Light, lightOf, seaColour, skyColour } from "./daylight.ts";
import { scatter } from "./noise.ts";
import { showsPictures } from "./picture.ts";

/** The picture is measured in units, of which this many make its height. */
const UNITS = 48;
const HORIZON = 30;
const WATERLINE = 35;
const GLINTS = 90;

const hump = (x: number, middle: number, breadth: number): number => Math.exp(-(((x - middle) / breadth) ** 2));

// In what follows, x counts units from the middle of the island, and y from the top of the picture.

function groundHeight(x: number): number {
  return (
    7.2 * hump(x, 8, 6.5) + 4 * hump(x, -3, 8) + 2.6 * hump(x, 0, 21) - 1 + 0.35 * Math.sin(x * 1.3) * hump(x, 4, 12)
  );
}

function ground(x: number, y: number): Colour | null {
  const [height, top] = [WATERLINE - y, groundHeight(x)];
  if (height > top) return null;
  if (height < 1.7 + 0.4 * Math.sin(x * 0.7)) return height < 0.7 ? 0xc9a56c : 0xf0d596;
  const grain = scatter(Math.floor(x), Math.floor(y * 1.2)) * 0.14;
  if (x > 7 + 1.2 * Math.sin(y * 1.4) && top - height > 1.3) return shade(0x77737f, grain - (x - 7) * 0.035);
  return shade(0x58a84c, (top - height < 1 ? 0.16 : -0.08 - (top - height) * 0.035) - grain);
}

const LAMP = { x: 8, y: 17.6 };

function lighthouse(x: number, y: number): Colour | null {
  const [across, down] = [Math.abs(x - LAMP.x), y - LAMP.y];
  if (down < -3.2 || down > 10) return null;
  if (down < -1) return across < down + 3.5 ? 0xb8323a : null;
  if (down < 1) return null;
  if (down < 2) return across < 2.6 ? 0x3a3648 : null;
  if (across > 1.45 + down * 0.09) return null;
  return shade(Math.floor((down - 2) / 2) % 2 ? 0xe0454a : 0xffffff, x > LAMP.x + 0.6 ? -0.25 : 0);
}

/** Each frond leaves the crown at a slope and droops. */
function palm(x: number, y: number, foot: number, height: number): Colour | null {
  const crown = { x: foot - height * 0.22, y: WATERLINE - 1.5 - height };
  const [across, down] = [Math.abs(x - crown.x), y - crown.y];
  const reach = height * 0.5;
  for (const slope of [-1.15, -0.45, 0.3]) {
    const frond = slope * across + (0.85 * across * across) / reach;
    if (across < reach * (slope > 0 ? 0.65 : 1) && Math.abs(down - frond) < 0.62)
      return slope < -1 ? 0x4fb04f : 0x2c7d3f;
  }
  const trunk = foot - height * 0.22 * (1 - down / height) ** 2;
  return down > 0 && down < height && Math.abs(x - trunk) < 0.55 ? 0x7a5230 : null;
}

/** Three cards that the tide is taking, each with a gem on its face. */
const CARDS = [
  { x: -15.5, y: 42.7, turn: 0.3, gem: 0x2f8fd6 },
  { x: -21.5, y: 41.3, turn: 0, gem: 0xd8383f },
  { x: -27.3, y: 42.9, turn: -0.36, gem: 0x35a055 },
];
const CARD_WATERLINE = 45;

function card(x: number, y: number): Colour | null {
  for (const { turn, gem, ...middle } of CARDS) {
    const [right, down] = [x - middle.x, y - middle.y];
    if (Math.abs(right) > 7 || Math.abs(down) > 7) continue;
    const across = Math.abs(right * Math.cos(turn) + down * Math.sin(turn));
    const along = down * Math.cos(turn) - right * Math.sin(turn);
    if (across > 3.7 || Math.abs(along) > 5.2 || across + Math.abs(along) > 8.3) continue;
    if (across > 2.9 || Math.abs(along) > 4.4) return 0xc8963e;
    return across / 2 + Math.abs(along + 0.6) / 2.9 < 1 ? gem : 0xfff6e0;
  }
  return null;
}

function island(x: number, y: number, light: Light): Colour | null {
  if (Math.abs(x) > 23 || y < 10) return null;
  if (Math.abs(x - LAMP.x) < 1.5 && Math.abs(y - LAMP.y) <= 1) return 0xffe98a;
  const colour = ground(x, y) ?? lighthouse(x, y) ?? palm(x, y, -11, 9.5) ?? palm(x, y, -2, 11.5);
  return colour === null ? null : mix(colour, light.shadow, light.gloom);
}

const SUN = { x: -25, y: 27.5, radius: 5.5 };

function sky(x: number, y: number, light: Light): Colour {
  const fromSun = Math.hypot(x - SUN.x, y - SUN.y);
  if (fromSun < SUN.radius) return mix(light.sun, light.glow, (y - SUN.y + 3) / 12);
  // In steps, as runs of one colour are far cheaper to send.
  const halo = Math.floor(Math.max(0, 1 - fromSun / 17) * 5) / 12;
  const clear = mix(skyColour(y / HORIZON, light), light.glow, halo);
  const streak = Math.sin(x * 0.09 + Math.floor(y / 1.5) * 2.4) * Math.sin(Math.floor(y / 1.5) * 1.9 + x * 0.021);
  const clouded = y > 15 && y < 26 && streak > 0.66 ? mix(clear, light.cloud, 0.42) : clear;
  const isInBeam = light.isDark && x > LAMP.x && Math.abs(y - LAMP.y) < 0.6 + (x - LAMP.x) * 0.11;
  return isInBeam ? mix(clouded, 0xffe2b0, Math.ceil(Math.max(0, 1 - (x - LAMP.x) / 30) * 8) / 14) : clouded;
}

/** `ripple` shifts each row of a reflection sideways. */
function sea(x: number, y: number, ripple: number, light: Light): Colour {
  const water = seaColour((y - HORIZON) / (UNITS - HORIZON), light);
  const below = y - WATERLINE;
  if (below >= 0 && below < 1 && Math.abs(x + ripple) < 21.5) return mix(water, 0xffffff, 0.55);
  if (Math.abs(y - CARD_WATERLINE - 0.4) < 0.5 && x + ripple > -32 && x + ripple < -10.5)
    return mix(water, 0xffffff, 0.45);
  const sunk = y > CARD_WATERLINE ? card(x + ripple * 0.4, y) : null;
  if (sunk !== null) return mix(water, sunk, 0.2);
  const mirrored = below > 0 ? island(x + ripple, WATERLINE - below * 1.7, light) : null;
  if (mirrored !== null) return mix(water, mirrored, 0.3);
  const offSun = Math.abs(x - SUN.x + ripple * 2) / (SUN.radius * (1 - (y - HORIZON) / 26));
  return offSun < 1 ? mix(water, light.glow, (offSun < 0.5 ? 0.75 : 0.4) * (1 - (y - HORIZON) / 22)) : water;
}

function paintView(canvas: Canvas): void {
  const light = lightOf(canvas.theme);
  const scale = (2 * canvas.height) / UNITS;
  const middle = Math.round(Math.min(canvas.width * 0.8, canvas.width - 17 * scale)) + 0.5;
  canvas.pixels(canvas.area, (column, row) => {
    const [x, y] = [(column + 0.5 - middle) / scale, (row + 0.5) / scale];
    const front = y < WATERLINE ? island(x, y, light) : null;
    const floating = y > 33 && y < CARD_WATERLINE ? card(x, y) : null;
    if (floating !== null) return mix(floating, light.shadow, light.gloom / 3);
    if (front !== null) return front;
    if (y >= HORIZON) {
      const swell = scatter(Math.floor((column + row * 5) / (3 + (y - HORIZON) / 2)), row) > 0.87 ? 0.06 : 0;
      return shade(sea(x, y, 3 * scatter(0, row) - 1.5, light), swell);
    }
    if (canvas.theme.ownBackground) return null;
    const isStar = light.isDark && y < 9 && scatter(column, row) > 0.988;
    return shade(sky(x, y, light), isStar ? 0.1 + 0.4 * scatter(row, column) : 0);
  });
}

const drawStill = cachedPicture(paintView);

/** Short streaks of light that come and go on the open water. */
function drawGlints(canvas: Canvas): void {
  const { width, height } = canvas;
  const tick = Math.floor(canvas.clock() / 250);
  const first = Math.ceil((height * (WATERLINE + 1)) / UNITS);
  for (let i = 0; i < Math.min(GLINTS, (width * (height - first)) / 22); i++) {
    const [life, age] = [Math.floor((tick + i) / 8), (tick + i) % 8];
    const x = Math.floor(scatter(i, life) * (width - 3));
    const y = first + Math.floor(scatter(life, i + 99) * (height - first));
    const strength = [0.08, 0.2, 0.2, 0.08][age >> 1]!;
    canvas.tint({ x, y, width: 2 + (i % 2), height: 1 }, canvas.palette.surf, strength, "upper");
  }
}

/** Fills the canvas with the view, so that one painting serves every screen. Draws nothing where pictures do not show. */
export function drawSeascape(canvas: Canvas): void {
  if (!showsPictures(canvas)) return;
  drawStill(canvas, canvas.area);
  drawGlints(canvas);
}
