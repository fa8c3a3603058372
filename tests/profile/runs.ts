import { stageDestination } from "../../src/content/destinations.ts";
import { RunPosition } from "../../src/game/position.ts";
import { act } from "../../src/island/act.ts";
import { generateRun } from "../../src/island/expedition/generate.ts";
import { startFight } from "../../src/island/fight.ts";
import { allowedActions } from "../../src/island/refusal.ts";
import { Run } from "../../src/island/run.ts";
import { endFight } from "../../src/island/spoils.ts";
import { viewRun } from "../../src/island/view.ts";
import { creditGame } from "../../src/profile/credit.ts";
import { defaultProfile } from "../../src/profile/profile.ts";
import { outfitOf } from "../../src/profile/unlocks.ts";
import { content } from "../support/content.ts";

/** A run that has just landed: on the first stage with a fresh profile, unless `plan` says otherwise. */
export function landed(plan = {}) {
  const { stages, heroes, defaultDifficulty } = content.catalogue;
  const usual = {
    seed: 1,
    name: "Ada",
    destination: stageDestination(stages[0]),
    hero: heroes[0],
    difficulty: defaultDifficulty,
    outfit: outfitOf(content, defaultProfile()),
  };
  return new Run(generateRun(content.catalogue, { ...usual, ...plan }));
}

/** Decides the duel with the next foe of a rank without playing it, so that no test depends on today's balance. */
export function fight(run, rank, { won = true, wounds = 1, round = 5 } = {}) {
  const lair = [...run.sites.values()].find(({ kind }) => kind === rank);
  startFight(run, lair, lair.tile);
  const { duel } = run.phase;
  duel.winner = won ? 0 : 1;
  duel.round = round;
  duel.sides[0].life -= wounds;
  endFight(run, run.phase);
  while (run.phase.name === "island" && run.agenda.length > 0) run.agenda.pop()();
  return run;
}

/** A run that is over after beating the foes of `ranks`: won if the last is the warden, and otherwise abandoned. */
export function beating(ranks, plan = {}) {
  return ended(ranks.reduce((run, rank) => fight(run, rank), landed(plan)));
}

export function ended(run) {
  if (run.phase.name !== "over") act(run, { verb: "abandon" });
  return run;
}

/** Wins a voyage by beating each warden, and takes nothing that it need not. */
export function sailedHome(run) {
  while (run.phase.name !== "over") {
    if (run.phase.name === "island") fight(run, "warden");
    else act(run, allowedActions(viewRun(run)).at(-1));
  }
  return run;
}

let games = 0;

/** Settles a run as a game of its own. */
export function settled(run, profile = defaultProfile()) {
  return creditGame(content, profile, `game-${games++}`, new RunPosition(run));
}
