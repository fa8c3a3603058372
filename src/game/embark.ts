import { catalogue } from "../content/catalogue.ts";
import { generateRun, type Voyage } from "../island/generate.ts";
import type { Profile } from "../profile/profile.ts";
import { isHeroUnlocked, isStageUnlocked, outfitOf } from "../profile/unlocks.ts";
import type { Marks } from "../record/record.ts";
import { Game } from "./game.ts";

export function beginVoyage(voyage: Voyage, marks: Partial<Marks> = {}): Game {
  return Game.begin({ kind: "expedition", setup: generateRun(catalogue(), voyage) }, marks);
}

/** Starts an expedition with a profile's power-ups and gear. With a stage or hero it has not unlocked, it is practice. */
export function embark(profile: Profile, plan: Omit<Voyage, "outfit">, marks: Partial<Marks> = {}): Game {
  const { stages, heroes } = catalogue();
  const stage = stages.findIndex(({ name }) => plan.destination.origin === "stage" && name === plan.destination.name);
  const unlocked =
    (stage === -1 || isStageUnlocked(profile, stage)) && isHeroUnlocked(profile, heroes.indexOf(plan.hero));
  return beginVoyage({ ...plan, outfit: outfitOf(profile) }, { practice: !unlocked, ...marks });
}
