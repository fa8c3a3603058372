import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { catalogue, checkContent } from "../../src/content/catalogue-files.ts";
import { dailyPlan, mapDestination, stageNamed } from "../../src/content/destinations.ts";
import { card } from "../../src/content/values.ts";
import { cardTags, cardText } from "../../src/duel/card.ts";
import { EFFECTS } from "../../src/duel/effects.ts";
import { TRAITS } from "../../src/duel/traits.ts";
import { gridOf, islandsOf, shapeHash } from "../../src/island/grid.ts";
import { ROOT } from "../support/binary.ts";

const { cards, weapons, accessories, heroes, stages, wilds, difficulties } = catalogue();
const everyone = (rank) => [...new Set([...stages, wilds].flatMap((habitat) => habitat[rank]))];
const foes = ["foes", "elites", "wardens"].flatMap(everyone);
const arms = [
  ...weapons.flatMap(({ base, evolved }) => [base, evolved]),
  ...foes.flatMap(({ weapon }) => weapon ?? []),
];
const faces = [...new Set([...cards, ...[...heroes, ...foes].flatMap(({ deck }) => deck)]), ...arms];
const namesOf = (items) => items.map(({ name }) => name);
const repeated = (values) => values.filter((value, i) => values.indexOf(value) !== i);
const unfit = (texts, longest) => texts.filter((text) => text.length > longest || !/^[ -~]*$/.test(text));
const contentFile = (name) => JSON.parse(readFileSync(`${ROOT}/config/content/${name}.json`, "utf8"));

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

test("no two things share a name, and no two findable cards their values", () => {
  for (const items of [faces, accessories, heroes, foes, stages]) expect(repeated(namesOf(items))).toEqual([]);
  expect(repeated(cards.map((one) => JSON.stringify({ ...one, name: "" })))).toEqual([]);
});

test("every card and weapon fits the face of a card", () => {
  expect(unfit([...namesOf(faces), ...faces.flatMap(cardTags)], 9)).toEqual([]);
  expect(unfit(faces.map(cardText), 130)).toEqual([]);
  expect(namesOf(faces.filter((face) => cardTags(face).length > 2))).toEqual([]);
});

test("names and descriptions fit their screens, and repeat no number", () => {
  const abouts = [...heroes, ...foes, ...stages, ...difficulties].map(({ about }) => about);
  expect(unfit([...namesOf([...foes, ...accessories]), ...stages.map(({ title }) => title)], 16)).toEqual([]);
  expect(unfit(abouts, 52)).toEqual([]);
  expect(abouts.filter((about) => /\d/.test(about))).toEqual([]);
});

test("every trait and effect is on a card that can be found", () => {
  const used = cards.flatMap(({ traits, effects }) => [...traits, ...namesOf(effects)]);
  expect(new Set(used)).toEqual(new Set([...Object.keys(TRAITS), ...Object.keys(EFFECTS)]));
});

test("every card and foe of the content files can be met", () => {
  expect(namesOf(faces)).toEqual(expect.arrayContaining(namesOf(contentFile("cards").extras)));
  expect(namesOf(foes).sort()).toEqual(namesOf(contentFile("foes")).sort());
});

test("each weapon evolves with an accessory of its own", () => {
  const catalysts = weapons.map(({ catalyst }) => catalyst);
  expect(repeated(catalysts)).toEqual([]);
  expect(namesOf(accessories)).toEqual(expect.arrayContaining(catalysts));
});

test("no weapon puts cards back on a pile, which could keep a duel from ending", () => {
  expect(namesOf(arms.filter(({ effects }) => namesOf(effects).includes("sweep")))).toEqual([]);
});

test("no accessory has a perk that counts only at the start or the end of a run", () => {
  const perks = accessories.flatMap((accessory) => Object.keys(accessory.perks));
  expect(perks.filter((perk) => ["life", "pearls", "tide", "gold"].includes(perk))).toEqual([]);
});

test("every stage is one island with a shape of its own, small enough to be seen whole", () => {
  for (const { grid } of stages) {
    expect(islandsOf(grid)).toHaveLength(1);
    expect(Math.max(grid.width, grid.height)).toBeLessThanOrEqual(9);
  }
  expect(repeated(stages.map(({ grid }) => shapeHash(grid)))).toEqual([]);
});

test("a stage is found by name or title, and a file of its name is the stage only with its shape", () => {
  const [stage] = stages;
  expect(stageNamed(stage.title.toUpperCase())).toBe(stage);
  expect(mapDestination(stage.name, stage.grid).origin).toBe("stage");
  const own = mapDestination(stage.name, gridOf(["XX"]));
  expect(own.origin).toBe("own");
  expect(own.name).not.toBe(stage.name);
});

test("the daily expedition follows from the UTC date alone", () => {
  const daily = (moment) => dailyPlan(new Date(moment), "Ann");
  expect(daily("2030-05-01T00:00:00Z")).toEqual(daily("2030-05-01T23:59:59Z"));
  expect(daily("2030-05-01T23:00:00-02:00").destination.name).toBe("daily-2030-05-02");
  expect(daily("2030-05-02").seed).not.toBe(daily("2030-05-01").seed);
});

test("a mistake in a content file is named with its file and cause", () => {
  const mistake = { name: "Eel", cost: 16, life: 1 };
  expect(() => checkContent("cards.json", card, mistake)).toThrow(/config\/content\/cards\.json.*from 0 to 15/);
});
