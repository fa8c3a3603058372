// How often `expert` beats `hard`, and how long it thinks. Each deal is played from both seats.
// `bun tests/bench/expert.ts SEED DUELS RULES...` takes other seeds, another size, or one rule set.

import { OPPONENTS } from "../../src/ai/opponents.ts";
import { rate } from "../../src/ai/simulator/statistics.ts";
import { Random, streamSeed } from "../../src/base/random.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { builtInDecks } from "../../src/content/decks.ts";
import { play } from "../../src/duel/play.ts";
import { deckTable, startDuel, tideTable } from "../../src/duel/setup.ts";
import { DuelView } from "../../src/duel/view.ts";
import { rateText } from "../../src/ui/text/reports/figures.ts";
import { content } from "../support/content.ts";
import { exampleCards } from "../support/duels.ts";
import { cpuTime, median, report } from "./measure.ts";

/** Mirror duels from an even start: of the example deck, and under the tides of each open deck in turn. */
const TABLES = {
  classic: [deckTable(exampleCards, exampleCards, "even")],
  tides: builtInDecks(content).flatMap(({ deck }) => (deck.open ? [tideTable(deck.cards, deck.cards, "even")] : [])),
};

function playTurn(level, duel, random) {
  const view = new DuelView(duel, duel.active.seat);
  while (duel.winner === null && duel.active.seat === view.seat) play(duel, OPPONENTS[level](view, random));
}

function match(rules, seed, duels) {
  const tables = TABLES[rules];
  const times = { expert: [], hard: [] };
  let wins = 0;
  for (let game = 0; game < duels; game++) {
    const duel = startDuel(tables[(game >> 1) % tables.length], streamSeed(seed, "expert", game >> 1));
    const random = new Random(streamSeed(seed, "players", game));
    while (duel.winner === null) {
      const level = duel.active.seat === game % 2 ? "expert" : "hard";
      times[level].push(cpuTime(() => playTurn(level, duel, random)));
    }
    wins += Number(duel.winner === game % 2);
  }
  report(`expert against hard, ${rules}`, rateText(ENGLISH, rate(wins, duels)), "at least 62%");
  for (const [level, turns] of Object.entries(times)) {
    const figure = `${median(turns).toFixed(0)} ms; ${Math.max(...turns).toFixed(0)} ms`;
    report(`A turn of ${level}: median; longest`, figure, level === "expert" ? "at most 1,000 ms" : "");
  }
}

export default function expert(seed = 2060, duels = 200, ruleSets = Object.keys(TABLES)) {
  for (const rules of ruleSets) match(rules, seed, duels);
}

if (import.meta.main) {
  const [seed, duels, ...ruleSets] = process.argv.slice(2);
  expert(seed && Number(seed), duels && Number(duels), ruleSets.length > 0 ? ruleSets : undefined);
}
