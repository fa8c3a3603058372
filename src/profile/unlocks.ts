import { message, named, type Value } from "../base/message.ts";
import type { Content } from "../content/content.ts";
import { type Achievement, type Lockable, lockableNames } from "../content/progression.ts";
import type { Hero, Stage } from "../island/expedition/catalogue.ts";
import type { Outfit } from "../island/expedition/generate.ts";
import type { Run } from "../island/run.ts";
import { hasWon } from "../island/score.ts";
import { goalText, isAchieved, lockableText } from "./achievements.ts";
import type { LedgerName } from "./ledger.ts";
import { perksOf } from "./power-ups.ts";
import { hasFlag, type Profile, withFlag } from "./profile.ts";

const FLAGS: Record<Lockable["kind"], LedgerName> = {
  stage: "UnlockStages",
  hero: "UnlockHeroes",
  weapon: "UnlockWeapons",
  accessory: "UnlockAccessories",
};

/** The achievement that unlocks something, or null. */
export function keyTo(content: Content, { kind, name }: Lockable): Achievement | null {
  return content.achievements.find(({ unlocks }) => unlocks?.kind === kind && unlocks.name === name) ?? null;
}

export function isUnlocked(content: Content, profile: Profile, lockable: Lockable): boolean {
  const { kind, name } = lockable;
  // There is always something to play, whatever an imported profile says.
  if (name === lockableNames(content.catalogue, kind)[0] || hasFlag(profile, FLAGS[kind], name)) return true;
  // A profile with only the six required keys still tells, by its achievements, what it has unlocked.
  const key = keyTo(content, lockable);
  return key !== null && isAchieved(profile, key);
}

export function unlock(profile: Profile, { kind, name }: Lockable): Profile {
  return withFlag(profile, FLAGS[kind], name);
}

export function isStageUnlocked(content: Content, profile: Profile, { name }: Stage): boolean {
  return isUnlocked(content, profile, { kind: "stage", name });
}

export function isHeroUnlocked(content: Content, profile: Profile, { name }: Hero): boolean {
  return isUnlocked(content, profile, { kind: "hero", name });
}

/** Only a stage of today's catalogue leads on: not a daily, an own map, or a stage that has gone since the run began. */
export function winStage(content: Content, before: Profile, run: Run): { profile: Profile; opened: Value | null } {
  const { stages } = content.catalogue;
  const { map, hero, origin } = run.setup;
  const stage = stages.findIndex(({ name }) => name === map);
  if (!hasWon(run) || origin !== "stage" || stage === -1) return { profile: before, opened: null };
  const profile = withFlag(withFlag(before, "WonStages", map), "WonHeroes", hero);
  if (stage + 1 === stages.length) return { profile, opened: null };
  const next = { kind: "stage", name: stages[stage + 1]!.name } as const;
  return {
    profile: unlock(profile, next),
    opened: isUnlocked(content, profile, next) ? null : lockableText(content, next),
  };
}

const FROM_THE_START = message("profile-from-the-start");

/** What unlocks a stage, as a sentence. */
export function stageHint({ catalogue: { stages } }: Content, stage: Stage): Value {
  const before = stages[stages.indexOf(stage) - 1];
  return before ? message("profile-win-on", { stage: named(before.title) }) : FROM_THE_START;
}

/** What unlocks a hero, as a sentence. */
export function heroHint(content: Content, { name }: Hero): Value {
  const key = keyTo(content, { kind: "hero", name });
  return key === null ? FROM_THE_START : goalText(content, key);
}

export function outfitOf(content: Content, profile: Profile): Outfit {
  const { weapons, accessories } = content.catalogue;
  return {
    perks: perksOf(content, profile),
    weapons: weapons.filter(({ base: { name } }) => isUnlocked(content, profile, { kind: "weapon", name })),
    accessories: accessories.filter(({ name }) => isUnlocked(content, profile, { kind: "accessory", name })),
  };
}
