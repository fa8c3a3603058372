import { withoutMark } from "./chart.ts";
import { startFight } from "./fight.ts";
import { liftFog } from "./fog.ts";
import { type Direction, stepsApart, type Tile } from "./grid.ts";
import { addTolls, type Toll, tollOf } from "./island-rules.ts";
import { adjust, react, tellToll } from "./outcomes.ts";
import { offer } from "./prizes.ts";
import type { Run, RunSink } from "./run.ts";
import { isLair, type Lair, type Site } from "./setup.ts";
import { tideOf } from "./tide.ts";
import { setUpShop } from "./voyage/leaning.ts";
import { wayTo } from "./ways.ts";

/** The way that `walk` takes to a tile. It knows no more of the foes than the player does. */
export function routeTo(run: Run, goal: Tile, side?: Direction): Tile[] | null {
  const { tide, tile, steps, sites, fog } = run;
  return wayTo({ tide, tile, steps, hasFoe: (other) => isLair(sites.get(other)) && !fog.has(other) }, goal, side);
}

/** Whoever still keeps a place shut. */
export function guardOf({ sites }: Pick<Run, "sites">, site: Site): Lair | null {
  const guard = "guard" in site && site.guard !== undefined ? sites.get(site.guard) : null;
  return isLair(guard) ? guard : null;
}

/** Whether a walk that passes over a tile ends there. A place that is shut, or has been seen and left, can be walked past. */
function interrupts(run: Run, tile: Tile): boolean {
  const site = run.sites.get(tile);
  return site !== undefined && !run.visited.has(site) && !guardOf(run, site) && !run.tide.burns(tile, run.steps);
}

/** Meets what is on the player's tile, which they have reached `from` another. */
function enter(run: Run, from: Tile, events: RunSink): void {
  const met = run.sites.get(run.tile);
  if (!met) return;
  const guard = guardOf(run, met);
  if (guard) {
    events?.push({ type: "shut", kind: met.kind, guard: guard.foe.name });
    return;
  }
  const site = met.kind === "trader" ? setUpShop(run, met) : met;
  run.visited.add(site);
  if (isLair(site)) {
    const { chart, grid } = run.tide;
    startFight(run, site, chart.geography && stepsApart(grid, from, site.tile) === 1 ? from : site.tile, events);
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
  liftFog(run.fog, run.tide, run.tile);
  events?.push({ type: "washed", damage });
  run.next((sink) => enter(run, run.tile, sink));
  react(run, "washed");
}

/** Sinks or burns what the tide's clock has reached. Returns whether that washed the player onward. */
export function letTideIn(run: Run, events: RunSink): boolean {
  const { tide, steps, sites, fog } = run;
  for (const site of sites.values()) {
    if (steps < tide.lostAt(site.tile)) continue;
    sites.delete(site.tile);
    const type = tide.stands(site.tile, steps) ? "burnt" : "sank";
    if (!fog.has(site.tile)) events?.push({ type, kind: site.kind, foe: isLair(site) ? site.foe.name : null });
  }
  const caught = !tide.stands(run.tile, steps);
  if (caught) washOnward(run, events);
  return caught;
}

/** Takes one step of the tide, and returns what the island's rule made of it. */
function stepTo(run: Run, to: Tile): Toll | null {
  const { tide, tile: from } = run;
  run.tile = to;
  run.steps++;
  liftFog(run.fog, tide, to);
  const toll = tide.stands(to, run.steps) ? tollOf(tide, { from, to, steps: run.steps }) : null;
  if (!toll) return null;
  if (toll === tide.rule.find) run.tide = tideOf(withoutMark(tide.chart, to));
  adjust(run, toll);
  return toll;
}

/**
 * Follows a route, one step of the tide for each tile, until it ends, something is met, or a foe that stands on it
 * comes out of the fog. Staying put is a step too.
 */
export function travel(run: Run, route: readonly Tile[], events: RunSink): void {
  const start = run.steps;
  const lurking = route.filter((tile) => run.fog.has(tile) && isLair(run.sites.get(tile)));
  let from = run.tile;
  let toll: Toll | null = null;
  for (const tile of route) {
    from = run.tile;
    toll = addTolls(toll, stepTo(run, tile));
    if (!run.tide.stands(tile, run.steps) || interrupts(run, tile) || lurking.some((at) => !run.fog.has(at))) break;
  }
  events?.push({ type: "walked", steps: run.steps - start });
  if (toll) tellToll(run, toll, events);
  if (!letTideIn(run, events)) enter(run, from, events);
}
