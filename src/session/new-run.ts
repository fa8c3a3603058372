import type { Content } from "../content/content.ts";
import { Game } from "../game/game.ts";
import type { Marks } from "../game/setup.ts";
import { CLASSIC_RULES } from "../game/setup.ts";
import { generateRun, type RunPlan } from "../island/generate.ts";
import type { Profile } from "../profile/profile.ts";
import { isHeroUnlocked, isStageUnlocked, outfitOf } from "../profile/unlocks.ts";

export function beginRun(content: Content, plan: RunPlan, marks: Partial<Marks> = {}): Game {
  return Game.begin({ rules: CLASSIC_RULES, kind: "expedition", setup: generateRun(content.catalogue, plan) }, marks);
}

/** Starts an expedition with a profile's power-ups and gear. With a stage or hero it has not unlocked, it is practice. */
export function embark(
  content: Content,
  profile: Profile,
  plan: Omit<RunPlan, "outfit">,
  marks: Partial<Marks> = {},
): Game {
  const { stages, heroes } = content.catalogue;
  const stage = stages.findIndex(({ name }) => plan.destination.origin === "stage" && name === plan.destination.name);
  const unlocked =
    (stage === -1 || isStageUnlocked(content, profile, stage)) &&
    isHeroUnlocked(content, profile, heroes.indexOf(plan.hero));
  return beginRun(content, { ...plan, outfit: outfitOf(content, profile) }, { practice: !unlocked, ...marks });
}
