// Whether the voyage is a good game: how hard it is, how long it lasts and whether its choices are real.
// Unless a line says otherwise, `normal` plays each hero in turn at depth 0 on a fresh profile.
// `bun tests/bench/voyage.ts SEED VOYAGES PART...` takes other seeds, another size, or only some parts.

import { WIDTH } from "../../src/ai/run/navigator.ts";
import { playRun } from "../../src/ai/run/pilot.ts";
import { rate } from "../../src/ai/simulator/statistics.ts";
import { addTally } from "../../src/ai/simulator/tally.ts";
import { adviceOn } from "../../src/ai/voyage/navigator.ts";
import { Prospects } from "../../src/ai/voyage/prospects.ts";
import { voyageReportOf } from "../../src/ai/voyage/voyage-report.ts";
import { cardRow, PickCell, voyageOf, voyagePilot, voyagePlayer } from "../../src/ai/voyage/voyages.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { hasWon } from "../../src/island/score.ts";
import { RANKS } from "../../src/island/setup.ts";
import { hasStilledTide, isBeyond } from "../../src/island/voyage/beyond.ts";
import { percent, rateText } from "../../src/ui/text/reports/figures.ts";
import { content } from "../support/content.ts";
import { blind, ruleOfThumb } from "./duellists.ts";
import { cpuTime, report } from "./measure.ts";
import { countTurns } from "./voyage-turns.ts";

const catalogue = content.voyage;
const { heroes, tuning } = catalogue;
const NORMAL = voyagePilot("normal");
/** What a steered pilot adds, in points, to a card or relic of its build. */
const LEANING = 8;
/** Offers below which a pick rate says nothing. */
const FEW_OFFERS = 30;

const mean = (items, measure) => items.reduce((sum, item) => sum + measure(item), 0) / items.length;
const winRate = (runs) => rate(runs.filter(hasWon).length, runs.length);
const points = (share) => `${(100 * share).toFixed(1)} points`;
const spread = (rates) => points(Math.max(...rates) - Math.min(...rates));

function jobOf(seed, hero, depth = 0) {
  const plan = { seed, name: "Bench", hero, deck: hero.decks[0], depth, perks: {}, unlocks: [] };
  return { kind: "voyages", catalogue, plan, level: "normal" };
}

/** Every line plays the same seeds, so that differences between lines are not those between islands. */
function setups({ seed, voyages, crew = heroes }, depth = 0) {
  return Array.from({ length: voyages }, (_, game) => voyageOf(jobOf(seed, crew[game % crew.length], depth), game));
}

const sail = (size, pilot = NORMAL, depth = 0) => setups(size, depth).map((setup) => playRun(setup, pilot).run);

const pilotWith = (Judgement) => ({
  ...NORMAL,
  navigator: (view) => adviceOn(new Judgement(view), WIDTH.normal).action,
});

function steeredTo(build) {
  return pilotWith(
    class extends Prospects {
      leaning = ({ tags }) => (tags?.includes(build) ? this.lasting(LEANING) : 0);
      card = (card) => super.card(card) + this.leaning(card);
      relic = (relic) => super.relic(relic) + this.leaning(relic);
    },
  );
}

const numbersOn = ({ damage, life, effects, abilities = [] }) =>
  life > 0 ? damage + life : [...effects, ...abilities].reduce((sum, { amount = 1 }) => sum + amount, 0);

/** Takes the card with the biggest numbers, and decides all else as `normal` does. */
const BY_NUMBERS = pilotWith(
  class extends Prospects {
    card = (card) => Math.max(numbersOn(card) / 100, numbersOn(card) - mean(this.view.deck, numbersOn));
  },
);

