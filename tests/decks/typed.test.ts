import { expect, test } from "bun:test";
import { orThrow } from "../../src/base/result.ts";
import { parseAnyDeck, parseDraft } from "../../src/content/deck-formats.ts";
import { content } from "../support/content.ts";
import { uniformDeck } from "../support/games.ts";
import { told } from "../support/words.ts";

const parse = (text) => parseAnyDeck(text, "reef.txt", content, false);
const deckOf = (text) => orThrow(parse(text));
const faultsOf = (text) => parse(text).error?.map(told) ?? [];
const CLEAN = deckOf('{"title":"reef","cards":{"Shark":2,"Red Moon":8}}');

test.each([
  "2 Shark\n8 Red Moon",
  "2x shark\r\n\r\n8 X RED  MOON\r\n",
  "2× Shark\rx8 Red\u00a0Moon",
  "Shark x2\nRed Moon (8)",
  "Shark: 2\nRed Moon 8",
  "- 2 Shark # bites\n// tide\n* Red Moon - 8",
  "```\nCreatures (2)\nShark\nShark\nSpells:\n5 Red Moon\n3 Red Moon\n```",
  "2 Shark, 8 Red Moon",
  "2 **Shark**\n8 Red Moon",
  '```json\n{"title":"reef","cards":{"Shark":2,"Red Moon":8}}\n```',
  "Shark\t2\n8\tRed Moon",
  'sep=;\n"Name";"Cost";"Count"\n"Shark";4;2,0\nRed Moon;1;8\n;;',
  "| Qty | Card |\n| --- | --- |\n| 2 | Shark |\n| 8 | Red Moon |",
  '{"Title":"reef","CARDS":{"shark":2,"RED MOON":8}}',
  '// mine\n{"title":"reef", /* so far */ "cards":{"Shark":2,"Red Moon":8, // more?\n},}',
])("%j is the same deck as the clean file", (text) => {
  expect(deckOf(text)).toEqual(CLEAN);
});

test("a list takes its title from a label, or from a line above the counts", () => {
  expect(deckOf("Title: Big, Bad\nAuthor: Ada\n10 Shark").open).toMatchObject({ title: "Big, Bad", author: "Ada" });
  expect(deckOf("My first deck\n\n10 Shark").open.title).toBe("My first deck");
});

test("an own card's keys and words may have any letter case", () => {
  const file = (own) =>
    JSON.stringify({ title: "T", cards: { lamplighter: 10 }, own: [{ name: "Lamplighter", ...own }] });
  expect(deckOf(file({ Cost: 1, LIFE: 2, Traits: ["Flying"], abilities: [{ When: "Arrive", do: "DRAW" }] }))).toEqual(
    deckOf(file({ cost: 1, life: 2, traits: ["flying"], abilities: [{ when: "arrive", do: "draw" }] })),
  );
});

test("cards that differ only in case stay two cards", () => {
  const own = ["Fee", "feE"].map((name, i) => ({ name, cost: i, life: 1 }));
  const file = (cards) => JSON.stringify({ title: "T", cards, own });
  expect(deckOf(file({ Fee: 9, feE: 1 })).cards.filter(({ cost }) => cost === 1)).toHaveLength(1);
  expect(faultsOf(file({ fee: 10 }))).toEqual([expect.stringContaining("no card named")]);
});

test.each([
  ["Shrak\n9 Mudskip", '1:1: there is no card named "Shrak". Did you mean "Shark"?'],
  ["9 Shark\nand whatever else", "2:1: there is no card named"],
  ["9 Shark\n0 Mudskip", '2:1: the count of "Mudskip" must be'],
  ["9 Shark\n1.5 Mudskip", 'not "1.5"'],
  ["Name,Cost,Count\nShark,4,9\nMudskip,1,", 'not ""'],
  ["Count,Name\n#DIV/0!,Shark\n10,Mudskip", 'not "#DIV/0!"'],
  ["Count,Name\n,Shark\n10,Mudskip", 'not ""'],
  ["a couple of Red Moon\n10 Mudskip", "1:1: there is no card named"],
  ["6 Shark", "this one has 6"],
  ["Shark\n".repeat(1001), "this one has more"],
  ['{"title":"T","cards":{"Shark":3,"Mudskip":5,"Shark":2}}', "written twice"],
  ['{"title":"T","cards":{"Shark":9},"Cards":{"Shark":1}}', "written twice"],
  ['{"title":"T","cards":{"Shark":5,"shark":5}}', "the same card"],
  ['/* 𠮷 */{"Title":"T",\n/* 𠮷 */"Cards":{"Shark":0,}}', "2:25: the count"],
  ['{"title":"T","cards":{"Shark":10},"own":[,]}', "a value"],
])("%#: only the true fault is told", (text, message) => {
  expect(faultsOf(text)[0]).toContain(message);
  expect(faultsOf(text).filter((fault) => fault.includes("this one has") && !fault.includes(message))).toEqual([]);
});

test("the course's format stays strict", () => {
  const clean = uniformDeck({ name: "Imp" });
  expect(faultsOf(clean)).toEqual([]);
  for (const text of [`// mine\n${clean}`, clean.replace("shield", "Shield"), uniformDeck({ name: "Ninechars" })])
    expect(parse(text).ok).toBe(false);
});

test("a draft may lack cards, and nothing else", () => {
  const draft = (cards) => parseDraft(JSON.stringify({ title: "T", cards }), "d.json", content);
  expect([{}, { Shark: 6 }, { Shrak: 6 }].map((cards) => draft(cards).ok)).toEqual([true, true, false]);
});
