import { expect, test } from "bun:test";
import { dailyPlan, mapDestination, stageDestination } from "../../src/content/destinations.ts";
import { lockableNames } from "../../src/content/progression.ts";
import { dailyVoyagePlan } from "../../src/content/voyage-plans.ts";
import { RunPosition } from "../../src/game/position.ts";
import { act, startRun } from "../../src/island/act.ts";
import { gridOf } from "../../src/island/grid.ts";
import { gain } from "../../src/island/prizes.ts";
import { allowedActions } from "../../src/island/refusal.ts";
import { viewRun } from "../../src/island/view.ts";
import { generateVoyage } from "../../src/island/voyage/generate.ts";
import { goalText, isAchieved, progressOf, rewardText } from "../../src/profile/achievements.ts";
import { creditGame, isNewPlayer } from "../../src/profile/credit.ts";
import { defaultProfile, withFlag } from "../../src/profile/profile.ts";
import { STATISTICS, statisticOf } from "../../src/profile/statistics.ts";
import { heroHint, isHeroUnlocked, isUnlocked, keyTo, stageHint } from "../../src/profile/unlocks.ts";
import { voyageOf } from "../island/voyages.ts";
import { content } from "../support/content.ts";
import { duelGame } from "../support/games.ts";
import { told } from "../support/words.ts";
import { beating, ended, fight, landed, sailedHome, settled } from "./runs.ts";

const { stages, heroes, weapons, accessories, cards, difficulties } = content.catalogue;
const ownMap = { destination: mapDestination(content, "mine", gridOf(Array(5).fill("XXXXX"))) };
const duelAgainst = (opponent, winner) => {
  const { position } = duelGame({ opponent });
  position.duel.winner = winner;
  return position;
};

test("there are at least 24 achievements, no two alike, and every statistic is asked for", () => {
  expect(new Set(content.achievements.map(({ name }) => name)).size).toBe(content.achievements.length);
  expect(new Set(content.achievements.map((one) => told(goalText(content, one)))).size).toBe(
    content.achievements.length,
  );
  expect(content.achievements.length).toBeGreaterThanOrEqual(24);
  expect(new Set(content.achievements.map(({ statistic }) => statistic))).toEqual(new Set(Object.keys(STATISTICS)));
});

test("every hero, weapon and accessory is either there from the start or the reward of an achievement", () => {
  for (const kind of ["hero", "weapon", "accessory"]) {
    for (const name of lockableNames(content.catalogue, kind)) {
      const rewarded = keyTo(content, { kind, name }) !== null;
      expect({ name, rewarded }).toEqual({ name, rewarded: !isUnlocked(content, defaultProfile(), { kind, name }) });
    }
  }
});

test("progress adds up over runs, and the second hero is announced when it is earned", () => {
  const key = keyTo(content, { kind: "hero", name: heroes[1].name });
  const first = settled(beating(["foe", "foe", "foe"])).profile;
  expect([progressOf(content, first, key), isHeroUnlocked(content, first, heroes[1])]).toEqual([3, false]);
  const { profile, reward } = settled(beating(["foe", "foe"], { seed: 2 }), first);
  expect(isHeroUnlocked(content, profile, heroes[1])).toBe(true);
  expect(reward.achievements.map((one) => ({ ...one, reward: told(one.reward) }))).toContainEqual({
    name: key.name,
    reward: `the hero ${heroes[1].name}`,
  });
  expect(reward.unlocked).toEqual([]);
  expect(heroHint(content, heroes[1])).toEqual(goalText(content, key));
  expect(told(stageHint(content, stages[2]))).toContain(stages[1].title);
});

test("an achievement's gold is paid once, on top of the run's", () => {
  const { profile, reward } = settled(beating(["foe"]));
  expect(reward.achievements).toEqual([
    { name: content.achievements[0].name, reward: rewardText(content, content.achievements[0]) },
  ]);
  expect(profile.Gold).toBe(reward.gold + content.achievements[0].gold);
  expect(settled(beating(["foe"]), profile).profile.Gold).toBe(profile.Gold);
});

test("an imported profile's achievements bring what they unlock", () => {
  const profile = withFlag(
    defaultProfile(),
    "Achievements",
    keyTo(content, { kind: "hero", name: heroes[2].name }).name,
  );
  expect([isHeroUnlocked(content, profile, heroes[1]), isHeroUnlocked(content, profile, heroes[2])]).toEqual([
    false,
    true,
  ]);
});

test.each([
  ["flawless", { wounds: 0 }, { wounds: 1 }],
  ["quick", { round: 3 }, { round: 4 }],
  ["lastGasp", { wounds: heroes[0].life - 5 }, { wounds: heroes[0].life - 6 }],
])("%s counts a duel won just so, but not a near miss, a loss or one on an own map", (statistic, hit, miss) => {
  const counted = (duel, plan) =>
    statisticOf(content, settled(ended(fight(landed(plan), "foe", duel))).profile, statistic);
  expect([counted(hit), counted(miss), counted({ ...hit, won: false }), counted(hit, ownMap)]).toEqual([1, 0, 0, 0]);
});

