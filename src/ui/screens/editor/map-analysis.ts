import { chartIsland, isOnIsland } from "../../../island/chart.ts";
import type { Grid, Tile } from "../../../island/grid.ts";
import { Tide } from "../../../island/tide.ts";

export type MapGround = "water" | "scenery" | "landing" | "warden" | "land";

/** What a run would make of a map. */
export class MapAnalysis {
  /** Null while the map cannot be played. */
  readonly tide: Tide | null;
  /** The tiles of the island that is played on, and of all other land. */
  readonly played: number;
  readonly scenery: number;
  /** The step with which the last tile sinks. */
  readonly lastStep: number;

  constructor(readonly grid: Grid) {
    const chart = chartIsland(grid);
    this.tide = chart && new Tide(chart);
    this.played = chart ? chart.sinksAt.filter((_, tile) => isOnIsland(chart, tile)).length : 0;
    this.scenery = grid.land.filter(Boolean).length - this.played;
    this.lastStep = Math.max(0, ...(chart?.sinksAt ?? []));
  }

  groundAt(tile: Tile): MapGround {
    if (!this.grid.land[tile]) return "water";
    // A first tile is the start of an island, not scenery beside one.
    if (!this.tide) return "land";
    const { chart } = this.tide;
    if (!isOnIsland(chart, tile)) return "scenery";
    return tile === chart.landing ? "landing" : tile === chart.warden ? "warden" : "land";
  }

  /** The step with which a tile sinks, or null if it never does. */
  sinksAt(tile: Tile): number | null {
    return this.tide?.chart.sinksAt[tile] || null;
  }

  /** From 0 for the land that sinks first to 1 for the land that stays. */
  lateness(tile: Tile): number {
    return (this.sinksAt(tile) ?? this.lastStep + 1) / (this.lastStep + 1);
  }

  /** The dry slots of a fight on a tile before the tide has taken anything, or null where there is no fighting. */
  drySlots(tile: Tile): number | null {
    return this.tide?.stands(tile, 0) ? this.tide.drySlots(tile, 0) : null;
  }
}
