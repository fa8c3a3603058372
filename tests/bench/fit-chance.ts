// Writes src/ai/chance/fitted.json: `bun tests/bench/fit-chance.ts [MODEL...]` fits every model, or those named, to
// games by `normal`. Run it after a change to `normal`, and for `voyage` after one to the voyage's balance.

import { chanceOf } from "../../src/ai/chance/chance.ts";
import { allowingForHand, duelFeatures } from "../../src/ai/chance/duel-odds.ts";
import { MODELS } from "../../src/ai/chance/model.ts";
import { normalPlan } from "../../src/ai/chance/playouts.ts";
import { RunOdds } from "../../src/ai/chance/run-odds.ts";
import { Random, streamSeed } from "../../src/base/random.ts";
import { DuelView } from "../../src/duel/view.ts";
import { startPosition } from "../../src/game/position.ts";
import { foeIn } from "../../src/island/loans.ts";
import { viewRun } from "../../src/island/view.ts";
import { actionIn, startOf } from "./chance-games.ts";
import { cpuTime } from "./measure.ts";
import { logistic, mean } from "./regression.ts";

const FILE = new URL("../../src/ai/chance/fitted.json", import.meta.url);
const SEED = 77;
const GAMES = { classic: 2500, tides: 2500, voyage: 420, "voyage-rules-2": 450, expedition: 600 };
const GLOOM_GAMES = 300;
/** The moments of one game share its result, so they are worth less than their number. */
const PENALTY = 10;

/** The features at the start of each seat's turns, and whether that seat won. */
function duelStories(position, random) {
  const { duel } = position;
  const moments = [[], []];
  while (!position.over) {
    const { seat } = duel.active;
    moments[seat].push(duelFeatures(duel, normalPlan(new DuelView(duel, seat), duel).score));
    while (!position.over && duel.active.seat === seat) position.advance(actionIn(position, random));
  }
  return moments.map((features, seat) => ({ moments: features, won: duel.winner === seat }));
}

/** The features before each duel and crossing, and as each duel is won. */
function runStories(position, random) {
  const { run } = position;
  const moments = [];
  const oddsOf = (view, lair) => new RunOdds(view, lair && foeIn(lair));
  while (!position.over) {
    const { duel } = position;
    const view = viewRun(run);
    if (duel) {
      const odds = oddsOf(view, run.phase.lair);
      while (position.duel === duel) position.advance(actionIn(position, random));
      if (duel.winner === 0 && odds.wardens > 0) moments.push(odds.featuresAfter(duel));
    } else {
      position.advance(actionIn(position, random));
      if (position.duel || view.crossing) moments.push(oddsOf(view, run.results.at(-1)?.lair).features());
    }
  }
  return [{ moments, won: position.winner === 0 }];
}

/** The two seats' chances in one position have to add up to 1. */
function gloomOf(model) {
  const chances = Array.from({ length: GLOOM_GAMES }, (_, game) => {
    const position = startPosition(startOf(model, SEED + 1, game));
    const random = new Random(game);
    const pairs = [];
    while (!position.over) {
      pairs.push([position.viewFor(0), position.viewFor(1)]);
      for (let moves = 0; moves < 7 && !position.over; moves++) position.advance(actionIn(position, random));
    }
    return random.pick(pairs).map((view) => chanceOf(view, 0.03, game));
  }).flat();
  let gloom = 0;
  for (let step = 0; step < 50; step++) gloom += 4 * (0.5 - mean(chances.map((one) => allowingForHand(gloom, one))));
  return gloom;
}

function fit(model) {
  const stories = Array.from({ length: GAMES[model] }, (_, game) => {
    const position = startPosition(startOf(model, SEED, game));
    return (position.run ? runStories : duelStories)(position, new Random(streamSeed(SEED, "players", game)));
  }).flat();
  const rows = stories.flatMap(({ moments }) => moments);
  const results = stories.flatMap(({ moments, won }) => moments.map(() => Number(won)));
  const numbers = logistic(rows, results, PENALTY);
  MODELS[model] = numbers;
  if (model === "classic" || model === "tides") numbers.hiddenHand = gloomOf(model);
  return Object.fromEntries(Object.entries(numbers).map(([name, value]) => [name, Number(value.toFixed(3))]));
}

const named = process.argv.slice(2);
const fitted = { ...MODELS };
for (const model of Object.keys(GAMES).filter((name) => named.length === 0 || named.includes(name))) {
  const time = cpuTime(() => {
    fitted[model] = fit(model);
  });
  await Bun.write(FILE, `${JSON.stringify(fitted, null, 2)}\n`);
  console.log(`${model}: ${GAMES[model]} games in ${(time / 1000).toFixed(0)} s`);
}
