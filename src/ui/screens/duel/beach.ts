// The ground under the creatures: dunes on the left, the sea on the right, and the waterline across both rows.

import type { Terrain } from "../../../duel/fight/terrain.ts";
import { cachedPicture } from "../../terminal/cached-picture.ts";
import type { Canvas } from "../../terminal/canvas.ts";
import { type Colour, gradient, mix, shade } from "../../terminal/colour.ts";
import { scatter } from "../noise.ts";
import { paintTerrain } from "./ground.ts";
import type { DuelLayout } from "./layout.ts";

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
  const luck = scatter(Math.floor(x / FIND_SQUARE) + 40, Math.floor(y / FIND_SQUARE));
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

/** Dry slots in each row. While the water rolls in or out, they are not whole. */
interface Dry {
  readonly theirs: number;
  readonly mine: number;
}

interface Beach {
  readonly dry: Dry;
  /** The column where the first lane starts, and the columns from one lane to the next. */
  readonly left: number;
  readonly pitch: number;
  /** The row of pixels between the two rows of creatures. */
  readonly middle: number;
  readonly hasFinds: boolean;
  readonly terrain: Terrain | null;
  /** The columns of a lane, without the gap to the next. */
  readonly lane: number;
  /** The rows from the foe's creatures to the player's. */
  readonly rows: readonly [first: number, count: number];
  readonly tick: number;
}

const paintBeach = cachedPicture<Beach>((canvas, { dry, left, pitch, middle, hasFinds, terrain, lane, rows, tick }) => {
  const { palette, theme } = canvas;
  // With few colours, or without half blocks, a faint grain comes out as blots.
  const isFine = theme.depth === "truecolor" && !theme.ascii;
  const shores = Array.from({ length: 2 * canvas.height }, (_, y) => {
    const level = dry.theirs + (dry.mine - dry.theirs) * Math.max(0, Math.min(1, (y - middle) / 4 + 0.5));
    const still = left + level * pitch - 0.5 + 0.9 * Math.sin(y / 3.1);
    return { still, lapping: still + 0.9 * Math.sin(y / 5 + tick * 0.8) };
  });
  const grounds = new Map<number, Colour>();
  canvas.pixels(canvas.area, (x, y) => {
    const { still, lapping } = shores[y]!;
    const out = x - lapping;
    if (Math.abs(out) < 0.8) return palette.surf;
    const speck = scatter(x, y);
    const lanesOut = out > 0 ? Math.max(0, x - still) / pitch : Math.min(-0.01, (x - still) / pitch);
    const ground = grounds.getOrInsertComputed(Math.floor(lanesOut * 3), () => groundAt(canvas, lanesOut));
    if (out > 0) {
      if (out < 2) return mix(ground, palette.surf, 0.5);
      const breaker = Math.abs(x - still - 0.55 * pitch - 1.4 * Math.sin(y / 2.3)) < 0.5 && speck > 0.3;
      const ripple = scatter((x + 2 * y) >> 2, y);
      const glints = ripple > 0.95 && (tick + Math.floor(ripple * 1000)) % 12 < 9;
      if (!isFine) return breaker || glints ? palette.shallow : ground;
      return breaker || glints ? mix(ground, palette.surf, breaker ? 0.4 : 0.2) : ground;
    }
    const dune = 1.6 + 1.3 * Math.sin(y / 2.7) + 2.5 * speck - x;
    if (dune > 0.8) return isFine ? shade(palette.grass, (speck - 0.6) * 0.4) : palette.grass;
    const find = isFine && hasFinds ? findAt(x, y) : undefined;
    if (find) return find;
    if (!isFine || speck < 0.9) return ground;
    return shade(ground, speck > 0.996 ? -0.25 : speck > 0.96 ? 0.14 : -0.07);
  });
  for (const number of terrain?.lanes ?? [])
    paintTerrain(
      canvas,
      { x: left + (number - 1) * pitch, y: rows[0], width: lane, height: rows[1] },
      terrain!.kind,
      tick,
    );
});

export function drawBeach(canvas: Canvas, layout: DuelLayout, dry: Dry, terrain: Terrain | null): void {
  const { x, beach, strip, pitch, ruler } = layout;
  const first = layout.card("theirs", 0);
  if (!canvas.painted) return;
  const middle = 2 * (strip.y - beach.y) + strip.height;
  const tick = Math.floor(canvas.clock() / 500);
  paintBeach(canvas, beach, {
    dry,
    left: x - beach.x,
    pitch,
    middle,
    hasFinds: strip.height > 1,
    terrain,
    lane: first.width,
    rows: [first.y - beach.y, ruler - first.y],
    tick,
  });
}
