import { type Message, message, named } from "../base/message.ts";
import type { Content } from "../content/content.ts";
import { LEAST_DRY } from "../duel/state.ts";
import type { Position } from "../game/position.ts";
import { DuelPosition } from "../game/position.ts";
import { type Mode, modeOf } from "../island/mode.ts";
import type { DuelResult, Run } from "../island/run.ts";
import { hasWon, scoreOf } from "../island/score.ts";
import type { Prize } from "../island/setup.ts";
import { hasStilledTide } from "../island/voyage/beyond.ts";
import { collected } from "./collection.ts";
import { amountsIn, type Profile } from "./profile.ts";

type Measure = (position: Position, content: Content) => number;

/**
 * Something an achievement can ask for. Each finished game adds to a `total` or may beat a `best`, and the profile
 * keeps the result under the statistic's name. One that is `read` follows from the rest of the profile.
 */
type Statistic = { goal(target: number, content: Content): Message } & (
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
function on(mode: Mode, measure: Measure): Measure {
  return (position, content) => (position.run && modeOf(position.run.setup) === mode ? measure(position, content) : 0);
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

/** The cards of a build in the deck of a won voyage. Those of rules 2 had other builds. */
function wonWith(count: (byBuild: ReadonlyMap<string, number>) => number): Measure {
  return wonRun(({ deck, setup }) => {
    const byBuild = new Map<string, number>();
    const tags = setup.voyage?.honours ? deck.flatMap((card) => card.tags ?? []) : [];
    for (const tag of tags) byBuild.set(tag, (byBuild.get(tag) ?? 0) + 1);
    return count(byBuild);
  });
}

function buildWins(build: string): Statistic {
  return {
    goal: (target) => message("goal-build", { target, build: named(build) }),
    best: wonWith((byBuild) => byBuild.get(build) ?? 0),
  };
}

/** Taking the foe's life wins any fight, but meets only the goal of keeping a friend alive. */
function metGoal({ duel: { fight, missed, sides } }: DuelResult): boolean {
  return !!fight?.goal && !missed && (fight.goal.kind === "protect" || sides[1].life > 0);
}

const QUICK_TURNS = 4;
const LAST_GASP = 5;
const LEAN_DECK = 10;

const hardest = (content: Content): string => content.catalogue.difficulties.at(-1)!.name;

/** Profiles name these, so a shipped entry never changes what it counts. */
export const STATISTICS = {
  runs: {
    goal: (target) => message("goal-runs", { target }),
    total: on(
      "expedition",
      anyRun(() => 1),
    ),
  },
  wins: {
    goal: (target) => message("goal-wins", { target }),
    total: on(
      "expedition",
      wonRun(() => 1),
    ),
  },
  duelsWon: {
    goal: (target) => message("goal-duels-won", { target }),
    total: on(
      "expedition",
      anyRun((run) => duelsWon(run)),
    ),
  },
  elites: {
    goal: (target) => message("goal-elites", { target }),
    total: charted((run) => duelsWon(run, ({ lair }) => lair.kind === "elite")),
  },
  flawless: {
    goal: (target) => message("goal-flawless", { target }),
    total: charted((run) => duelsWon(run, ({ lifeLost }) => lifeLost <= 0)),
  },
  quick: {
    goal: (target) => message("goal-quick", { target, limit: QUICK_TURNS }),
    total: charted((run) => duelsWon(run, ({ duel }) => duel.round < QUICK_TURNS)),
  },
  flooded: {
    goal: (target) => message("goal-flooded", { target, limit: LEAST_DRY }),
    total: charted((run) => duelsWon(run, ({ dry }) => dry === LEAST_DRY)),
  },
  lastGasp: {
    goal: (target) => message("goal-last-gasp", { target, limit: LAST_GASP }),
    total: charted((run) => duelsWon(run, ({ duel }) => duel.sides[0].life <= LAST_GASP)),
  },
  washes: {
    goal: (target) => message("goal-washes", { target }),
    total: charted((run) => run.results.length > 0 && run.washes),
  },
  evolutions: {
    goal: (target) => message("goal-evolutions", { target }),
    total: charted((run) => prizes(run, "evolve")),
  },
  purchases: { goal: (target) => message("goal-purchases", { target }), total: charted((run) => run.sold.size) },
  removals: { goal: (target) => message("goal-removals", { target }), total: charted((run) => run.removals) },
  restless: {
    goal: (target) => message("goal-restless", { target }),
    total: on(
      "expedition",
      wonRun((run) => prizes(run, "rest") === 0),
    ),
  },
  lean: {
    goal: (target) => message("goal-lean", { target, limit: LEAN_DECK }),
    total: on(
      "expedition",
      wonRun((run) => run.deck.length <= LEAN_DECK),
    ),
  },
  hardWins: {
    goal: (target, content) => message("goal-hard-wins", { target, difficulty: named(hardest(content)) }),
    total: (position, content) => wonRun((run) => run.setup.difficulty === hardest(content))(position, content),
  },
  dailies: {
    goal: (target) => message("goal-dailies", { target }),
    total: on(
      "expedition",
      wonRun((run) => run.setup.origin === "daily"),
    ),
  },
  ownWins: {
    goal: (target) => message("goal-own-wins", { target }),
    total: on(
      "expedition",
      anyRun((run) => run.setup.origin === "own" && hasWon(run)),
    ),
  },
  computerBeaten: {
    goal: (target) => message("goal-computer-beaten", { target }),
    total: beats("normal", "hard", "expert"),
  },
  hardBeaten: { goal: (target) => message("goal-hard-beaten", { target }), total: beats("hard", "expert") },

  score: { goal: (target) => message("goal-score", { target }), best: charted((run) => scoreOf(run).total) },
  streak: { goal: (target) => message("goal-streak", { target }), best: charted((run) => duelsWon(run)) },
  accessories: {
    goal: (target) => message("goal-accessories", { target }),
    best: on(
      "expedition",
      charted((run) => run.accessories.length),
    ),
  },
  seaCards: {
    goal: (target) => message("goal-sea-cards", { target }),
    best: charted((run) => run.deck.filter(({ traits }) => traits.includes("sea")).length),
  },
  lifeLeft: { goal: (target) => message("goal-life-left", { target }), best: wonRun((run) => run.victory!.life) },
  pearlsLeft: { goal: (target) => message("goal-pearls-left", { target }), best: wonRun((run) => run.victory!.pearls) },

  stagesWon: {
    goal: (target) => message("goal-stages-won", { target }),
    read: (profile) => amountsIn(profile, "WonStages").length,
  },
  heroesWon: {
    goal: (target) => message("goal-heroes-won", { target }),
    read: (profile) => amountsIn(profile, "WonHeroes").length,
  },
  found: {
    goal: (target) => message("goal-found", { target }),
    read: (profile, content) => collected(content, profile).length,
  },
  evolvedForms: {
    goal: (target) => message("goal-evolved-forms", { target }),
    read: (profile, content) => collected(content, profile).filter(({ kind }) => kind === "evolved").length,
  },

  voyageDuels: {
    goal: (target) => message("goal-voyage-duels", { target }),
    total: on(
      "voyage",
      anyRun((run) => duelsWon(run)),
    ),
  },
  voyageWins: {
    goal: (target) => message("goal-voyage-wins", { target }),
    total: on(
      "voyage",
      wonRun(() => 1),
    ),
  },
  wardens: {
    goal: (target) => message("goal-wardens", { target }),
    total: on(
      "voyage",
      charted((run) => duelsWon(run, ({ lair }) => lair.kind === "warden")),
    ),
  },
  decisions: {
    goal: (target) => message("goal-decisions", { target }),
    total: charted((run) => duelsWon(run) > 0 && run.decisions.length),
  },
  dailyVoyages: {
    goal: (target) => message("goal-daily-voyages", { target }),
    total: on(
      "voyage",
      wonRun((run) => run.setup.origin === "daily"),
    ),
  },
  sleepless: {
    goal: (target) => message("goal-sleepless", { target }),
    total: on(
      "voyage",
      wonRun((run) => prizes(run, "rest") === 0),
    ),
  },
  improvements: {
    goal: (target) => message("goal-improvements", { target }),
    best: charted((run) => run.improvements),
  },
  relics: {
    goal: (target) => message("goal-relics", { target }),
    best: on(
      "voyage",
      charted((run) => run.accessories.length),
    ),
  },
  rares: {
    goal: (target) => message("goal-rares", { target }),
    best: charted((run) => run.deck.filter(({ rarity }) => rarity === "rare").length),
  },
  depth: {
    goal: (target) => message("goal-depth", { target }),
    read: (profile) => Math.max(1, ...amountsIn(profile, "DepthsWon")) - 1,
  },
  voyagersWon: {
    goal: (target) => message("goal-voyagers-won", { target }),
    read: (profile) => amountsIn(profile, "DepthsWon").length,
  },
  goals: { goal: (target) => message("goal-goals", { target }), total: charted((run) => duelsWon(run, metGoal)) },
  charms: { goal: (target) => message("goal-charms", { target }), best: charted((run) => prizes(run, "charm")) },
  gifts: { goal: (target) => message("goal-gifts", { target }), best: charted((run) => run.gifts.length) },
  stilled: { goal: () => message("goal-stilled"), total: charted(hasStilledTide) },
  oneBuild: {
    goal: (target) => message("goal-one-build", { target }),
    best: wonWith((byBuild) => Math.max(0, ...byBuild.values())),
  },
  snareWins: buildWins("snare"),
  huntWins: buildWins("hunt"),
  hexWins: buildWins("hex"),
  wingWins: buildWins("wing"),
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
