import { startFight } from "./fight.ts";
import type { Tile } from "./grid.ts";
import { react } from "./outcomes.ts";
import { offer } from "./prizes.ts";
import type { Run, RunSink } from "./run.ts";
import { isLair } from "./setup.ts";
import { setUpShop } from "./voyage/leaning.ts";

/** The way that `walk` takes to a tile, round foes where it can, or null if the tide allows none. */
export function routeTo(run: Run, tile: Tile): Tile[] | null {
  return run.tide.route(run.tile, tile, run.steps, (other) => isLair(run.sites.get(other)));
}

/** Whether a walk that passes over a tile ends there. A place that has been seen and left can be walked past. */
function interrupts(run: Run, tile: Tile): boolean {
  const site = run.sites.get(tile);
  return site !== undefined && !run.visited.has(site);
}

function enter(run: Run, events: RunSink): void {
  const met = run.sites.get(run.tile);
  if (!met) return;
  const site = met.kind === "trader" ? setUpShop(run, met) : met;
  run.visited.add(site);
  if (isLair(site)) {
    startFight(run, site, events);
    return;
  }
  events?.push({ type: "found", kind: site.kind });
  if (site.kind === "trader") run.phase = { name: "trader", trader: site };
  else if ("choices" in site) run.phase = { name: "event", scene: site };
  else offer(run, site, [site.prizes]);
}

export function tideDamage(run: Run): number {
  return Math.max(0, run.setup.tideDamage - (run.perks.seaworthy ?? 0));
}

/** The sea never kills: whoever it catches is owed a duel with the warden. */
function washOnward(run: Run, events: RunSink): void {
  const damage = Math.min(tideDamage(run), run.life - 1);
  run.life -= damage;
  run.washes++;
  run.tile = run.tide.washUp(run.tile, run.steps);
  events?.push({ type: "washed", damage });
  run.next((sink) => enter(run, sink));
  react(run, "washed");
}

/** Sinks what the tide's clock has reached. Returns whether that washed the player onward. */
export function letTideIn(run: Run, events: RunSink): boolean {
  for (const site of run.sites.values()) {
    if (run.tide.stands(site.tile, run.steps)) continue;
    run.sites.delete(site.tile);
    events?.push({ type: "sank", kind: site.kind, foe: isLair(site) ? site.foe.name : null });
  }
  const caught = !run.tide.stands(run.tile, run.steps);
  if (caught) washOnward(run, events);
  return caught;
}

/** Follows a route, one step of the tide for each tile, until it ends or something is met. Staying put is a step too. */
export function travel(run: Run, route: readonly Tile[], events: RunSink): void {
  const start = run.steps;
  for (const tile of route) {
    run.tile = tile;
    run.steps++;
    if (!run.tide.stands(tile, run.steps) || interrupts(run, tile)) break;
  }
  events?.push({ type: "walked", steps: run.steps - start });
  if (!letTideIn(run, events)) enter(run, events);
}
