import { columnOf, rowOf, type Tile, tileAt } from "../../../island/grid.ts";
import type { Canvas, Span } from "../../terminal/canvas.ts";
import { gradient, shade } from "../../terminal/colour.ts";
import type { Area } from "../../terminal/geometry.ts";
import { contains } from "../../terminal/geometry.ts";
import type { Palette } from "../../terminal/palette.ts";
import type { DrawnMap } from "../draw-map.ts";
import type { MapAnalysis, MapGround } from "./map-analysis.ts";

/** From the land that sinks first to the land that sinks last. */
export const SHADES = ["░░", "▒▒", "██"] as const;
const TILE_COLUMNS = 2;

const LOOKS: Record<Exclude<MapGround, "land">, Span> = {
  water: ["~ ", "deep"],
  scenery: ["//", "faint"],
  landing: ["@@", "ready"],
  warden: ["WW", "alarm"],
};

function lookOf(analysis: MapAnalysis, tile: Tile): Span {
  const ground = analysis.groundAt(tile);
  if (ground !== "land") return LOOKS[ground];
  return [SHADES[Math.min(SHADES.length - 1, Math.floor(analysis.lateness(tile) * SHADES.length))]!, "sand"];
}

function paintedLookOf(analysis: MapAnalysis, tile: Tile, palette: Palette): Span {
  const { grid } = analysis;
  const ground = analysis.groundAt(tile);
  if (ground === "landing" || ground === "warden") {
    return [
      ground === "landing" ? "@@" : "WW",
      { style: "strong", paper: ground === "landing" ? palette.good : palette.bad },
    ];
  }
  if (ground === "scenery") return ["  ", { paper: palette.rock }];
  if (ground === "land")
    return [
      "  ",
      { paper: gradient([palette.sand, palette.grass, shade(palette.grass, -0.35)], analysis.lateness(tile)) },
    ];
  const isShore = [-1, 1].some(
    (step) =>
      grid.land[tileAt(grid, columnOf(grid, tile) + step, rowOf(grid, tile)) ?? -1] ||
      grid.land[tile + step * grid.width],
  );
  return ["  ", { paper: isShore ? palette.shallow : palette.sea }];
}

/** The part of one axis that is shown. */
interface Stretch {
  readonly first: number;
  readonly count: number;
  readonly tiles: number;
}

function stretchAround(focus: number, tiles: number, room: number): Stretch {
  const count = Math.min(tiles, room);
  return { first: Math.max(0, Math.min(tiles - count, focus - (count >> 1))), count, tiles };
}

/** A cell for each tile shown, heavy for the share of the map in view. Empty if all of it is. */
function scrollBar({ first, count, tiles }: Stretch, light: string, heavy: string): Span[] {
  return Array.from({ length: count === tiles ? 0 : count }, (_, i): Span => {
    const tile = Math.round((i * (tiles - 1)) / (count - 1));
    return tile >= first && tile < first + count ? [heavy, "accent"] : [light, "faint"];
  });
}

/** A map from afar, one row and two columns a tile, around its focus. */
export function drawOverview(
  canvas: Canvas,
  area: Area,
  analysis: MapAnalysis,
  cursor: Tile,
  focus: Tile,
): Pick<DrawnMap, "tileAt"> {
  const { grid } = analysis;
  const look = (tile: Tile): Span =>
    canvas.painted ? paintedLookOf(analysis, tile, canvas.palette) : lookOf(analysis, tile);
  canvas.clear(area, canvas.palette.deep);
  const across = stretchAround(columnOf(grid, focus), grid.width, Math.floor((area.width - 3) / TILE_COLUMNS));
  const down = stretchAround(rowOf(grid, focus), grid.height, area.height - 1);
  const left = area.x + ((area.width - 1 - across.count * TILE_COLUMNS) >> 1);
  const top = area.y + ((area.height - 1 - down.count) >> 1);
  for (let row = 0; row < down.count; row++) {
    const tiles = Array.from({ length: across.count }, (_, i) => tileAt(grid, across.first + i, down.first + row)!);
    canvas.write(
      left,
      top + row,
      tiles.map((tile): Span => (tile === cursor ? ["[]", "chosen"] : look(tile))),
    );
  }
  canvas.write(left, top + down.count, scrollBar(across, "──", "━━"));
  const right = left + across.count * TILE_COLUMNS + 1;
  for (const [i, cell] of scrollBar(down, "│", "┃").entries()) canvas.write(right, top + i, [cell]);
  return {
    tileAt(x, y) {
      const [column, row] = [Math.floor((area.x + x - left) / TILE_COLUMNS), area.y + y - top];
      const isShown = contains({ x: 0, y: 0, width: across.count, height: down.count }, { x: column, y: row });
      return isShown ? tileAt(grid, across.first + column, down.first + row) : null;
    },
  };
}
