import { describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { DECK_BYTES, parseDeck } from "../../src/content/deck.ts";
import { readWith } from "../../src/store/disk/read.ts";
import { folder } from "../support/binary.ts";
import { EXAMPLE_DECK } from "../support/duels.ts";
import { told } from "../support/words.ts";

const CRAB = { name: "Crab", mana_cost: 2, damage_points: 3, life_points: 4, shield: false, mana_drain: false };
const crab = (changes = {}) => ({ ...CRAB, ...changes });
const healers = (count) => Array(count).fill({ name: "Healer" });

/** A deck's text. The first creature opens at 3:5, and its six keys are on lines 4 to 9, from column 7. */
const deck = (Creatures = [CRAB], Spells = healers(10)) => JSON.stringify({ Creatures, Spells }, null, 2);

function faults(text, bonus = false) {
  const result = parseDeck(text, "deck.json", bonus);
  return result.ok ? [] : result.error.map((fault) => told(fault).replace("deck.json:", ""));
}
const starting = (...starts) => starts.map((start) => expect.stringMatching(`^${RegExp.escape(start)}`));
const cardsOf = (text, bonus = false) => parseDeck(text, "deck.json", bonus).value.cards;

describe("a valid deck", () => {
  test("is its creatures and then its spells in file order, whatever the order of keys", () => {
    const backwards = Object.fromEntries(Object.entries(crab({ shield: true, mana_drain: true })).reverse());
    const Spells = ["Dracula", "Rebirth", "Relief", "Healer"].map((name) => ({ name }));
    const cards = cardsOf(JSON.stringify({ Spells, Creatures: [backwards, ...Array(5).fill(crab({ name: "Eel" }))] }));
    expect(cards[0]).toMatchObject({ name: "Crab", cost: 2, damage: 3, life: 4, traits: ["shield", "drain"] });
    expect(cards.slice(5).map(({ name, cost }) => `${name} ${cost}`)).toEqual([
      "Eel 2",
      "Dracula 2",
      "Rebirth 5",
      "Relief 3",
      "Healer 5",
    ]);
  });

  test("may have no creatures or no spells, and from 10 to 1,000 cards", () => {
    expect(cardsOf(deck([], healers(10)))).toHaveLength(10);
    expect(cardsOf(deck(Array(1000).fill(CRAB), []))).toHaveLength(1000);
  });

  test("may write 7 as 7.0 or 0.7e1, and 0 as -0", () => {
    for (const seven of ["7.0", "0.7e1"]) expect(cardsOf(deck().replace(": 2", `: ${seven}`))[0].cost).toBe(7);
    expect(cardsOf(deck().replace(": 3", ": -0"))[0].damage).toBe(0);
  });

  test.each(["A", "12345678", "Bärbel", "Ba\u0308rbelin", "Big Wall", "竜".repeat(8), "👩‍👩‍👧".repeat(8), "Healer"])(
    "may name a creature %s",
    (name) => expect(cardsOf(deck([crab({ name })]))[0].name).toBe(name),
  );
});

describe("the file", () => {
  const text = deck([crab({ name: "Bärbel" })]);
  const read = (bytes) =>
    readWith(join(folder({ "deck.json": bytes }), "deck.json"), DECK_BYTES, (text, file) =>
      parseDeck(text, file, false),
    );

  test.each([
    ["a byte-order mark", `\ufeff${text}`],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ])("may be saved with %s", (_, bytes) => expect(read(bytes).value.cards).toEqual(cardsOf(text)));

  test("may have 1 MiB and no more", () => {
    expect(read(deck().padEnd(1 << 20)).ok).toBe(true);
    expect(told(read(deck().padEnd((1 << 20) + 1)).error[0].message)).toContain("the limit is 1 MiB");
  });

  test.each([
    ["nothing", " \n", "1:1: the file is empty"],
    ["an array", "\n []", "2:2: a deck must be an object, not an array"],
    ["null", "null", "1:1: a deck must be an object, not null"],
    ["a line comment", deck().replace("2,", "2, // cheap"), "5:23: comments are not allowed"],
    ["a block comment", `/* mine */${deck()}`, "1:1: comments are not allowed"],
    ["a comma after the last key", deck().replace("false\n", "false,\n"), "10:5: expected a key in double quotes"],
    ["a comma after the last card", deck().replace("}\n  ]", "},\n  ]"), "11:3: expected a value"],
    ["a comma too few", deck().replace("2,", "2"), "6:7: expected a comma"],
    ["single quotes", deck().replace('"Crab"', "'Crab'"), "4:15: this is not JSON; text needs straight"],
    ["False", deck().replace("false", "False"), "8:17: this is not JSON"],
    ["a leading zero", deck().replace(": 2", ": 02"), "5:21: a number cannot start with 0"],
    ["a lone backslash", deck().replace("Crab", "C\\ab"), "4:15: a backslash inside quotes must be written twice"],
    ["an open quote", deck().replace('"Crab"', '"Crab'), "4:15: the text has no closing quote"],
    ["no end", deck().slice(0, -2), "43:4: expected a closing }"],
    ["half a word at its end", deck().split("lse")[0], "8:17: the file is cut off"],
    ["more after the end", `${deck()}\n{}`, "45:1: expected the end of the file"],
    ["endless nesting", "[".repeat(1 << 20), "1:33: nested too deeply; the limit is 32"],
    ["a key twice", deck().replace("2,", '2, "mana_cost": 2,'), '5:23: the key "mana_cost" is written twice'],
    ["a key twice in disguise", deck().replace("2,", '2, "n\\u0061me": "Crab",'), '5:23: the key "name" is written'],
  ])("is refused if it holds %s", (_, text, fault) => expect(faults(text)).toEqual(starting(fault)));

  test("has exactly the arrays Creatures and Spells, in that letter case", () => {
    expect(faults(deck().replace("Spells", "spells"))).toEqual([
      '1:1: the key "Spells" is missing; a deck has exactly "Creatures" and "Spells"',
      '12:3: unknown key "spells"; a deck has exactly "Creatures" and "Spells"',
    ]);
    expect(faults(deck({}, null))).toEqual([
      '2:16: "Creatures" must be an array, not an object',
      '3:13: "Spells" must be an array, not null',
    ]);
  });

  test("is refused with 9 cards or 1,001", () => {
    expect(faults(deck([CRAB], healers(8)))).toEqual(["2:16: a deck has 10 to 1000 cards, and this one has 9"]);
    expect(faults(deck([CRAB], healers(1000)))).toEqual(["2:16: a deck has 10 to 1000 cards, and this one has 1001"]);
    expect(faults(deck([], Array(1001).fill(0)))).toEqual(starting('3:13: "Spells" has more than 1000 cards'));
  });
});

describe("a creature", () => {
  test.each([
    ["mana_cost", 1, 15, "5:20"],
    ["damage_points", 0, 9, "6:24"],
    ["life_points", 1, 9, "7:22"],
  ])("has a %s from %d to %d", (key, least, most, place) => {
    for (const value of [least, most]) expect(faults(deck([crab({ [key]: value })]))).toEqual([]);
    const wrong = [least - 1, most + 1, 1.5, true, null].map((value) => [value, String(value)]);
    for (const [value, shown] of [...wrong, ["7", 'the text "7"'], [[7], "an array"]]) {
      expect(faults(deck([crab({ [key]: value })]))).toEqual([
        `${place}: "${key}" must be an integer from ${least} to ${most}, not ${shown}`,
      ]);
    }
  });

  test("has true or false for shield and mana_drain", () => {
    expect(faults(deck([crab({ shield: 1, mana_drain: "true" })]))).toEqual([
      '8:17: "shield" must be true or false, not 1',
      '9:21: "mana_drain" must be true or false, not the text "true"',
    ]);
  });

  test("has a name of 1 to 8 characters that is not blank and has no control characters", () => {
    const overlong = `a${"\u0301".repeat(5000)}`;
    for (const name of ["", "123456789", "  ", "\u00a0\u200b", "a\tb", "\x1b[2J", "\u202eab", "\ud800", overlong, 7]) {
      const found = faults(deck([crab({ name })]));
      expect(found).toEqual(starting('4:15: "name" must be text of 1 to 8 characters, not blank, with no control'));
      expect(found[0]).not.toMatch(/\p{Cc}/u);
    }
  });

  test.each(Object.keys(CRAB))("needs the key %s", (key) => {
    expect(faults(deck([crab({ [key]: undefined })]))).toEqual(starting(`3:5: the key "${key}" is missing`));
  });

  test.each(["flying", "Name", "constructor", "__proto__"])("cannot have the key %s", (key) => {
    expect(faults(deck().replace("2,", `2, "${key}": 1,`))).toEqual(starting(`5:23: unknown key "${key}"`));
  });

  test("is an object", () => {
    expect(faults(deck(["Crab", []]))).toEqual([
      '3:5: a creature must be an object, not the text "Crab"',
      "4:5: a creature must be an object, not an array",
    ]);
  });

  test.each([
    ["mana_cost", 9, "13:20"],
    ["damage_points", 9, "14:24"],
    ["life_points", 9, "15:22"],
    ["shield", true, "16:17"],
    ["mana_drain", true, "17:21"],
  ])("agrees in %s with others of its name, and letter case makes another name", (key, value, place) => {
    expect(faults(deck([CRAB, crab({ [key]: value })]))).toEqual([
      `${place}: "Crab" has "${key}" ${value} here but ${CRAB[key]} earlier; creatures of one name must agree in every value`,
    ]);
    expect(faults(deck([CRAB, crab({ name: "craB", [key]: value })]))).toEqual([]);
  });

  test("is not blamed for differing from a copy whose value is out of range", () => {
    expect(faults(deck([crab({ mana_cost: 99 }), CRAB, CRAB]))).toEqual(starting('5:20: "mana_cost" must be'));
  });
});

describe("a spell", () => {
  const spells = (first) => faults(deck([], [first, ...healers(9)]));

  test("is one of the four, in that letter case", () => {
    expect(spells({ name: "healer" })).toEqual([
      `5:15: a spell's "name" must be Healer, Relief, Rebirth or Dracula, not the text "healer"`,
    ]);
  });

  test("is an object with a name and nothing else", () => {
    expect(spells({ name: "Healer", mana_cost: 5 })).toEqual([
      '6:7: unknown key "mana_cost"; a spell has exactly "name"',
    ]);
    expect(spells({})).toEqual(starting('4:5: the key "name" is missing'));
    expect(spells("Healer")).toEqual(starting("4:5: a spell must be an object"));
  });
});

describe("the bonus rules", () => {
  const traitors = deck([], [{ name: "Traitor" }, ...healers(9)]);
  const speedy = deck([crab({ speedy: true })]);

  test("are refused unless asked for, and the message says how to ask", () => {
    expect(faults(traitors)).toEqual(['5:15: the spell "Traitor" is a bonus rule; pass --bonus to allow it']);
    expect(faults(speedy)).toEqual(['10:17: "speedy" is a bonus rule; pass --bonus to allow it']);
  });

  test("add Traitor and speedy, and label only a deck that uses them", () => {
    expect(cardsOf(traitors, true)[0]).toMatchObject({ name: "Traitor", cost: 9 });
    expect(cardsOf(speedy, true)[0].traits).toEqual(["speedy"]);
    const texts = [traitors, speedy, deck([crab({ speedy: false })]), deck()];
    expect(texts.map((text) => parseDeck(text, "deck.json", true).value.bonus)).toEqual([true, true, true, false]);
  });

  test("want speedy on every creature or on none, as a boolean that copies agree in", () => {
    const found = (...creatures) => faults(deck(creatures), true);
    expect(found(CRAB, crab({ name: "Eel", speedy: false }))).toEqual(starting('3:5: the key "speedy" is missing'));
    expect(found(crab({ speedy: 1 }))).toEqual(starting('10:17: "speedy" must be true or false'));
    expect(found(crab({ speedy: true }), crab({ speedy: false }))).toEqual(
      starting('19:17: "Crab" has "speedy" false'),
    );
  });
});

describe("the report", () => {
  test("has every fault at once, in file order", () => {
    const creatures = [crab({ mana_cost: 0, shield: "no" }), crab({ life_points: 5, wings: 2, legs: 8 })];
    const text = deck(creatures, [{ name: "Fireball" }]).replace("3,", '3, "damage_points": 3,');
    expect(faults(text)).toEqual(
      starting(
        "2:16: a deck has 10 to 1000 cards",
        '5:20: "mana_cost" must be',
        '6:27: the key "damage_points" is written twice',
        '8:17: "shield" must be',
        '15:22: "Crab" has "life_points" 5',
        '18:7: unknown key "wings"',
        '19:7: unknown key "legs"',
        `24:15: a spell's "name" must be`,
      ),
    );
  });

  test("has every comment and trailing comma at once", () => {
    expect(faults('{\n// a\n"Creatures": [1,],\n/* b */ "Spells": [],\n}')).toEqual(
      starting("2:1: comments", "3:17: expected a value", "4:1: comments", "5:1: expected a key"),
    );
  });

  test("counts CRLF and a lone CR as one line, and an emoji as one column", () => {
    const text = deck([crab({ name: "🦀" })]).replace('"🦀",', '"🦀", "x": 1,');
    for (const ending of ["\r\n", "\r"])
      expect(faults(text.replaceAll("\n", ending))).toEqual(starting("4:20: unknown"));
  });

  // Searching the object again for each of its faults would take most of a minute, and so run into the time-out.
  test("stops at 10,000 faults when a file is nothing but unknown keys", () => {
    const found = faults(`{\n${Array.from({ length: 80_000 }, (_, i) => `"k${i}":0`).join(",\n")}}`);
    expect(found).toHaveLength(10_000);
    expect(found[9000]).toStartWith('9002:1: unknown key "k9000"');
  }, 15_000);

  test("points inside the file however the example deck is damaged", async () => {
    const example = readFileSync(EXAMPLE_DECK, "utf8");
    const scrap = fc.oneof(fc.constantFrom(...'{}[],:"\\/*-0e.\n\0'), fc.string({ unit: "binary", maxLength: 3 }));
    const damage = fc.array(fc.tuple(fc.nat(example.length), fc.nat(30), scrap), { minLength: 1, maxLength: 3 });
    const property = fc.property(damage, (edits) => {
      const text = edits.reduce((whole, [at, gone, put]) => whole.slice(0, at) + put + whole.slice(at + gone), example);
      const result = parseDeck(text, "deck.json", false);
      if (result.ok) return expect(result.value.cards.length).toBeGreaterThanOrEqual(10);
      const lines = text.split(/\r\n?|\n/);
      expect(result.error).not.toBeEmpty();
      for (const { line, column } of result.error) expect(column).toBeWithin(1, lines[line - 1].length + 2);
    });
    await fc.assert(property, { seed: 1, numRuns: 600 });
  });
});
