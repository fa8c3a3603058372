// What a walk would run into that its player did not ask for, as far as they can see.

import { type Message, message, named } from "../base/message.ts";
import { stepsApart } from "../island/grid.ts";
import { tollAlong } from "../island/island-rules.ts";
import type { Action } from "../island/notation.ts";
import { goalOf, islandRefusal } from "../island/refusal.ts";
import { type RunView, washDamage } from "../island/view.ts";

/** A sentence for each. There are none for an action that is no journey, or that would be refused. */
export function hazardsOf(view: RunView, action: Action): Message[] {
  const goal = goalOf(view, action);
  if (goal === null || islandRefusal(view, action)) return [];
  const { tide, steps, sites } = view;
  const route = action.verb === "walk" ? view.routeTo(goal, action.side)! : [goal];
  const stop = route.findIndex((tile, i) => view.interrupts(tile) && steps + i + 1 < tide.lostAt(tile));
  const walked = stop === -1 ? route : route.slice(0, stop + 1);
  const [end, arrival] = [walked.at(-1)!, steps + walked.length];
  const toll = tollAlong(tide, view.tile, walked, steps);
  const site = sites.get(end);
  const hazards: Message[] = [];
  const wounds = toll?.kind === "life" ? -toll.amount : 0;
  if (wounds > 0) hazards.push(message("hazard-hurts", { life: wounds }));
  if (end !== goal && site?.foe) hazards.push(message("hazard-foe", { foe: named(site.foe.name) }));
  if (!tide.stands(end, arrival)) hazards.push(message("hazard-sinks", { life: washDamage(view, view.life - wounds) }));
  else if (site && tide.burns(end, arrival)) hazards.push(message("hazard-burns"));
  else if (site && site.guard !== null) {
    const isLost = arrival + 2 * stepsApart(tide.grid, end, site.guard) >= tide.lostAt(end);
    // A single step may well be on the way to somewhere else.
    if (isLost || action.verb === "walk") hazards.push(message("hazard-shut"));
    if (isLost) hazards.push(message("hazard-shut-lost"));
  }
  return hazards;
}
