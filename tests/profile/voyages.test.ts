import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { orThrow } from "../../src/base/result.ts";
import { dailyVoyagePlan, voyageMapOf } from "../../src/content/voyage-plans.ts";
import { RunPosition } from "../../src/game/position.ts";
import { startRun } from "../../src/island/act.ts";
import { generateVoyage } from "../../src/island/voyage/generate.ts";
import { collected } from "../../src/profile/collection.ts";
import { creditGame, isNewPlayer, needsLessons } from "../../src/profile/credit.ts";
import { refund } from "../../src/profile/power-ups.ts";
import { defaultProfile, parseProfile } from "../../src/profile/profile.ts";
import { buyUnlock, deepestOpen, isOwned } from "../../src/profile/voyages.ts";
import { setSail } from "../../src/session/new-voyage.ts";
import { EXTREME_MAPS, ownMap } from "../island/islands.ts";
import { small, voyageOf } from "../island/voyages.ts";
import { ROOT } from "../support/binary.ts";
import { fileOf, profileFrom } from "../support/profiles.ts";
import { told } from "../support/words.ts";
import { ended, fight, sailedHome } from "./runs.ts";

const [gunner, archer] = small.voyage.heroes;
const [giants, fishDeck] = small.voyage.unlocks;

const won = (setup) => sailedHome(startRun(setup));
let games = 0;
const settled = (run, profile = defaultProfile()) =>
  creditGame(small, profile, `game-${games++}`, new RunPosition(run));
const choices = (more = {}) => ({ seed: 1, name: "Ann", hero: gunner, deck: gunner.decks[0], depth: 0, ...more });

test("a win opens the next depth for that hero alone, up to the last", () => {
  const first = settled(won(voyageOf(1)));
  expect(told(first.reward.unlocked)).toEqual(["depth 1 for the Gunner"]);
  expect([gunner, archer].map((hero) => deepestOpen(small, first.profile, hero))).toEqual([1, 0]);
  expect(settled(won(voyageOf(2)), first.profile).reward.unlocked).toEqual([]);
  const last = [1, 2].reduce(({ profile }, depth) => settled(won(voyageOf(depth + 5, { depth })), profile), first);
  expect([last.reward.unlocked, deepestOpen(small, last.profile, gunner)]).toEqual([[], 2]);
});

test("neither a loss, a daily nor chosen islands climb the ladder", () => {
  const daily = generateVoyage(small.voyage, dailyVoyagePlan(small, new Date(0), "Ann"));
  const runs = [
    ended(fight(startRun(voyageOf(1)), "warden")),
    won(daily),
    won(voyageOf(1, { islands: [small.voyage.islands[0]] })),
  ];
  for (const run of runs) expect(settled(run).profile.DepthsWon).toBeEmpty();
});

test("a voyage pays once for its seed, and counts as no expedition", () => {
  const { profile, reward } = settled(won(voyageOf(1)));
  expect(reward.gold).toBeGreaterThan(300);
  expect(settled(won(voyageOf(1)), profile).reward.gold).toBe(0);
  expect(profile.Statistics).toMatchObject({ voyageWins: 1, wardens: 3, voyageDuels: 3 });
  expect(Object.keys(profile.Statistics)).not.toContainAnyValues(["runs", "wins", "duelsWon", "restless"]);
  expect(reward.achievements.map(({ name }) => name)).toContain("Three Shores");
  expect(profile.UnlockStages).toEqual(defaultProfile().UnlockStages);
  expect([isNewPlayer(small, profile), needsLessons(small, profile)]).toEqual([false, false]);
});

test("wardens on the smallest maps pay no more than ordinary foes", () => {
  const islands = Array(3).fill(voyageMapOf(small, ownMap(EXTREME_MAPS["two tiles"])));
  const { reward, profile } = settled(won(voyageOf(1, { islands })));
  expect([reward.gold, reward.achievements, [...profile.DepthsWon]]).toEqual([30, [], []]);
});

test("a voyage on which no duel was won pays nothing", () => {
  const { profile } = settled(fight(startRun(voyageOf(1)), "foe", { won: false }));
  expect(profile.Gold).toBe(0);
});

test("a voyage enters what was held in the collection, an improved card as the card it was", () => {
  const run = startRun(voyageOf(1));
  run.gained.push({ kind: "card", card: small.voyage.cards.find(({ name }) => name === "Titan9").improved });
  const { profile } = settled(ended(fight(run, "foe")));
  expect(collected(small, profile).map(({ name }) => name)).toEqual(["Wolf", "Gun", "Titan9"]);
});

test("of a weapon's two evolutions, the one that was chosen enters the collection", () => {
  const run = startRun(voyageOf(1));
  run.gained.push({ kind: "evolve", into: run.weapon.varied });
  const { profile } = settled(ended(fight(run, "foe")));
  expect(collected(small, profile).map(({ name }) => name)).toEqual(["Wolf", "Gun", "Long Gun"]);
});

test("gold buys an unlock once and for good, and only if there is enough", () => {
  const rich = { ...defaultProfile(), Gold: 250 };
  const bought = buyUnlock(buyUnlock(rich, giants), giants);
  expect([bought.Gold, isOwned(refund(small, bought), giants)]).toEqual([150, true]);
  expect(buyUnlock(bought, fishDeck)).toBe(bought);
  expect(setSail(small, bought, choices()).timeline.start.setup.voyage.unlocks).toEqual(["Giants"]);
});

test("a depth or a deck that is not open makes practice, and power-ups apply", () => {
  const profile = profileFrom({ PowerUps: [3] });
  const game = setSail(small, profile, choices());
  expect([game.identity.practice, game.position.run.life]).toEqual([false, 63]);
  expect(setSail(small, profile, choices({ depth: 2 })).identity.practice).toBe(true);
  expect(setSail(small, profile, choices({ deck: gunner.decks[1] })).identity.practice).toBe(true);
  expect(
    setSail(small, { ...profile, Bought: ["Fish deck"] }, choices({ deck: gunner.decks[1] })).identity.practice,
  ).toBe(false);
});

test("a released profile keeps all it had through a voyage", () => {
  const text = readFileSync(join(ROOT, "tests/fixtures/tree-format-1/UserSaveData.json"), "utf8");
  const before = JSON.parse(text);
  const { profile } = settled(won(voyageOf(1)), orThrow(parseProfile(text, "released.json")));
  const after = fileOf(profile);
  for (const key of ["Achievements", "Collection", "UnlockStages", "UnlockHeroes", "Options", "PowerUps", "PaidGames"])
    expect(before[key].filter((value, i) => value !== false && value !== after[key][i])).toEqual([]);
  expect(profile.Gold).toBeGreaterThan(before.Gold);
});
