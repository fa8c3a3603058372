import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { attackMove, MoveKind, makeMove, NOWHERE, QUIT, setMove } from "../../src/duel/move.ts";
import { CLASSIC_FORMS, moveText, parseMove, wordsOf } from "../../src/duel/notation.ts";
import { EVERY_MOVE } from "./tables.ts";

function read(line, forms) {
  const result = parseMove(wordsOf(line), forms);
  return result.ok ? result.value : result.error;
}

test("every move is written as a line that reads back as that move", () => {
  const moves = [...EVERY_MOVE, QUIT];
  expect(moves.map((move) => read(moveText(move)))).toEqual(moves);
});

test("positions count from 1, an attack names its target first, and target 0 is the opponent", () => {
  expect(read("set 2 to 7")).toBe(setMove(1, 6));
  expect(read("attack 2 with 7")).toBe(attackMove(6, 1));
  expect(read("attack 0 with 1")).toBe(attackMove(0, NOWHERE));
  expect(read("cast 1 on 2 to 3")).toBe(makeMove(MoveKind.Cast, 0, 1, 2));
});

test("letter case, extra white space, a trailing CR and leading zeros are ignored", () => {
  expect(read(" \tSeT  02\tTO 7 \r")).toBe(setMove(1, 6));
  expect(wordsOf(" \t\r")).toEqual([]);
});

test.each([
  ["unknown", ["fly", "sets 1 to 1", "set1 to 1", "1", "constructor", "finish\u00a0", "attac\u212a 0 with 1"]],
  ["count", ["set", "set 1 to", "set x y z w", "attack 0", "cast", "sacrifice 1 2", "finish now", "quit 1"]],
  ["parameter", ["set 1 with 1", "attack 0 to 1", "cast 1 at 2", "set X to B", "attack T with X"]],
  ["parameter", ["set 0 to 1", "set 1 to 8", "attack 8 with 1", "attack 1 with 0", "cast 0", "use on 0"]],
  ["parameter", ["+1", "-1", "1.0", "1e0", "0x1", "1a", "١", "4294967297"].map((number) => `sacrifice ${number}`)],
])("the first fault is %s in each of %j", (fault, lines) => {
  expect(lines.map((line) => read(line))).toEqual(lines.map(() => fault));
});

test("the classic protocol knows no weapon and no aim on the line", () => {
  expect(["use", "cast 1 on 2 to 3"].map((line) => read(line, CLASSIC_FORMS))).toEqual(["unknown", "count"]);
});

test("whatever is typed is either refused or the very line that its move is written as", async () => {
  const verb = fc.constantFrom("set", "attack", "cast", "use", "sacrifice", "finish", "quit");
  const word = fc.constantFrom("to", "with", "on", "0", "1", "7", "8", "x");
  const command = fc.tuple(verb, fc.array(word, { maxLength: 5 })).map((words) => words.flat().join(" "));
  const property = fc.property(fc.oneof(command, fc.string({ unit: "binary" })), (line) => {
    const move = read(line);
    return typeof move === "string" || moveText(move) === line;
  });
  await fc.assert(property, { seed: 1, numRuns: 5000 });
});
