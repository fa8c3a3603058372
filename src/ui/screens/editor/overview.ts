import { columnOf, rowOf, type Tile, tileAt } from "../../../island/grid.ts";
import type { Area, Canvas, Span } from "../../terminal/canvas.ts";
import type { Ground, MapAnalysis } from "./map-analysis.ts";

/** From the land that sinks first to the land that sinks last. */
export const SHADES = ["░░", "▒▒", "██"] as const;
const TILE_COLUMNS = 2;

const LOOKS: Record<Exclude<Ground, "land">, Span> = {
  water: ["~ ", "deep"],
  scenery: ["//", "faint"],
  landing: ["@@", "ready"],
  warden: ["WW", "alarm"],
};

function lookOf(analysis: MapAnalysis, tile: Tile): Span {
  const ground = analysis.groundAt(tile);
  if (ground !== "land") return LOOKS[ground];
  const lateness = (analysis.sinksAt(tile) ?? 0) / (analysis.lastStep + 1);
  return [SHADES[Math.floor(lateness * SHADES.length)]!, "sand"];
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

/** A map from afar, one row and two columns a tile, around the cursor. */
export function drawOverview(canvas: Canvas, area: Area, analysis: MapAnalysis, cursor: Tile): void {
  const { grid } = analysis;
  const across = stretchAround(columnOf(grid, cursor), grid.width, Math.floor((area.width - 3) / TILE_COLUMNS));
  const down = stretchAround(rowOf(grid, cursor), grid.height, area.height - 1);
  const left = area.x + ((area.width - 1 - across.count * TILE_COLUMNS) >> 1);
  const top = area.y + ((area.height - 1 - down.count) >> 1);
  for (let row = 0; row < down.count; row++) {
    const tiles = Array.from({ length: across.count }, (_, i) => tileAt(grid, across.first + i, down.first + row)!);
    canvas.write(
      left,
      top + row,
      tiles.map((tile): Span => (tile === cursor ? ["[]", "chosen"] : lookOf(analysis, tile))),
    );
  }
  canvas.write(left, top + down.count, scrollBar(across, "──", "━━"));
  const right = left + across.count * TILE_COLUMNS + 1;
  for (const [i, cell] of scrollBar(down, "│", "┃").entries()) canvas.write(right, top + i, [cell]);
}
