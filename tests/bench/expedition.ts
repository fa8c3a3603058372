// Whether the expedition is a good game: how hard it is, what it rewards and how long it lasts.

import { walkTo } from "../../src/ai/expedition/advice.ts";
import { foeOpponent } from "../../src/ai/expedition/foes.ts";
import { pilotOf, playDuel, playOut, setupOf } from "../../src/ai/expedition/runs.ts";
import { Random } from "../../src/base/random.ts";
import { catalogue } from "../../src/content/catalogue.ts";
import { powerUps } from "../../src/content/progression.ts";
import { attackMove, Kind, kindOf, NOWHERE, sourceOf } from "../../src/duel/move.ts";
import { play } from "../../src/duel/play.ts";
import { startDuel } from "../../src/duel/setup.ts";
import { INLAND_DRY, LEAST_DRY } from "../../src/duel/state.ts";
import { fightTable } from "../../src/island/fight.ts";
import { Run } from "../../src/island/run.ts";
import { hasWon } from "../../src/island/score.ts";
import { defaultProfile } from "../../src/profile/profile.ts";
import { outfitOf } from "../../src/profile/unlocks.ts";
import { percent, rateText } from "../../src/ui/text/figures.ts";
import { EXTREME_MAPS, ownMap } from "../island/islands.ts";
import { jobOn, survey } from "./voyages.ts";

const { stages, wilds, heroes, difficulties } = catalogue();
const [FIRST, LAST] = [stages[0], stages.at(-1)];
const CLEAR_GAP = 0.15;
const NORMAL = pilotOf("normal");

const row = (label, ...cells) => `  ${label.padEnd(34)}${cells.join("  ")}`;
const wins = (label, job, runs, pilot) => row(label, rateText(survey(job, runs, pilot).winRate));
const total = (items, measure) => items.reduce((sum, item) => sum + measure(item), 0);

function* stageLines(runs) {
  yield "Stages: wins; won runs with 4 to 8 duels; their duels over within 6 rounds";
  for (const stage of stages) {
    const { winRate, duelsPerWin, roundsPerDuel } = survey(jobOn(stage), runs);
    const share = (items, key, holds) =>
      percent(total(items.filter(holds), (item) => item[key]) / total(items, (item) => item[key])).padStart(6);
    const rightLength = share(duelsPerWin, "runs", ({ duels }) => duels >= 4 && duels <= 8);
    const short = share(roundsPerDuel, "duels", ({ rounds }) => rounds <= 6);
    yield row(stage.title, rateText(winRate).padEnd(24), rightLength, short);
  }
}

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
    return kindOf(move) === Kind.Attack && view.refusal(atPlayer) === null ? atPlayer : move;
  },
};

function* firstStageLines(runs) {
  yield `Wins on ${FIRST.title}`;
  for (const hero of heroes.slice(1)) yield wins(hero.name, jobOn(FIRST, { hero }), runs);
  yield wins("Straight to the warden", jobOn(FIRST), runs, STRAIGHT);
  yield wins("Always attacking the player", jobOn(FIRST), runs, HEADLONG);
  yield wins("random", jobOn(FIRST, { level: "random" }), runs);
  yield wins("easy", jobOn(FIRST, { level: "easy" }), runs);
  yield wins("easy, on the lowest difficulty", jobOn(FIRST, { level: "easy", difficulty: difficulties[0] }), runs);
}

/** A wounded hero with the starting deck: at full life, an ordinary foe costs life but hardly ever the run. */
function* coastLines(duels) {
  const [{ deck, weapon, life }] = heroes;
  const fighter = { deck, wielded: weapon.base, life: life >> 1, perks: {} };
  const chance = (foe, dry) => {
    const won = Array.from({ length: duels }, (_, seed) => {
      const duel = startDuel(fightTable(fighter, foe, dry), seed);
      playDuel(duel, [NORMAL.duellist, foeOpponent(foe)], new Random(seed), (move) => play(duel, move));
      return duel.winner === 0;
    });
    return total(won, Number) / duels;
  };
  yield `Coast: wins of the starting deck with ${fighter.life} life, inland and on a spit`;
  for (const foe of [...wilds.foes, ...wilds.elites]) {
    const chances = [chance(foe, INLAND_DRY), chance(foe, LEAST_DRY)];
    const mark = Math.abs(chances[0] - chances[1]) >= CLEAR_GAP ? ["*"] : [];
    yield row(foe.name, ...chances.map((share) => percent(share).padStart(6)), ...mark);
  }
}

function* powerUpLines(runs) {
  const outfit = outfitOf({ ...defaultProfile(), PowerUps: powerUps().map(({ prices }) => prices.length) });
  const difficulty = difficulties.at(-1);
  yield `Wins on ${LAST.title}`;
  yield wins("Full power-ups", jobOn(LAST, { outfit }), runs);
  yield wins("Top difficulty", jobOn(LAST, { difficulty }), runs);
  yield wins("Top difficulty, full power-ups", jobOn(LAST, { difficulty, outfit }), runs);
}

function* lengthLines(runs) {
  yield "Length by map: wins; mean and most duels; mean and most actions of both sides";
  const maps = Object.entries(EXTREME_MAPS).map(([name, grid]) => [name, jobOn(FIRST, { destination: ownMap(grid) })]);
  for (const [name, job] of [[LAST.title, jobOn(LAST)], ...maps]) {
    const played = Array.from({ length: runs }, (_, game) => new Run(setupOf(job, game)));
    const actions = played.map((run) => playOut(run, NORMAL));
    const spread = (values) =>
      `${(total(values, Number) / runs).toFixed(1).padStart(6)} ${`${Math.max(...values)}`.padStart(4)}`;
    const duels = played.map(({ bouts }) => bouts.length);
    yield row(name, percent(played.filter(hasWon).length / runs).padStart(6), spread(duels), spread(actions));
  }
}

/** Unless a line says otherwise, `normal` plays the first hero on a fresh profile at the default difficulty. */
export function* expeditionLines(runs) {
  yield* stageLines(runs);
  yield* firstStageLines(runs);
  yield* coastLines(Math.ceil(runs / 2));
  yield* powerUpLines(runs);
  yield* lengthLines(Math.ceil(runs / 10));
}
