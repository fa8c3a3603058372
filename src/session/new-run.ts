import { catalogue } from "../content/catalogue-files.ts";
import { Game } from "../game/game.ts";
import { generateRun, type RunPlan } from "../island/generate.ts";
import type { Profile } from "../profile/profile.ts";
import { isHeroUnlocked, isStageUnlocked, outfitOf } from "../profile/unlocks.ts";
import type { Marks } from "../record/record.ts";

export function beginRun(plan: RunPlan, marks: Partial<Marks> = {}): Game {
  return Game.begin({ kind: "expedition", setup: generateRun(catalogue(), plan) }, marks);
}

/** Starts an expedition with a profile's power-ups and gear. With a stage or hero it has not unlocked, it is practice. */
export function embark(profile: Profile, plan: Omit<RunPlan, "outfit">, marks: Partial<Marks> = {}): Game {
  const { stages, heroes } = catalogue();
  const stage = stages.findIndex(({ name }) => plan.destination.origin === "stage" && name === plan.destination.name);
  const unlocked =
    (stage === -1 || isStageUnlocked(profile, stage)) && isHeroUnlocked(profile, heroes.indexOf(plan.hero));
  return beginRun({ ...plan, outfit: outfitOf(profile) }, { practice: !unlocked, ...marks });
}
