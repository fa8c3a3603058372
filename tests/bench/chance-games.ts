// The games by `normal` that the chance of winning is fitted to and measured on, by model.

import { setupOf } from "../../src/ai/expedition/runs.ts";
import { NAVIGATION } from "../../src/ai/navigators.ts";
import { OPPONENTS } from "../../src/ai/opponents.ts";
import { foeOpponent } from "../../src/ai/run/foes.ts";
import { voyageOf } from "../../src/ai/voyage/voyages.ts";
import { Random, streamSeed } from "../../src/base/random.ts";
import { builtInDecks, isMadeFor } from "../../src/content/decks.ts";
import { deckTable, tideTable } from "../../src/duel/setup.ts";
import { DuelView } from "../../src/duel/view.ts";
import { duelStart, runStart } from "../../src/game/setup.ts";
import { redealUnderRules2 } from "../../src/island/rules-2/deal.ts";
import { viewRun } from "../../src/island/view.ts";
import { content } from "../support/content.ts";
import { jobOn } from "./plans.ts";

/** Most voyages are sailed in the shallows. */
const DEPTHS = [0, 0, 0, 0, 1, 2, 4, 6, 9];

function duel(rules, random) {
  const decks = DECKS.filter((deck) => isMadeFor(rules, deck));
  const [first, second] = [random.pick(decks).deck.cards, random.pick(decks).deck.cards];
  const table = (rules === "tides" ? tideTable : deckTable)(first, second, random.pick(["classic", "even", "even"]));
  return duelStart({ ...table, seed: random.below(1 << 30), names: ["Ada", "Bo"], title: "Bench", opponent: null });
}
const DECKS = builtInDecks(content);

function voyagePlan({ heroes }, random) {
  const hero = random.pick(heroes);
  const [deck, depth] = [random.pick(hero.decks), random.pick(DEPTHS)];
  return { seed: random.below(1 << 30), name: "Bench", hero, deck, depth, perks: {}, unlocks: [] };
}

const STARTS = {
  classic: (random) => duel("classic", random),
  tides: (random) => duel("tides", random),
  voyage: (random) => runStart(voyageOf({ catalogue: content.voyage, plan: voyagePlan(content.voyage, random) }, 0)),
  "voyage-rules-2": (random) => {
    const { hero, deck, depth, unlocks, ...plan } = voyagePlan(content.rules2, random);
    const claimed = { ...plan, hero: hero.name, voyage: { depth, unlocks, deck: deck.name, lessons: false } };
    return { rules: 2, kind: "voyage", setup: redealUnderRules2(content.rules2, claimed) };
  },
  expedition: (random) => {
    const { stages, heroes } = content.catalogue;
    return runStart(setupOf(jobOn(random.pick(stages), { seed: random.below(1 << 30), hero: random.pick(heroes) }), 0));
  },
};

export const startOf = (model, seed, game) => STARTS[model](new Random(streamSeed(seed, model, game)));

/** What is done next in a position. `level` plays the duels of the first seat. */
export function actionIn({ duel, run }, random, level = "normal") {
  if (!duel) return NAVIGATION[run.setup.voyage ? "voyage" : "expedition"].levels.normal(viewRun(run), random);
  const { seat } = duel.active;
  const player = seat === 0 ? OPPONENTS[level] : run ? foeOpponent(run.phase.lair.foe) : OPPONENTS.normal;
  return { verb: "duel", move: player(new DuelView(duel, seat), random) };
}
