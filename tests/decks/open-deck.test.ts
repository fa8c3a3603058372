import { expect, test } from "bun:test";
import * as v from "valibot";
import { orThrow } from "../../src/base/result.ts";
import { card as recordedCard } from "../../src/content/abilities.ts";
import { parseAnyDeck } from "../../src/content/deck-formats.ts";
import { builtInDecks } from "../../src/content/decks.ts";
import { asOpenDeck, gameCards, makeOpenDeck } from "../../src/content/open-deck.ts";
import { ABILITY_PARTS, writtenCard } from "../../src/content/open-deck-cards.ts";
import { deckJsonSchema } from "../../src/content/open-deck-schema.ts";
import { EFFECTS } from "../../src/duel/effects.ts";
import { TRAITS } from "../../src/duel/traits.ts";
import { content } from "../support/content.ts";
import { uniformDeck } from "../support/games.ts";
import { told } from "../support/words.ts";

const parse = (file) => parseAnyDeck(typeof file === "string" ? file : JSON.stringify(file), "d.json", content, true);
const faultsOf = (file) => parse(file).error?.map(told) ?? [];
const LADLE = { name: "Ladle", cost: 2, damage: 2, life: 3 };
const withOwn = (more) => ({ title: "T", cards: { Ladle: 10 }, own: [{ ...LADLE, ...more }] });

test("copies are counted by name, of the game's cards and of own ones", () => {
  const { cards, open } = orThrow(parse({ ...withOwn(), $schema: "x", author: "Ada", cards: { Shark: 3, Ladle: 7 } }));
  expect(cards.map(({ name }) => name).join()).toBe(`${"Ladle,".repeat(7)}Shark,Shark,Shark`);
  expect(cards[0]).toEqual({ ...LADLE, kind: "creature", traits: [], effects: [] });
  expect(open).toMatchObject({ title: "T", author: "Ada" });
});

test("the order of the keys changes nothing", () => {
  const cardsOf = (cards) => orThrow(parse({ title: "T", cards })).cards;
  expect(cardsOf({ Shark: 4, Seal: 3, Crab: 3 })).toEqual(cardsOf({ Crab: 3, Seal: 3, Shark: 4 }));
});

test("an own card comes before the game's card of its name, however that is composed", () => {
  expect(orThrow(parse({ ...withOwn({ name: "Shark" }), cards: { Shark: 10 } })).cards[0].life).toBe(3);
  expect(parse({ ...withOwn({ name: "Käse" }), cards: { "Ka\u0308se": 10 } }).ok).toBe(true);
});

