import { count } from "../base/text.ts";
import type { Content } from "../content/content.ts";
import { LEAST_DRY } from "../duel/state.ts";
import type { Position } from "../game/position.ts";
import { DuelPosition } from "../game/position.ts";
import type { DuelResult, Run } from "../island/run.ts";
import { hasWon, scoreOf } from "../island/score.ts";
import type { Prize } from "../island/setup.ts";
import { collected } from "./collection.ts";
import type { Profile } from "./profile.ts";

type Measure = (position: Position, content: Content) => number;

/**
 * Something an achievement can ask for. Each finished game adds to a `total` or may beat a `best`, and the profile
 * keeps the result under the statistic's name. One that is `read` follows from the rest of the profile.
 */
type Statistic = { goal(target: number, content: Content): string } & (
  | { readonly total: Measure }
  | { readonly best: Measure }
  | { read(profile: Profile, content: Content): number }
);

function anyRun(measure: (run: Run) => number | boolean): Measure {
  return (position) => (position.run ? Number(measure(position.run)) : 0);
}

/** Own maps are left out, because one can be drawn to hand any feat over. */
function charted(measure: (run: Run) => number | boolean): Measure {
  return anyRun((run) => run.setup.origin !== "own" && measure(run));
}

function wonRun(measure: (run: Run) => number | boolean): Measure {
  return charted((run) => hasWon(run) && measure(run));
}

/** Narrows a measure to one kind of run. */
function on(kind: "expedition" | "voyage", measure: Measure): Measure {
  return (position, content) =>
    (position.run?.setup.voyage ? "voyage" : "expedition") === kind ? measure(position, content) : 0;
}

function duelsWon(run: Run, that: (result: DuelResult) => boolean = () => true): number {
  return run.results.filter((result) => result.won && that(result)).length;
}

function prizes(run: Run, kind: Prize["kind"]): number {
  return run.gained.filter((prize) => prize.kind === kind).length;
}

function beats(...levels: string[]): Measure {
  return (position) => {
    if (!(position instanceof DuelPosition) || position.winner === null) return 0;
    return Number(position.isPerson(position.winner) && levels.includes(position.setup.opponent ?? ""));
  };
}

const QUICK_TURNS = 4;
const LAST_GASP = 5;
const LEAN_DECK = 10;

const hardest = (content: Content): string => content.catalogue.difficulties.at(-1)!.name;
const some = (target: number, one: string, many: string): string => (target === 1 ? one : `${target} ${many}`);
const duels = (target: number): string => some(target, "a duel", "duels");
const expeditions = (target: number): string => some(target, "an expedition", "expeditions");
const voyages = (target: number): string => some(target, "a voyage", "voyages");
const times = (target: number): string => (target === 1 ? "" : ` ${target} times`);

