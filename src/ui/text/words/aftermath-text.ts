// What a choice at an event would make of the map, which is not on the screen while the player chooses.

import { list, message, type Value } from "../../../base/message.ts";
import { type RunView, type SiteView, viewAfter } from "../../../island/view.ts";
import type { EventChoiceView } from "../../../island/voyage/voyage-view.ts";
import type { Fact } from "./describe.ts";
import { namedSite } from "./site-text.ts";

/** The steps to a site, or Infinity if it would be gone by then. */
function stepsTo(view: RunView, { tile }: SiteView): number {
  const route = view.sites.has(tile) ? view.routeTo(tile) : null;
  return route && !view.tide.burns(tile, view.steps + route.length) ? route.length : Number.POSITIVE_INFINITY;
}

function lostText(now: RunView, then: RunView): Value {
  const lost = [...now.sites.values()].filter(
    (site) => !site.visited && Number.isFinite(stepsTo(now, site)) && !Number.isFinite(stepsTo(then, site)),
  );
  return lost.length > 0 ? message("aftermath-lost", { sites: list(lost.map(namedSite), "commas") }) : "";
}

/** Of the sites that come nearer, the nearest of those that gain most. */
function nearerText(now: RunView, then: RunView): Value {
  const [best] = [...then.sites.values()]
    .map((site) => ({ site, steps: stepsTo(then, site), saved: stepsTo(now, site) - stepsTo(then, site) }))
    .filter(({ site, saved }) => !site.visited && saved > 0)
    .sort((a, b) => b.saved - a.saved || a.steps - b.steps);
  return best ? message("aftermath-nearer", { site: namedSite(best.site), steps: best.steps }) : "";
}

function openedText(now: RunView, then: RunView): Value {
  const opened = [...then.sites.values()].filter(
    ({ tile, guard }) => guard === null && now.sites.get(tile)?.guard != null,
  );
  return opened.length > 0 ? message("aftermath-opened", { sites: list(opened.map(namedSite), "commas") }) : "";
}

function groundText(now: RunView, then: RunView): Value {
  const [before, steps] = [now, then].map(({ tide, tile, steps }) => tide.stepsLeft(tile, steps));
  return steps === before || !Number.isFinite(steps) ? "" : message("aftermath-ground", { steps: steps! });
}

export function aftermathFacts(now: RunView, { after }: EventChoiceView): Fact[] {
  if (!after) return [];
  const then = viewAfter(now, after);
  const told = [
    after.washed ? message("aftermath-washed") : groundText(now, then),
    lostText(now, then),
    openedText(now, then),
    after.washed ? "" : nearerText(now, then),
  ].filter((sentence) => sentence !== "");
  return told.length > 0 ? [[message("aftermath"), list(told, "sentences")]] : [];
}
