import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DEEDS } from "../../src/duel/abilities/deeds.ts";
import { MOMENTS } from "../../src/duel/abilities/moments.ts";
import { TARGETS } from "../../src/duel/abilities/targets.ts";
import { AIMS } from "../../src/duel/fight/aims.ts";
import { TRAITS } from "../../src/duel/traits.ts";
import { FITS } from "../../src/island/charms.ts";
import { OCCASIONS } from "../../src/island/setup.ts";
import { ROOT } from "../support/binary.ts";
import { checked, contentOf, creature, STARTER } from "./packs.ts";

const json = (path) => JSON.parse(STARTER[path]);
const cards = (...list) => ({ "cards.json": { cards: list } });
const relic = (more) => ({
  "relics.json": { relics: [{ name: "Cork", rarity: "common", perks: { hand: 1 }, ...more }] },
});
const edited = (path, from, to) => ({ ...STARTER, [path]: STARTER[path].replace(from, to) });

/** What stands at the place that a line names. */
function textAt(files, line) {
  const [, path, row, column] = /^p\/([^:]+):(\d+):(\d+): /.exec(line);
  return files[path].split("\n")[row - 1].slice(column - 1);
}

test("the pack that a new one starts as has no fault and no warning", () => {
  expect(checked({ p: STARTER })).toMatchObject({ faults: [], warnings: [] });
});

const SLIPS = [
  ["cards.json", '"damage": 4', '"dammage": 4', '"dammage"', 'unknown key "dammage". Did you mean "damage"?'],
  ["cards.json", '"cost": 1', '"cots": 1', '"cots"', 'in "Cast Off": unknown key "cots". Did you mean "cost"?'],
  ["cards.json", '"do": "grow"', '"do": "gorw"', '"gorw"', 'Did you mean "grow"?'],
  ["cards.json", '"life": 7', '"life": 70', "70", '"life": must be an integer from 0 to 9'],
  ["cards.json", '"hero": "Ferryman"', '"hero": "Feryman"', '"Feryman"', 'Did you mean "Ferryman"?'],
  ["cards.json", '["ferry"]', '["fery"]', '"fery"', 'Did you mean "ferry"?'],
  ["heroes.json", '"Seal"', '"Seel"', '"Seel"', 'none of the cards is named "Seel". Did you mean "Seal"?'],
  ["heroes.json", '"life": 52', '"life": "52"', '"52"', "must be an integer"],
  ["relics.json", '"catalyst": "Brass Token"', '"catalyst": "Bras Token"', '"Bras', 'Did you mean "Brass Token"?'],
  ["relics.json", '"kind": "pearls"', '"kind": "perls"', '"perls"', 'Did you mean "pearls"?'],
  ["events.json", '"name": "Spare Oar"', '"name": "Spare Ore"', '"Spare Ore"', 'Did you mean "Spare Oar"?'],
  ["foes.json", '"card": "Stab"', '"card": "Stabb"', '"Stabb"', 'Did you mean "Stab"?'],
  ["foes.json", '"at": "open"', '"at": "opne"', '"opne"', 'Did you mean "open"?'],
  ["charms.json", '"fits": "creature",', '"fits": "creature"', '"abilities"', "expected a comma"],
  ["islands.json", '"legs": [1]', '"legs": [1], "legs": [2]', '"legs": [2]', "is written twice"],
  ["decks/ferry.json", '"Sculler"', '"Scullr"', '"Scullr"', 'Did you mean "Sculler"?'],
  ["pictures/things.txt", "ywyyyY", "ywxyyY", "xyyY", '"x" is not in the palette'],
  ["pictures/portraits.txt", "[Fisher]", "[Fischer]", "[Ferryman]", 'Did you mean "Fisher"?'],
  ["messages/en/blurbs.ftl", "crossing =", "crossing", "Never", "no Fluent message"],
];

test.each(SLIPS)("in %s, %s written as %s is one fault, at its place", (path, from, to, at, cause) => {
  const files = edited(path, from, to);
  const { content, faults } = checked({ p: files });
  expect([content, faults]).toEqual([null, [expect.stringContaining(cause)]]);
  expect(textAt(files, faults[0])).toStartWith(at);
});

