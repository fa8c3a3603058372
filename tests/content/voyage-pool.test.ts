// What a voyage's draft has to offer.

import { expect, test } from "bun:test";
import { content } from "../support/content.ts";

const { cards, heroes, foes, elites, wardens, tuning } = content.voyage;
const drafted = cards.filter(({ rarity }) => rarity !== "special");
const able = drafted.filter(({ abilities }) => abilities);
const names = (items) => items.map(({ name }) => name);

/** What a card does, whatever its numbers. */
const ideaOf = ({ traits, effects, abilities = [] }) =>
  JSON.stringify([traits, names(effects), abilities.map(({ amount, ...rest }) => rest)]);

test("at least 170 cards with an ability can be drafted", () => {
  expect(able.length).toBeGreaterThanOrEqual(170);
});

test.each(names(heroes))("the %s alone drafts at least 20 cards, among them three builds", (hero) => {
  const own = able.filter((card) => card.hero === hero);
  expect(own.length).toBeGreaterThanOrEqual(20);
  expect(tuning.builds.filter((build) => own.filter(({ tags }) => tags[0] === build).length >= 7)).toHaveLength(3);
});

test.each(tuning.builds)("any hero can be offered %s cards of each rarity", (build) => {
  const common = drafted.filter(({ hero, tags }) => !hero && tags.includes(build));
  expect(new Set(common.map(({ rarity }) => rarity))).toEqual(new Set(["common", "uncommon", "rare"]));
});

test("each card of the draft or of a starting deck has two improved forms, and the second does something else", () => {
  const starting = heroes.flatMap(({ decks }) => decks.flatMap((deck) => deck.cards));
  const hasBoth = (card) => card.improved && card.varied && ideaOf(card.varied) !== ideaOf(card);
  expect(names([...drafted, ...starting].filter((card) => !hasBoth(card)))).toEqual([]);
});

test("no foe's card has the name of one in the draft", () => {
  const orders = [...foes, ...elites, ...wardens].flatMap(({ script: { formation, waves, rage = [] } }) =>
    [formation, ...waves, ...rage].flat(),
  );
  const taken = new Set(orders.map(({ card }) => card.name));
  expect(names(drafted).filter((name) => taken.has(name))).toEqual([]);
});
