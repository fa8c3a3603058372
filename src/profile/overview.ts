import { type Message, message, type Value } from "../base/message.ts";
import type { Content } from "../content/content.ts";
import { type Lockable, lockableNames } from "../content/progression.ts";
import { isAchieved } from "./achievements.ts";
import { collection, isCollected } from "./collection.ts";
import { rankOf } from "./power-ups.ts";
import type { Profile } from "./profile.ts";
import { statisticOf } from "./statistics.ts";
import { isUnlocked } from "./unlocks.ts";

function share(held: readonly boolean[]): Message {
  return message("profile-share", { held: held.filter(Boolean).length, all: held.length });
}

/** How much of each part of the progression a profile holds, such as "2 of 8". */
export function sharesOf(
  content: Content,
  profile: Profile,
): Record<"ranks" | "achievements" | "collection" | "stages" | "heroes", Message> {
  const unlocked = (kind: Lockable["kind"]): boolean[] =>
    lockableNames(content.catalogue, kind).map((name) => isUnlocked(content, profile, { kind, name }));
  return {
    ranks: share(
      content.powerUps.flatMap((powerUp) => powerUp.prices.map((_, rank) => rank < rankOf(profile, powerUp))),
    ),
    achievements: share(content.achievements.map((achievement) => isAchieved(profile, achievement))),
    collection: share(collection(content).map((entry) => isCollected(profile, entry))),
    stages: share(unlocked("stage")),
    heroes: share(unlocked("hero")),
  };
}

/** A profile at a glance. Every profile gives the same labels in the same order. */
export function profileFacts(content: Content, profile: Profile): [label: Message, value: Value][] {
  const shares = sharesOf(content, profile);
  return [
    [message("profile-gold"), profile.Gold],
    [message("profile-ranks"), shares.ranks],
    [message("profile-stages"), shares.stages],
    [message("profile-heroes"), shares.heroes],
    [message("profile-achievements"), shares.achievements],
    [message("profile-collection"), shares.collection],
    [message("profile-runs"), statisticOf(content, profile, "runs")],
  ];
}
