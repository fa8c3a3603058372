// What makes one foe worth more of a detour than another.

import { memoised } from "../../base/memo.ts";
import type { Random } from "../../base/random.ts";
import type { Rarity, RunCard } from "../setup.ts";
import type { Sort } from "../sort.ts";

/** What a foe that guards nothing gives beyond the usual. */
export interface Bounty {
  readonly rarity?: Rarity;
  readonly improved?: boolean;
  /** Whether its cards are all of one build. */
  readonly build?: boolean;
  readonly pearls?: number;
}

/** A build with fewer cards in the pool could not fill an offer. */
const LEAST_OF_A_BUILD = 6;

/** The name of each build that could, once for each of its cards. */
const buildsIn = memoised((pool: readonly RunCard[]): string[] => {
  const tags = [...new Set(pool)].flatMap((card) => (card.rarity === "special" ? [] : (card.tags ?? [])));
  return [...Map.groupBy(tags, (tag) => tag).values()].filter(({ length }) => length >= LEAST_OF_A_BUILD).flat();
});

export function sortOfBounty({ rarity, improved, build }: Bounty, pool: readonly RunCard[], random: Random): Sort {
  if (!build) return { rarity, improved };
  const builds = buildsIn(pool);
  return { rarity, improved, tag: builds.length > 0 ? random.pick(builds) : undefined };
}
