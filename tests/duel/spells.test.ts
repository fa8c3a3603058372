import { describe, expect, test } from "bun:test";
import { awake, board, duelWith, justSet, namesOf, refusalOf, rowOf, run } from "../support/duels.ts";

const fees = (count) => Array(count).fill("Fee");

test.each([
  ["Healer", 5, "cast 1"],
  ["Relief", 3, "cast 1"],
  ["Rebirth", 5, "cast 1"],
  ["Dracula", 2, "cast 1"],
  ["Traitor", 9, "cast 1 on 1 to 1"],
])("%s costs %d, leaves the hand, and never reaches the graveyard", (name, cost, command) => {
  const holding = (mana) => duelWith({ me: { hand: [name], mana }, theirs: [awake("Fee")] });
  expect(refusalOf(holding(cost - 1), command)).toBe("mana");
  const duel = holding(cost);
  run(duel, command);
  expect(board(duel).mine).toMatchObject({ mana: 0, grave: [] });
  expect(namesOf(board(duel).hand)).not.toContain(name);
});

test("Healer gives each own creature 1 life, above its printed life but not above 9", () => {
  const mine = [awake("Golem", 2), justSet("Fee"), null, awake("Clemens")];
  const duel = duelWith({ mine, theirs: [awake("Golem", 2)], me: { hand: ["Healer"] } });
  run(duel, "cast 1");
  expect([rowOf(duel, "mine"), rowOf(duel, "theirs")]).toEqual([["7/3", "1/2 zz", "", "5/9"], ["7/2"]]);
  expect(board(duel).mine.life).toBe(30);
});

describe("Relief", () => {
  function cast(me) {
    const duel = duelWith({ me });
    run(duel, "cast 1");
    return board(duel);
  }

  test("draws three times", () => {
    const { hand, mine } = cast({ hand: ["Relief"], pile: ["Fee", "Elf", "Troll", "Golem"] });
    expect([namesOf(hand), mine.life]).toEqual([["Golem", "Troll", "Elf"], 30]);
  });

  test("leaves a full hand first, so one draw succeeds and two cost 1 life each", () => {
    expect(cast({ hand: ["Relief", ...fees(6)] }).mine).toMatchObject({ handSize: 7, pileSize: 4, life: 28 });
  });

  test("costs 1 life for each card the pile lacks", () => {
    expect(cast({ hand: ["Relief"], pile: ["Elf"] }).mine).toMatchObject({ handSize: 1, life: 28 });
  });

  test("can kill its caster, who then draws no more", () => {
    expect(cast({ hand: ["Relief"], pile: [], life: 2 })).toMatchObject({ winner: 1, mine: { life: 0 } });
  });
});

describe("Rebirth", () => {
  test("puts the graveyard's top creature in the lowest free slot, whole and asleep", () => {
    const mine = [awake("Fee"), awake("Golem", 1), null, awake("Fee")];
    const duel = duelWith({ mine, theirs: [awake("Goblin")], me: { hand: ["Rebirth"], grave: ["Elf"] } });
    run(duel, "finish", "attack 2 with 1", "finish", "cast 1");
    expect(rowOf(duel, "mine")).toEqual(["1/1", "7/8 zz", "", "1/1"]);
    expect(namesOf(board(duel).mine.grave)).toEqual(["Elf"]);
  });

  test("brings back a sacrificed creature, and a reborn shield shields", () => {
    const duel = duelWith({ theirs: [awake("Goblin")], me: { hand: ["Aleks", "Rebirth"], mana: 5 } });
    run(duel, "sacrifice 1", "cast 1", "finish");
    expect(refusalOf(duel, "attack 0 with 1")).toBe("shields");
  });

  test.each([
    ["no creature of its own", [], []],
    ["no free slot", fees(7), ["Elf"]],
  ])("is spent in vain with %s", (_, standing, grave) => {
    const mine = standing.map((name) => awake(name));
    const duel = duelWith({ mine, me: { hand: ["Rebirth"], grave }, them: { grave: ["Troll"] } });
    expect(run(duel, "cast 1")).toContainEqual({ type: "rebirth-failed", seat: 0 });
    expect(board(duel).mine).toMatchObject({ mana: 10, handSize: 0 });
    expect(namesOf(board(duel).mine.grave)).toEqual(grave);
  });
});

test("Dracula takes 2 life past any shield and gives 2, even when the opponent has only 1", () => {
  const duel = duelWith({ theirs: [awake("Miniwall")], me: { hand: ["Dracula", "Dracula"] }, them: { life: 3 } });
  run(duel, "cast 1");
  expect(board(duel)).toMatchObject({ winner: null, mine: { life: 32 }, theirs: { life: 1 } });
  run(duel, "cast 1");
  expect(board(duel)).toMatchObject({ winner: 0, mine: { life: 34 }, theirs: { life: -1 } });
});

describe("Traitor", () => {
  const me = { hand: ["Traitor"] };

  test("takes any creature, even past a shield, with its wounds, and it can attack at once", () => {
    const duel = duelWith({ me, theirs: [awake("Miniwall"), awake("Golem", 3)] });
    run(duel, "cast 1 on 2 to 3", "attack 1 with 3");
    expect([rowOf(duel, "mine"), rowOf(duel, "theirs")]).toEqual([["", "", "7/3 =="], []]);
  });

  test("leaves a sleeping creature asleep", () => {
    const duel = duelWith({ me, theirs: [justSet("Golem")] });
    run(duel, "cast 1 on 1 to 2");
    expect([rowOf(duel, "mine"), rowOf(duel, "theirs")]).toEqual([["", "7/8 zz"], []]);
  });

  test("leaves a creature that has just attacked spent until its new owner's next turn", () => {
    const duel = duelWith({ me, theirs: [awake("Golem")] });
    run(duel, "finish", "attack 0 with 1", "finish", "cast 1 on 1 to 2");
    expect(refusalOf(duel, "attack 0 with 2")).toBe("attacker-spent");
    run(duel, "finish", "finish");
    expect(refusalOf(duel, "attack 0 with 2")).toBeNull();
  });

  test("makes a shield guard its new owner, in whose graveyard it ends", () => {
    const duel = duelWith({ me, mine: [awake("Fee")], theirs: [awake("Miniwall"), awake("Troll")] });
    run(duel, "cast 1 on 1 to 2", "attack 0 with 1", "finish");
    expect(refusalOf(duel, "attack 0 with 2")).toBe("shields");
    run(duel, "attack 2 with 2");
    expect(board(duel)).toMatchObject({ mine: { grave: [{ name: "Miniwall" }] }, theirs: { grave: [] } });
  });

  test.each([
    ["cast 1", "needs-target"],
    ["cast 1 on 2 to 2", "no-target"],
    ["cast 1 on 1", "needs-slot"],
    ["cast 1 on 1 to 1", "slot-taken"],
  ])("is refused as %s: %s", (command, reason) => {
    expect(refusalOf(duelWith({ me, mine: [awake("Fee")], theirs: [awake("Elf")] }), command)).toBe(reason);
  });
});
