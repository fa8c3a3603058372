import { expect, test } from "bun:test";
import { card } from "../../src/content/abilities.ts";
import { checkContent, readCatalogue } from "../../src/content/catalogue-files.ts";
import { dailyPlan, mapDestination, stageNamed } from "../../src/content/destinations.ts";
import { EMBEDDED } from "../../src/content/embedded.ts";
import { EFFECTS } from "../../src/duel/effects.ts";
import { TRAITS } from "../../src/duel/traits.ts";
import { gridOf } from "../../src/island/grid.ts";
import { content } from "../support/content.ts";

const { cards, weapons, accessories, heroes, stages, wilds, difficulties } = content.catalogue;
const everyone = (rank) => [...new Set([...stages, wilds].flatMap((habitat) => habitat[rank]))];
const namesOf = (items) => items.map(({ name }) => name);

test("there is enough of everything", () => {
  const ofKind = (wanted) => cards.filter(({ kind }) => kind === wanted);
  const least = [
    [stages, 8],
    [heroes, 3],
    [ofKind("creature"), 60],
    [ofKind("spell"), 10],
    [weapons, 6],
    [accessories, 8],
    [everyone("foes"), 12],
    [everyone("wardens"), 4],
    [difficulties, 3],
  ];
  for (const [items, count] of least) expect(items.length).toBeGreaterThanOrEqual(count);
});

test("every trait and effect is on a card that can be found", () => {
  const used = cards.flatMap(({ traits, effects }) => [...traits, ...namesOf(effects)]);
  expect(new Set(used)).toEqual(new Set([...Object.keys(TRAITS), ...Object.keys(EFFECTS)]));
});

const eel = { name: "Moray2", cost: 1, life: 1 };

test.each([
  ["a misspelt key", (files) => files.cards.cards.push({ ...eel, dammage: 3 }), /cards\.json.*unknown key.*dammage/],
  ["a name used twice", (files) => files.cards.cards.push({ ...eel, name: "Crab" }), /"Crab" must not share its name/],
  ["values used twice", (files) => files.cards.cards.push({ ...files.cards.cards[0], name: "Twin" }), /"Twin".*values/],
  ["a long name", (files) => files.cards.cards.push({ ...eel, name: "Leviathans" }), /at most 9 ASCII/],
  ["a crowded card", (files) => files.cards.cards.push({ ...eel, traits: ["sea", "pack", "grow"] }), /more than fits/],
  ["a card in no deck", (files) => files.cards.extras.push(eel), /must be in a deck/],
  ["a foe with no home", (files) => files.foes.push({ ...files.foes[0], name: "Hermit2" }), /must live on an island/],
  ["a missing catalyst", (files) => Object.assign(files.gear.weapons[0], { catalyst: "Nil" }), /accessory that exists/],
  ["a sweeping weapon", (files) => files.gear.weapons[0].base.effects.fill({ name: "sweep" }), /must not sweep/],
  ["an idle perk", (files) => Object.assign(files.gear.accessories[0], { perks: { gold: 5 } }), /start or the end/],
  ["a stage of two islands", (files) => Object.assign(files.maps, { hourglass: "X,X,-,X" }), /must be one island/],
])("the loader refuses %s", (_, spoil, cause) => {
  const files = structuredClone(EMBEDDED);
  spoil(files);
  expect(() => readCatalogue(files)).toThrow(cause);
});

test("a stage is found by name or title, and a file of its name is the stage only with its shape", () => {
  const [stage] = stages;
  expect(stageNamed(content, stage.title.toUpperCase())).toBe(stage);
  expect(mapDestination(content, stage.name, stage.grid).origin).toBe("stage");
  const own = mapDestination(content, stage.name, gridOf(["XX"]));
  expect(own.origin).toBe("own");
  expect(own.name).not.toBe(stage.name);
});

test("the daily expedition follows from the UTC date alone", () => {
  const daily = (moment) => dailyPlan(content, new Date(moment), "Ann");
  expect(daily("2030-05-01T00:00:00Z")).toEqual(daily("2030-05-01T23:59:59Z"));
  expect(daily("2030-05-01T23:00:00-02:00").destination.name).toBe("daily-2030-05-02");
  expect(daily("2030-05-02").seed).not.toBe(daily("2030-05-01").seed);
});

test("a mistake in a content file is named with its file and cause", () => {
  const mistake = { name: "Eel", cost: 16, life: 1 };
  expect(() => checkContent("cards.json", card, mistake)).toThrow(/config\/content\/cards\.json.*from 0 to 15/);
});
