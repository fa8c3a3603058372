// What each card, accessory and weapon does for the chance to win a run.

import { pilotOf, playOut, setupOf } from "../../src/ai/expedition/runs.ts";
import { difference, rate } from "../../src/ai/simulator/statistics.ts";
import { Random, streamSeed } from "../../src/base/random.ts";
import { catalogue } from "../../src/content/catalogue.ts";
import { gain, prizeName } from "../../src/island/prizes.ts";
import { Run } from "../../src/island/run.ts";
import { hasWon } from "../../src/island/score.ts";
import { percent } from "../../src/ui/text/figures.ts";
import { jobOn, SEED } from "./voyages.ts";

const { stages, heroes, difficulties, cards, weapons, accessories } = catalogue();
/** How many gifts of each kind a run gets, on average. */
const GIFTS = { cards: 4, accessories: 1 };

/** Plays as `normal`, and notes which free prizes it was offered and which it took. */
function notingPilot({ offered, taken }) {
  const pilot = pilotOf("normal");
  const navigator = (view, random) => {
    const action = pilot.navigator(view, random);
    const names = view.phase === "offer" ? view.choices.map(({ prize }) => prizeName(prize)) : [];
    offered.push(...names);
    if (action.verb === "take") taken.push(names[action.index]);
    return action;
  };
  return { ...pilot, navigator };
}

/**
 * A run with any hero, stage and weapon, and with gifts at the landing. Each gift is drawn independently of all else,
 * so runs with and without it differ in nothing but that gift. The top difficulty makes up for them.
 */
function trial(game) {
  const random = new Random(streamSeed(SEED, "gifts", game));
  const some = (items, expected) => items.filter(() => random.fraction() < expected / items.length);
  const hero = { ...random.pick(heroes), weapon: random.pick(weapons) };
  const outfit = { perks: {}, weapons, accessories };
  const run = new Run(setupOf(jobOn(random.pick(stages), { hero, outfit, difficulty: difficulties.at(-1) }), game));
  const gifts = [
    ...some(cards, GIFTS.cards).map((card) => ({ kind: "card", card })),
    ...some(accessories, GIFTS.accessories).map((accessory) => ({ kind: "accessory", accessory })),
  ];
  for (const gift of gifts) gain(run, gift, 0);
  const notes = { offered: [], taken: [] };
  playOut(run, notingPilot(notes));
  return { ...notes, won: hasWon(run), held: [hero.weapon.base.name, ...gifts.map(prizeName)] };
}

function figuresOf(trials, name) {
  const wins = (held) => {
    const those = trials.filter((one) => one.held.includes(name) === held);
    return rate(those.filter(({ won }) => won).length, those.length);
  };
  const times = (list) => trials.reduce((sum, one) => sum + one[list].filter((other) => other === name).length, 0);
  return { name, ...difference(wins(true), wins(false)), taken: times("taken") / times("offered") };
}

export function* itemLines(runs) {
  const trials = Array.from({ length: runs }, (_, game) => trial(game));
  const points = (change) => (100 * change).toFixed(1).padStart(5);
  yield `${runs} runs, ${percent(trials.filter(({ won }) => won).length / runs)} won`;
  const kinds = { Cards: cards, Accessories: accessories, Weapons: weapons.map(({ base }) => base) };
  for (const [kind, items] of Object.entries(kinds)) {
    yield `${kind}: points of win rate, with a 95% interval; taken when offered`;
    const figures = items.map(({ name }) => figuresOf(trials, name)).sort((a, b) => b.value - a.value);
    for (const { name, value, low, high, taken } of figures) {
      yield `  ${name.padEnd(16)}${points(value)}  (${points(low)} to ${points(high)})  ${percent(taken).padStart(6)}`;
    }
  }
}
