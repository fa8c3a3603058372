import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { decodeText } from "../../src/base/decode.ts";
import { makeMap, parseMap, sceneryNote } from "../../src/content/map.ts";
import { gridOf, shapeHash } from "../../src/island/grid.ts";
import { anyGrid } from "../island/islands.ts";
import { told } from "../support/words.ts";

const CLEAN = "X,X,-\n-,X,X\nX,X,-\n";
const ISLAND = gridOf(["XX-", "-XX", "XX-"]);
const read = (content) => parseMap(decodeText(Buffer.from(content)), "isle.map");
const faultsOf = (content) => read(content).error.map(told);
const full = (columns, rows) => `${Array(columns).fill("X").join(",")}\n`.repeat(rows);

test.each([
  ["the editor's rectangle", CLEAN],
  ["lower case and spaces", " x, x, -\n -, x, x\n x, x, -\n"],
  ["short rows and no final newline", "X,X\n-,X,X\nX,X"],
  ["semicolons", CLEAN.replaceAll(",", ";")],
  ["tabs", CLEAN.replaceAll(",", "\t")],
  ["quotes", CLEAN.replace(/[X-]/g, '"$&"')],
  ["quotes after spaces", CLEAN.replace(/[X-]/g, ' "$&"')],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR alone", CLEAN.replaceAll("\n", "\r")],
  ["a byte-order mark", `\ufeff${CLEAN}`],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
  ["empty cells for water", "X,X,,,\n,X,X,,\nX,X,,,\n"],
  ["blank rows", "\n,,\nX,X,-\n\n-,X,X\n;;\nX,X,-\n \n"],
  ["Excel's separator line", `sep=;\n${CLEAN.replaceAll(",", ";")}`],
  ["PowerShell's type line", `#TYPE System.Object\n${CLEAN}`],
])("a map saved with %s is the same island", (_how, content) => {
  expect(read(content)).toEqual({ ok: true, value: ISLAND });
});

test("every other cell is refused with its row and column", () => {
  expect(faultsOf("X,X,O\n\nX,XX,-\n")).toEqual([
    'isle.map:1:3: row 1, column 3: "O" is neither X (land) nor - (water)',
    'isle.map:3:2: row 3, column 2: "XX" is neither X (land) nor - (water)',
  ]);
});

test("a title row is refused rather than guessed at", () => {
  expect(faultsOf(`My island\n${CLEAN}`)).toEqual([expect.stringContaining('row 1, column 1: "My island"')]);
});

test("a control code in a cell is spelt out", () => {
  expect(faultsOf("X,X,\x1b[2J")[0]).toContain('"\\u001b[2J"');
});

test("a map needs two land tiles that share a side", () => {
  expect(read("X,X").ok).toBe(true);
  expect(faultsOf("")[0]).toContain("no land");
  expect(faultsOf("-,-\n-,-")[0]).toContain("no land");
  expect(faultsOf("X,-\n-,X")[0]).toContain("no two land tiles share a side");
});

test("a map may be 64 by 64, and no larger", () => {
  expect(read(full(64, 64)).value).toMatchObject({ width: 64, height: 64 });
  expect(faultsOf(full(65, 1))).toEqual(["isle.map:1:65: row 1, column 65: a map has at most 64 columns"]);
  expect(faultsOf(full(1, 65))).toEqual(["isle.map:65:1: row 65, column 1: a map has at most 64 rows"]);
});

test("a file full of faults names only the first twenty", () => {
  expect(faultsOf(full(64, 64).replaceAll("X", "?"))).toHaveLength(20);
});

test("land beside the largest island is noted as scenery", () => {
  expect(sceneryNote(ISLAND)).toBeNull();
  expect(told(sceneryNote(gridOf(["XX-XXX"])))).toBe(
    "Play is on the largest island (3 tiles); 1 other island (2 tiles) is scenery.",
  );
});

test("a shape keeps its hash whatever water lies around it, and another shape has another", () => {
  expect(shapeHash(gridOf(["-----", "-XX--", "--XX-", "-XX--"]))).toBe(shapeHash(ISLAND));
  expect(shapeHash(gridOf(["XX-", "-XX", "XXX"]))).not.toBe(shapeHash(ISLAND));
});

test("whatever map is written is read back", async () => {
  const check = (grid) => void expect(read(makeMap(grid)).value).toEqual(grid);
  await fc.assert(fc.property(anyGrid, check), { seed: 5 });
});

test("any jumble of cells is either a map or refused with a place", async () => {
  const jumble = fc.string({ unit: fc.constantFrom(...'XXx--,,;\t"\n\r \0\u00e9'), maxLength: 200, size: "max" });
  const check = (text) => {
    const map = parseMap(text, "isle.map");
    return map.ok ? map.value.land.includes(true) : map.error.every(({ line, column }) => line > 0 && column > 0);
  };
  await fc.assert(fc.property(jumble, check), { seed: 6, numRuns: 500 });
});

test("a code fence and a comment are no rows, but a row of # is a fault", () => {
  expect(parseMap("```csv\n# My island\nX,X\n```\n", "m.map")).toEqual(parseMap("X,X\n", "m.map"));
  expect(parseMap("# , #\nX,X\n", "m.map").ok).toBe(false);
});
