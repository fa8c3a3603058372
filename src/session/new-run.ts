import type { Content } from "../content/content.ts";
import { dailyName } from "../content/destinations.ts";
import { Game } from "../game/game.ts";
import type { GameSetup, Marks } from "../game/setup.ts";
import { runStart } from "../game/setup.ts";
import { generateRun, type RunPlan } from "../island/generate.ts";
import type { Profile } from "../profile/profile.ts";
import { isHeroUnlocked, isStageUnlocked, outfitOf } from "../profile/unlocks.ts";

export interface NewGame {
  readonly game: Game;
  /** What the player should know before playing it, or null. */
  readonly note: string | null;
}

/** `practice` says why the game earns nothing, if it does not. */
export function newGame(start: GameSetup, practice: string | null): NewGame {
  const game = Game.begin(start, { practice: practice !== null });
  return { game, note: practice && `${practice}, so the run is practice and earns nothing.` };
}

/** Why the daily of `date` is practice, or null if it is today's. */
export function whyPast(date: Date): string | null {
  return dailyName(date) === dailyName(new Date()) ? null : "That day is over";
}

export function beginRun(content: Content, plan: RunPlan, marks: Partial<Marks> = {}): Game {
  return Game.begin(runStart(generateRun(content.catalogue, plan)), marks);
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
