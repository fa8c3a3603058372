import { describe, expect, test } from "bun:test";
import { isDecided } from "../../src/duel/fight/decided.ts";
import { board, creature, lifeAt, refusalOf, rowOf, run } from "../support/duels.ts";
import { fightWith, spellWith } from "../support/fights.ts";

const raider = creature(3, 2, [], { name: "Raider" });
const wall = creature(0, 9, [], { name: "Wall" });
const brute = creature(5, 5, [], { name: "Brute" });
const shove = spellWith("Shove", { do: "push", to: "chosen-enemy" });
const shot = spellWith("Shot", { do: "damage", amount: 4, to: "marked-or-opponent" });

const round = (duel) => run(duel, "finish", "finish");
const threats = (duel) => board(duel).fight.threats.map(({ card, lane, fate }) => `${card.name} ${lane + 1} ${fate}`);
const myLife = (duel) => board(duel).mine.life;

describe("waves", () => {
  test("an arrival is shown a turn ahead, and strikes as it comes", () => {
    const duel = fightWith({ waves: [[[raider, 2]], []] });
    expect(threats(duel)).toEqual(["Raider 2 comes"]);
    round(duel);
    expect([myLife(duel), lifeAt(duel, "theirs", 2), threats(duel)]).toEqual([27, 2, []]);
  });

  test("it keeps its lane whatever the player does, so it can be blocked", () => {
    const duel = fightWith({ waves: [[[raider, "open"]]], hand: [wall] });
    expect(threats(duel)).toEqual(["Raider 5 comes"]);
    run(duel, "set 1 to 5");
    round(duel);
    expect([myLife(duel), lifeAt(duel, "mine", 5), threats(duel)]).toEqual([30, 6, ["Raider 4 comes"]]);
  });

  test("it is lost if one of its own is pushed into its slot", () => {
    const duel = fightWith({ formation: [[wall, 1]], waves: [[[raider, 2]]], hand: [shove] });
    run(duel, "cast 1 on 1");
    expect(threats(duel)).toEqual(["Raider 2 barred"]);
    expect(round(duel)).toContainEqual(expect.objectContaining({ type: "barred", slot: 1 }));
    expect(myLife(duel)).toBe(30);
  });

  test("it drowns if its slot has been flooded", () => {
    const duel = fightWith({ waves: [[[raider, 5]]], hand: [spellWith("Flood", { do: "flood" })] });
    run(duel, "cast 1");
    expect(threats(duel)).toEqual(["Raider 5 drowns"]);
    expect(round(duel)).toContainEqual(expect.objectContaining({ type: "drowned", seat: 1, slot: 4 }));
    expect(myLife(duel)).toBe(30);
  });

  test("a shot hits whatever stands in its lane by then, or else the player", () => {
    const hit = (...moves) => {
      const duel = fightWith({ waves: [[[shot, 2]]], mine: { 1: wall } });
      run(duel, ...moves, "finish", "finish");
      return [myLife(duel), lifeAt(duel, "mine", 2)];
    };
    expect([hit(), hit("step 1 to 2")]).toEqual([
      [26, null],
      [30, 5],
    ]);
  });

  test.each([
    ["strongest", 1],
    ["frailest", 3],
    ["outermost", 3],
    ["crowd", 2],
    ["open", 5],
    ["inland", 1],
    ["seaward", 7],
    ["surf", 5],
  ])("the aim %s picks lane %d", (aim, lane) => {
    const duel = fightWith({ waves: [[], [[shot, aim]]], mine: { 1: brute, 2: wall, 3: raider } });
    round(duel);
    expect(threats(duel)).toEqual([`Shot ${lane} comes`]);
  });

  test("the waves start over, and give way to those of its rage from half life on", () => {
    const named = (name) => [[{ ...shot, name, abilities: [] }, 1]];
    const duel = fightWith({ waves: ["A", "B"].map(named), rage: ["X", "Y"].map(named), life: 40, mine: { 2: brute } });
    const seen = Array.from({ length: 7 }, () => [threats(duel)[0][0], round(duel)][0]);
    expect(seen.join("")).toBe("ABABXYX");
  });

  test("no burst of damage skips a rage: the foe holds at half life until its turn is over", () => {
    const blast = spellWith("Blast", { do: "damage", amount: 30, to: "opponent" });
    const duel = fightWith({ rage: [[[shot, 1]]], life: 21, hand: [blast, blast], mine: { 2: brute } });
    expect(run(duel, "cast 1")).toContainEqual({ type: "capped", seat: 1, limit: "brace" });
    round(duel);
    expect([board(duel).theirs.life, threats(duel)]).toEqual([10, ["Shot 1 comes"]]);
    run(duel, "cast 1");
    expect(duel.winner).toBe(0);
  });
});

