import type { Content } from "../content/content.ts";
import { dailyName, dailyPlan, dateOfDaily } from "../content/destinations.ts";
import { dateOfDailyVoyage } from "../content/voyage-plans.ts";
import { Game } from "../game/game.ts";
import { type Marks, runStart } from "../game/setup.ts";
import { generateRun, type RunPlan } from "../island/expedition/generate.ts";
import type { Profile } from "../profile/profile.ts";
import { isHeroUnlocked, isStageUnlocked, outfitOf } from "../profile/unlocks.ts";
import { dailyOf } from "../store/history.ts";

/** The day of a daily, and the day that it was when the player chose it. They may set out a moment after midnight. */
export interface DailyChoice {
  readonly date: Date;
  readonly today: Date;
  readonly name: string;
}

/** The daily of a day that was over is practice. */
export function dailyMarks({ date, today }: Omit<DailyChoice, "name">): Partial<Marks> {
  return { practice: dailyName(date) !== dailyName(today) };
}

export function beginRun(content: Content, plan: RunPlan, marks: Partial<Marks> = {}): Game {
  return Game.begin(runStart(generateRun(content.catalogue, plan)), marks);
}

export function embarkDaily(content: Content, choice: DailyChoice): Game {
  return beginRun(content, dailyPlan(content, choice.date, choice.name), dailyMarks(choice));
}

/** Starts a run again from its beginning. A challenge and practice stay so, and a daily becomes so once its day is over. */
export function retry({ timeline: { start }, identity: { practice, assisted, challenge } }: Game, today: Date): Game {
  if (challenge) return Game.begin(start, { challenge });
  const daily = dailyOf(start);
  const date = daily && (dateOfDailyVoyage(daily) ?? dateOfDaily(daily));
  return Game.begin(
    start,
    date && !practice ? dailyMarks({ date, today }) : { practice, assisted: practice && assisted },
  );
}

/** Starts an expedition with a profile's power-ups and gear. With a stage or hero it has not unlocked, it is practice. */
export function embark(
  content: Content,
  profile: Profile,
  plan: Omit<RunPlan, "outfit">,
  marks: Partial<Marks> = {},
): Game {
  const stage = content.catalogue.stages.find(
    ({ name }) => plan.destination.origin === "stage" && name === plan.destination.name,
  );
  const unlocked = (!stage || isStageUnlocked(content, profile, stage)) && isHeroUnlocked(content, profile, plan.hero);
  return beginRun(content, { ...plan, outfit: outfitOf(content, profile) }, { practice: !unlocked, ...marks });
}
