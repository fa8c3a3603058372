// What achievements and the Shop add to the voyage.

import { expect, test } from "bun:test";
import { startRun } from "../../src/island/act.ts";
import { additionsOf, isSold } from "../../src/island/voyage/catalogue.ts";
import { rewardText, unlockOf } from "../../src/profile/achievements.ts";
import { defaultProfile, withFlag } from "../../src/profile/profile.ts";
import { isUnlocked } from "../../src/profile/unlocks.ts";
import { lockOnDeck, voyageOutfit } from "../../src/profile/voyages.ts";
import { voyageOf } from "../island/voyages.ts";
import { content } from "../support/content.ts";
import { told } from "../support/words.ts";
import { sailedHome, settled } from "./runs.ts";

const { unlocks, cards, heroes } = content.voyage;
const locked = unlocks.flatMap(additionsOf);
const names = (things) => things.map(({ name }) => name);
const earned = (name) => withFlag(defaultProfile(), "Achievements", name);

test("each unlock is sold or earned, and nothing is in two", () => {
  expect(names(content.achievements)).toContainValues(names(unlocks.filter((unlock) => !isSold(unlock))));
  expect(new Set(locked).size).toBe(locked.length);
});

test("each achievement that a won voyage comes nearer to widens the voyage", () => {
  const { profile, reward } = settled(sailedHome(startRun(voyageOf(1, {}, content))));
  const nearer = content.achievements.filter(({ statistic }) => profile.Statistics[statistic]);
  expect(names(nearer.filter((one) => !unlockOf(content, one)))).toEqual([]);
  expect(voyageOutfit(content, profile).unlocks.toSorted()).toEqual(names(reward.achievements).toSorted());
});

test("an achievement earned before brings its unlock, and keeps its gear", () => {
  const squall = content.achievements.find(({ name }) => name === "Squall");
  expect(voyageOutfit(content, earned("Squall")).unlocks).toEqual(["Squall"]);
  expect(isUnlocked(content, earned("Squall"), squall.unlocks)).toBe(true);
  expect(told(rewardText(content, squall))).toBe("the relic Spyglass and the expedition's accessory Spyglass");
});

test("an achievement opens a starting deck", () => {
  const { name, deck } = unlocks.find((unlock) => unlock.deck && !isSold(unlock));
  const hero = heroes.find((one) => one.name === deck.hero);
  expect([defaultProfile(), earned(name)].map((profile) => lockOnDeck(content, profile, hero, deck)?.name)).toEqual([
    name,
    undefined,
  ]);
});

test("locked flotsam and charms are not dealt", () => {
  const keepsakes = names(unlocks.flatMap(({ flotsam, charms }) => [...flotsam, ...charms]));
  const dealt = (owned) => {
    const text = JSON.stringify([1, 2, 3].map((seed) => voyageOf(seed, { unlocks: owned }, content)));
    return keepsakes.filter((name) => text.includes(`"name":"${name}"`));
  };
  expect(dealt([])).toEqual([]);
  expect(dealt(names(unlocks))).not.toBeEmpty();
});

test("nothing that the release gave to everyone is locked", () => {
  const { rules2 } = content;
  const sold = rules2.unlocks.flatMap((unlock) => [...unlock.cards, ...unlock.relics]);
  const free = [...rules2.cards, ...rules2.relics].filter((thing) => !sold.includes(thing));
  expect(names(locked).filter((name) => names(free).includes(name))).toEqual([]);
});

test.each(names(heroes))("a fresh profile drafts at least 20 cards of the %s's own", (hero) => {
  const own = cards.filter((card) => card.hero === hero && card.abilities && card.rarity !== "special");
  expect(own.filter((card) => !locked.includes(card)).length).toBeGreaterThanOrEqual(20);
});
