// Spreads terrain over a voyage's island.

import type { Random } from "../../base/random.ts";
import type { Terrain, TerrainKind } from "../../duel/fight/terrain.ts";
import { LEAST_DRY, SLOTS } from "../../duel/state.ts";
import type { Patch } from "../chart.ts";
import { neighbours, type Tile } from "../grid.ts";
import { isLair, isScripted, type Site } from "../setup.ts";
import type { Tide } from "../tide.ts";

/** The share of the tiles on and beside sites that have terrain. Those of foes have none: nobody fights there. */
const COVER = 0.8;
const LARGEST_PATCH = 2;

/**
 * The lanes that a patch may have, counted from the last that is usually dry. Rock matters only where water comes,
 * and two lanes of quicksand would win most fights alone.
 */
const LANES: Readonly<Record<TerrainKind, readonly (readonly number[])[]>> = {
  rock: [
    [0, 1],
    [1, 2],
  ],
  quicksand: [[-1], [0], [1]],
  wreck: [
    [0, 1],
    [-1, 0],
    [-1, 1],
  ],
  whirlpool: [[0], [-1, 0], [0, 1]],
};

export function terrainOf(kind: TerrainKind, dry: number, random: Random): Terrain {
  const waterline = Math.max(LEAST_DRY + 1, Math.min(SLOTS - 2, dry));
  return { kind, lanes: random.pick(LANES[kind]).map((offset) => waterline + offset) };
}

/** A whirlpool would settle a goal that is about a creature before anyone had moved. */
export function needsCalm(site: Site): boolean {
  const goal = isLair(site) && isScripted(site.foe) ? site.foe.goal : undefined;
  return goal !== undefined && goal.kind !== "outlast";
}

/** Small patches of `kinds`, each of which comes as often as it is named. */
export function patchesOn(tide: Tide, sites: readonly Site[], kinds: readonly TerrainKind[], random: Random): Patch[] {
  const { grid, chart } = tide;
  const around = ({ tile }: Site): Tile[] => [tile, ...neighbours(grid, tile)];
  const calm = new Set(sites.filter(needsCalm).flatMap(around));
  // The warden's last side to sink keeps the warden's own terrain. Whoever comes sooner has a choice.
  const [gate] = neighbours(grid, chart.warden).sort((a, b) => chart.sinksAt[b]! - chart.sinksAt[a]!);
  const spared = new Set([gate, ...sites.filter(isLair).map(({ tile }) => tile)]);
  const bare = new Set(
    sites.flatMap(around).filter((tile) => grid.land[tile] && !spared.has(tile) && !tide.burns(tile, 0)),
  );
  const leftBare = bare.size * (1 - COVER);
  const patches: Patch[] = [];
  for (const first of random.sample([...bare], bare.size)) {
    const kind = kinds[patches.length % kinds.length];
    const fits = (tile: Tile): boolean => bare.has(tile) && (kind !== "whirlpool" || !calm.has(tile));
    if (!kind || bare.size <= leftBare || !fits(first)) continue;
    const tiles = [first, ...random.sample(neighbours(grid, first).filter(fits), random.below(LARGEST_PATCH))];
    for (const tile of tiles) bare.delete(tile);
    patches.push({ ...terrainOf(kind, tide.drySlots(first, 0), random), tiles });
  }
  return patches;
}