test("all faults are told at once, in the order of files and lines", () => {
  const slips = SLIPS.filter(([path]) => path !== "charms.json");
  const files = { ...STARTER };
  for (const [path, from, to] of slips) files[path] = files[path].replace(from, to);
  const { faults } = checked({ p: files });
  expect(faults).toHaveLength(slips.length);
  expect(faults.map((line) => line.split(":")[0])).toEqual(slips.map(([path]) => `p/${path}`).sort());
});

test("what names an entry of a file that cannot be read is not blamed", () => {
  expect(checked({ p: { ...STARTER, "cards.json": "{" } }).faults).toEqual([expect.stringContaining("cards.json:1:2")]);
});

test.each([
  [cards(creature("Elk", { a: 1, b: 2 })), ['unknown key "a"', 'unknown key "b"']],
  [cards(creature("Elk", { text: "Big", image: "elk.png" })), ["Any other text is a blurb", "stands in pictures/"]],
  [{ "pack.json": { description: "Mine" } }, ['unknown key "description". There are:']],
  [{ "pictures/cards.png": "" }, ["Draw it in letters"]],
  [cards({ name: "Elk", life: 1 }), ['"cost" is missing', '"rarity" is missing']],
  [cards(creature("Elk"), creature("ELK")), ['the name "ELK" twice']],
  [cards(creature("Elk+"), creature("a@b"), creature("constructor")), Array(3).fill("must be a name")],
  [cards(creature("Elk", { varied: { life: 0 } })), ['"varied"']],
  [cards(7), ["must be an object"]],
  [{ "cards.json": [creature("Elk")] }, ['under keys, as in { "cards": [...] }']],
  [{ "heroes.json": { heroes: [] } }, ["must be a list"]],
  [relic({ perks: { dry: 1 } }), ["must have none of the perks"]],
  [relic({ perks: {} }), ['must have "abilities", "perks" or "reactions"']],
  [relic({ reactions: [{ when: "gain", outcomes: [{ kind: "relic", name: "Cork" }] }] }), ["not allowed here"]],
  [{ "islands.json": [{ name: "nowhere" }] }, ['needs its map, "maps/nowhere.map"']],
  [{ "maps/wide.map": `${"X,".repeat(17)}\n` }, ["at most 16 by 16"]],
  [{ "pack.json": '{ "titel": "A", "version": 1 }' }, ['"author" is missing', 'Did you mean "title"?', "must be text"]],
  [{ "messages/en/a.ftl": "blurb-foe-a = { $x }\nblurb-foe-a = Twice" }, ["plain text", "twice", "plain text"]],
  [{ "messages/en/a.ftl": `a = ${"{".repeat(100_000)}` }, ["nested too deeply"]],
])("a pack is refused for what is wrong in it (%#)", (files, causes) => {
  expect(checked({ p: files }).faults).toEqual(causes.map((cause) => expect.stringContaining(cause)));
});

test.each([
  ["card.json", "cards.json"],
  ["Heroes.JSON", "heroes.json"],
  ["cards.json.txt", "cards.json"],
  ["voyage/events.json", "events.json"],
  ["wardens.json", "foes.json"],
  ["portraits.txt", "pictures/portraits.txt"],
  ["reef.map", "maps/reef.map"],
  ["messages/blurbs.ftl", "messages/en/blurbs.ftl"],
])("%s is not passed over, but taken for %s", (path, meant) => {
  expect(checked({ p: { [path]: "" } }).faults).toEqual([
    `p/${path}:1:1: this file is not read here. Did you mean "${meant}"?`,
  ]);
});

test("a file of no known kind, or one that only the game has, is a fault, and a README is none", () => {
  const { faults } = checked({ p: { "README.md": "", "tuning.json": "{}", "script.js": "" } });
  expect(faults).toEqual([expect.stringContaining("no such file"), expect.stringContaining("only the game")]);
});

