// The pixels of whatever covers a tile in place of sand and grass.

import type { TerrainKind } from "../../../duel/fight/terrain.ts";
import { type Colour, gradient, mix, shade } from "../../terminal/colour.ts";
import type { Palette } from "../../terminal/palette.ts";
import { noise, scatter } from "../noise.ts";

export type Cover = TerrainKind | "lava" | "causeway";

/** A pixel of the map, and how far from the middle of its tile it lies: about 1 at the edge. */
export interface Speck {
  readonly x: number;
  readonly y: number;
  readonly out: number;
}

const QUICKSAND: Colour = 0xc08a3e;
const PLANKS: Colour = 0x8a5a34;
const LAVA: readonly Colour[] = [0x4a1510, 0xc2300f, 0xff7a1a, 0xffd34d];

const isRing = (out: number): boolean => Math.floor(out * 4) % 2 === 1;

const COVERS: Readonly<Record<Cover, (palette: Palette, speck: Speck) => Colour>> = {
  rock: ({ rock }, { x, y }) => shade(rock, noise(2 * x, 2 * y - 2) < noise(2 * x, 2 * y) ? 0.3 : 0),
  quicksand: (_palette, { out }) => shade(QUICKSAND, isRing(out) ? -0.14 : 0.05),
  wreck: ({ wetSand }, { x, y }) => (y % 2 === 0 ? shade(PLANKS, scatter(x >> 2, y) < 0.4 ? 0.3 : 0.18) : wetSand),
  whirlpool: ({ shallow, surf }, { out }) => mix(shallow, surf, isRing(out) ? 0.5 : 0.15),
  lava: (_palette, { x, y }) => gradient(LAVA, Math.round(5 * (0.55 + noise(2 * x, 2 * y))) / 5),
  causeway: ({ wetSand, sand }, { x, y }) => mix(wetSand, sand, scatter(x, y) < 0.2 ? 0.6 : 0.2),
};

/** Terrain lies in a ragged round patch, so that tiles stay apart. Null where the land shows. */
export function coverColour(palette: Palette, cover: Cover, speck: Speck): Colour | null {
  const fills = cover === "lava" || cover === "causeway";
  return fills || speck.out + noise(speck.x + 5, speck.y + 71) * 0.5 < 1.05 ? COVERS[cover](palette, speck) : null;
}

export const misted = (colour: Colour, { x, y }: Speck): Colour =>
  mix(colour, 0xaab6c2, noise(x >> 1, 2 * y) > 0 ? 0.85 : 0.7);
