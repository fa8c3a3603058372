// Whether any two relics, or a relic and a weapon, win a voyage by themselves.
// Every pair is screened in single fights, and only the strongest few are played as voyages.
// `bun tests/bench/pairs.ts SEED VOYAGES FIGHTS STRIDE` takes other seeds or sizes, or only every STRIDEth relic.

import { playDuel, playOut, playRun } from "../../src/ai/run/pilot.ts";
import { difference, rate } from "../../src/ai/simulator/statistics.ts";
import { Prospects } from "../../src/ai/voyage/prospects.ts";
import { voyageOf, voyagePilot } from "../../src/ai/voyage/voyages.ts";
import { Random, streamSeed } from "../../src/base/random.ts";
import { play } from "../../src/duel/play.ts";
import { startDuel } from "../../src/duel/setup.ts";
import { startRun } from "../../src/island/act.ts";
import { fightTable } from "../../src/island/fight.ts";
import { receive } from "../../src/island/outcomes.ts";
import { addPerks, PERKS } from "../../src/island/perks.ts";
import { hasWon } from "../../src/island/score.ts";
import { evolutionsOf } from "../../src/island/setup.ts";
import { viewRun } from "../../src/island/view.ts";
import { content } from "../support/content.ts";
import { report } from "./measure.ts";

const catalogue = content.voyage;
const { heroes, relics, weapons } = catalogue;
const NORMAL = voyagePilot("normal");
/** Each round of the screen keeps one pair in so many, and gives those that many times the fights. */
const CUT = 4;
const ROUNDS = 4;
const PLAYED = { relics: 5, weapons: 3, ashore: 2 };
/** The voyages from which each hero's trials are taken. */
const SOURCES = 24;

const mean = (items, measure) => items.reduce((sum, item) => sum + measure(item), 0) / items.length;
const strongest = (pairs, count) => pairs.toSorted((a, b) => b.gain - a.gain).slice(0, count);
const namesOf = ({ held, form }) => [...held, ...(form ? [form] : [])].map(({ name }) => name).join(" and ");
const actsInDuels = ({ abilities, perks }) =>
  abilities.length > 0 || Object.keys(perks).some((perk) => Object.keys(PERKS[perk]).length > 0);

function setupOf(seed, hero, game) {
  const plan = { seed, name: "Bench", hero, deck: hero.decks[0], depth: 0, perks: {}, unlocks: [] };
  return voyageOf({ catalogue, plan }, game);
}

/** A pair with a weapon is tried by the hero who starts with it, or by all if nobody does. */
function crewOf({ held, weapon }) {
  const able = heroes.filter(({ name }) => held.every(({ hero = name }) => hero === name));
  const armed = able.filter((hero) => hero.weapon === weapon);
  return armed.length > 0 ? armed : able;
}

function pairsAmong(some) {
  const pairs = some.flatMap((first, i) => some.slice(i + 1).map((second) => ({ held: [first, second] })));
  return pairs.filter((pair) => crewOf(pair).length > 0);
}

/** The fights of a third island, each with the deck that `normal` brought there. They are hard without relics. */
function trialsOf(seed) {
  return Array.from({ length: SOURCES * heroes.length }, (_, game) => {
    const hero = heroes[game % heroes.length];
    let deck = hero.decks[0].cards;
    const navigator = (view, random) => {
      if (view.voyage.leg < 2) deck = view.deck;
      return NORMAL.navigator(view, random);
    };
    const { run } = playRun(
      { ...setupOf(streamSeed(seed, "trials"), hero, game), life: 999 },
      { ...NORMAL, navigator },
    );
    return run.results.filter(({ leg }) => leg === 2).map((fight) => ({ ...fight, hero, deck, rules: run.rules }));
  }).flat();
}

/** The player's life less the foe's, when the fight is over. */
function margin({ lair, duel: fought, dry, hero, deck, rules }, { held = [], form = hero.weapon.base }) {
  const all = [hero.rule, ...held];
  const perks = addPerks(...all.map((relic) => relic.perks));
  const fighter = { life: hero.life, deck, wielded: form, perks, powers: all };
  const table = fightTable(fighter, lair.foe, dry, fought.tides, fought.extension.setup.fight.terrain);
  const duel = startDuel({ ...table, rules }, lair.seed);
  playDuel(duel, [NORMAL.duellist, NORMAL.duellist], new Random(lair.seed), (move) => play(duel, move));
  const [own, foe] = duel.sides;
  return duel.winner === 0 ? own.life : -foe.life;
}

