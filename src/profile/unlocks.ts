import { message, named, type Value } from "../base/message.ts";
import type { Content } from "../content/content.ts";
import type { Lockable } from "../content/progression.ts";
import type { Outfit } from "../island/expedition/generate.ts";
import type { Run } from "../island/run.ts";
import { hasWon } from "../island/score.ts";
import { goalText, isAchieved, lockableText } from "./achievements.ts";
import { perksOf } from "./power-ups.ts";
import { type Flags, hasFlag, type Profile, withFlag } from "./profile.ts";

const FLAGS: Record<Lockable["kind"], Flags> = {
  stage: "UnlockStages",
  hero: "UnlockHeroes",
  weapon: "UnlockWeapons",
  accessory: "UnlockAccessories",
};

/** The achievement that unlocks something, or null. */
export function keyTo(content: Content, { kind, index }: Lockable): number | null {
  const key = content.achievements.findIndex(({ unlocks }) => unlocks?.kind === kind && unlocks.index === index);
  return key === -1 ? null : key;
}

export function isUnlocked(content: Content, profile: Profile, lockable: Lockable): boolean {
  // There is always something to play, whatever an imported profile says.
  if (lockable.index === 0 || hasFlag(profile, FLAGS[lockable.kind], lockable.index)) return true;
  // A profile with only the six required keys still tells, by its achievements, what it has unlocked.
  const key = keyTo(content, lockable);
  return key !== null && isAchieved(profile, key);
}

export function unlock(profile: Profile, { kind, index }: Lockable): Profile {
  return withFlag(profile, FLAGS[kind], index);
}

export function isStageUnlocked(content: Content, profile: Profile, index: number): boolean {
  return isUnlocked(content, profile, { kind: "stage", index });
}

export function isHeroUnlocked(content: Content, profile: Profile, index: number): boolean {
  return isUnlocked(content, profile, { kind: "hero", index });
}

/** Only a stage of today's catalogue leads on: not a daily, an own map, or a stage that has gone since the run began. */
export function winStage(content: Content, before: Profile, run: Run): { profile: Profile; opened: Value | null } {
  const { stages, heroes } = content.catalogue;
  const stage = stages.findIndex(({ name }) => name === run.setup.map);
  if (!hasWon(run) || run.setup.origin !== "stage" || stage === -1) return { profile: before, opened: null };
  const hero = heroes.findIndex(({ name }) => name === run.setup.hero);
  const won = withFlag(before, "WonStages", stage);
  const profile = hero === -1 ? won : withFlag(won, "WonHeroes", hero);
  if (stage + 1 === stages.length) return { profile, opened: null };
  const next = { kind: "stage", index: stage + 1 } as const;
  return {
    profile: unlock(profile, next),
    opened: isUnlocked(content, profile, next) ? null : lockableText(content, next),
  };
}

const FROM_THE_START = message("profile-from-the-start");

/** What unlocks a stage, as a sentence. */
export function stageHint(content: Content, index: number): Value {
  const before = content.catalogue.stages[index - 1];
  return before ? message("profile-win-on", { stage: named(before.title) }) : FROM_THE_START;
}

/** What unlocks a hero, as a sentence. */
export function heroHint(content: Content, index: number): Value {
  const key = keyTo(content, { kind: "hero", index });
  return key === null ? FROM_THE_START : goalText(content, key);
}

export function outfitOf(content: Content, profile: Profile): Outfit {
  const { weapons, accessories } = content.catalogue;
  return {
    perks: perksOf(content, profile),
    weapons: weapons.filter((_, index) => isUnlocked(content, profile, { kind: "weapon", index })),
    accessories: accessories.filter((_, index) => isUnlocked(content, profile, { kind: "accessory", index })),
  };
}
