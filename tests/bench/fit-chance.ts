// Writes src/ai/chance/fitted.json: `bun tests/bench/fit-chance.ts [MODEL...]` fits every model, or those named, to
// games by `normal`. Run it after a change to `normal`, and for `voyage` after one to the voyage's balance.

import { chanceOf } from "../../src/ai/chance/chance.ts";
import { duelFeatures } from "../../src/ai/chance/duel-odds.ts";
import { cheered, MODELS } from "../../src/ai/chance/model.ts";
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
const GAMES = { classic: 5000, tides: 5000, voyage: 2000, "voyage-rules-2": 1500, expedition: 2000 };
/** The moments of one game share its result, so they are worth less than their number. */
const PENALTY = 10;
/** The gloom of playouts is measured in so many games, on one view in `every`, with a `share` of the usual work. */
const PROBES = { games: 250, every: { duel: 9, run: 10 }, share: 0.03 };

// A game gives `moments`, each with its features and whether it led to a win, and `probes`: views, each with a function
// that tells, once the model is fitted, what playouts from such views should come to on average.

function playDuel(position, random, isProbed) {
  const { duel } = position;
  const [turns, probes] = [[], []];
  while (!position.over) {
    const { seat } = duel.active;
    turns.push({ seat, features: duelFeatures(duel, normalPlan(new DuelView(duel, seat), duel).score) });
    // The two seats' chances have to add up to 1.
    if (isProbed("duel")) probes.push(...[0, 1].map((one) => ({ view: position.viewFor(one), due: () => 0.5 })));
    while (!position.over && duel.active.seat === seat) position.advance(actionIn(position, random));
  }
  return { moments: turns.map(({ seat, features }) => ({ features, won: duel.winner === seat })), probes };
}

/** Its moments are before each duel and crossing, and as each duel is won. */
function playRun(position, random, isProbed) {
  const { run } = position;
  const [moments, probes] = [[], []];
  const oddsOf = (view, lair) => new RunOdds(view, lair && foeIn(lair));
  while (!position.over) {
    const { duel } = position;
    const view = viewRun(run);
    if (duel) {
      const odds = oddsOf(view, run.phase.lair);
      if (isProbed("run")) probes.push({ view: position.viewFor(0), due: () => odds.chanceAfter(duel) });
      while (position.duel === duel) position.advance(actionIn(position, random));
      if (duel.winner === 0 && odds.wardens > 0) moments.push(odds.featuresAfter(duel));
    } else {
      position.advance(actionIn(position, random));
      if (position.duel || view.crossing) moments.push(oddsOf(view, run.results.at(-1)?.lair).features());
    }
  }
  return { moments: moments.map((features) => ({ features, won: position.winner === 0 })), probes };
}

function gloomOf(probes) {
  const chances = probes.map(({ view }, i) => chanceOf(view, PROBES.share, i));
  const due = mean(probes.map(({ due }) => due()));
  let gloom = 0;
  for (let step = 0; step < 50; step++) gloom += 4 * (due - mean(chances.map((chance) => cheered(chance, gloom))));
  return gloom;
}

function fit(model) {
  const probing = new Random(SEED);
  const games = Array.from({ length: GAMES[model] }, (_, game) => {
    const position = startPosition(startOf(model, SEED, game));
    const isProbed = (kind) => game < PROBES.games && probing.below(PROBES.every[kind]) === 0;
    return (position.run ? playRun : playDuel)(position, new Random(streamSeed(SEED, "players", game)), isProbed);
  });
  const moments = games.flatMap(({ moments }) => moments);
  const [rows, results] = [moments.map(({ features }) => features), moments.map(({ won }) => Number(won))];
  MODELS[model] = logistic(rows, results, PENALTY);
  MODELS[model].gloom = gloomOf(games.flatMap(({ probes }) => probes));
}

const named = process.argv.slice(2);
for (const model of Object.keys(GAMES).filter((name) => named.length === 0 || named.includes(name))) {
  const time = cpuTime(() => fit(model));
  const rounded = (_name, value) => (typeof value === "number" ? Number(value.toFixed(3)) : value);
  await Bun.write(FILE, `${JSON.stringify(MODELS, rounded, 2)}\n`);
  console.log(`${model}: ${GAMES[model]} games in ${(time / 1000).toFixed(0)} s`);
}
