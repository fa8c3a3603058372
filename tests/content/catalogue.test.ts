import { expect, test } from "bun:test";
import { card } from "../../src/content/abilities.ts";
import { readCatalogue } from "../../src/content/catalogue-files.ts";
import { dailyPlan, mapDestination, stageNamed } from "../../src/content/destinations.ts";
import { EMBEDDED } from "../../src/content/embedded.ts";
import { checkContent } from "../../src/content/json.ts";
import { cardTags, cardText } from "../../src/duel/card.ts";
import { EFFECTS } from "../../src/duel/effects.ts";
import { TRAITS } from "../../src/duel/traits.ts";
import { gridOf, islandsOf, shapeHash } from "../../src/island/grid.ts";
import { content } from "../support/content.ts";
import { told } from "../support/words.ts";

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

test("the loader refuses a misspelt key", () => {
  const files = structuredClone(EMBEDDED);
  files.cards.cards.push({ name: "Moray2", cost: 1, life: 1, dammage: 3 });
  expect(() => readCatalogue(files)).toThrow(/cards\.json.*unknown key.*dammage/);
});

test("every card has a name of its own, and fits on its face", () => {
  const all = [...cards, ...content.catalogue.extras, ...weapons.flatMap(({ base, evolved }) => [base, evolved])];
  expect(new Set(namesOf(all)).size).toBe(all.length);
  for (const one of all) {
    const tags = cardTags(one).map((tag) => told(tag));
    for (const word of [one.name, ...tags]) expect(word).toMatch(/^[ -~]{1,9}$/);
    expect([tags.length <= 2, told(cardText(one)).length <= 130]).toEqual([true, true]);
  }
});

test("each weapon evolves with an accessory, and each stage is one island of its own shape", () => {
  expect(namesOf(accessories)).toContainValues(weapons.map(({ catalyst }) => catalyst));
  expect(stages.filter(({ grid }) => islandsOf(grid).length > 1)).toEqual([]);
  expect(new Set(stages.map(({ grid }) => shapeHash(grid))).size).toBe(stages.length);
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
