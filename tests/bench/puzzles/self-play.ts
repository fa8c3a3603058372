// The turns of games that `normal` plays, as diagrams.

import { OPPONENTS } from "../../../src/ai/opponents.ts";
import { playDuel, playRun } from "../../../src/ai/run/pilot.ts";
import { voyagePilot } from "../../../src/ai/voyage/voyages.ts";
import { Random } from "../../../src/base/random.ts";
import { builtInDecks } from "../../../src/content/decks.ts";
import { play } from "../../../src/duel/play.ts";
import { FIGHT_RULES, TIDE_RULES } from "../../../src/duel/rules.ts";
import { startDuel, tideTable } from "../../../src/duel/setup.ts";
import { Counter } from "../../../src/duel/state.ts";
import { generateVoyage } from "../../../src/island/voyage/generate.ts";
import { diagramOf } from "../../../src/puzzle/diagram.ts";
import { content } from "../../support/content.ts";

/** `normal`, noting the position as each of its turns begins. */
const noting = (note) => (view, random) => {
  const world = view.blankWorld();
  view.imagine(world, new Random(0));
  if (world.active.counters[Counter.Plays] === 0) note(world, world.extension.setup.fullLife);
  return OPPONENTS.normal(view, random);
};

export function voyageTurns(random) {
  const { heroes, unlocks } = content.voyage;
  const hero = random.pick(heroes);
  const plan = { seed: random.below(1 << 30), name: "Miner", hero, deck: random.pick(hero.decks), depth: 0, perks: {} };
  const setup = generateVoyage(content.voyage, { ...plan, unlocks: unlocks.map(({ name }) => name) });
  const turns = [];
  const duellist = noting((duel, lives) =>
    turns.push({ diagram: diagramOf(duel, FIGHT_RULES, lives), of: duel.cards }),
  );
  const { run } = playRun(setup, { ...voyagePilot("normal"), duellist });
  const foes = new Map(run.results.map(({ duel, lair }) => [duel.cards, lair.foe.name]));
  return turns.map(({ diagram, of }) => ({ diagram, foe: foes.get(of) }));
}

export function duelTurns(random) {
  const decks = builtInDecks(content).filter(({ deck }) => deck.cards.some(({ abilities }) => abilities));
  const table = tideTable(random.pick(decks).deck.cards, random.pick(decks).deck.cards, "even");
  const duel = startDuel(table, random.below(1 << 30));
  const turns = [];
  const player = noting((world, lives) => turns.push({ diagram: diagramOf(world, TIDE_RULES, lives), foe: null }));
  playDuel(duel, [player, player], random, (move) => play(duel, move));
  return turns;
}