function shape(size) {
  const runs = [];
  const milliseconds = cpuTime(() => runs.push(...sail(size)));
  const won = runs.filter(hasWon);
  const duels = runs.flatMap(({ results }) => results);
  const asDealt = ({ deck, setup }) => mean(deck, (card) => Number(setup.deck.includes(card)));
  report("Voyages a second", ((1000 * runs.length) / milliseconds).toFixed(1), "10 or more");
  report("Won at depth 0", rateText(ENGLISH, winRate(runs)), "35 to 55%");
  report("Duels in a won voyage", mean(won, ({ results }) => results.length).toFixed(1), "13 to 18");
  for (const rank of RANKS) {
    const fought = duels.filter(({ lair }) => lair.kind === rank);
    const rounds = mean(fought, ({ duel }) => duel.round + 1).toFixed(1);
    report(`Rounds against: ${rank}`, rounds, { foe: "4 to 6", warden: "6 to 10" }[rank]);
  }
  report("Unimproved starting cards in a won deck", percent(ENGLISH, mean(won, asDealt)), "under 40%");
  for (const level of ["random", "easy"])
    report(
      `Won by ${level}`,
      rateText(ENGLISH, winRate(sail(size, voyagePilot(level)))),
      level === "random" ? "under 1%" : "",
    );
  const byNumbers = winRate(sail(size, BY_NUMBERS));
  report("Won drafting by the biggest numbers", rateText(ENGLISH, byNumbers));
  report("Synergy beats that by", points(winRate(runs).value - byNumbers.value), "15 or more");
}

/** Decides as `normal` does, but values every fight's spoils so. */
const valuingFightsAt = (worth) =>
  pilotWith(
    class extends Prospects {
      spoils = () => worth;
    },
  );

/** Expects the same of a fight on any terrain and coast, and so attacks from the nearest side. */
const IGNORING_GROUND = pilotWith(
  class extends Prospects {
    wounds = (rank, foe) => super.wounds(rank, foe, null);
  },
);

const SHUNNING_ELITES = pilotWith(
  class extends Prospects {
    spoils = (site) => (site.kind === "elite" ? -1000 : super.spoils(site));
  },
);

function woundsByIsland(runs) {
  for (const island of [0, 1, 2]) {
    const duels = runs.flatMap(({ results }) => results.filter(({ leg }) => leg === island));
    const [foe, elite] = RANKS.map((rank) =>
      mean(
        duels.filter(({ lair }) => lair.kind === rank),
        ({ lifeLost }) => lifeLost,
      ),
    );
    const name = `An elite's wounds on island ${island + 1} (${elite.toFixed(1)})`;
    report(name, `${(elite / foe).toFixed(1)} times a foe's`, "1.6 or more");
  }
  const wardens = runs.flatMap(({ results }) => results.filter(({ lair }) => lair.kind === "warden"));
  report(
    "Wardens met with a lent power",
    percent(
      ENGLISH,
      mean(wardens, ({ lair }) => Number(lair.loans?.length > 0)),
    ),
  );
}

function islands(size) {
  const runs = sail(size);
  const normal = winRate(runs).value;
  const duels = (some) => mean(some.filter(hasWon), ({ results }) => results.length).toFixed(1);
  const wounds = (some) =>
    mean(
      some.flatMap(({ results }) => results),
      ({ lifeLost }) => lifeLost,
    ).toFixed(1);
  const line = (name, some, target) =>
    report(`Won ${name} (${duels(some)} duels, ${wounds(some)} life each)`, rateText(ENGLISH, winRate(some)), target);
  line("by normal", runs);
  woundsByIsland(runs);
  const heedless = sail(size, IGNORING_GROUND);
  line("ignoring terrain and coast", heedless);
  report("Choosing the ground beats that by", points(normal - winRate(heedless).value), "10 or more");
  line("shunning elites", sail(size, SHUNNING_ELITES), "less than normal");
  line("avoiding every fight", sail(size, valuingFightsAt(-1000)), "under 10%");
  line("taking every fight", sail(size, valuingFightsAt(1000)), "less than normal");
}

function depths(size) {
  for (const depth of [2, 4, 6, 8, 10])
    report(
      `Won at depth ${depth}`,
      rateText(ENGLISH, winRate(sail(size, NORMAL, depth))),
      depth === 10 ? "1 to 10%" : "falling",
    );
}

/** Each is played by the hero who has its cards. */
function builds(size) {
  const rates = tuning.builds.map((build) => {
    const { hero } = catalogue.cards.find((card) => card.hero && card.tags[0] === build);
    const runs = sail({ ...size, crew: heroes.filter(({ name }) => name === hero) }, steeredTo(build));
    const share = mean(runs, ({ deck }) => mean(deck, ({ tags }) => Number(tags.includes(build))));
    report(`Won steered to ${build} (${percent(ENGLISH, share)} of the deck)`, rateText(ENGLISH, winRate(runs)));
    return winRate(runs).value;
  });
  report("Between the best build and the worst", spread(rates), "12 or less");
}

