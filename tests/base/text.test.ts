import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { decodeText } from "../../src/base/decode.ts";
import { fail, InvalidInput, ok, orThrow } from "../../src/base/result.ts";
import { suggestionFor } from "../../src/base/suggest.ts";
import {
  characters,
  count,
  fit,
  hasControl,
  isPlayerName,
  listed,
  printable,
  quoted,
  width,
  wrap,
} from "../../src/base/text.ts";
import { told } from "../support/words.ts";

const anyText = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: "grapheme" }));

test("characters are counted as a reader counts them", () => {
  expect(characters("Ba\u0308r 👩‍👩‍👧🇦🇹")).toEqual(["B", "a\u0308", "r", " ", "👩‍👩‍👧", "🇦🇹"]);
});

test("a player's name has 1 to 20 characters and no control characters", () => {
  expect(["A", "x".repeat(20), "🦀".repeat(20), "O'Neil, Jr."].filter((name) => !isPlayerName(name))).toEqual([]);
  expect(["", "x".repeat(21), "a\tb", "\x9b2J", "a\u2028b", `a${"\u0301".repeat(999)}`].filter(isPlayerName)).toEqual(
    [],
  );
});

test("printable text spells out whatever a terminal would obey, and leaves the rest", async () => {
  expect(printable("\x1b[31mBär\n\u202e🦀")).toBe("\\u001b[31mBär\\u000a\\u202e🦀");
  await fc.assert(
    fc.property(anyText, (text) => !hasControl(printable(text))),
    { seed: 1 },
  );
});

test("a long quotation is shortened, and never in the middle of an emoji", () => {
  expect(quoted("x".repeat(41))).toBe(`"${"x".repeat(37)}..."`);
  expect(quoted("🦀".repeat(30))).toBe(`"${"🦀".repeat(18)}..."`);
});

test("fitted text fills exactly its columns, with a space for half a wide character", async () => {
  expect([fit("Fee", 5), fit("Bluthund", 5), fit("竜竜竜", 5)]).toEqual(["Fee  ", "Bluth", "竜竜 "]);
  await fc.assert(
    fc.property(anyText, fc.nat(12), (text, columns) => width(fit(printable(text), columns)) === columns),
    { seed: 1, numRuns: 1000 },
  );
});

test("wrapping breaks at spaces, and inside a word only if it must", () => {
  expect(wrap("the tide is rising", 8)).toEqual(["the tide", "is", "rising"]);
  expect(wrap("shipwreck", 4)).toEqual(["ship", "wrec", "k"]);
});

test("counts and lists read as English", () => {
  expect([count(0, "card"), count(1, "card"), count(2, "life", "lives")]).toEqual(["0 cards", "1 card", "2 lives"]);
  expect([listed(["a"], "or"), listed(["a", "b", "c"], "and")]).toEqual(["a", "a, b and c"]);
});

test("a near miss gets a suggestion, and a wild guess gets none", () => {
  const known = ["--seed", "--opponent", "Coral Reef"];
  expect(told(suggestionFor("--oponent", known))).toBe('Did you mean "--opponent"?');
  expect(told(suggestionFor("coral", known))).toBe('Did you mean "Coral Reef"?');
  expect([suggestionFor("--banana", known), suggestionFor("x", known), suggestionFor("", known)]).toEqual([
    null,
    null,
    null,
  ]);
});

test.each([
  ["UTF-8", Buffer.from("{Bär}")],
  ["UTF-8 with a mark", Buffer.from("\ufeff{Bär}")],
  ["UTF-16 with a mark", Buffer.from("\ufeff{Bär}", "utf16le")],
  ["UTF-16 without one", Buffer.from("{Bär}", "utf16le")],
  ["big-endian UTF-16 with a mark", Buffer.from("\ufeff{Bär}", "utf16le").swap16()],
  ["big-endian UTF-16 without one", Buffer.from("{Bär}", "utf16le").swap16()],
  ["Windows-1252", Buffer.from("{Bär}", "latin1")],
])("a file in %s gives the same text", (_, bytes) => expect(decodeText(bytes)).toBe("{Bär}"));

test("a fault names as much of its place as is known, and is safe to print", () => {
  expect(told({ file: "a\x1b.json", line: 2, column: 3, message: "bad" })).toBe("a\\u001b.json:2:3: bad");
  expect(told({ file: "a.map", message: "bad" })).toBe("a.map: bad");
});

test("a failed result is thrown with all of its faults", () => {
  const faults = [1, 2].map((line) => ({ file: "a", line, message: "bad" }));
  expect(orThrow(ok(7))).toBe(7);
  expect(() => orThrow(fail(faults))).toThrow(InvalidInput);
  expect(() => orThrow(fail(faults))).toThrow("a:1: bad\na:2: bad");
});