const [foe] = json("foes.json").foes;
test.each([
  [cards(creature("Elk", { rarity: "special" })), '"Elk" never turns up'],
  [cards(creature("Elk", { rarity: "warden" })), '"Elk" never turns up'],
  [
    { ...cards(creature("Elk", { hero: "Drover" })), "pack.json": { removes: { heroes: ["Drover"] } } },
    "hero is removed",
  ],
  [cards(creature("Wapiti Stag")), "room for 9 columns"],
  [cards(creature("Elk", { improved: {} })), "may change nothing"],
  [cards(creature("Crab")), 'is called "Crab@p"'],
  [{ "builds.json": ["antler"] }, 'the build "antler" never turns up'],
  [{ "maps/reef.map": "X,X" }, 'the map "reef" never turns up'],
  [
    { ...cards(creature("Elk")), "pictures/cards.txt": "[Elks]\nrr" },
    'never shows: nothing that belongs in this file has that name. Did you mean "Elk"?',
  ],
  [{ "pictures/cards.txt": "[Crab]\nrr" }, 'the picture "Crab" does not show'],
  [
    { ...STARTER, "foes.json": STARTER["foes.json"].replace('"legs": [1]', '"legs": [3]') },
    `"${foe.name}" never turns up`,
  ],
  [edited("foes.json", '"cards": [', '"cards": [{ "name": "Idler", "life": 1 }, '), '"Idler" never turns up'],
  [edited("messages/en/blurbs.ftl", /blurb-event.*/, ""), "blurb-event-the-toll-post = "],
  [edited("messages/en/blurbs.ftl", "greeting-grey", "greeting-gray"), 'Did you mean "blurb-greeting-grey-stalker"?'],
])("what will not turn up, or not fit, is a warning (%#)", (files, warning) => {
  expect(checked({ p: files })).toMatchObject({ faults: [], warnings: [expect.stringContaining(warning)] });
});

test("what a new name leaves behind is told the name that it should take", () => {
  const { warnings } = checked({ p: edited("foes.json", "Grey Stalker", "Old Gloom") });
  expect(warnings).toEqual([
    expect.stringContaining('"Old Gloom" has no blurb'),
    expect.stringMatching(/"blurb-foe-grey-stalker".* Still missing: blurb-foe-old-gloom\.$/),
    expect.stringMatching(/"blurb-greeting-grey-stalker".* Still missing: blurb-greeting-old-gloom\.$/),
    expect.stringMatching(/"Grey Stalker" never shows.* Still missing: .*Old Gloom\.$/),
  ]);
});

test("comments, trailing commas, layout, texts and pictures leave the hash as it is, and a value does not", () => {
  const hashOf = (files) => contentOf({ p: files }).voyage.packs[0].hash;
  const reversed = json("cards.json").cards.map((card) => Object.fromEntries(Object.entries(card).reverse()));
  const same = {
    ...edited("messages/en/blurbs.ftl", "Never", "Seldom"),
    "pack.json": { version: "2.0" },
    "cards.json": `// Mine\r\n${JSON.stringify({ cards: reversed }).replace(/]}$/, ",]}")}`,
    "pictures/scenes.txt": "",
    "heroes.json": STARTER["heroes.json"].replaceAll(" ", "\u00a0").replaceAll("\n", "\r"),
  };
  expect(hashOf(same)).toBe(hashOf(STARTER));
  expect(hashOf(edited("heroes.json", "52", "53"))).not.toBe(hashOf(STARTER));
  expect(hashOf(edited("maps/heron-marsh.map", "-", "X"))).not.toBe(hashOf(STARTER));
});

test("the manual's examples make a pack, and it lists the words that there are", () => {
  const manual = readFileSync(join(ROOT, "docs/packs.md"), "utf8");
  const [card, event, foe, pictures, manifest] = Array.from(
    manual.matchAll(/^```(?:json|text)\n(.*?)^```/gms),
    ([, text]) => text,
  );
  const examples = {
    "pack.json": manifest,
    "cards.json": { cards: [JSON.parse(card), creature("Crab")] },
    "events.json": `[${event}]`,
    "foes.json": `{ "foes": [${foe}] }`,
    "pictures/cards.txt": pictures,
  };
  const { faults, warnings } = checked({ mine: STARTER, examples });
  expect([faults, warnings.filter((warning) => !warning.includes("has no blurb"))]).toEqual([[], []]);
  const words = [TRAITS, MOMENTS, DEEDS, TARGETS, AIMS, FITS].flatMap(Object.keys).concat(OCCASIONS);
  expect(words.filter((word) => !manual.includes(`\`${word}\``))).toEqual([]);
});
