// Chooses the tiles that an island's rule is about.

import type { Random } from "../../base/random.ts";
import { DIRECTIONS, distancesFrom, neighbour, neighbours, stepsApart, type Tile } from "../grid.ts";
import type { Tide } from "../tide.ts";

/** Marks take no more than one tile in this many, so that sites still find room. */
const TILES_A_MARK = 4;
const CAUSEWAYS = { most: 2, longest: 4 };
const LAVA = { craters: 6, streams: 3, tiles: 12 };
const CAVES = { pairs: 2 };
/** A causeway or a cave must save this many steps. */
const LEAST_SAVED = 3;

/** Every tile of the island but the landing and the warden's. */
function openTiles(tide: Tide): Tile[] {
  const { landing, warden, sinksAt } = tide.chart;
  return [...sinksAt.keys()].filter((tile) => tide.stands(tile, 0) && tile !== landing && tile !== warden);
}

const landAround = (tide: Tide, tile: Tile): Tile[] =>
  neighbours(tide.grid, tile).filter((next) => tide.stands(next, 0));

/** Tiles that lie apart from each other, on the shore where there is enough of it. */
export function scatteredOn(tide: Tide, count: number, random: Random): Tile[] | null {
  const open = openTiles(tide);
  if (open.length < count * TILES_A_MARK) return null;
  const isInland = (tile: Tile): number => Number(landAround(tide, tile).length === DIRECTIONS.length);
  const chosen: Tile[] = [];
  for (const tile of random.sample(open, 16 * count).sort((a, b) => isInland(a) - isInland(b))) {
    if ([tide.chart.landing, ...chosen].every((other) => stepsApart(tide.grid, tile, other) > 2)) chosen.push(tile);
  }
  return chosen.length > 0 ? chosen.slice(0, count) : null;
}

/** Straight ways over the water between two shores, where the way round is much longer. */
export function causewaysOn(tide: Tide, random: Random): Tile[] | null {
  const { grid } = tide;
  const ways = random.sample(openTiles(tide), 64).flatMap((shore) =>
    (["east", "south"] as const).flatMap((direction) => {
      const water: Tile[] = [];
      let end = neighbour(grid, shore, direction);
      for (; end !== null && !grid.land[end]; end = neighbour(grid, end, direction)) water.push(end);
      if (end === null || water.length === 0 || water.length > CAUSEWAYS.longest) return [];
      const saved = distancesFrom(grid, shore)[end]! - water.length - 1;
      return saved >= LEAST_SAVED ? [{ water, direction }] : [];
    }),
  );
  const [first] = ways;
  const across = ways.filter(({ direction }) => direction !== first!.direction);
  const chosen = [first, ...across].slice(0, CAUSEWAYS.most).flatMap((way) => way?.water ?? []);
  return chosen.length > 0 ? [...new Set(chosen)] : null;
}

/** The crater, which lies inland and about half way, and then the tiles in the order in which its streams reach them. */
export function lavaOn(tide: Tide, random: Random): Tile[] | null {
  const { grid, toWarden, chart } = tide;
  const open = openTiles(tide);
  const offMiddle = (tile: Tile): number => Math.abs(2 * toWarden[tile]! - toWarden[chart.landing]!);
  const landNear = (tile: Tile): number => landAround(tide, tile).flatMap((next) => landAround(tide, next)).length;
  const inland = open.filter((tile) => landNear(tile) === DIRECTIONS.length ** 2);
  if (inland.length === 0 || open.length < 2 * LAVA.tiles) return null;
  const crater = random.pick(inland.sort((a, b) => offMiddle(a) - offMiddle(b)).slice(0, LAVA.craters));
  const lava = [crater];
  const heads = Array.from({ length: LAVA.streams }, () => crater);
  for (let turn = 0; turn < 2 * LAVA.tiles && lava.length < LAVA.tiles; turn++) {
    const head = heads[turn % LAVA.streams]!;
    const downhill = landAround(tide, head).filter(
      (next) =>
        open.includes(next) && !lava.includes(next) && stepsApart(grid, crater, next) > stepsApart(grid, crater, head),
    );
    if (downhill.length === 0) continue;
    heads[turn % LAVA.streams] = random.pick(downhill);
    lava.push(heads[turn % LAVA.streams]!);
  }
  return lava;
}

/** Pairs of mouths, at dead ends where the island has them. */
export function cavesOn(tide: Tide, random: Random): Tile[] | null {
  const { chart } = tide;
  const open = openTiles(tide);
  if (open.length < 2 * CAVES.pairs * TILES_A_MARK) return null;
  const ends = random.sample(open, 64).sort((a, b) => landAround(tide, a).length - landAround(tide, b).length);
  const mouths: Tile[] = [];
  const isFree = (tile: Tile): boolean =>
    [chart.warden, ...mouths].every((other) => stepsApart(tide.grid, tile, other) > 2);
  for (const mouth of ends) {
    if (mouths.length === 2 * CAVES.pairs || !isFree(mouth)) continue;
    const twin = ends.find((other) => isFree(other) && stepsApart(tide.grid, mouth, other) > LEAST_SAVED + 1);
    if (twin !== undefined) mouths.push(mouth, twin);
  }
  return mouths.length > 0 ? mouths : null;
}
