import { gridOf } from "../island/grid.ts";
import type { Island, RunSetup, Voyage } from "../island/setup.ts";
import { firstIsland } from "../island/setup.ts";
import { LEGS } from "../island/voyage/catalogue.ts";
import { generateVoyage, type VoyagePlan } from "../island/voyage/generate.ts";
import type { Content } from "./content.ts";
import { mapDestination } from "./destinations.ts";
import { whyUnplayable } from "./map.ts";
import { dailyVoyagePlan, dateOfDailyVoyage, landfallOf } from "./voyage-plans.ts";

/** The islands of a voyage whose player named them. */
export function namedIslands(setup: RunSetup): Island[] {
  return [firstIsland(setup), ...(setup.voyage?.onward.flat() ?? [])];
}

/** The plan that a setup claims to come from, if today's content has all that it names. */
function claimedPlan(content: Content, setup: RunSetup, voyage: Voyage): VoyagePlan | null {
  const { seed, name, perks, origin } = setup;
  const { depth, unlocks, lessons } = voyage;
  if (origin === "daily") {
    const date = dateOfDailyVoyage(setup.map);
    return date && dailyVoyagePlan(content, date, name);
  }
  const hero = content.voyage.heroes.find((candidate) => candidate.name === setup.hero);
  const deck = hero?.decks.find((candidate) => candidate.name === voyage.deck);
  if (!hero || !deck || depth > content.voyage.depths.length || (lessons && depth > 0)) return null;
  const plan = { seed, name, hero, deck, depth, perks, unlocks, lessons };
  if (origin === "stage") return plan;
  const maps = namedIslands(setup).map(({ map, chart }) => mapDestination(content, map, gridOf(chart.rows)));
  if (maps.length > LEGS || maps.some(({ grid }) => whyUnplayable(grid))) return null;
  return { ...plan, islands: maps.map((map) => landfallOf(content, map)) };
}

/** Whether today's content deals exactly this voyage to a player with its perks and unlocks. */
export function isDealtVoyage(content: Content, setup: RunSetup): boolean {
  const plan = setup.voyage && claimedPlan(content, setup, setup.voyage);
  return !!plan && Bun.deepEquals(generateVoyage(content.voyage, plan), setup);
}