/** The strongest of `pairs`, each with its `gain` in margin. A pair is tried first with the decks that suit it best. */
function screened(pairs, trials, fights) {
  const bare = new Map();
  const gainOf = (pair, count) => {
    const [crew, tags] = [crewOf(pair), pair.held.flatMap((relic) => relic.tags)];
    const kin = ({ deck }) => mean(deck, (card) => Number(card.tags.some((tag) => tags.includes(tag))));
    const ranked = trials.filter(({ hero }) => crew.includes(hero)).map((trial) => ({ trial, kin: kin(trial) }));
    const suited = ranked.sort((a, b) => b.kin - a.kin).slice(0, Math.max(count, ranked.length >> 1));
    const tried = new Random(1).sample(suited, count);
    return mean(tried, ({ trial }) => margin(trial, pair) - bare.getOrInsertComputed(trial, () => margin(trial, {})));
  };
  let left = pairs;
  for (let round = 0; round < ROUNDS; round++) {
    const kept = round === 0 ? left : strongest(left, Math.ceil(left.length / CUT));
    left = kept.map((pair) => ({ ...pair, gain: gainOf(pair, fights * CUT ** round) }));
  }
  return left;
}

/** No fight shows what a relic does between fights, so such pairs are ranked as the navigator rates them. */
function rated(pairs, seed) {
  const prospects = new Prospects(viewRun(startRun(setupOf(seed, heroes[0], 0))));
  const worths = new Map(relics.map((relic) => [relic, prospects.relic(relic)]));
  return pairs.map((pair) => ({ ...pair, gain: mean(pair.held, (relic) => worths.get(relic)) }));
}

/** A pair is held from the earliest that it can be: a warden's relic and an evolution from the first crossing. */
function winsWith({ held, weapon, form }, setup) {
  const rules = [...setup.voyage.rules, ...held.filter(({ rarity }) => rarity !== "warden")];
  const run = startRun({ ...setup, weapon: weapon ?? setup.weapon, voyage: { ...setup.voyage, rules } });
  const navigator = (view, random) => {
    const { phase } = run;
    if (view.crossing && run.leg === 0) {
      for (const accessory of held.filter(({ name }) => !run.relics.some((own) => own.name === name)))
        receive(run, { kind: "accessory", accessory }, 0, undefined);
      if (form) Object.assign(run, { weapon, evolution: form === weapon.base ? null : form });
    }
    // What a relic does when gained waits until the crossing is made.
    run.phase = phase;
    return NORMAL.navigator(view, random);
  };
  playOut(run, { ...NORMAL, navigator });
  return hasWon(run);
}

export default function pairs(seed = 2070, voyages = 400, fights = 4, stride = 1) {
  const trials = trialsOf(seed);
  const some = relics.filter((_relic, i) => i % stride === 0);
  const fighting = some.filter(actsInDuels);
  const armed = weapons.flatMap((weapon) =>
    [weapon.base, ...evolutionsOf(weapon)].flatMap((form) =>
      fighting.map((relic) => ({ held: [relic], weapon, form })),
    ),
  );
  const { true: duelling, false: ashore } = Object.groupBy(pairsAmong(some), ({ held }) => held.every(actsInDuels));
  report("Pairs screened in fights", String(duelling.length + armed.length));
  report("Pairs with a relic of the island, rated", String(ashore.length));
  const worst = [
    ...strongest(screened(duelling, trials, fights), PLAYED.relics),
    ...strongest(screened(armed, trials, fights), PLAYED.weapons),
    ...strongest(rated(ashore, seed), PLAYED.ashore),
  ];
  const winRate = (pair, crew) => {
    const games = Array.from({ length: voyages }, (_, game) => setupOf(seed, crew[game % crew.length], game));
    return rate(games.filter((setup) => winsWith(pair, setup)).length, voyages);
  };
  const without = new Map();
  for (const pair of worst) {
    const crew = crewOf(pair);
    const usual = without.getOrInsertComputed(crew.map(({ name }) => name).join(), () => winRate({ held: [] }, crew));
    const { value, low, high } = difference(winRate(pair, crew), usual);
    const [gain, least, most] = [value, low, high].map((share) => (100 * share).toFixed(0));
    report(`${namesOf(pair)} add`, `${gain} points (${least} to ${most})`, "25 or less");
  }
}

if (import.meta.main) pairs(...process.argv.slice(2).map(Number));
