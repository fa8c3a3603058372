import { describe, expect, test } from "bun:test";
import { hint } from "../../src/ai/hint.ts";
import { OPPONENTS } from "../../src/ai/opponents.ts";
import { Random } from "../../src/base/random.ts";
import { moveText } from "../../src/duel/notation.ts";
import { DuelView } from "../../src/duel/view.ts";
import { spellOf } from "../../src/island/flotsam.ts";
import { content } from "../support/content.ts";
import { board, creature, lifeAt, movesOf, refusalOf, run } from "../support/duels.ts";
import { fightWith, spellWith } from "../support/fights.ts";

const raider = creature(3, 2, [], { name: "Raider" });
const giant = creature(25, 9, [], { name: "Giant" });
const spear = spellWith("Spear", { do: "damage", amount: 9, to: "chosen-enemy" });
const rocket = spellWith("Rocket", { do: "damage", amount: 9, to: "opponent" });
const biscuit = spellWith("Biscuit");

const held = (duel) => board(duel).fight.flotsam.map((piece) => piece?.name ?? null);
const shipped = (name) => spellOf(content.voyage.flotsam.find((piece) => piece.name === name));

describe("throwing", () => {
  test("a piece is aimed like a spell, costs nothing and is gone, while the others keep their numbers", () => {
    const duel = fightWith({ formation: [[raider, 2]], flotsam: [spear, biscuit, rocket] });
    const { mana } = board(duel).mine;
    expect(
      movesOf(duel)
        .map(moveText)
        .filter((move) => move.startsWith("throw")),
    ).toEqual(["throw 1 on 2", "throw 3"]);
    run(duel, "throw 1 on 2");
    expect([lifeAt(duel, "theirs", 2), board(duel).mine.mana]).toEqual([null, mana]);
    run(duel, "finish", "finish");
    expect(held(duel)).toEqual([null, "Biscuit", "Rocket"]);
    expect(refusalOf(duel, "throw 1 on 2")).toBe("no-flotsam");
  });

  test.each([
    ["throw 1", "needs-target"],
    ["throw 1 on 3", "no-target"],
    ["throw 2", "not-thrown"],
    ["throw 3", "no-flotsam"],
  ])("%s is refused as %s", (command, code) => {
    expect(refusalOf(fightWith({ formation: [[raider, 2]], flotsam: [spear, biscuit] }), command)).toBe(code);
  });

  test("the foe cannot throw the player's", () => {
    const duel = fightWith({ flotsam: [rocket] });
    run(duel, "finish");
    expect([movesOf(duel).map(moveText), refusalOf(duel, "throw 1")]).toEqual([["finish"], "no-flotsam"]);
  });

  test("what waits for a spell does not answer it", () => {
    const toad = creature(1, 1, [], { abilities: [{ when: "spell", of: "enemy", do: "grow", to: "self" }] });
    const duel = fightWith({ formation: [[toad, 1]], hand: [rocket], flotsam: [rocket] });
    run(duel, "throw 1");
    expect(lifeAt(duel, "theirs", 1)).toBe(1);
    run(duel, "cast 1");
    expect(lifeAt(duel, "theirs", 1)).toBe(2);
  });

  test.each(["Bung", "Log Boom", "Cork Floats"])("%s stops an arrival, and leaves nothing standing", (name) => {
    const duel = fightWith({ waves: [[[raider, 5]], []], flotsam: [shipped(name)] });
    run(duel, "throw 1", "finish", "finish");
    const { mine, theirs } = board(duel);
    const left = [...mine.slots, ...theirs.slots].filter((one) => one && one.card.name !== "Raider");
    expect([mine.life, left]).toEqual([30, []]);
  });
});

describe.each(["easy", "normal", "hard"])("%s", (level) => {
  const moveIn = (more) => moveText(OPPONENTS[level](new DuelView(fightWith(more), 0), new Random(1)));

  test("throws at what would hurt badly", () => {
    expect(
      moveIn({
        formation: [
          [raider, 1],
          [giant, 3],
        ],
        flotsam: [spear],
      }),
    ).toBe("throw 1 on 3");
  });

  test("keeps a piece that would save little", () => {
    expect(moveIn({ formation: [[raider, 1]], flotsam: [spear] })).toBe("finish");
  });

  test("throws merely to win sooner only in the last fight", () => {
    const fight = { life: 9, formation: [[raider, 1]], flotsam: [rocket] };
    expect([moveIn(fight), moveIn({ ...fight, isLast: true })]).toEqual(["finish", "throw 1"]);
  });
});

test("the hint advises a throw that saves the game", () => {
  const duel = fightWith({
    formation: [
      [giant, 1],
      [giant, 3],
    ],
    flotsam: [spear],
  });
  expect(moveText(hint(new DuelView(duel, 0), new Random(1)).move)).toStartWith("throw 1 on");
});
