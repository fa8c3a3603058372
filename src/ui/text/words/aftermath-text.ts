// What a choice at an event would make of the map, which is not on the screen while the player chooses.

import { list, message, type Value } from "../../../base/message.ts";
import { type RunView, type SiteView, viewAfter, washDamage } from "../../../island/view.ts";
import type { EventChoiceView } from "../../../island/voyage/voyage-view.ts";
import type { Fact } from "./describe.ts";
import { namedSite } from "./site-text.ts";

/** The steps to a site, or Infinity if it would be gone by then. */
function stepsTo(view: RunView, { tile }: SiteView): number {
  const route = view.sites.has(tile) ? view.routeTo(tile) : null;
  return route && !view.tide.burns(tile, view.steps + route.length) ? route.length : Number.POSITIVE_INFINITY;
}

/** Those of `sites` that can be reached in the first view, but not in the second. */
function onlyIn(first: RunView, second: RunView, sites: readonly SiteView[]): SiteView[] {
  return sites.filter(
    (site) => !site.visited && Number.isFinite(stepsTo(first, site)) && !Number.isFinite(stepsTo(second, site)),
  );
}

function sitesText(change: "lost" | "regained" | "opened", sites: readonly SiteView[]): Value {
  return sites.length > 0 ? message(`aftermath-${change}`, { sites: list(sites.map(namedSite), "commas") }) : "";
}

/** Of the sites that come nearer, the nearest of those that gain most. */
function nearerText(now: RunView, then: RunView): Value {
  const [best] = [...then.sites.values()]
    .map((site) => ({ site, steps: stepsTo(then, site), saved: stepsTo(now, site) - stepsTo(then, site) }))
    .filter(({ site, saved }) => !site.visited && saved > 0)
    .sort((a, b) => b.saved - a.saved || a.steps - b.steps);
  return best ? message("aftermath-nearer", { site: namedSite(best.site), steps: best.steps }) : "";
}

function groundText(now: RunView, then: RunView): Value {
  const [before, steps] = [now, then].map(({ tide, tile, steps }) => tide.stepsLeft(tile, steps));
  return steps === before || !Number.isFinite(steps) ? "" : message("aftermath-ground", { steps: steps! });
}

const BRINGING_NEARER: readonly string[] = ["appear", "carry", "sandbar"];

export function aftermathFacts(now: RunView, { after, outcomes }: EventChoiceView): Fact[] {
  if (!after) return [];
  const then = viewAfter(now, after);
  const sites = [...now.sites.values()];
  const opened = sites.filter(({ tile, guard }) => guard !== null && then.sites.get(tile)?.guard === null);
  const life = outcomes.reduce((sum, outcome) => sum + (outcome.kind === "life" ? outcome.amount : 0), now.life);
  const told = [
    after.washed ? message("aftermath-washed", { life: washDamage(now, life) }) : groundText(now, then),
    sitesText("lost", onlyIn(now, then, sites)),
    sitesText("opened", opened),
    outcomes.some(({ kind }) => BRINGING_NEARER.includes(kind))
      ? nearerText(now, then)
      : sitesText("regained", onlyIn(then, now, sites)),
  ].filter((sentence) => sentence !== "");
  return [[message("aftermath"), told.length > 0 ? list(told, "sentences") : message("aftermath-harmless")]];
}
