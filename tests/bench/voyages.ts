// The runs that the expedition's figures are taken from.

import { runPlayer } from "../../src/ai/expedition/runs.ts";
import { surveyOf } from "../../src/ai/expedition/survey.ts";
import { catalogue } from "../../src/content/catalogue.ts";
import { stageDestination } from "../../src/content/destinations.ts";
import { defaultProfile } from "../../src/profile/profile.ts";
import { outfitOf } from "../../src/profile/unlocks.ts";

export const SEED = 1;

/** What `simulate --map STAGE --seed 1` plays, but for the `changes` to its voyage. */
export function jobOn(stage, { level = "normal", ...changes } = {}) {
  const voyage = {
    seed: SEED,
    name: "Computer",
    destination: stageDestination(stage),
    hero: catalogue().heroes[0],
    difficulty: catalogue().defaultDifficulty,
    outfit: outfitOf(defaultProfile()),
    ...changes,
  };
  return { kind: "runs", catalogue: catalogue(), voyage, level };
}

/** Plays on this thread, so that the pilot can be a script. */
export function survey(job, games, pilot) {
  return surveyOf(job, { tally: runPlayer(job, pilot)(0, games), games });
}
