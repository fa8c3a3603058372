// What a name means when several packs are in use.

import { expect, test } from "bun:test";
import { isCardName } from "../../src/content/deck.ts";
import { LITTER } from "../../src/content/packs/pack.ts";
import { exportedFiles } from "../../src/content/packs/pack-texts.ts";
import { usePacks } from "../../src/store/packs/library.ts";
import { content } from "../support/content.ts";
import { checked, contentOf, creature, STARTER, sail, treeOf } from "./packs.ts";

const named = (items, wanted) => items.find(({ name }) => name === wanted);
const crab = (more, manifest = {}) => ({ "cards.json": { cards: [creature("Crab", more)] }, "pack.json": manifest });
const heroWith = (cards) => ({
  "heroes.json": [
    {
      name: "Tester",
      life: 9,
      weapon: "Gaff",
      rule: { name: "Grit", perks: { hand: 1 } },
      decks: [{ name: "D", cards }],
    },
  ],
});
const REPLACES = { replaces: { cards: ["Crab"] } };

test("two packs may use the same names, and each finds its own things and pictures by them", () => {
  const b = {
    ...STARTER,
    "cards.json": STARTER["cards.json"].replace('"damage": 4', '"damage": 1'),
    "pictures/cards.txt": "[Sculler]\nr",
  };
  const { voyage, pictures } = contentOf({ a: STARTER, b });
  const firstCards = ["Ferryman", "Ferryman@b"].map((hero) => named(voyage.heroes, hero).decks[0].cards[0]);
  expect(firstCards).toMatchObject([
    { name: "Sculler", damage: 4 },
    { name: "Sculler@b", damage: 1, improved: { name: "Sculler@b+" } },
  ]);
  expect(named(voyage.cards, "Cast Off@b").hero).toBe("Ferryman@b");
  expect(named(voyage.heroes, "Ferryman@b").weapon.catalyst).toBe("Brass Token@b");
  expect(named(voyage.wardens, "Grey Stalker@b")).toMatchObject({
    islands: ["heron-marsh@b"],
    about: expect.any(String),
  });
  expect(["Sculler", "Sculler@b"].map((id) => pictures.find("cards", id).width)).toEqual([12, 1]);
  expect(pictures.find("marks", "small Ferryman@b")).toBeDefined();
});

test("a pack's own name comes first, and the game's thing of that name can still be had", () => {
  const { voyage } = contentOf({
    p: { ...crab({ cost: 9 }), ...heroWith({ Crab: 1, "Crab+": 1, "Crab@tidefall": 1 }) },
  });
  expect(voyage.heroes.at(-1).decks[0].cards.map(({ name }) => name)).toEqual(["Crab@p", "Crab@p+", "Crab"]);
  expect(named(voyage.cards, "Crab")).toEqual(named(content.voyage.cards, "Crab"));
});

test("a namesake's id is short enough for a duel over the network", () => {
  const { voyage } = contentOf({ "a-pack-with-a-very-long-name": crab() });
  expect([voyage.cards.at(-1).name, isCardName(voyage.cards.at(-1).name)]).toEqual(["Crab@1", true]);
});

test("a replacement takes the other's place wherever that is named, and brings its picture", () => {
  const { voyage, pictures } = contentOf({
    p: { ...crab({ cost: 9 }, REPLACES), "pictures/cards.txt": "[Crab] like [Crab] mirrored" },
  });
  expect(voyage.cards).toHaveLength(content.voyage.cards.length);
  const held = voyage.heroes
    .flatMap(({ decks }) => decks.flatMap(({ cards }) => cards))
    .filter(({ name }) => name === "Crab");
  expect(new Set(held.map(({ cost }) => cost))).toEqual(new Set([9]));
  expect(pictures.find("cards", "Crab")).not.toBe(content.pictures.find("cards", "Crab"));
});

test("what is removed no longer turns up, and what names it keeps it", () => {
  const removes = { heroes: "all", events: [content.voyage.events[0].name], cards: ["Dab"] };
  const { voyage } = contentOf({ p: { ...STARTER, "pack.json": { removes } } });
  expect(voyage.heroes.map(({ name }) => name)).toEqual(["Ferryman"]);
  expect(named(voyage.events, removes.events[0])).toBeUndefined();
  expect(named(voyage.heroes[0].decks[0].cards, "Dab")).toMatchObject({
    rarity: "special",
    improved: { name: "Dab+" },
  });
});

test.each([
  [
    { a: crab({}, REPLACES), b: crab({}, REPLACES) },
    /^b\/pack.json:\d+:\d+: the pack "b" replaces "Crab", which the pack "a" replaces/,
  ],
  [
    { a: crab({}, REPLACES), b: { "pack.json": { removes: { cards: ["Crab"] } } } },
    /"b" removes "Crab", which the pack "a" replaces/,
  ],
  [
    { a: { "pack.json": { removes: { cards: ["Crab"] } } }, b: crab({}, REPLACES) },
    /"b" replaces "Crab", which the pack "a" removes/,
  ],
  [{ a: { "pack.json": REPLACES } }, /cards.json has no "Crab"/],
  [{ a: { "pack.json": { removes: { cards: ["Crabb"] } } } }, /Did you mean "Crab"/],
  [{ a: { "pack.json": { removes: { wardens: "all" } } } }, /leaves no wardens/],
  [{ a: STARTER, b: heroWith({ Sculler: 1 }) }, /none of the cards is named "Sculler"/],
])("a clash names both, and what cannot be meant is a fault (%#)", (packs, fault) => {
  expect(checked(packs).faults).toEqual([expect.stringMatching(fault)]);
});

test("a pack that needs another brings it along, names its things and may replace what it has replaced", () => {
  const a = { ...heroWith({ Sculler: 1 }), ...crab({ cost: 7 }, { ...REPLACES, needs: ["y", "z"] }) };
  const { voyage } = usePacks(treeOf({ a, y: crab({}, REPLACES), z: STARTER }), ["a"]);
  expect(voyage.packs.map(({ name }) => name)).toEqual(["y", "z", "a"]);
  expect(named(voyage.cards, "Crab").cost).toBe(7);
  expect(() => usePacks(treeOf({ a, y: {} }), ["a"])).toThrow(/pack.json:\d+:\d+: no pack is named "z"/);
});

test("the order in which packs are asked for changes nothing", () => {
  const tree = treeOf({ a: STARTER, b: STARTER });
  expect(usePacks(tree, ["b", "a", "B"]).voyage).toEqual(usePacks(tree, ["a", "b"]).voyage);
});

test("the game's own voyage, exported, passes the checker without a warning and deals what the game deals", () => {
  const files = Object.entries(exportedFiles(content)).filter(([path]) => !LITTER.test(path));
  const { content: exported, faults, warnings } = checked({ own: Object.fromEntries(files) });
  expect([faults, warnings]).toEqual([[], []]);
  const dealt = (from) =>
    JSON.parse(JSON.stringify(sail(from, 5).timeline.start.setup), (key, value) =>
      ["about", "text", "greeting", "endings", "packs", "map"].includes(key) ? undefined : value,
    );
  expect(dealt(exported)).toEqual(dealt(content));
});
