import { expect, test } from "bun:test";
import { dailyPlan, mapDestination, stageDestination } from "../../src/content/destinations.ts";
import { RunPosition } from "../../src/game/position.ts";
import { gridOf } from "../../src/island/grid.ts";
import { gain } from "../../src/island/prizes.ts";
import { scoreOf } from "../../src/island/score.ts";
import { creditGame, isNewPlayer, isPaid } from "../../src/profile/credit.ts";
import { buyRank, rankOf } from "../../src/profile/power-ups.ts";
import { defaultProfile, LONGEST_MEMORY, MOST_GOLD, makeProfile, parseProfile } from "../../src/profile/profile.ts";
import { isStageUnlocked, outfitOf } from "../../src/profile/unlocks.ts";
import { content } from "../support/content.ts";
import { told } from "../support/words.ts";
import { beating, ended, fight, landed, settled } from "./runs.ts";

const { stages, weapons, accessories, cards, tuning, wilds } = content.catalogue;
const WIN = ["foe", "foe", "warden"];
const ownMap = (name) => mapDestination(content, name, gridOf(Array(5).fill("XXXXX")));

test("a run pays one gold for ten points, won or lost", () => {
  for (const run of [beating(WIN), fight(fight(landed(), "foe"), "elite", { won: false })]) {
    expect(settled(run).reward.gold).toBe(Math.round(scoreOf(run).total / 10));
  }
});

test("the gold perk raises the pay", () => {
  const run = beating(WIN, { outfit: { ...outfitOf(content, defaultProfile()), perks: { gold: 50 } } });
  expect(settled(run).reward.gold).toBe(Math.round(scoreOf(run).total * 0.15));
});

test("a game is paid exactly once", () => {
  const position = new RunPosition(beating(WIN));
  expect(isPaid(defaultProfile(), "abc")).toBe(false);
  const { profile } = creditGame(content, defaultProfile(), "abc", position);
  const again = creditGame(content, parseProfile(makeProfile(profile), "moved.json").value, "abc", position);
  expect(again.profile).toEqual(profile);
  expect(again.reward).toMatchObject({ gold: 0, achievements: [], note: { id: "pay-settled" } });
});

test("a first run lost in its first duel buys a power-up", () => {
  const { profile, reward } = settled(fight(landed(), "foe", { won: false }));
  expect(reward.gold).toBeGreaterThan(0);
  expect(reward.achievements).toHaveLength(1);
  expect(content.powerUps.some((one) => rankOf(buyRank(profile, one), one) === 1)).toBe(true);
  expect(isNewPlayer(content, profile)).toBe(true);
});

test("landing, looting and abandoning, over and over, earns nothing after the first time", () => {
  const first = settled(beating([])).profile;
  let profile = first;
  for (let seed = 2; seed < 40; seed++) {
    const run = landed({ seed });
    run.placesUsed = 2;
    run.washes = 3;
    gain(run, { kind: "accessory", accessory: accessories[seed % accessories.length] }, 0);
    profile = settled(ended(run), profile).profile;
  }
  expect(profile).toMatchObject({ Gold: first.Gold, Achievements: first.Achievements, Collection: first.Collection });
});

test("the same map and seed again pays only the improvement", () => {
  const worth = settled(beating(WIN)).reward.gold;
  const poor = settled(beating(["foe"]));
  const better = settled(beating(WIN), poor.profile);
  const worse = settled(beating(["foe", "foe"]), better.profile);
  const same = settled(beating(WIN), worse.profile);
  expect([better, worse, same].map(({ reward }) => reward.gold)).toEqual([worth - poor.reward.gold, 0, 0]);
  expect(told(better.reward.note)).toContain("only the improvement");
  const other = beating(WIN, { seed: 2 });
  expect(settled(other, same.profile).reward).toMatchObject({ gold: settled(other).reward.gold, note: null });
});

test("a map under another name is still the same map", () => {
  const { profile } = settled(beating(WIN, { destination: ownMap("mine") }));
  expect(settled(beating(WIN, { destination: ownMap("renamed") }), profile).reward.gold).toBe(0);
});

test("beating a stage's warden opens the next stage, and announces it once", () => {
  expect(isStageUnlocked(content, settled(beating(["foe"])).profile, stages[1])).toBe(false);
  const { profile, reward } = settled(beating(WIN));
  expect(stages.filter((stage) => isStageUnlocked(content, profile, stage))).toEqual(stages.slice(0, 2));
  expect(told(reward.unlocked)).toContain(`the stage ${stages[1].title}`);
  expect(told(settled(beating(WIN), profile).reward.unlocked).join()).not.toContain("stage");
});

test("the last stage opens none beyond it", () => {
  const { profile } = settled(beating(WIN, { destination: stageDestination(stages.at(-1)) }));
  expect(profile.UnlockStages).toEqual(defaultProfile().UnlockStages);
});

test("an own map pays for the foes beaten, with its warden as an elite, and opens no stage", () => {
  const { profile, reward } = settled(beating(WIN, { destination: ownMap("mine") }));
  expect(reward.gold).toBe(Math.round(((2 * tuning.points.foe + tuning.points.elite) * wilds.scorePercent) / 1000));
  expect(profile.UnlockStages).toEqual(defaultProfile().UnlockStages);
});

test("the daily pays in full, and opens no stage", () => {
  const run = beating(WIN, dailyPlan(content, new Date("2030-05-06"), "Ada"));
  const { profile, reward } = settled(run);
  expect(reward.gold).toBe(Math.round(scoreOf(run).total / 10));
  expect(profile.UnlockStages).toEqual(defaultProfile().UnlockStages);
});

test("whatever was held in a run enters the collection, also a weapon evolved and then given up", () => {
  const run = fight(landed(), "foe");
  const { base, evolved } = run.weapon;
  gain(run, { kind: "evolve" }, 0);
  gain(run, { kind: "weapon", weapon: weapons[3] }, 0);
  gain(run, { kind: "accessory", accessory: accessories[1] }, 0);
  gain(run, { kind: "card", card: cards[20] }, 0);
  const { profile, reward } = settled(ended(run));
  const held = [base, evolved, weapons[3].base, accessories[1], cards[20]].map(({ name }) => name);
  expect(reward.found).toEqual(expect.arrayContaining(held));
  expect(reward.found).not.toContain(weapons[3].evolved.name);
  expect(settled(run, profile).reward.found).toEqual([]);
});

test("a profile at its limits is still readable after another run", () => {
  const names = Array.from({ length: LONGEST_MEMORY }, (_, i) => `old-${i}`);
  const BestPay = Object.fromEntries(names.map((name) => [name, 1]));
  const { profile } = settled(beating(WIN), { ...defaultProfile(), Gold: MOST_GOLD, PaidGames: names, BestPay });
  expect(parseProfile(makeProfile(profile), "full.json").ok).toBe(true);
  expect([isPaid(profile, "old-0"), isPaid(profile, "old-1")]).toEqual([false, true]);
  expect(Object.keys(profile.BestPay)).toHaveLength(LONGEST_MEMORY);
});
