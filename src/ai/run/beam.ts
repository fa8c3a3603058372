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

/** The best way to the warden, following `width` ways at a time. */
export function bestWay<T extends Way>(start: T, routes: Routes<T>, width: number): T | undefined {
  let best: T | undefined;
  for (let beam = [start]; beam.length > 0; ) {
    const open: { way: T; promise: number }[] = [];
    for (const way of beam.flatMap((from) => routes.onward(from))) {
      const promise = way.worth + way.life;
      if (!routes.hasEnded(way)) open.push({ way, promise: promise - routes.delay(way) });
      else if (!best || promise > best.worth + best.life) best = way;
    }
    open.sort((a, b) => b.promise - a.promise);
    beam = open.slice(0, width).map(({ way }) => way);
  }
  return best;
}

/** What the steps still to spare may bring, if all of the tide's time were left. */
const LEISURE = 30;

export const stepWorthOn = ({ sinksAt }: Chart): number => LEISURE / sinksAt.reduce((a, b) => Math.max(a, b));

/** The stops that fit in a bit mask. */
export const MOST_STOPS = 30;
