// The ways that `walk` takes. The rules and a view ask the same questions here, so a walk goes where the map showed.

import { DIRECTIONS, type Direction, neighbour, type Tile } from "./grid.ts";
import type { Tide } from "./tide.ts";

/** A player on an island, with what they know of it. */
export interface Walker {
  readonly tide: Tide;
  readonly tile: Tile;
  readonly steps: number;
  hasFoe(tile: Tile): boolean;
}

/** One side from which a foe can be attacked. */
export interface Approach {
  readonly side: Direction;
  /** The tile on that side, on which the fight takes place. */
  readonly ground: Tile;
  /** It ends with `ground`, unless the player is there already, and then the foe's tile. */
  readonly route: readonly Tile[];
}

/** The way to a tile, round foes where it can, or null if the tide allows none. Its last step comes from `side`. */
export function wayTo({ tide, tile, steps, hasFoe }: Walker, goal: Tile, side?: Direction): Tile[] | null {
  if (!side) return tide.route(tile, goal, steps, hasFoe);
  const ground = neighbour(tide.grid, goal, side);
  const route = ground === null ? null : tide.route(tile, ground, steps, hasFoe, goal);
  return route && tide.stands(goal, steps + route.length + 1) ? [...route, goal] : null;
}

/**
 * The sides from which a foe on `goal` can be attacked with the fewest other fights on the way, clockwise from north.
 * There are none where the side makes no difference.
 */
export function approachesTo(walker: Walker, goal: Tile): Approach[] {
  if (!walker.tide.chart.geography || !walker.hasFoe(goal)) return [];
  const approaches = DIRECTIONS.flatMap((side) => {
    const route = wayTo(walker, goal, side);
    const arrives = route && !walker.tide.burns(goal, walker.steps + route.length);
    return arrives ? [{ side, ground: route.at(-2) ?? walker.tile, route }] : [];
  });
  const fights = ({ route }: Approach): number => route.filter(walker.hasFoe).length;
  const fewest = Math.min(...approaches.map(fights));
  return approaches.filter((approach) => fights(approach) === fewest);
}
