// What the game asks of its own voyage beyond what it asks of any pack.

import { expect, test } from "bun:test";
import { loadVoyage } from "../../src/content/packs/load.ts";
import { located, Remarks } from "../../src/content/packs/remarks.ts";
import { reviewEntries } from "../../src/content/packs/review.ts";
import { additionsOf } from "../../src/island/voyage/catalogue.ts";
import { changesOf } from "../../src/island/voyage/modifiers.ts";
import { content } from "../support/content.ts";
import { told } from "../support/words.ts";

const { heroes, unlocks, depths, twists, events } = content.voyage;
const names = (items) => items.map(({ name }) => name);

test("the checker finds no fault, and warns only of retired cards, which decks may still name", () => {
  const [game, warnings] = [content.gamePack, new Remarks()];
  const loaded = loadVoyage([game]);
  reviewEntries(game, loaded, warnings);
  const said = located([...loaded.faults.all, ...warnings.all]).map((fault) => told(fault));
  expect(said.filter((line) => !/cards\.json.*its rarity is "special"/.test(line))).toEqual([]);
});

test("the voyage grades only cards that the expedition has", () => {
  const { cards, extras } = content.catalogue;
  expect(names([...cards, ...extras])).toContainValues(Object.keys(content.files.voyage.cards.released));
});

test("each later deck of a hero is an unlock's, and each other unlock adds something", () => {
  const later = heroes.flatMap(({ name: hero, decks }) => decks.slice(1).map(({ name }) => `${hero} ${name}`));
  expect(unlocks.flatMap(({ deck }) => (deck ? `${deck.hero} ${deck.name}` : [])).sort()).toEqual(later.sort());
  expect(names(unlocks.filter((unlock) => !unlock.deck && additionsOf(unlock).length === 0))).toEqual([]);
});

test("each depth and twist changes something, and they and the unlocks have short names of their own", () => {
  expect(names([...depths, ...twists].filter((modifier) => changesOf(modifier).length === 0))).toEqual([]);
  for (const items of [depths, twists, unlocks]) {
    expect(new Set(names(items)).size).toBe(items.length);
    expect(names(items).filter((name) => !/^[ -~]{1,24}$/.test(name))).toEqual([]);
  }
});

test("an event names only foes of every leg that it is met on", () => {
  const strays = events.filter(({ legs, choices }) =>
    choices
      .flatMap(({ outcomes, gamble }) => [...outcomes, ...(gamble?.win ?? []), ...(gamble?.lose ?? [])])
      .some(({ foe }) => foe && legs.some((leg) => !foe.legs.includes(leg))),
  );
  expect(names(strays)).toEqual([]);
});
