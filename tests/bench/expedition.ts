// Whether the expedition is a good game: how hard it is, what it rewards and how long it lasts.
// Unless a line says otherwise, `normal` plays the first hero on a fresh profile at the default difficulty.

import { pilotOf, setupOf } from "../../src/ai/expedition/runs.ts";
import { walkTo } from "../../src/ai/run/advice.ts";
import { playRun } from "../../src/ai/run/pilot.ts";
import { count } from "../../src/base/text.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { attackMove, kindOf, MoveKind, NOWHERE, sourceOf } from "../../src/duel/move.ts";
import { INLAND_DRY, LEAST_DRY } from "../../src/duel/state.ts";
import { hasWon } from "../../src/island/score.ts";
import { outfitOf } from "../../src/profile/unlocks.ts";
import { percent, rateText } from "../../src/ui/text/reports/figures.ts";
import { EXTREME_MAPS, ownMap } from "../island/islands.ts";
import { content } from "../support/content.ts";
import { profileFrom } from "../support/profiles.ts";
import { report } from "./measure.ts";
import { jobOn, survey, winsDuel } from "./plans.ts";

const RUNS = 300;
const DUELS = 150;
const ODD_MAP_RUNS = 20;

const { stages, wilds, heroes, difficulties } = content.catalogue;
const [FIRST, LAST] = [stages[0], stages.at(-1)];
const NORMAL = pilotOf("normal");

/** Chooses prizes and fights as `normal` does, but walks to nothing except the warden. */
const STRAIGHT = {
  ...NORMAL,
  navigator: (view, random) =>
    view.phase === "island" ? walkTo(view, view.tide.chart.warden) : NORMAL.navigator(view, random),
};

/** Plays its cards as `normal` does, but every creature that may attack the player does. */
const HEADLONG = {
  ...NORMAL,
  duellist(view, random) {
    const move = NORMAL.duellist(view, random);
    const atPlayer = attackMove(sourceOf(move), NOWHERE);
    return kindOf(move) === MoveKind.Attack && view.refusal(atPlayer) === null ? atPlayer : move;
  },
};

const total = (items, measure) => items.reduce((sum, item) => sum + measure(item), 0);
const wins = (what, target, job, pilot) => report(what, rateText(ENGLISH, survey(job, RUNS, pilot).winRate), target);

function everyStage() {
  for (const stage of stages) {
    const { winRate, duelsPerWin, roundsPerDuel } = survey(jobOn(stage), RUNS);
    const share = (items, key, holds) =>
      percent(ENGLISH, total(items.filter(holds), (item) => item[key]) / total(items, (item) => item[key])).padStart(6);
    const rightLength = share(duelsPerWin, "runs", ({ duels }) => duels >= 4 && duels <= 8);
    const short = share(roundsPerDuel, "duels", ({ rounds }) => rounds <= 6);
    report(
      stage.title,
      rateText(ENGLISH, winRate),
      stage === FIRST ? "55% to 80%" : stage === LAST ? "5% to 25%" : "falling",
    );
    report("  won in 4 to 8 duels; duels in 6 rounds", `${rightLength} ${short}`, "most");
  }
}

function firstStage() {
  for (const hero of heroes.slice(1)) wins(`First stage, ${hero.name}`, "within 15 points", jobOn(FIRST, { hero }));
  wins("First stage, straight to the warden", "clearly worse", jobOn(FIRST), STRAIGHT);
  wins("First stage, always attacking the player", "clearly worse", jobOn(FIRST), HEADLONG);
  wins("First stage, random", "under 2%", jobOn(FIRST, { level: "random" }));
  wins("First stage, easy", "", jobOn(FIRST, { level: "easy" }));
  wins("First stage, easy, lowest difficulty", "", jobOn(FIRST, { level: "easy", difficulty: difficulties[0] }));
}

function lastStage() {
  const outfit = outfitOf(
    content,
    profileFrom({
      PowerUps: content.powerUps.map(({ prices }) => prices.length),
    }),
  );
  const difficulty = difficulties.at(-1);
  wins("Last stage, full power-ups", "clearly better", jobOn(LAST, { outfit }));
  wins("Last stage, top difficulty", "", jobOn(LAST, { difficulty }));
  wins("Last stage, top difficulty, full power-ups", "under 50%", jobOn(LAST, { difficulty, outfit }));
}

/** The starting deck at half life: at full life, an ordinary foe costs life but hardly ever the run. */
function coast() {
  const [{ deck, weapon, life }] = heroes;
  const fighter = { deck, wielded: weapon.base, life: life >> 1, perks: {} };
  const seeds = [...Array(DUELS).keys()];
  for (const foe of [...wilds.foes, ...wilds.elites]) {
    const chance = (dry) => total(seeds, (seed) => Number(winsDuel(fighter, foe, dry, seed))) / DUELS;
    const [inland, spit] = [chance(INLAND_DRY), chance(LEAST_DRY)];
    const figure = [inland, spit].map((share) => percent(ENGLISH, share).padStart(6)).join(" ");
    report(`${foe.name}, inland and on a spit`, figure, Math.abs(inland - spit) >= 0.15 ? "15 points apart" : "");
  }
}

function oddMaps() {
  const maps = Object.entries(EXTREME_MAPS).map(([name, grid]) => [name, jobOn(FIRST, { destination: ownMap(grid) })]);
  for (const [name, job] of [["the last stage", jobOn(LAST)], ...maps]) {
    const played = Array.from({ length: ODD_MAP_RUNS }, (_, game) => playRun(setupOf(job, game), NORMAL));
    const most = (measure) => Math.max(...played.map(measure));
    const longest = `${count(
      most(({ run }) => run.results.length),
      "duel",
    )}, ${most(({ moves }) => moves)} actions`;
    const won = played.filter(({ run }) => hasWon(run)).length;
    report(`Longest run, ${name}`, longest, `(${won} of ${ODD_MAP_RUNS} won)`);
  }
}

export default function expedition() {
  for (const part of [everyStage, firstStage, lastStage, coast, oddMaps]) part();
}
