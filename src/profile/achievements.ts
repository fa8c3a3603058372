import { listed } from "../base/text.ts";
import { type Achievement, type Lockable, lockableNames, readAchievements } from "../content/progression.ts";
import { hasFlag, type Profile, withFlag, withGold } from "./profile.ts";
import { STATISTICS, type StatisticName, statisticOf } from "./statistics.ts";

let loaded: readonly Achievement<StatisticName>[] | undefined;

export function achievements(): readonly Achievement<StatisticName>[] {
  loaded ??= readAchievements(Object.keys(STATISTICS) as StatisticName[]);
  return loaded;
}

export function isAchieved(profile: Profile, index: number): boolean {
  return hasFlag(profile, "Achievements", index);
}

/** Marks an achievement as earned and pays its gold. */
export function achieve(profile: Profile, index: number): Profile {
  return withGold(withFlag(profile, "Achievements", index), achievements()[index]!.gold);
}

/** From 0 to the achievement's target. */
export function progressOf(profile: Profile, index: number): number {
  const { statistic, target } = achievements()[index]!;
  return isAchieved(profile, index) ? target : Math.min(target, statisticOf(profile, statistic));
}

/** The achievements whose target has been reached, but which have not been awarded. */
export function dueAchievements(profile: Profile): number[] {
  return [...achievements().keys()].filter(
    (i) => !isAchieved(profile, i) && progressOf(profile, i) === achievements()[i]!.target,
  );
}

/** What an achievement asks for, as a sentence. */
export function goalText(index: number): string {
  const { statistic, target } = achievements()[index]!;
  return STATISTICS[statistic].goal(target);
}

/** Such as "the stage Gull Rock". */
export function lockableText({ kind, index }: Lockable): string {
  return `the ${kind} ${lockableNames(kind)[index]}`;
}

/** Such as "50 gold and the hero Diver". */
export function rewardText(index: number): string {
  const { gold, unlocks } = achievements()[index]!;
  return listed([...(gold > 0 ? [`${gold} gold`] : []), ...(unlocks ? [lockableText(unlocks)] : [])], "and");
}
