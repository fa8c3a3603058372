import { list, message, named, type Value } from "../base/message.ts";
import type { Content } from "../content/content.ts";
import { stageNamed } from "../content/destinations.ts";
import type { Achievement, Lockable } from "../content/progression.ts";
import { hasFlag, type Profile, withFlag, withGold } from "./profile.ts";
import { STATISTICS, type StatisticName, statisticOf } from "./statistics.ts";

export function isAchieved(profile: Profile, { name }: Achievement): boolean {
  return hasFlag(profile, "Achievements", name);
}

/** Marks an achievement as earned and pays its gold. */
export function achieve(profile: Profile, { name, gold }: Achievement): Profile {
  return withGold(withFlag(profile, "Achievements", name), gold);
}

/** From 0 to the achievement's target. */
export function progressOf(content: Content, profile: Profile, achievement: Achievement): number {
  const { statistic, target } = achievement;
  return isAchieved(profile, achievement)
    ? target
    : Math.min(target, statisticOf(content, profile, statistic as StatisticName));
}

/** The achievements whose target has been reached, but which have not been awarded. */
export function dueAchievements(content: Content, profile: Profile): Achievement[] {
  return content.achievements.filter(
    (one) => !isAchieved(profile, one) && progressOf(content, profile, one) === one.target,
  );
}

/** What an achievement asks for, as a sentence. */
export function goalText(content: Content, achievement: Achievement): Value {
  const { statistic, target } = achievement;
  return STATISTICS[statistic as StatisticName].goal(target, content);
}

/** Such as "the stage Gull Rock". */
export function lockableText(content: Content, { kind, name }: Lockable): Value {
  const stage = kind === "stage" ? stageNamed(content, name) : undefined;
  return message(`brings-${kind}`, { name: named(stage?.title ?? name) });
}

/** Such as "50 gold and the hero Diver". */
export function rewardText(content: Content, achievement: Achievement): Value {
  const { gold, unlocks } = achievement;
  return list(
    [...(gold > 0 ? [message("brings-gold", { gold })] : []), ...(unlocks ? [lockableText(content, unlocks)] : [])],
    "and",
  );
}
