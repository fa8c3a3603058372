// What only a relic can wait for or ask, in a fight.

import { expect, test } from "bun:test";
import * as v from "valibot";
import { ability, sideAbilities } from "../../src/content/abilities.ts";
import { board, creature, lifeAt, run } from "../support/duels.ts";
import { fightWith, spellWith } from "../support/fights.ts";

const wall = creature(0, 9, [], { name: "Wall" });
const holding = (spec) => ({ powers: [{ name: "Relic", abilities: [spec] }] });
const lives = (duel, ...slots) => slots.map((slot) => lifeAt(duel, "theirs", slot));
const BARRING = { when: "bar", of: "enemy", do: "damage", amount: 4, to: "it" };

test.each([
  ["stands in an arrival's way", ["cast 1 on 2"], 5],
  ["is not in the way", [], 9],
])("a relic that waits for a bar, when an enemy %s", (_, moves, life) => {
  const hand = [spellWith("Shove", { do: "push", to: "chosen-enemy" })];
  const duel = fightWith({ formation: [[wall, 2]], waves: [[[wall, 3]]], hand, ...holding(BARRING) });
  run(duel, ...moves, "finish");
  expect(lives(duel, 3)).toEqual([life]);
});

test("terrain is the lanes that have any", () => {
  const duel = fightWith({
    formation: [1, 2, 3].map((lane) => [wall, lane]),
    terrain: { kind: "rock", lanes: [1, 3] },
    ...holding({ when: "end", do: "damage", amount: 2, to: "enemies", which: "on-terrain" }),
  });
  run(duel, "finish");
  expect(lives(duel, 1, 2, 3)).toEqual([7, 9, 7]);
});

test.each([
  [{ kind: "sink", card: { ...wall, name: "Ship" }, slot: 2 }, 7],
  [{ kind: "outlast", rounds: 9 }, null],
  [null, null],
])("only the creature of a goal is hit by what aims at it (%#)", (goal, life) => {
  const aimed = holding({ when: "end", do: "damage", amount: 2, to: "enemies", which: "of-goal" });
  const duel = fightWith({ formation: [[wall, 1]], goal, ...aimed });
  run(duel, "finish");
  expect([lives(duel, 1)[0], board(duel).theirs.slots[1]?.life ?? null]).toEqual([9, life]);
});

test("a card cannot name them, as it may be played where there is no fight", () => {
  for (const spec of [BARRING, { ...BARRING, when: "hurt", if: "on-terrain" }])
    expect([v.is(ability, spec), v.is(sideAbilities, [spec])]).toEqual([false, true]);
});
