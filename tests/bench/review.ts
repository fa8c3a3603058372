// Whether review is right: whose turns it faults, what its better lines really gain, and how long it takes.
// `bun tests/bench/review.ts SEED SCALE MODEL...` takes other seeds, so many times the games, or only some models.

import { Random, streamSeed } from "../../src/base/random.ts";
import { copyDuel } from "../../src/duel/state.ts";
import { RHYTHMS } from "../../src/duel/tides.ts";
import { DuelView } from "../../src/duel/view.ts";
import { startPosition } from "../../src/game/position.ts";
import { accuracyOf, lossOf, reviewGame } from "../../src/game/review/review.ts";
import { Timeline } from "../../src/game/timeline.ts";
import { rhythmOf } from "../../src/island/fight.ts";
import { isLair } from "../../src/island/setup.ts";
import { actionIn, startOf } from "./chance-games.ts";
import { cpuTime, report } from "./measure.ts";
import { mean } from "./regression.ts";

/** The games of each level, against `normal` or on a voyage, and how often each line of a faulted turn is played out. */
const SIZES = {
  classic: { hard: 10, random: 12, playouts: 40 },
  tides: { hard: 12, random: 14, playouts: 40 },
  voyage: { hard: 2, random: 12, playouts: 16 },
};
const TARGETS = { hard: "under 5%", random: "over 25%" };

const isFaulted = ({ verdict }) => verdict === "mistake" || verdict === "blunder";
const points = (share) => (100 * share).toFixed(1);

function played(model, seed, game, level) {
  const timeline = new Timeline(startOf(model, seed, game));
  const random = new Random(streamSeed(seed, "players", game));
  while (!timeline.position.over) timeline.append(actionIn(timeline.position, random, level));
  return timeline;
}

/** Or every playout of a voyage would have the same luck in its later duels. Each keeps its tides, which the map shows. */
function reshuffleAhead({ sites, setup }, random) {
  const ahead = [...sites.values(), ...setup.voyage.onward.flat().flatMap((island) => island.sites)];
  for (const lair of ahead.filter(isLair)) lair.seed = rhythmOf(lair) + RHYTHMS.length * random.below(1 << 24);
}

/** Whether `normal` wins after `moves`, with what was hidden as the turn began dealt anew by `seed`. */
function winsAfter({ start, taken }, action, moves, seed) {
  const position = startPosition(structuredClone(start));
  for (const entry of taken.slice(0, action)) position.advance(entry.action);
  const { duel } = position;
  const [view, random] = [new DuelView(duel, 0), new Random(seed)];
  const world = view.blankWorld();
  view.imagine(world, random);
  copyDuel(world, duel);
  if (position.run) reshuffleAhead(position.run, random);
  for (const move of moves) {
    if (position.duel !== duel || view.refusal(move)) break;
    position.advance({ verb: "duel", move });
  }
  while (!position.over) position.advance(actionIn(position, random));
  return Number(position.winner === 0);
}

/** What follows a draw suits only the card that came, so such a turn cannot be dealt anew. */
function playOut(model, games) {
  const hasDrawn = ({ taken }, { action, played }) =>
    taken.slice(action, action + played.length - 1).some(({ events }) => events.some(({ type }) => type === "draw"));
  const faults = games.flatMap(({ timeline, turns }) =>
    turns.filter((turn) => isFaulted(turn) && !hasDrawn(timeline, turn)).map((turn) => ({ timeline, turn })),
  );
  const gains = faults.map(({ timeline, turn }, fault) => {
    const seeds = Array.from({ length: SIZES[model].playouts }, (_, i) => streamSeed(fault, "again", i));
    const share = (moves) => mean(seeds.map((seed) => winsAfter(timeline, turn.action, moves, seed)));
    return share(turn.better.moves) - share(turn.played);
  });
  const error = (1.96 * Math.hypot(...gains.map((gain) => gain - mean(gains)))) / gains.length;
  const said = mean(faults.map(({ turn }) => lossOf(turn)));
  const figure = `${points(said)}; ${points(mean(gains))} ± ${points(error)} points`;
  report(`  ${faults.length} better lines gain: said; played out`, figure, "about the same");
}

export default function review(seed = 2060, scale = 1, models = Object.keys(SIZES)) {
  for (const model of models) {
    const games = Object.keys(TARGETS).flatMap((level) => {
      const reviewed = Array.from({ length: scale * SIZES[model][level] }, (_, game) => {
        const one = { timeline: played(model, seed, game, level) };
        const time = cpuTime(() => Object.assign(one, { turns: reviewGame(one.timeline, 0) }));
        return { ...one, time };
      });
      const turns = reviewed.flatMap(({ turns }) => turns);
      const faulted = turns.filter(isFaulted).length;
      const figure = `${points(faulted / turns.length)}%, ${faulted} of ${turns.length}`;
      report(`${model}: mistakes and blunders of ${level}`, figure, TARGETS[level]);
      report("  accuracy", `${points(mean(reviewed.map(({ turns }) => accuracyOf(turns))))}%`);
      return reviewed;
    });
    const longest = Math.max(...games.map(({ time }) => time)) / 1000;
    report(
      "  longest review, in processor time",
      `${longest.toFixed(1)} s`,
      `under 2 × ${model === "voyage" ? 30 : 3} s`,
    );
    playOut(model, games);
  }
}

if (import.meta.main) {
  const [seed, scale, ...models] = process.argv.slice(2);
  review(seed && Number(seed), scale && Number(scale), models.length > 0 ? models : undefined);
}
