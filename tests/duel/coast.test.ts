// What a duel on an expedition adds: flooded slots, weapons and refills.

import { describe, expect, test } from "bun:test";
import { moveText } from "../../src/duel/notation.ts";
import { awake, board, duelWith, movesOf, namesOf, refusalOf, rowOf, run, spellOf } from "../support/duels.ts";

test("a land creature can be set only in a dry slot, and that is said before its cost", () => {
  const duel = duelWith({ me: { hand: ["Fee", "Smaug"], dry: 3, mana: 1 } });
  const sets = movesOf(duel)
    .map(moveText)
    .filter((text) => text.startsWith("set"));
  expect(sets).toEqual(["set 1 to 1", "set 1 to 2", "set 1 to 3"]);
  expect([refusalOf(duel, "set 1 to 4"), refusalOf(duel, "set 2 to 4")]).toEqual(["flooded", "flooded"]);
});

describe("a weapon", () => {
  const harpoon = { ...spellOf("bolt", 2), cost: 3 };

  test("costs mana, works once a turn, and is never used up", () => {
    const duel = duelWith({ me: { weapon: harpoon }, theirs: [awake("Golem")] });
    run(duel, "use on 1");
    expect(board(duel).mine).toMatchObject({ mana: 12, weaponUsed: true, grave: [] });
    expect(refusalOf(duel, "use on 1")).toBe("weapon-used");
    run(duel, "finish");
    expect(refusalOf(duel, "use")).toBe("no-weapon");
    run(duel, "finish", "use on 1");
    expect(rowOf(duel, "theirs")).toEqual(["7/4"]);
  });

  test("is refused without its mana or its target", () => {
    expect(refusalOf(duelWith({ me: { weapon: harpoon, mana: 2 }, theirs: [awake("Elf")] }), "use on 1")).toBe("mana");
    expect(refusalOf(duelWith({ me: { weapon: harpoon } }), "use")).toBe("needs-target");
  });
});

describe("a refill", () => {
  const refilling = (me, mine = []) => duelWith({ me: { pile: [], ...me }, mine, refillsPiles: true });

  test("shuffles the graveyard and the played spells into an empty pile, for 1 life, and then draws", () => {
    const duel = refilling({ hand: ["Healer", "Relief"], grave: ["Elf"] }, [awake("Golem")]);
    run(duel, "cast 1", "sacrifice 1", "finish", "finish");
    expect(board(duel).mine).toMatchObject({ life: 30, handSize: 1, pileSize: 2, grave: [] });
    run(duel, "finish", "finish", "finish", "finish");
    expect(namesOf(board(duel).hand).sort()).toEqual(["Elf", "Healer", "Relief"]);
  });

  test("costs 1 more each time, even with nothing to shuffle back", () => {
    const duel = refilling({});
    const lives = [1, 2, 3].map(() => {
      run(duel, "finish", "finish");
      return board(duel).mine.life;
    });
    expect(lives).toEqual([29, 27, 24]);
  });

  test("can kill, and then no card is drawn", () => {
    const duel = refilling({ life: 1, grave: ["Elf"] });
    run(duel, "finish", "finish");
    expect(board(duel)).toMatchObject({ winner: 1, hand: [] });
  });

  test("does not happen with a full hand, which costs 1 life as ever", () => {
    const duel = refilling({ hand: Array(7).fill("Fee"), grave: ["Elf"] });
    run(duel, "finish", "finish");
    expect(board(duel).mine).toMatchObject({ life: 29, pileSize: 0, grave: [{ name: "Elf" }] });
  });

  test("never lets a spell draw itself", () => {
    const duel = refilling({ hand: [spellOf("draw")] });
    run(duel, "cast 1");
    expect(board(duel).hand).toEqual([]);
  });
});

test("life gained is counted apart from wounds, so that an expedition can take it back", () => {
  const duel = duelWith({ me: { hand: ["Dracula", "Fee"] }, theirs: [awake("Troll")] });
  run(duel, "cast 1", "sacrifice 1", "finish", "attack 0 with 1");
  expect(board(duel).mine).toMatchObject({ life: 25, lifeGained: 3 });
});
