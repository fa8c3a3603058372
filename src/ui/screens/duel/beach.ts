// The ground under the creatures: dunes on the left, the sea on the right, and the waterline across both rows.

import type { Canvas } from "../../terminal/canvas.ts";
import { type Colour, gradient, mix, shade } from "../../terminal/colour.ts";
import type { DuelLayout } from "./layout.ts";

/** From 0 to 1, and always the same for a place. */
function grain(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 1, 0x165667b1), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16) / 0x10000;
}

/** What the sea has left on the sand: a starfish, a shell, a pebble, driftwood. Each is rows of pixels, by `FIND_COLOURS`. */
const FINDS = [
  [" o ", "ooo", "o o"],
  [" w ", "wpw"],
  [" g ", "ggk"],
  ["  b", "bb "],
] as const;
const FIND_COLOURS: Readonly<Record<string, Colour>> = {
  o: 0xe08a5a,
  w: 0xf6ead8,
  p: 0xe8b8b0,
  g: 0xa39a88,
  k: 0x8a8272,
  b: 0x9a7648,
};
/** The sand is cut into squares of this many pixels, of which a few hold a find. */
const FIND_SQUARE = 6;

function findAt(x: number, y: number): Colour | undefined {
  const luck = grain(Math.floor(x / FIND_SQUARE) + 40, Math.floor(y / FIND_SQUARE));
  const pixel = FINDS[Math.floor(luck * 30)]?.[y % FIND_SQUARE]?.[x % FIND_SQUARE];
  return pixel ? FIND_COLOURS[pixel] : undefined;
}

/** The colour of each column, by its distance from the waterline. Steps, not a smooth fade, keep a frame's changes few. */
function groundAt({ palette, theme }: Canvas, lanesOut: number): Colour {
  const stepped = Math.floor(lanesOut * 3) / 3;
  if (lanesOut >= 0) return gradient([palette.shallow, palette.sea, palette.deep], stepped / 3);
  const sand = theme.light ? palette.sand : shade(palette.sand, -0.1);
  return mix(sand, palette.wetSand, 1 + (stepped + 1 / 3) * 0.9);
}

/** Paints the beach with so many dry slots in each row. While the water rolls in or out, they are not whole. */
export function drawBeach(canvas: Canvas, layout: DuelLayout, dry: { theirs: number; mine: number }): void {
  if (!canvas.painted) return;
  const { beach, strip, pitch } = layout;
  const { palette, theme } = canvas;
  const tick = Math.floor(canvas.clock() / 500);
  const middle = 2 * (strip.y - beach.y) + strip.height;
  // With few colours, or without half blocks, a faint grain comes out as blots.
  const isFine = theme.depth === "truecolor" && !theme.ascii;
  const shores = Array.from({ length: 2 * beach.height }, (_, y) => {
    const level = dry.theirs + (dry.mine - dry.theirs) * Math.max(0, Math.min(1, (y - middle) / 4 + 0.5));
    const still = layout.x - beach.x + level * pitch - 0.5 + 0.9 * Math.sin(y / 3.1);
    return { still, lapping: still + 0.9 * Math.sin(y / 5 + tick * 0.8) };
  });
  const grounds = new Map<number, Colour>();
  canvas.pixels(beach, (x, y) => {
    const { still, lapping } = shores[y]!;
    const out = x - lapping;
    if (Math.abs(out) < 0.8) return palette.surf;
    const speck = grain(x, y);
    const lanesOut = out > 0 ? Math.max(0, x - still) / pitch : Math.min(-0.01, (x - still) / pitch);
    const ground = grounds.getOrInsertComputed(Math.floor(lanesOut * 3), () => groundAt(canvas, lanesOut));
    if (out > 0) {
      if (out < 2) return mix(ground, palette.surf, 0.5);
      const breaker = Math.abs(x - still - 0.55 * pitch - 1.4 * Math.sin(y / 2.3)) < 0.5 && speck > 0.3;
      const ripple = grain((x + 2 * y) >> 2, y);
      const glints = ripple > 0.95 && (tick + Math.floor(ripple * 1000)) % 12 < 9;
      if (!isFine) return breaker || glints ? palette.shallow : ground;
      return breaker || glints ? mix(ground, palette.surf, breaker ? 0.4 : 0.2) : ground;
    }
    const dune = 1.6 + 1.3 * Math.sin(y / 2.7) + 2.5 * speck - x;
    if (dune > 0.8) return isFine ? shade(palette.grass, (speck - 0.6) * 0.4) : palette.grass;
    const find = isFine && strip.height > 1 ? findAt(x, y) : undefined;
    if (find) return find;
    if (!isFine || speck < 0.9) return ground;
    return shade(ground, speck > 0.996 ? -0.25 : speck > 0.96 ? 0.14 : -0.07);
  });
}
