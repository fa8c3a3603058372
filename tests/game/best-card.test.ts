import { expect, test } from "bun:test";
import { parseMove } from "../../src/duel/notation.ts";
import { play } from "../../src/duel/play.ts";
import { bestCardOf } from "../../src/game/best-card.ts";
import { fightWith, spellWith } from "../support/fights.ts";

const creature = (name, damage, life, ...abilities) => ({
  ...{ kind: "creature", name, cost: 0, damage, life, traits: ["speedy"], effects: [], abilities },
});

/** A card is played by its name, as in "set Wolf to 1". */
function bestAfter(setup, ...lines) {
  const duel = fightWith(setup);
  const position = (name) => duel.active.hand.findIndex((id) => duel.cards[id].spec.name === name) + 1;
  const reports = lines.map((line) => {
    const events = [];
    play(duel, parseMove(line.replace(/[A-Z]\S+/, position).split(" ")).value, events);
    return { events };
  });
  const best = bestCardOf(reports);
  return best && { ...best, card: best.card.name };
}

test("the best card is the one that did most, not the one played most", () => {
  const hand = [creature("Gnat", 1, 1), creature("Gnat", 1, 1), creature("Wolf", 3, 1), creature("Wolf+", 4, 1)];
  const moves = ["set Gnat to 1", "set Gnat to 2", "set Wolf to 3", "set Wolf+ to 4", "finish"];
  expect(bestAfter({ hand }, ...moves)).toEqual({ card: "Wolf+", dealt: 7, prevented: 0, kills: 0 });
});

test("a blow that is blocked counts as prevented", () => {
  const setup = { hand: [creature("Wall", 0, 9)], formation: [[creature("Ogre", 6, 6), 2]] };
  expect(bestAfter(setup, "set Wall to 2", "finish", "finish")).toMatchObject({ card: "Wall", prevented: 6 });
});

test("a spell's kills count, and no damage beyond its victims' life", () => {
  const hand = [spellWith("Gale", { do: "damage", amount: 9, to: "enemies" })];
  const formation = [1, 2].map((slot) => [creature("Rat", 1, 2), slot]);
  expect(bestAfter({ hand, formation }, "cast Gale")).toEqual({ card: "Gale", dealt: 4, prevented: 0, kills: 2 });
});

test("a creature is credited with its abilities and its tokens", () => {
  const token = { ...creature("Wasp", 2, 1), token: true };
  const hive = creature(
    "Hive",
    0,
    5,
    { when: "end", do: "damage", amount: 1, to: "opponent" },
    { when: "arrive", do: "summon", to: "neighbours", token },
  );
  expect(bestAfter({ hand: [hive] }, "set Hive to 1", "finish")).toMatchObject({ card: "Hive", dealt: 3 });
});

test("what the tide drowns is no card's doing", () => {
  const setup = { hand: [creature("Lamb", 0, 1)], formation: [[creature("Rat", 0, 2), 5]], levels: [5, 4] };
  expect(bestAfter(setup, "set Lamb to 1", "finish", "finish")).toBeNull();
});