test("a best stays when a later run falls short of it", () => {
  const { profile } = settled(beating(["foe"]), settled(beating(["foe", "foe", "elite"])).profile);
  expect([statisticOf(content, profile, "streak"), statisticOf(content, profile, "duelsWon")]).toEqual([3, 4]);
});

test("only a duel won against a strong enough computer counts, and it pays no gold of its own", () => {
  const games = [
    ["hard", 1],
    ["easy", 0],
    [null, 0],
    ["normal", 0],
  ];
  const profile = games.reduce(
    (now, game, i) => creditGame(content, now, `d${i}`, duelAgainst(...game)).profile,
    defaultProfile(),
  );
  expect([
    statisticOf(content, profile, "computerBeaten"),
    statisticOf(content, profile, "hardBeaten"),
    profile.Gold,
  ]).toEqual([1, 0, 0]);
  expect(isNewPlayer(content, profile)).toBe(true);
});

/** A won run with a little of every feat in it. */
function grandTour(i) {
  const destination = stageDestination(stages[i % stages.length]);
  const run = landed({ seed: i, destination, hero: heroes[i % heroes.length], difficulty: difficulties.at(-1) });
  gain(run, { kind: "weapon", weapon: weapons[i % weapons.length] }, 0);
  gain(run, { kind: "evolve" }, 0);
  for (const accessory of accessories) gain(run, { kind: "accessory", accessory }, 0);
  for (const card of cards) gain(run, { kind: "card", card }, 0);
  for (const { kind, wares = [] } of [...run.sites.values()]) {
    if (kind === "foe" || kind === "elite") fight(run, kind, { wounds: i === 0 ? run.life : 0, round: 2 });
    for (const ware of wares) run.sold.add(ware);
  }
  Object.assign(run, { life: 50, pearls: 200, removals: 1, washes: 1 });
  if (i === 0) run.deck.length = 8;
  return fight(run, "warden");
}

/** A won voyage with everything that one can hold. */
function grandVoyage(hero, depth) {
  const { cards, relics } = content.voyage;
  const run = sailedHome(startRun(voyageOf(depth, { hero, depth }, content)));
  for (const card of cards) gain(run, { kind: "card", card }, 0);
  for (const accessory of relics) gain(run, { kind: "accessory", accessory }, 0);
  run.decisions.push({ event: "Wreck", label: "Dive" }, { event: "Dyke", label: "Breach" });
  for (const charm of content.voyage.charms) run.gained.push({ kind: "charm", charm });
  return Object.assign(run, { improvements: 9 });
}

/** A voyage on which each foe with a goal gives up, and the fourth warden falls. */
function longVoyage() {
  const run = startRun(voyageOf(1, {}, content));
  const lair = run.sites.values().find(({ kind }) => kind === "foe");
  const foe = content.voyage.foes.find(({ goal }) => goal?.kind === "outlast");
  run.gifts.push("Blood", "Keepsake", "Pride");
  while (run.phase.name !== "over") {
    if (run.phase.name !== "island")
      act(run, run.phase.name === "crossing" ? { verb: "take", index: 0 } : allowedActions(viewRun(run)).at(-1));
    else if (run.results.length >= 5) fight(run, "warden");
    else {
      run.sites = new Map([
        [lair.tile, { ...lair, foe }],
        ...run.sites.entries().filter(([tile]) => tile !== lair.tile),
      ]);
      fight(run, "foe");
    }
  }
  return run;
}

test("every achievement can be earned", () => {
  const runs = [
    ...Array.from({ length: 24 }, (_, i) => grandTour(i)),
    ...Array.from({ length: 7 }, (_, day) =>
      beating(["warden"], dailyPlan(content, new Date(day * 86_400_000), "Ada")),
    ),
    beating(["warden"], ownMap),
    longVoyage(),
    ...content.voyage.heroes.flatMap((hero, i) =>
      Array.from({ length: i < 2 ? 11 : 1 }, (_, depth) => grandVoyage(hero, depth)),
    ),
    sailedHome(startRun(generateVoyage(content.voyage, dailyVoyagePlan(content, new Date(0), "Ada")))),
  ];
  const games = [...runs.map((run) => new RunPosition(run)), ...Array(3).fill(duelAgainst("hard", 0))];
  const profile = games.reduce((now, game, i) => creditGame(content, now, `g${i}`, game).profile, defaultProfile());
  expect(content.achievements.filter((one) => !isAchieved(profile, one))).toEqual([]);
});
