import { expect, test } from "bun:test";
import defaultFile from "../../config/content/DefaultUserData.json";
import { orThrow } from "../../src/base/result.ts";
import { collect, collected, collection } from "../../src/profile/collection.ts";
import { isNewPlayer } from "../../src/profile/credit.ts";
import indices from "../../src/profile/indices.json";
import { lastChoices, rememberChoices } from "../../src/profile/options.ts";
import { profileFacts } from "../../src/profile/overview.ts";
import { defaultProfile, makeProfile, parseProfile, withAmount } from "../../src/profile/profile.ts";
import { isHeroUnlocked, isStageUnlocked, outfitOf } from "../../src/profile/unlocks.ts";
import { depthsWon } from "../../src/profile/voyages.ts";
import { content } from "../support/content.ts";
import { fileOf } from "../support/profiles.ts";
import { told } from "../support/words.ts";
import { beating, settled } from "./runs.ts";

const BARE = { Gold: 0, Options: [], PowerUps: [], Achievements: [], Collection: [], UnlockStages: [] };
const read = (change) => orThrow(parseProfile(JSON.stringify({ ...BARE, ...change }), "mine.json"));
const refusal = (text) => parseProfile(text, "mine.json").error.map(told).join("\n");

test("a fresh profile has no gold, one stage, one hero, four weapons and six accessories", () => {
  const { stages, heroes, weapons, accessories } = content.catalogue;
  const profile = defaultProfile();
  expect(profile.Gold).toBe(0);
  expect(stages.filter((stage) => isStageUnlocked(content, profile, stage))).toEqual([stages[0]]);
  expect(heroes.filter((hero) => isHeroUnlocked(content, profile, hero))).toEqual([heroes[0]]);
  expect(outfitOf(content, profile)).toEqual({
    perks: {},
    weapons: weapons.slice(0, 4),
    accessories: accessories.slice(0, 6),
  });
  expect(collected(content, profile)).toEqual([]);
  expect(isNewPlayer(content, profile)).toBe(true);
});

test("the six required keys are a whole profile, and short lists are padded from the default", () => {
  expect(read({})).toEqual(defaultProfile());
  const profile = read({ Gold: 77, PowerUps: [2], Collection: [false, true], UnlockStages: [true, true, true] });
  expect(fileOf(profile).PowerUps).toEqual([2, ...fileOf(defaultProfile()).PowerUps.slice(1)]);
  expect(collected(content, profile).map(({ name }) => name)).toEqual([content.catalogue.weapons[0].base.name]);
  expect(told(profileFacts(content, profile))).toContainEqual(["Gold", "77"]);
  expect(told(profileFacts(content, profile))).toContainEqual([
    "Stages open",
    `3 of ${content.catalogue.stages.length}`,
  ]);
  expect(isNewPlayer(content, profile)).toBe(false);
});

test("longer lists and unknown keys survive a run and a write", () => {
  const long = Array(500).fill(true);
  const known = JSON.stringify({ ...BARE, Collection: long, Statistics: { kraken: 3 } });
  const text = known.replace("{", '{"Pet":{"name":"Polly"},"__proto__":7,"constructor":null,');
  const written = makeProfile(settled(beating(["foe"]), orThrow(parseProfile(text, "mine.json"))).profile);
  expect(JSON.parse(written)).toMatchObject({ Pet: { name: "Polly" }, Collection: long, Statistics: { kraken: 3 } });
  expect(written).toContain('"__proto__": 7');
  expect(written).toContain('"constructor": null');
});

test("a profile reads back as it was written", () => {
  const { profile } = settled(beating(["foe", "elite", "warden"]));
  expect(orThrow(parseProfile(makeProfile(profile), "mine.json"))).toEqual(profile);
});

test.each([
  ["an empty object", "{}", "lacks Gold, Options, PowerUps, Achievements, Collection and UnlockStages"],
  ["a list", "[]", "it must hold a JSON object"],
  ["a deck", '{"Creatures":[],"Spells":[]}', "this is no profile"],
  ["another game's save", '{"Gold":5,"Options":[],"Level":3}', "lacks PowerUps, Achievements, Collection and Unl"],
  ["an empty file", "", "the file is empty"],
  ["half a file", '{"Gold": 12, "Opt', "mine.json:1:"],
])("%s is refused with the reason", (_what, text, reason) => {
  expect(refusal(text)).toContain(reason);
});

