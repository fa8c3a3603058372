// Whether the chance of winning is calibrated: what happened in games by `normal`, by tenth of what was predicted.
// `bun tests/bench/chance.ts SEED SCALE MODEL...` takes other seeds, so many times the games, or only some models.

import { chanceOf } from "../../src/ai/chance/chance.ts";
import { Random, streamSeed } from "../../src/base/random.ts";
import { startPosition } from "../../src/game/position.ts";
import { actionIn, startOf } from "./chance-games.ts";
import { report } from "./measure.ts";
import { mean } from "./regression.ts";

/** One view in `every` is asked about, whoever is to act. */
const SIZES = {
  classic: { games: 2000, every: 55 },
  tides: { games: 1600, every: 24 },
  voyage: { games: 240, every: 45 },
  "voyage-rules-2": { games: 240, every: 110 },
  expedition: { games: 400, every: 55 },
};
/** Each prediction gets about a dozen playouts, where a review has hundreds. That only adds noise to it. */
const SHARE = 0.03;

function predictionsIn(model, seed, game) {
  const position = startPosition(startOf(model, seed, game));
  const random = new Random(streamSeed(seed, "players", game));
  const asked = [];
  while (!position.over) {
    if (random.below(SIZES[model].every) === 0) {
      const seat = position.run ? 0 : random.below(2);
      asked.push({ seat, chance: chanceOf(position.viewFor(seat), SHARE, game) });
    }
    position.advance(actionIn(position, random));
  }
  return asked.map(({ seat, chance }) => ({ game, chance, won: Number(position.winner === seat) }));
}

/** The views of one game share its result, so the error is that of games. */
function tenthText(tenth) {
  const [chance, won] = [mean(tenth.map(({ chance }) => chance)), mean(tenth.map(({ won }) => won))];
  const games = [...Map.groupBy(tenth, ({ game }) => game).values()];
  const misses = games.map((views) => views.reduce((sum, view) => sum + view.won - won, 0));
  const error = (1.96 * Math.hypot(...misses)) / tenth.length;
  const points = (share) => (100 * share).toFixed(1).padStart(5);
  return [`${points(chance)} ${points(won)} ±${points(error)}`, `${tenth.length} views of ${games.length} games`];
}

export default function chance(seed = 2040, scale = 5, models = Object.keys(SIZES)) {
  for (const model of models) {
    const games = Array.from({ length: scale * SIZES[model].games }, (_, game) => predictionsIn(model, seed, game));
    const tenths = Map.groupBy(games.flat(), ({ chance }) => Math.min(9, Math.floor(10 * chance)));
    report(`${model}: predicted; won`, "", "within 5 points");
    for (const [i, tenth] of [...tenths].sort(([a], [b]) => a - b))
      report(`  ${10 * i} to ${10 * i + 10}%`, ...tenthText(tenth));
  }
}

if (import.meta.main) {
  const [seed, scale, ...models] = process.argv.slice(2);
  chance(seed && Number(seed), scale && Number(scale), models.length > 0 ? models : undefined);
}
