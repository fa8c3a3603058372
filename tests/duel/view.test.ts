import { expect, test } from "bun:test";
import { Random } from "../../src/base/random.ts";
import { boardOf } from "../../src/duel/board.ts";
import { attackMove, MAX_MOVES } from "../../src/duel/move.ts";
import { DuelView } from "../../src/duel/view.ts";
import { awake, duelWith, lifeAt, namesOf, run } from "../support/duels.ts";

test("a seat sees its own hand and only the size of the other, and no draw names its card", () => {
  const duel = duelWith({ me: { hand: ["Elf"] }, them: { hand: ["Smaug"], pile: ["Troll", "Golem"] } });
  const events = run(duel, "finish");
  const board = boardOf(duel, 0);
  expect([namesOf(board.hand), board.theirs.handSize]).toEqual([["Elf"], 2]);
  expect(JSON.stringify([board, events])).not.toMatch(/Smaug|Troll|Golem/);
});

test("a seat has no moves in the other's turn", () => {
  expect(new DuelView(duelWith(), 1).legalMoves(new Int32Array(MAX_MOVES))).toBe(0);
});

test("any card that has not been seen may be in the other hand", () => {
  const view = new DuelView(duelWith({ them: { hand: ["Smaug"], pile: ["Troll", "Golem"], grave: ["Elf"] } }), 0);
  const [world, random] = [view.blankWorld(), new Random(1)];
  const hands = Array.from({ length: 50 }, () => {
    view.imagine(world, random);
    return boardOf(world, 1).hand[0].name;
  });
  expect(new Set(hands)).toEqual(new Set(["Smaug", "Troll", "Golem"]));
});

test("a preview tells what an attack would do, and does not do it", () => {
  const duel = duelWith({ mine: [awake("Goblin")], theirs: [awake("Elf")] });
  const preview = new DuelView(duel, 0).preview(attackMove(0, 0));
  expect(lifeAt(duel, "theirs", 1)).toBe(4);
  expect(preview).toMatchObject([{ type: "attack" }, { type: "wounded", amount: 3, left: 1 }]);
  expect(preview).toEqual(run(duel, "attack 1 with 1"));
});
