// The search by which a navigator orders an island's sites.

import type { Chart } from "../../island/chart.ts";

/** A way from where the player stands to one site after another. Worth is counted in points of life. */
export interface Way {
  readonly life: number;
  readonly worth: number;
}

export interface Routes<T extends Way> {
  /** `way` with each stop that could come next. */
  onward(way: T): T[];
  /** Whether it has come to the warden. */
  hasEnded(way: T): boolean;
  /** What the steps are worth that it has used up, or must still take. */
  delay(way: T): number;
}

/** Puts `way` among the `width` most promising `ways`, behind any that promise as much. */
function rank<T>(ways: T[], promises: number[], width: number, way: T, promise: number): void {
  let place = ways.length;
  for (; place > 0 && promise > promises[place - 1]!; place--) {
    if (place === width) continue;
    ways[place] = ways[place - 1]!;
    promises[place] = promises[place - 1]!;
  }
  if (place === width) return;
  ways[place] = way;
  promises[place] = promise;
}

/** The best way to the warden, following `width` ways at a time. */
export function bestWay<T extends Way>(start: T, routes: Routes<T>, width: number): T | undefined {
  let best: T | undefined;
  for (let beam = [start]; beam.length > 0; ) {
    const next: T[] = [];
    const promises: number[] = [];
    for (const from of beam) {
      for (const way of routes.onward(from)) {
        const promise = way.worth + way.life;
        if (!routes.hasEnded(way)) rank(next, promises, width, way, promise - routes.delay(way));
        else if (!best || promise > best.worth + best.life) best = way;
      }
    }
    beam = next;
  }
  return best;
}

/** What the steps still to spare may bring, if all of the tide's time were left. */
const LEISURE = 30;

export const stepWorthOn = ({ sinksAt }: Chart): number => LEISURE / sinksAt.reduce((a, b) => Math.max(a, b));

/** The stops that fit in a bit mask. */
export const MOST_STOPS = 30;
