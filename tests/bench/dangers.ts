// Measures what each foe costs, and what coast, terrain and lent powers make of that, for the navigator.
// `bun tests/bench/dangers.ts SEED VOYAGES` rewrites src/ai/voyage/dangers.json, in about half a minute.

import { playDuel, playRun } from "../../src/ai/run/pilot.ts";
import { featuresOf } from "../../src/ai/voyage/danger.ts";
import { voyageOf, voyagePilot } from "../../src/ai/voyage/voyages.ts";
import { Random } from "../../src/base/random.ts";
import { TERRAIN_KINDS } from "../../src/duel/fight/terrain.ts";
import { FINISH } from "../../src/duel/move.ts";
import { play } from "../../src/duel/play.ts";
import { FIGHT_RULES, rulesOfVersion } from "../../src/duel/rules.ts";
import { startDuel } from "../../src/duel/setup.ts";
import { INLAND_DRY, LEAST_DRY } from "../../src/duel/state.ts";
import { fightTable, fightTides } from "../../src/island/fight.ts";
import { foeIn } from "../../src/island/loans.ts";
import { needsCalm, terrainOf } from "../../src/island/voyage/patches.ts";
import { content } from "../support/content.ts";
import { mean, ridge } from "./regression.ts";

const catalogue = content.voyage;
const NORMAL = voyagePilot("normal");
/** The decks that each foe meets, each on every terrain and on none. */
const DECKS = { foe: 20, elite: 28, warden: 48 };
/** A duel does not stop at the player's last life, so that a bad fight is told from a worse. */
const AMPLE_LIFE = 100;
const MOST_WOUNDS = 60;
/** In life, what it is to miss a goal. */
const MISSED = 5;
const PENALTY = 6;

const rounded = (value) => Math.round(100 * value) / 100;

/** By island, the views from which `normal` walked there. Those of the third stand in for the fourth. */
function viewsOn(seed, voyages) {
  const views = [[], [], []];
  for (let game = 0; game < voyages; game++) {
    const hero = catalogue.heroes[game % catalogue.heroes.length];
    const plan = { seed, name: "Bench", hero, deck: hero.decks[0], depth: 0, perks: {}, unlocks: [] };
    const navigator = (view, random) => {
      if (view.phase === "island") views[view.voyage.leg].push(view);
      return NORMAL.navigator(view, random);
    };
    playRun(voyageOf({ kind: "voyages", catalogue, plan, level: "normal" }, game), { ...NORMAL, navigator });
  }
  return [...views, views[2]];
}

function woundsIn(view, foe, { dry, tides, terrain }, seed) {
  const table = fightTable({ ...view, life: AMPLE_LIFE, flotsam: [] }, foe, dry, tides, terrain);
  const duel = startDuel({ ...table, rules: rulesOfVersion(FIGHT_RULES) }, seed);
  playDuel(duel, [NORMAL.duellist, () => FINISH], new Random(seed), (move) => play(duel, move));
  const [{ life, lifeGained }] = duel.sides;
  return Math.min(MOST_WOUNDS, AMPLE_LIFE - life + lifeGained) + (duel.missed ? MISSED : 0);
}

/** Wardens, foes that swim and foes that do not each have much in common. */
function kinOf(kind, { script }) {
  if (kind === "warden") return kind;
  const creatures = script.waves.flat().filter(({ card }) => card.kind === "creature");
  return mean(creatures.map(({ card }) => Number(card.traits.includes("sea")))) > 0.5 ? "sea" : "land";
}

/** The duels of one foe. Each deck keeps its shuffle from field to field, so that fields compare fairly. */
function trialsOf(kind, foe, views, random) {
  const [leg] = foe.legs;
  const lenders = catalogue.elites.filter(({ legs }) => kind === "warden" && legs.includes(leg));
  // A warden meets the decks that have little left to do.
  const met = views[leg - 1].filter(({ tide, tile }) => kind !== "warden" || tide.toWarden[tile] <= 3);
  const kinds = TERRAIN_KINDS.filter((terrain) => terrain !== "whirlpool" || !needsCalm({ kind, foe }));
  return random.sample(met, DECKS[kind]).flatMap((view) => {
    const seed = random.below(1 << 30);
    return [null, ...kinds].map((terrainKind) => {
      const dry = LEAST_DRY + random.below(INLAND_DRY - LEAST_DRY + 1);
      const tides = fightTides(view.voyage, { kind, foe, rhythm: seed }, dry);
      const terrain = terrainKind ? terrainOf(terrainKind, dry, random) : (foe.terrain ?? null);
      const field = { dry, tides, terrain };
      const loans = random
        .sample(lenders, Math.min(lenders.length, random.below(3)))
        .map(({ powers }) => ({ power: powers[0] }));
      const causes = [
        [seed, PENALTY],
        ...featuresOf(foe, field).flatMap(([feature, amount]) => [
          [`${kinOf(kind, foe)} ${feature}`, PENALTY * amount],
          [`${foe.name} ${feature}`, amount],
        ]),
        ...loans.flatMap(({ power }) => [
          ["lent", PENALTY],
          [`lent ${power.name}`, 1],
        ]),
      ];
      return { causes, seed, wounds: woundsIn(view, foeIn({ foe, loans }), field, seed) };
    });
  });
}

function measure(seed, voyages) {
  const random = new Random(seed);
  const views = viewsOn(seed, voyages);
  const tried = Object.keys(DECKS).flatMap((kind) =>
    catalogue[`${kind}s`].map((foe) => {
      const trials = trialsOf(kind, foe, views, random);
      return { kind, foe, trials, usual: Math.max(1, mean(trials.map(({ wounds }) => wounds))) };
    }),
  );
  // A cause that is counted `PENALTY` times over is hardly drawn towards 0.
  const effects = ridge(
    tried.flatMap(({ trials }) => trials.map(({ causes }) => causes)),
    tried.flatMap(({ trials, usual }) => trials.map(({ wounds }) => wounds / usual - 1)),
    PENALTY,
  );
  const effect = (shared, own) => PENALTY * (effects.get(shared) ?? 0) + (effects.get(own) ?? 0);
  const foes = tried.map(({ kind, foe, trials, usual }) => {
    const plain = 1 + mean(trials.map(({ seed }) => effect(seed)));
    const shares = ["dry", ...TERRAIN_KINDS].map((feature) => [
      feature,
      rounded(effect(`${kinOf(kind, foe)} ${feature}`, `${foe.name} ${feature}`) / plain),
    ]);
    return [foe.name, { wounds: rounded(usual * plain), ...Object.fromEntries(shares) }];
  });
  const loans = catalogue.elites.map(({ powers: [{ name }] }) => [
    name,
    rounded(Math.max(0, effect("lent", `lent ${name}`))),
  ]);
  return { foes: Object.fromEntries(foes), loans: Object.fromEntries(loans) };
}

const [seed = 1, voyages = 40] = process.argv.slice(2).map(Number);
const path = `${import.meta.dir}/../../src/ai/voyage/dangers.json`;
await Bun.write(path, `${JSON.stringify(measure(seed, voyages), null, 2)}\n`);
