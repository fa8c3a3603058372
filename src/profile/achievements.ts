import { list, message, named, type Value } from "../base/message.ts";
import type { Content } from "../content/content.ts";
import { type Lockable, lockableNames } from "../content/progression.ts";
import { hasFlag, type Profile, withFlag, withGold } from "./profile.ts";
import { STATISTICS, type StatisticName, statisticOf } from "./statistics.ts";

export function isAchieved(profile: Profile, index: number): boolean {
  return hasFlag(profile, "Achievements", index);
}

/** Marks an achievement as earned and pays its gold. */
export function achieve(content: Content, profile: Profile, index: number): Profile {
  return withGold(withFlag(profile, "Achievements", index), content.achievements[index]!.gold);
}

/** From 0 to the achievement's target. */
export function progressOf(content: Content, profile: Profile, index: number): number {
  const { statistic, target } = content.achievements[index]!;
  return isAchieved(profile, index)
    ? target
    : Math.min(target, statisticOf(content, profile, statistic as StatisticName));
}

/** The achievements whose target has been reached, but which have not been awarded. */
export function dueAchievements(content: Content, profile: Profile): number[] {
  return [...content.achievements.keys()].filter(
    (i) => !isAchieved(profile, i) && progressOf(content, profile, i) === content.achievements[i]!.target,
  );
}

/** What an achievement asks for, as a sentence. */
export function goalText(content: Content, index: number): Value {
  const { statistic, target } = content.achievements[index]!;
  return STATISTICS[statistic as StatisticName].goal(target, content);
}

/** Such as "the stage Gull Rock". */
export function lockableText(content: Content, { kind, index }: Lockable): Value {
  return message(`brings-${kind}`, { name: named(lockableNames(content.catalogue, kind)[index]!) });
}

/** Such as "50 gold and the hero Diver". */
export function rewardText(content: Content, index: number): Value {
  const { gold, unlocks } = content.achievements[index]!;
  return list(
    [...(gold > 0 ? [message("brings-gold", { gold })] : []), ...(unlocks ? [lockableText(content, unlocks)] : [])],
    "and",
  );
}
