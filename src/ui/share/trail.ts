// Where a run went, and how its life rose and fell, from what its player saw.

import { duelUnderway, type SeatView } from "../../game/seat.ts";
import type { TakenAction } from "../../game/timeline.ts";
import type { Chart } from "../../island/chart.ts";
import { type Tile, tileAt } from "../../island/grid.ts";
import { runView, type SeatRun, type SiteView } from "../../island/view.ts";
import type { Exhibit } from "./exhibit.ts";

export interface Leg {
  readonly island: string;
  readonly chart: Chart;
  /** Every tile stood on, in order. */
  readonly path: Tile[];
  /** Those that were ever in sight. */
  readonly sites: Map<Tile, SiteView>;
  /** The tiles of those that were fought or used. */
  readonly met: Set<Tile>;
  /** Where each of its duels began, by its place among the run's duels. */
  readonly duels: Map<number, Tile>;
}

export interface Trail {
  readonly legs: readonly Leg[];
  /** At the start and after each action that changed it. */
  readonly lives: readonly number[];
}

function tilesWalked(run: SeatRun, { action, events }: TakenAction): Tile[] {
  if (action.verb !== "walk") return [];
  const view = runView(run);
  const steps = events.find((event) => event.type === "walked")?.steps ?? 0;
  return view.routeTo(tileAt(view.tide.grid, action.column, action.row)!, action.side)?.slice(0, steps) ?? [];
}

const lifeIn = (view: SeatView): number =>
  Math.max(0, view.run && !duelUnderway(view) ? view.run.life : view.duel!.board.mine.life);

export function trailOf({ game, views }: Exhibit): Trail {
  const [legs, lives]: [Leg[], number[]] = [[], []];
  for (const view of views()) {
    if (lifeIn(view) !== lives.at(-1)) lives.push(lifeIn(view));
    const { run } = view;
    if (!run) continue;
    const route = run.voyage?.route ?? [run.title];
    if (route.length > legs.length)
      legs.push({
        island: route.at(-1)!,
        chart: run.chart,
        path: [],
        sites: new Map(),
        met: new Set(),
        duels: new Map(),
      });
    const { path, sites, met, duels } = legs.at(-1)!;
    if (path.at(-1) !== run.tile) path.push(run.tile);
    for (const site of run.sites) sites.set(site.tile, site);
    if (run.here) met.add(run.here.tile);
    if (run.phase === "duel") duels.set(run.duels.length, run.tile);
    const next = game.taken[view.actions];
    if (next) path.push(...tilesWalked(run, next));
  }
  return { legs, lives };
}
