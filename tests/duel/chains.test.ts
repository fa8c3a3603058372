// Creatures that move, change sides or go while abilities still wait to act on them.

import { expect, test } from "bun:test";
import { STANDARD_TIDES } from "../../src/duel/tides.ts";
import { awake, creature, duelWith, rowOf, run, spellOf } from "../support/duels.ts";

const inLanes = (position, levels = [4]) => duelWith({ tides: { ...STANDARD_TIDES, levels, surf: 0 }, ...position });
const skater = creature(3, 3, [], { abilities: [{ when: "strike", do: "push", to: "self" }] });
const post = (life) => awake(creature(0, life));

test("a creature that is stunned as the tide moves loses its next strike", () => {
  const chill = { powers: [{ name: "Chill", abilities: [{ when: "flood", do: "stun", to: "enemies" }] }] };
  const duel = inLanes({ theirs: [awake(creature(3, 3))], me: chill }, [4, 3, 3]);
  run(duel, "finish", "finish", "finish", "finish");
  expect(duel.sides[0].life).toBe(27);
});

test("a creature that is moved as it strikes does so from its new lane", () => {
  const duel = inLanes({ mine: [awake(skater)], theirs: [post(9), post(9)] });
  run(duel, "finish");
  expect(rowOf(duel, "theirs")).toEqual(["0/9", "0/6"]);
});

test("a sleeping twin that takes a striker's slot does not strike for it", () => {
  const duel = inLanes({ mine: [awake(skater), { card: skater, asleep: true }], theirs: [post(9), post(9)] });
  run(duel, "finish");
  expect(rowOf(duel, "theirs")).toEqual(["0/9", "0/6"]);
});

test("a spell's abilities follow the creature that it stole", () => {
  const bribe = { ...spellOf("steal"), abilities: [{ when: "cast", do: "might", to: "it", amount: 2 }] };
  const duel = inLanes({ theirs: [post(4)], me: { hand: [bribe] } });
  run(duel, "cast 1 on 1 to 2");
  expect(rowOf(duel, "mine")).toEqual(["", "2/4"]);
});

test("what is counted of a dead creature is its own, whoever has taken its slot", () => {
  const keg = creature(5, 1, [], { abilities: [{ when: "die", do: "damage", to: "opponent", per: "damage" }] });
  const duel = inLanes({ mine: [awake(keg), post(1)], me: { hand: [creature(1, 1)] } }, [2]);
  run(duel, "set 1 to 1");
  expect(duel.sides[1].life).toBe(25);
});