test("all faults come at once, each with its line, its column and a suggestion", () => {
  const text = `{
  "titel": "Galley",
  "cards": { "Shrak": 2, "Ladle": 0, "Pan": 8 },
  "own": [
    { "name": "Ladle", "cost": 16, "life": 3, "traits": ["flyng"], "lief": 1 },
    { "name": "Pan", "cost": 1, "life": 1, "abilities": [{ "when": "arrive", "do": "push" }, { "when": "cast", "do": "draw" }] },
    { "name": "Pan", "cost": 1, "life": 1, "abilities": [{ "when": "drwon", "do": "draw" }] }
  ]
}`;
  expect(faultsOf(text)).toEqual([
    'd.json:1:1: the key "title" is missing; an open deck needs "title" and "cards"',
    'd.json:2:3: unknown key "titel". Did you mean "title"?',
    'd.json:3:14: there is no card named "Shrak". Did you mean "Shark"?',
    'd.json:3:35: the count of "Ladle" must be an integer from 1 to 1000, not 0',
    'd.json:5:32: "cost" must be an integer from 0 to 15, not 16',
    'd.json:5:58: a trait cannot be the text "flyng". Did you mean "flying"?',
    'd.json:5:68: unknown key "lief". Did you mean "life"?',
    expect.stringMatching(/^d\.json:6:58: in "Pan", "push" needs a target/),
    expect.stringMatching(/^d\.json:6:94: in "Pan", a spell's abilities/),
    expect.stringMatching(/^d\.json:7:15: there is an own card named "Pan" already/),
    'd.json:7:68: "when" cannot be the text "drwon". Did you mean "drown"?',
  ]);
});

const summoning = (token) =>
  withOwn({ abilities: [{ when: "die", do: "summon", token: { name: "Imp", life: 1, ...token } }] });

test.each([
  [{ title: "T", cards: { Shark: 9 } }, "10 to 1000 cards, and this one has 9"],
  [{ title: "T", cards: { Shark: 1000, Crab: 1 } }, "this one has 1001"],
  [{ title: "T", cards: ["Shark"] }, '"cards" must be an object'],
  [{ title: "T", cards: { Shark: "10" } }, 'not the text "10"'],
  [{ title: "T", cards: { Shark: 10.5 } }, "not 10.5"],
  ['{"title":"T","cards":{"Shark":1e999}}', "not Infinity"],
  ['{"title":"T","cards":{"Shark":10,"Shark":10}}', '"Shark"'],
  ['{"title":"T","cards":{"__proto__":10}}', 'no card named "__proto__"'],
  ['{"title":"T","cards":{"Shark":10},"__proto__":1}', 'unknown key "__proto__"'],
  [{ title: "\x1b[31m", cards: { Shark: 10 } }, "no control characters"],
  [{ title: "T", cards: { Shark: 10 }, own: {} }, '"own" must be an array'],
  [{ title: "T", cards: { Shark: 10 }, own: Array(1001).fill(0) }, "0 to 1000 entries, not 1001"],
  [{ title: "T", cards: { Shark: 10 }, own: [{ ...LADLE, name: "x".repeat(21) }] }, "1 to 20 characters"],
  [withOwn({ life: 0 }), "a creature needs life"],
  [withOwn({ kind: "spell", effects: [{ name: "draw" }] }), "a spell has no damage"],
  [withOwn({ traits: ["sea", "sea"] }), "named twice"],
  [withOwn({ effects: [{ name: "bolt" }] }), "may be aimed"],
  [summoning({ effects: [] }), 'unknown key "effects"'],
  [summoning({ abilities: [{ when: "die", do: "summon" }] }), '"token"'],
])("%j has one fault: %s", (file, message) => {
  expect(faultsOf(file)).toEqual([expect.stringContaining(message)]);
});

test("each of the game's cards can be written as an own card, and recorded", () => {
  for (const card of gameCards(content)) {
    const renamed = { ...card, name: "Ladle" };
    const [read] = orThrow(parse({ ...withOwn(), own: [writtenCard(renamed)] })).cards;
    expect(read).toEqual(renamed);
    expect(v.parse(recordedCard, read)).toEqual(read);
  }
});

test("every built-in deck reads back the same from the open format", () => {
  for (const { name, deck } of builtInDecks(content)) {
    expect(orThrow(parse(makeOpenDeck(asOpenDeck(deck, name)))).cards).toContainAllValues(deck.cards);
  }
});

test("a course deck whose creature has the name of a spell keeps both", () => {
  const deck = orThrow(parse(uniformDeck({ name: "Healer" }, ["Healer"])));
  const { cards } = orThrow(parse(makeOpenDeck(asOpenDeck(deck, "T"))));
  expect(cards.map(({ kind }) => kind)).toEqual(deck.cards.map(({ kind }) => kind));
});

test("the JSON Schema offers every key and name, and refuses other keys", () => {
  const schema = deckJsonSchema(content);
  expect(schema).toMatchObject({ type: "object", required: ["title", "cards"], additionalProperties: false });
  expect(Object.keys(schema.properties.cards.properties)).toEqual(gameCards(content).map(({ name }) => name));
  const card = schema.properties.own.items.properties;
  expect(card.cost).toMatchObject({ type: "integer", minimum: 0, maximum: 15 });
  expect(card.traits.items.enum).toEqual(Object.keys(TRAITS));
  expect(card.effects.items.properties.name.enum).toEqual(Object.keys(EFFECTS));
  const ability = card.abilities.items.properties;
  expect(Object.keys(ability)).toContainAllValues([...Object.keys(ABILITY_PARTS), "lanes", "token"]);
  expect(ability.token.properties.abilities.items.properties.do.enum).toEqual(ABILITY_PARTS.do.values);
  expect(JSON.stringify(schema)).not.toContain("$ref");
});
