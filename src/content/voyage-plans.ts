// From what a player names to the plan of a voyage.

import { Random, streamSeed } from "../base/random.ts";
import type { NamedMap } from "../island/named-map.ts";
import type { VoyageMap } from "../island/voyage/catalogue.ts";
import { VOYAGE_LIST, type VoyagePlan } from "../island/voyage/generate.ts";
import type { Content } from "./content.ts";
import { dailyName, dateOfDaily } from "./destinations.ts";

const MOST_TWISTS = 2;
const PREFIX = `${VOYAGE_LIST}-`;

export function voyageMapOf({ voyage }: Content, { name, title, origin, grid }: NamedMap): VoyageMap {
  const island = voyage.islands.find(({ map }) => origin === "stage" && map === name);
  return island ?? { map: name, title, grid };
}

/** The day of a daily voyage, from the name of its list, or null for any other name. */
export function dateOfDailyVoyage(name: string): Date | null {
  return name.toLowerCase().startsWith(PREFIX) ? dateOfDaily(name.slice(PREFIX.length)) : null;
}

/** The voyage of a UTC date. It owes nothing to a profile, so it is the same for everyone. */
export function dailyVoyagePlan({ voyage }: Content, date: Date, name: string): VoyagePlan {
  const list = PREFIX + dailyName(date);
  const seed = streamSeed(0, list);
  const random = new Random(streamSeed(seed, "daily"));
  const hero = random.pick(voyage.heroes);
  return {
    ...{ seed, name, hero, depth: 0, perks: {} },
    deck: random.pick(hero.decks),
    unlocks: voyage.unlocks.map((unlock) => unlock.name),
    daily: { name: list, twists: random.sample(voyage.twists, 1 + random.below(MOST_TWISTS)) },
  };
}