test.each([
  [{ Gold: -1 }, "mine.json:1:9: Gold: must not be negative"],
  [{ Gold: "12" }, "Gold: must be a whole number"],
  [{ Gold: 1.5 }, "Gold: must be a whole number"],
  [{ Gold: 1e300 }, "Gold: must be a whole number"],
  [{ PowerUps: [0, true] }, "PowerUps.1: must be a whole number"],
  [{ Achievements: [1] }, "Achievements.0: must be true or false"],
  [{ Collection: {} }, "Collection: must be a list"],
  [{ UnlockHeroes: null }, "UnlockHeroes: must be a list"],
  [{ Statistics: [] }, "Statistics: must be an object"],
  [{ CollectionById: { "card:Yeti": 1 } }, "must be true or false"],
  [{ PaidGames: [4] }, "PaidGames.0: must be text"],
])("the wrong value %j is refused with its place", (change, reason) => {
  expect(refusal(JSON.stringify({ ...BARE, ...change }))).toContain(reason);
});

test("a weapon is odd, its evolved form even, and accessories and cards have ranges of their own", () => {
  const { weapons, accessories, cards } = content.catalogue;
  const placeOf = (name) => {
    const entry = collection(content).find((candidate) => candidate.name === name);
    return fileOf(collect(defaultProfile(), entry)).Collection.indexOf(true);
  };
  expect([placeOf(weapons[2].evolved.name), placeOf(weapons[2].base.name)]).toEqual([4, 5]);
  expect(placeOf(accessories[3].name)).toBe(64 + 3);
  expect(placeOf(cards[9].name)).toBe(128 + 9);
  const all = collection(content);
  expect(all.reduce(collect, defaultProfile()).Collection.size).toBe(all.length);
});

test("the New game menu's choices are remembered one by one", () => {
  expect(lastChoices(defaultProfile())).toEqual({});
  const profile = rememberChoices(rememberChoices(defaultProfile(), { difficulty: 2, hero: 1 }), { hero: 0, start: 1 });
  expect(lastChoices(profile)).toEqual({ difficulty: 2, hero: 0, start: 1 });
});

test("a profile that claims no stage and no hero can still play the first", () => {
  const profile = read({ UnlockStages: [false], UnlockHeroes: [false] });
  const { stages, heroes } = content.catalogue;
  expect([isStageUnlocked(content, profile, stages[0]), isHeroUnlocked(content, profile, heroes[0])]).toEqual([
    true,
    true,
  ]);
});

test("every index keeps the meaning that it was released with", () => {
  expect(Bun.SHA256.hash(JSON.stringify(indices), "hex")).toStartWith("dc680b4d1bd872e5");
  expect(fileOf(defaultProfile())).toEqual(defaultFile);
  expect(fileOf(read({ Collection: Array(500).fill(false) })).Collection).toHaveLength(500);
});

test("progress stays with its thing when content is reordered or retired", () => {
  const { relics, heroes } = content.voyage;
  const voyage = { ...content.voyage, relics: relics.slice(1).toReversed(), heroes: heroes.toReversed() };
  const later = { catalogue: content.catalogue, voyage };
  const Collection = Array.from({ length: 578 }, (_, index) => index >= 576);
  const profile = read({ Collection, DepthsWon: [3] });
  expect(collected(later, profile).map(({ name }) => name)).toEqual([relics[1].name]);
  expect(
    depthsWon(
      later,
      profile,
      heroes.find(({ name }) => name === "Fisher"),
    ),
  ).toBe(3);
  expect(fileOf(profile).Collection).toEqual(Collection);
});

test("what has no index is stored by id, in any number, and kept while its content is away", () => {
  const relics = Array.from({ length: 999 }, (_, i) => ({ name: `Relic ${i}`, perks: {} }));
  const packed = { catalogue: content.catalogue, voyage: { ...content.voyage, relics } };
  const entries = collection(packed).filter(({ accessory }) => relics.includes(accessory));
  const profile = withAmount(entries.reduce(collect, defaultProfile()), "DepthsWon", "constructor", 4);
  expect(fileOf(profile)).toMatchObject({ ...defaultFile, DepthsWonById: { constructor: 4 } });
  const meanwhile = settled(beating(["foe"]), read(fileOf(profile))).profile;
  const back = read(fileOf(meanwhile));
  expect(collected(packed, back).filter(({ mode }) => mode === "voyage")).toEqual(entries);
  expect(depthsWon(packed, back, { name: "constructor" })).toBe(4);
});