/** Each hero plays as many voyages as a line of any other part. What they pick is counted over them all. */
function choices({ seed, voyages }) {
  const all = {};
  const rates = heroes.map((hero) => {
    const tally = voyagePlayer(jobOf(seed, hero))(0, voyages);
    addTally(all, tally);
    report(`Won by the ${hero.name}`, rateText(ENGLISH, rate(tally.wins[0], voyages)));
    return tally.wins[0] / voyages;
  });
  report("Between the best hero and the worst", spread(rates), "8 or less");
  const winsWith = ({ name }) => all[cardRow(name)]?.[PickCell.Won] ?? 0;
  const [favourite] = catalogue.cards.toSorted((a, b) => winsWith(b) - winsWith(a));
  report(`Most drafted in wins: ${favourite.name}`, percent(ENGLISH, winsWith(favourite) / all.wins[0]), "40% or less");
  const picks = voyageReportOf(jobOf(seed, heroes[0]), "normal", { tally: all, games: voyages * heroes.length });
  for (const kind of ["cards", "relics", "flotsam", "charms", "choices"]) {
    const judged = picks[kind].filter(({ offered }) => offered >= FEW_OFFERS);
    const extreme = judged.filter(({ pickRate }) => pickRate < 0.03 || pickRate > 0.85);
    report(`Of ${judged.length} ${kind}, picked under 3% or over 85%`, String(extreme.length), "0");
    for (const { name, pickRate } of extreme) report(`  ${name}`, percent(ENGLISH, pickRate));
  }
}

/** The same navigator with other duellists. `hard` is dear, and sails a twentieth of the voyages. */
function duellists(size) {
  const woundsOn = (runs, island) =>
    mean(
      runs.flatMap(({ results }) => results.filter(({ leg }) => leg === (island ?? leg))),
      ({ lifeLost }) => lifeLost,
    );
  const [normal, unseeing, thumb] = [NORMAL.duellist, blind, ruleOfThumb].map((duellist) =>
    sail(size, { ...NORMAL, duellist }),
  );
  report("Won by normal", rateText(ENGLISH, winRate(normal)));
  report("Won blind to what is committed", rateText(ENGLISH, winRate(unseeing)));
  report("Seeing beats that by", points(winRate(normal).value - winRate(unseeing).value), "20 or more");
  report("Won by the rule of thumb", rateText(ENGLISH, winRate(thumb)));
  const times = woundsOn(thumb, 0) / woundsOn(normal, 0);
  report("Its wounds in a fight of the first island", `${times.toFixed(1)} times normal's`, "3 or more");
  const few = Math.ceil(size.voyages / 20);
  const hard = sail({ ...size, voyages: few }, { ...NORMAL, duellist: voyagePilot("hard").duellist });
  const wounds = [hard, normal.slice(0, few)].map((runs) => woundsOn(runs).toFixed(1));
  report("Wounds in a fight: hard; normal", wounds.join("; "));
}

/** A try is a voyage on which `hard` lands on the fourth island. It sails a fifth of the voyages. */
function beyond(size) {
  const runs = sail({ ...size, voyages: Math.ceil(size.voyages / 5) }, voyagePilot("hard"));
  const tries = runs.filter(isBeyond);
  report("Won by hard, which gives at the altars", rateText(ENGLISH, winRate(runs)));
  report("Of those, landed on the fourth island", rateText(ENGLISH, rate(tries.length, runs.filter(hasWon).length)));
  report(
    "Of those, beat The Tide Itself",
    rateText(ENGLISH, rate(tries.filter(hasStilledTide).length, tries.length)),
    "10 to 30%",
  );
}

function turns(size) {
  const counts = countTurns(setups(size), NORMAL);
  report("Turns after the duel was decided", percent(ENGLISH, counts.idle / counts.turns), "under 10%");
  report(`Worse than previewed, of ${counts.turns} turns`, String(counts.misled), "0");
}

const PARTS = { shape, duellists, turns, islands, depths, builds, choices, beyond };

export default function voyage(seed = 2070, voyages = 600, parts = Object.keys(PARTS)) {
  for (const part of parts) PARTS[part]({ seed, voyages });
}

if (import.meta.main) {
  const [seed, voyages, ...parts] = process.argv.slice(2);
  voyage(seed && Number(seed), voyages && Number(voyages), parts.length > 0 ? parts : undefined);
}