test("one friend a turn steps one slot, for a mana", () => {
  const duel = fightWith({ mine: { 2: wall, 3: brute } });
  expect(["step 2 to 4", "step 5 to 4"].map((move) => refusalOf(duel, move))).toEqual(["step-too-far", "no-attacker"]);
  run(duel, "step 2 to 3");
  expect([rowOf(duel, "mine"), board(duel).mine.mana]).toEqual([["", "5/5", "0/9"], 7]);
  expect(refusalOf(duel, "step 3 to 4")).toBe("step-used");
});

describe("terrain", () => {
  const on = (kind, lane, more) => fightWith({ terrain: { kind, lanes: [lane] }, ...more });

  test("rock stays dry", () => {
    const duel = on("rock", 5, { levels: [5, 2], mine: { 4: wall, 5: wall } });
    round(duel);
    expect([4, 5].map((slot) => lifeAt(duel, "mine", slot))).toEqual([null, 9]);
  });

  test("rock is ashore for abilities, and draws no token away from the land", () => {
    const soak = spellWith("Soak", { do: "damage", amount: 2, to: "friends", which: "in-water" });
    const call = spellWith("Call", { do: "summon", token: raider, to: "friends" });
    const soaked = on("rock", 7, { mine: { 7: wall }, hand: [soak] });
    const called = on("rock", 7, { hand: [call] });
    for (const duel of [soaked, called]) run(duel, "cast 1");
    expect([lifeAt(soaked, "mine", 7), lifeAt(called, "mine", 1)]).toEqual([9, 2]);
  });

  test.each(["quicksand", "whirlpool"])("the creature of a goal does not start in %s", (kind) => {
    const duel = on(kind, 3, { goal: { kind: "sink", card: wall, slot: 3 } });
    expect([3, 4].map((slot) => lifeAt(duel, "theirs", slot))).toEqual([null, 9]);
  });

  test("a creature pushed into quicksand deals no damage", () => {
    const duel = on("quicksand", 2, { formation: [[brute, 1]], hand: [shove] });
    run(duel, "cast 1 on 1", "finish", "finish");
    expect(myLife(duel)).toBe(30);
  });

  test("a foe that is free to choose walks into quicksand", () => {
    const duel = on("quicksand", 1, { formation: [[brute, "inland"]] });
    round(duel);
    expect([lifeAt(duel, "theirs", 1), myLife(duel)]).toEqual([brute.life, 30]);
  });

  test("a wreck shelters both sides", () => {
    const duel = on("wreck", 2, { formation: [[brute, 2]], mine: { 2: brute } });
    round(duel);
    expect([lifeAt(duel, "mine", 2), lifeAt(duel, "theirs", 2)]).toEqual([2, 2]);
  });

  test("a whirlpool drowns even a sea creature, after its strike", () => {
    const duel = on("whirlpool", 6, { formation: [[creature(2, 9, ["sea"]), 6]] });
    round(duel);
    expect([myLife(duel), rowOf(duel, "theirs")]).toEqual([28, []]);
  });
});

describe("goals", () => {
  const outcome = (duel) => [duel.winner, duel.missed];

  test("holding out wins after the foe's last strikes", () => {
    const duel = fightWith({ goal: { kind: "outlast", rounds: 2 }, formation: [[raider, 1]] });
    round(duel);
    expect(duel.winner).toBeNull();
    round(duel);
    expect([...outcome(duel), myLife(duel)]).toEqual([0, false, 24]);
  });

  test("sinking the flagship wins at once", () => {
    const duel = fightWith({ goal: { kind: "sink", card: brute, slot: 2 }, mine: { 2: brute } });
    run(duel, "finish");
    expect(outcome(duel)).toEqual([0, false]);
  });

  test("a runner that is not stopped ends the fight, and the goal is missed", () => {
    const duel = fightWith({ goal: { kind: "stop", card: wall, slot: 2 } });
    round(duel);
    expect([rowOf(duel, "theirs"), duel.winner]).toEqual([["0/9"], null]);
    round(duel);
    expect(outcome(duel)).toEqual([0, true]);
  });

  test("the fight goes on without the castaway", () => {
    const duel = fightWith({ goal: { kind: "protect", card: creature(0, 3), slot: 2 }, waves: [[[raider, 2]]] });
    round(duel);
    expect(outcome(duel)).toEqual([null, true]);
  });
});

test("a fight is decided only if doing nothing wins soon, and at no cost", () => {
  const decided = (life, formation) => isDecided(fightWith({ life, formation, mine: { 1: brute } }));
  expect([decided(10, []), decided(11, []), decided(10, [[raider, 2]])]).toEqual([true, false, false]);
});
