// Keeps a navigator that makes for the fourth island from letting an altar slip.

import { message } from "../../base/message.ts";
import type { Tile } from "../../island/grid.ts";
import { goalOf } from "../../island/refusal.ts";
import type { RunView } from "../../island/view.ts";
import { type Advice, walkTo } from "../run/advice.ts";

/** For what events and an island's rule may cost on the way. */
const SPARE_STEPS = 4;

/** `course`, or a walk to the altar if that could not safely wait until after it. */
export function mindingAltar(view: RunView, course: Advice): Advice {
  const { tide, sites, chart } = view;
  const altar = sites.values().find(({ kind, visited }) => kind === "altar" && !visited);
  if (!altar) return course;
  const wayFrom = (tile: Tile, steps: number): Tile[] | null =>
    tide.route(tile, altar.tile, steps, (other) => Boolean(sites.get(other)?.foe), chart.warden);
  const goal = goalOf(view, course.action) ?? view.tile;
  const arrival = view.steps + (view.routeTo(goal)?.length ?? 0);
  if (goal !== chart.warden && wayFrom(goal, arrival + SPARE_STEPS)) return course;
  const way = wayFrom(view.tile, view.steps);
  // The plain way to the altar might lead through the warden, so this stops at the first foe.
  const stop = way?.find((tile) => sites.get(tile)?.foe) ?? altar.tile;
  return way ? { action: walkTo(view, stop), why: message("why-visit-altar") } : course;
}
