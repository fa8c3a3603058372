import type { Content } from "../content/content.ts";
import { type Lockable, lockableNames } from "../content/progression.ts";
import { isAchieved } from "./achievements.ts";
import { collection, isCollected } from "./collection.ts";
import { rankOf } from "./power-ups.ts";
import type { Profile } from "./profile.ts";
import { statisticOf } from "./statistics.ts";
import { isUnlocked } from "./unlocks.ts";

function share(held: readonly boolean[]): string {
  return `${held.filter(Boolean).length} of ${held.length}`;
}

/** How much of each part of the progression a profile holds, such as "2 of 8". */
export function sharesOf(
  content: Content,
  profile: Profile,
): Record<"ranks" | "achievements" | "collection" | "stages" | "heroes", string> {
  const unlocked = (kind: Lockable["kind"]): boolean[] =>
    lockableNames(content.catalogue, kind).map((_, index) => isUnlocked(content, profile, { kind, index }));
  return {
    ranks: share(
      content.powerUps.flatMap(({ prices }, i) => prices.map((_, rank) => rank < rankOf(content, profile, i))),
    ),
    achievements: share(content.achievements.map((_, i) => isAchieved(profile, i))),
    collection: share(collection(content).map((entry) => isCollected(profile, entry))),
    stages: share(unlocked("stage")),
    heroes: share(unlocked("hero")),
  };
}

/** A profile at a glance. Every profile gives the same labels in the same order. */
export function profileFacts(content: Content, profile: Profile): [label: string, value: string][] {
  const shares = sharesOf(content, profile);
  return [
    ["Gold", String(profile.Gold)],
    ["Power-up ranks", shares.ranks],
    ["Stages open", shares.stages],
    ["Heroes", shares.heroes],
    ["Achievements", shares.achievements],
    ["Collection", shares.collection],
    ["Runs finished", String(statisticOf(content, profile, "runs"))],
  ];
}
