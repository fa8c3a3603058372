// What each card, accessory and weapon does for the chance to win. Every trial gets gifts, each drawn independently
// of all else, so the trials with and without an item differ in nothing but that item.

import { pilotOf, setupOf } from "../../src/ai/expedition/runs.ts";
import { playOut } from "../../src/ai/run/pilot.ts";
import { difference, rate } from "../../src/ai/simulator/statistics.ts";
import { Random, streamSeed } from "../../src/base/random.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { INLAND_DRY, LEAST_DRY } from "../../src/duel/state.ts";
import { gain } from "../../src/island/prizes.ts";
import { Run } from "../../src/island/run.ts";
import { hasWon } from "../../src/island/score.ts";
import { percent } from "../../src/ui/text/reports/figures.ts";
import { namedPrize } from "../../src/ui/text/words/gear-text.ts";
import { content } from "../support/content.ts";
import { report } from "./measure.ts";
import { jobOn, SEED, winsDuel } from "./plans.ts";

const DUELS = 40_000;
const RUNS = 4000;

const { stages, wilds, heroes, cards, weapons, accessories } = content.catalogue;

/** Each of the items by the same chance, and `expected` of them on average. */
const some = (random, items, expected) => items.filter(() => random.fraction() < expected / items.length);

/** One card moves a whole run too little to be measured, so cards are tried in a duel: any hero, elite and coast. */
function duelTrial(game) {
  const random = new Random(streamSeed(SEED, "cards", game));
  const { deck, weapon, life } = random.pick(heroes);
  const gifts = some(random, cards, 3);
  const fighter = { deck: [...deck, ...gifts], wielded: weapon.base, life: life >> 1, perks: {} };
  const dry = LEAST_DRY + random.below(INLAND_DRY - LEAST_DRY + 1);
  return { won: winsDuel(fighter, random.pick(wilds.elites), dry, game), held: gifts.map(({ name }) => name) };
}

/** Plays as `normal`, and notes which free prizes it was offered and which it took. */
function notingPilot({ offered, taken }) {
  const pilot = pilotOf("normal");
  const navigator = (view, random) => {
    const action = pilot.navigator(view, random);
    const names = view.phase === "offer" ? view.choices.map(({ prize }) => ENGLISH.tell(namedPrize(prize))) : [];
    offered.push(...names);
    if (action.verb === "take") taken.push(names[action.index]);
    return action;
  };
  return { ...pilot, navigator };
}

/** Gear is tried in a whole run: any hero, stage and starting weapon, with accessories given at the landing. */
function runTrial(game, notes) {
  const random = new Random(streamSeed(SEED, "gear", game));
  const hero = { ...random.pick(heroes), weapon: random.pick(weapons) };
  const outfit = { perks: {}, weapons, accessories };
  const run = new Run(setupOf(jobOn(random.pick(stages), { hero, outfit }), game));
  const gifts = some(random, accessories, 1.5);
  for (const accessory of gifts) gain(run, { kind: "accessory", accessory }, 0);
  playOut(run, notingPilot(notes));
  return { won: hasWon(run), held: [hero.weapon.base, ...gifts].map(({ name }) => name) };
}

function reportEffects(heading, items, trials, notes) {
  const winRate = (those) => rate(those.filter(({ won }) => won).length, those.length);
  const points = (change) => (100 * change).toFixed(1).padStart(5);
  const effects = items.map(({ name }) => {
    const { true: given, false: others } = Object.groupBy(trials, ({ held }) => held.includes(name));
    return { name, ...difference(winRate(given), winRate(others)) };
  });
  report(`${heading} (${percent(ENGLISH, winRate(trials).value)} won)`, "Points of win rate", "Taken when offered");
  for (const { name, value, low, high } of effects.sort((a, b) => b.value - a.value)) {
    const times = (names) => names.filter((other) => other === name).length;
    const taken = percent(ENGLISH, times(notes.taken) / times(notes.offered));
    report(`  ${name}`, `${points(value)}  (${points(low)} to ${points(high)})`, taken);
  }
}

export default function items() {
  const notes = { offered: [], taken: [] };
  const runs = Array.from({ length: RUNS }, (_, game) => runTrial(game, notes));
  const duels = Array.from({ length: DUELS }, (_, game) => duelTrial(game));
  const bases = weapons.map(({ base }) => base);
  reportEffects(`Cards, in ${DUELS} duels`, cards, duels, notes);
  reportEffects(`Accessories, in ${RUNS} runs`, accessories, runs, notes);
  reportEffects("Weapons, each against the others", bases, runs, notes);
}
