import { list, message, named, type Value } from "../base/message.ts";
import type { Content } from "../content/content.ts";
import { stageNamed } from "../content/destinations.ts";
import type { Achievement, Lockable } from "../content/progression.ts";
import { isSold, type Unlock } from "../island/voyage/catalogue.ts";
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

/** What an achievement adds to voyages, if anything. */
export function unlockOf({ voyage }: Content, { name }: Achievement): Unlock | undefined {
  return voyage.unlocks.find((unlock) => !isSold(unlock) && unlock.name === name);
}

function additionTexts(unlock: Unlock): Value[] {
  const { deck } = unlock;
  return [
    ...(["cards", "relics", "flotsam", "charms"] as const).flatMap((kind) =>
      unlock[kind].map(({ name }) => message(`brings-${kind}`, { name: named(name) })),
    ),
    ...(deck ? [message("brings-deck", { hero: named(deck.hero), deck: named(deck.name) })] : []),
  ];
}

/** Such as "50 gold and the hero Diver". */
export function rewardText(content: Content, achievement: Achievement): Value {
  const { gold, unlocks } = achievement;
  const unlock = unlockOf(content, achievement);
  const rewards = [
    ...(unlock ? additionTexts(unlock) : []),
    ...(gold > 0 ? [message("brings-gold", { gold })] : []),
    ...(unlocks ? [lockableText(content, unlocks)] : []),
  ];
  return list(rewards, "and");
}
