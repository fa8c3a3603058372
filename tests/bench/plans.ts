// The runs and duels that the expedition's figures are taken from.

import { mapReportOf } from "../../src/ai/expedition/map-report.ts";
import { runPlayer } from "../../src/ai/expedition/runs.ts";
import { OPPONENTS } from "../../src/ai/opponents.ts";
import { foeOpponent } from "../../src/ai/run/foes.ts";
import { playDuel } from "../../src/ai/run/pilot.ts";
import { Random } from "../../src/base/random.ts";
import { stageDestination } from "../../src/content/destinations.ts";
import { play } from "../../src/duel/play.ts";
import { startDuel } from "../../src/duel/setup.ts";
import { fightTable } from "../../src/island/fight.ts";
import { defaultProfile } from "../../src/profile/profile.ts";
import { outfitOf } from "../../src/profile/unlocks.ts";
import { content } from "../support/content.ts";

export const SEED = 2026;

/** What `simulate --map STAGE --seed 2026` plays, but for the `changes` to its plan. */
export function jobOn(stage, { level = "normal", ...changes } = {}) {
  const plan = {
    seed: SEED,
    name: "Computer",
    destination: stageDestination(stage),
    hero: content.catalogue.heroes[0],
    difficulty: content.catalogue.defaultDifficulty,
    outfit: outfitOf(content, defaultProfile()),
    ...changes,
  };
  return { kind: "runs", catalogue: content.catalogue, plan, level };
}

export function winsDuel(fighter, foe, dry, seed) {
  const duel = startDuel(fightTable(fighter, foe, dry), seed);
  playDuel(duel, [OPPONENTS.normal, foeOpponent(foe)], new Random(seed), (move) => play(duel, move));
  return duel.winner === 0;
}

/** Plays on this thread, so that the pilot can be a script. */
export function survey(job, games, pilot) {
  return mapReportOf(job, { tally: runPlayer(job, pilot)(0, games), games });
}
