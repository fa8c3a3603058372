// The terrain of a fight, which lies along a whole lane: in pixels, or where nothing is painted in characters.

import type { TerrainKind } from "../../../duel/fight/terrain.ts";
import type { Canvas } from "../../terminal/canvas.ts";
import { type Colour, gradient, mix, shade } from "../../terminal/colour.ts";
import type { Area } from "../../terminal/geometry.ts";
import type { Style } from "../../terminal/theme.ts";
import { scatter } from "../noise.ts";

/** A lane, in pixels. */
interface Lane {
  readonly width: number;
  readonly height: number;
  readonly tick: number;
}

/** Null lets the sand or the water show. */
type Painter = (x: number, y: number, lane: Lane) => Colour | null;

const BOULDER = 6;

/** Boulders, each round the nearest of some scattered points, and lit from the upper left. */
const rock: Painter = (x, y, { width }) => {
  const edge = Math.min(x, width - 1 - x) - 1.6 * scatter(x < width / 2 ? 1 : 2, y >> 1) + 0.6;
  if (edge < 0) return null;
  const stones = [-1, 0, 1].flatMap((i) =>
    [-1, 0, 1].map((j) => {
      const [column, row] = [Math.floor(x / BOULDER) + i, Math.floor(y / BOULDER) + j];
      const dx = x - BOULDER * (column + 0.2 + 0.6 * scatter(column, row));
      const dy = y - BOULDER * (row + 0.2 + 0.6 * scatter(row + 9, column));
      return { dx, dy, away: Math.hypot(dx, dy), luck: scatter(column + 31, row) };
    }),
  );
  const [own, next] = stones.sort((a, b) => a.away - b.away);
  if (next!.away - own!.away < 0.7) return 0x4a4d58;
  const light = -Math.round((own!.dx + own!.dy) / 2) * 0.1;
  const isMossy = own!.luck > 0.6 && own!.dy < -1 && scatter(x, y) > 0.45;
  return shade(isMossy ? 0x6f9a55 : mix(0x767a86, 0x938f8c, own!.luck), light);
};

/** From the middle of the nearer of the lane's two slots: how far, where 1 is the lane's edge, and at what angle. */
function polar(x: number, y: number, { width, height }: Lane): { far: number; angle: number } {
  const across = (x + 0.5) / (width / 2) - 1;
  const down = ((y + 0.5) % (height / 2)) / (height / 4) - 1;
  return { far: Math.hypot(across, down), angle: Math.atan2(down, across) };
}

/** Rings that creep towards a dark middle, and now and then a bubble. */
const quicksand: Painter = (x, y, lane) => {
  const { far, angle } = polar(x, y, lane);
  const wobbly = far + 0.06 * Math.sin(3 * angle + 1);
  if (wobbly > 1.2 && Math.min(x, lane.width - 1 - x) < 2 * scatter(3, y >> 1)) return null;
  const luck = scatter(x + 17, y);
  if (luck > 0.975 && (lane.tick + Math.floor(luck * 997)) % 6 < 2) return 0xe6cf96;
  const ring = Math.floor(wobbly * (lane.width / 3) + (lane.tick % 4) / 2) % 2;
  return shade(gradient([0x3f2c18, 0x85622f, 0xa98646], Math.min(1, Math.round(wobbly * 4) / 4)), ring ? 0.08 : -0.08);
};

/** A hull from above, bow first: planks, beams, a hatch, the stump of a mast, and holes that the ground shows through. */
const wreck: Painter = (x, y, { width, height }) => {
  const [across, along] = [Math.abs(x + 0.5 - width / 2), (y + 0.5) / height];
  const beam = (width / 2) * Math.min(1, Math.sqrt(along / 0.26) + 0.05, 1 - (along - 0.8) * 1.1);
  if (across > beam) return null;
  const isRib = y % 4 === 1;
  const isStove = x > width / 2 && Math.hypot((x - width) / width, (along - 0.7) * 1.9) < 0.3 + 0.08 * scatter(5, y);
  if (isStove) return isRib ? 0xc9a878 : null;
  if (across > beam - 1 || y === height - 1) return 0x3d2816;
  if (across > beam - 2 && width > 12) return 0xb08850;
  const mast = Math.hypot(across, y + 0.5 - 0.33 * height) / (width / 9);
  if (mast < 1.3) return mast < 0.75 ? 0xdcbd88 : 0x3d2816;
  if (across < width / 6 && Math.abs(along - 0.84) < 0.06) return (x + y) % 2 ? 0x24170c : 0x5c3d20;
  const plank = scatter(x, Math.floor((y + 5 * x) / 7));
  return shade(x % 2 ? 0x8a5f34 : 0x754d28, (plank - 0.5) * 0.25);
};

/** Two arms of foam that turn about a black eye. */
const whirlpool: Painter = (x, y, lane) => {
  const { far, angle } = polar(x, y, lane);
  if (far > 1.1) return Math.min(x, lane.width - 1 - x) < 1 + 2 * scatter(7, y >> 1) ? null : 0x1b6a94;
  if (far < 0.16) return 0x040c18;
  const arm = Math.sin(2 * angle + far * 7.5 + (lane.tick * Math.PI) / 2);
  const water = gradient([0x061a33, 0x0f4a7a, 0x1b6a94], Math.min(1, Math.round(far * 4) / 4));
  return arm > 0.72
    ? mix(water, 0xe4fbff, 0.35 + 0.5 * Math.min(1, far))
    : arm > 0.2
      ? mix(water, 0x2b9bb3, 0.5)
      : water;
};

const PAINTERS = { rock, quicksand, wreck, whirlpool } satisfies Record<TerrainKind, Painter>;

export function paintTerrain(canvas: Canvas, area: Area, kind: TerrainKind, tick: number): void {
  const lane = { width: area.width, height: 2 * area.height, tick };
  canvas.pixels(area, (x, y) => PAINTERS[kind](x, y, lane));
}

/** Rows that repeat, both ways. */
const PATTERNS = {
  rock: { rows: ["/\\_/^\\_", "_/^\\_/\\"], style: "plain" },
  quicksand: { rows: [".:.:o:", ":o:.:."], style: "sand" },
  wreck: { rows: ["|==|=#", "=#=|=|"], style: "sand" },
  whirlpool: { rows: ["((@))-", "))-((@"], style: "water" },
} satisfies Record<TerrainKind, { rows: string[]; style: Style }>;

export function hatchTerrain(canvas: Canvas, area: Area, kind: TerrainKind): void {
  const { rows, style } = PATTERNS[kind];
  for (let y = area.y; y < area.y + area.height; y++)
    canvas.write(area.x, y, [[rows[y % rows.length]!.repeat(area.width).slice(0, area.width), style]]);
}