/** Profiles name these, so a shipped entry never changes what it counts. */
export const STATISTICS = {
  runs: {
    goal: (n) => `Finish ${expeditions(n)}, won or lost.`,
    total: on(
      "expedition",
      anyRun(() => 1),
    ),
  },
  wins: {
    goal: (n) => `Win ${expeditions(n)}.`,
    total: on(
      "expedition",
      wonRun(() => 1),
    ),
  },
  duelsWon: {
    goal: (n) => `Win ${duels(n)} on expeditions.`,
    total: on(
      "expedition",
      anyRun((run) => duelsWon(run)),
    ),
  },
  elites: {
    goal: (n) => `Beat ${some(n, "an elite", "elites")}.`,
    total: charted((run) => duelsWon(run, ({ lair }) => lair.kind === "elite")),
  },
  flawless: {
    goal: (n) => `Win ${duels(n)} without a wound.`,
    total: charted((run) => duelsWon(run, ({ lifeLost }) => lifeLost <= 0)),
  },
  quick: {
    goal: (n) => `Win ${duels(n)} within ${QUICK_TURNS} turns of yours.`,
    total: charted((run) => duelsWon(run, ({ duel }) => duel.round < QUICK_TURNS)),
  },
  flooded: {
    goal: (n) => `Win ${duels(n)} on a tile with only ${LEAST_DRY} dry slots.`,
    total: charted((run) => duelsWon(run, ({ dry }) => dry === LEAST_DRY)),
  },
  lastGasp: {
    goal: (n) => `Win ${duels(n)} with ${LAST_GASP} life or less.`,
    total: charted((run) => duelsWon(run, ({ duel }) => duel.sides[0].life <= LAST_GASP)),
  },
  washes: {
    goal: (n) => `Be caught by the tide${times(n)}.`,
    total: charted((run) => run.results.length > 0 && run.washes),
  },
  evolutions: {
    goal: (n) => `Evolve ${some(n, "a weapon", "weapons")}.`,
    total: charted((run) => prizes(run, "evolve")),
  },
  purchases: { goal: (n) => `Buy ${count(n, "ware")} from traders.`, total: charted((run) => run.sold.size) },
  removals: { goal: (n) => `Have traders remove ${count(n, "card")}.`, total: charted((run) => run.removals) },
  restless: {
    goal: (n) => `Win ${expeditions(n)} without resting.`,
    total: on(
      "expedition",
      wonRun((run) => prizes(run, "rest") === 0),
    ),
  },
  lean: {
    goal: (n) => `Win ${expeditions(n)} with a deck of ${LEAN_DECK} cards or fewer.`,
    total: on(
      "expedition",
      wonRun((run) => run.deck.length <= LEAN_DECK),
    ),
  },
  hardWins: {
    goal: (n, content) => `Win ${expeditions(n)} on ${hardest(content)}.`,
    total: (position, content) => wonRun((run) => run.setup.difficulty === hardest(content))(position, content),
  },
  dailies: {
    goal: (n) => `Win ${some(n, "a daily expedition", "daily expeditions")}.`,
    total: on(
      "expedition",
      wonRun((run) => run.setup.origin === "daily"),
    ),
  },
  ownWins: {
    goal: (n) => `Win ${expeditions(n)} on a map of your own.`,
    total: on(
      "expedition",
      anyRun((run) => run.setup.origin === "own" && hasWon(run)),
    ),
  },
  computerBeaten: {
    goal: (n) => `Beat the normal or hard computer in ${duels(n)}.`,
    total: beats("normal", "hard"),
  },
  hardBeaten: { goal: (n) => `Beat the hard computer in ${duels(n)}.`, total: beats("hard") },

  score: { goal: (n) => `Score ${n} points in one run.`, best: charted((run) => scoreOf(run).total) },
  streak: { goal: (n) => `Win ${duels(n)} in one run.`, best: charted((run) => duelsWon(run)) },
  accessories: {
    goal: (n) => `Hold ${count(n, "accessory", "accessories")} at once.`,
    best: on(
      "expedition",
      charted((run) => run.accessories.length),
    ),
  },
  seaCards: {
    goal: (n) => `End a run with ${count(n, "sea creature")} in your deck.`,
    best: charted((run) => run.deck.filter(({ traits }) => traits.includes("sea")).length),
  },
  lifeLeft: { goal: (n) => `Beat a warden with ${n} life left.`, best: wonRun((run) => run.life) },
  pearlsLeft: { goal: (n) => `Beat a warden with ${n} pearls unspent.`, best: wonRun((run) => run.pearls) },

  stagesWon: {
    goal: (n) => `Win on ${n} different stages.`,
    read: (profile) => profile.WonStages.filter(Boolean).length,
  },
  heroesWon: {
    goal: (n) => `Win with ${n} different heroes.`,
    read: (profile) => profile.WonHeroes.filter(Boolean).length,
  },
  found: {
    goal: (n) => `Find ${n} entries of the collection.`,
    read: (profile, content) => collected(content, profile).length,
  },
  evolvedForms: {
    goal: (n) => `Find ${n} different evolved weapons.`,
    read: (profile, content) => collected(content, profile).filter(({ kind }) => kind === "evolved").length,
  },

  voyageDuels: {
    goal: (n) => `Win ${duels(n)} on voyages.`,
    total: on(
      "voyage",
      anyRun((run) => duelsWon(run)),
    ),
  },
  voyageWins: {
    goal: (n) => `Win ${voyages(n)}.`,
    total: on(
      "voyage",
      wonRun(() => 1),
    ),
  },
  wardens: {
    goal: (n) => `Beat ${some(n, "a warden", "wardens")} on voyages.`,
    total: on(
      "voyage",
      charted((run) => duelsWon(run, ({ lair }) => lair.kind === "warden")),
    ),
  },
  decisions: {
    goal: (n) => `Make ${count(n, "choice")} at events.`,
    total: charted((run) => duelsWon(run) > 0 && run.decisions.length),
  },
  dailyVoyages: {
    goal: (n) => `Win ${some(n, "a daily voyage", "daily voyages")}.`,
    total: on(
      "voyage",
      wonRun((run) => run.setup.origin === "daily"),
    ),
  },
  sleepless: {
    goal: (n) => `Win ${voyages(n)} without resting.`,
    total: on(
      "voyage",
      wonRun((run) => prizes(run, "rest") === 0),
    ),
  },
  improvements: { goal: (n) => `Improve ${count(n, "card")} in one voyage.`, best: charted((run) => run.improvements) },
  relics: {
    goal: (n) => `Hold ${count(n, "relic")} at once.`,
    best: on(
      "voyage",
      charted((run) => run.accessories.length),
    ),
  },
  rares: {
    goal: (n) => `End a voyage with ${count(n, "rare card")} in your deck.`,
    best: charted((run) => run.deck.filter(({ rarity }) => rarity === "rare").length),
  },
  depth: {
    goal: (n) => `Win a voyage at depth ${n}.`,
    read: (profile) => Math.max(1, ...profile.DepthsWon) - 1,
  },
  voyagersWon: {
    goal: (n) => `Win voyages with ${n} different heroes.`,
    read: (profile) => profile.DepthsWon.filter((won) => won > 0).length,
  },
} satisfies Record<string, Statistic>;

export type StatisticName = keyof typeof STATISTICS;

export function statisticOf(content: Content, profile: Profile, name: StatisticName): number {
  const statistic: Statistic = STATISTICS[name];
  return "read" in statistic ? statistic.read(profile, content) : (profile.Statistics[name] ?? 0);
}

/** Counts a finished game. */
export function tally(content: Content, profile: Profile, position: Position): Profile {
  const Statistics = { ...profile.Statistics };
  for (const [name, statistic] of Object.entries<Statistic>(STATISTICS)) {
    if ("read" in statistic) continue;
    const before = Statistics[name] ?? 0;
    const after =
      "total" in statistic ? before + statistic.total(position, content) : statistic.best(position, content);
    if (after > before) Statistics[name] = Math.min(after, Number.MAX_SAFE_INTEGER);
  }
  return { ...profile, Statistics };
}
