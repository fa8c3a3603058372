import { expect, test } from "bun:test";
import { spell } from "../../src/duel/card.ts";
import { FINISH, kindOf, makeMove, setMove, slotOf, sourceOf, targetOf } from "../../src/duel/move.ts";
import { play } from "../../src/duel/play.ts";
import { DECK_RULES } from "../../src/duel/rules.ts";
import { startDuel, tideTable } from "../../src/duel/setup.ts";

const oak = { ...spell("Oak", 0, "draw", 1), kind: "creature", damage: 0, life: 9, traits: ["grow"], effects: [] };
const table = tideTable(Array(10).fill(oak), Array(10).fill(oak), "classic");

test("one engine plays a table by whichever rules it names", () => {
  const lifeAfterARound = (rules) => {
    const duel = startDuel({ ...table, rules }, 1);
    for (const move of [setMove(0, 0), FINISH, FINISH]) play(duel, move);
    return duel.sides[0].slotLife[0];
  };
  expect([undefined, { ...DECK_RULES, statLimit: 20 }].map(lifeAfterARound)).toEqual([9, 10]);
});

test("a move has room for 32 kinds", () => {
  const move = makeMove(31, 7, 0, 6);
  expect([kindOf, sourceOf, targetOf, slotOf].map((part) => part(move))).toEqual([31, 7, 0, 6]);
});
