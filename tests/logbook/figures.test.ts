import { expect, test } from "bun:test";
import {
  cardSightings,
  foeFigures,
  foeSightings,
  isRated,
  rollingPercents,
  streaksOf,
  winPercent,
} from "../../src/logbook/figures.ts";
import { sailed } from "./games.ts";

/** From results written oldest first. */
const results = (letters) => [...letters].map((letter) => sailed({ won: letter === "W" })).reverse();

test("marked games and duels at one keyboard are in no rate", () => {
  const facts = [{}, { assisted: true }, { autoplayed: true }, { practice: true }, { won: null }];
  expect(facts.map((some) => isRated(sailed(some)))).toEqual([true, false, false, false, false]);
});

test("streaks count the latest games that ended alike, and the most wins in a row", () => {
  expect(streaksOf(results("WWWLWLL"))).toEqual({ present: -2, longest: 3 });
  expect(streaksOf(results("LWW"))).toEqual({ present: 2, longest: 2 });
});

test("a rate is rounded to neither none nor all", () => {
  expect([0, 1, 999, 1000].map((wins) => winPercent(wins, 1000))).toEqual([0, 1, 99, 100]);
});

test("the rolling rate runs from the oldest games", () => {
  expect(rollingPercents(results("LLWWL"), 2)).toEqual([0, 50, 100, 50]);
});

test("a run counts once for a card in all its forms, and an expedition's apart", () => {
  const games = [sailed({ deck: ["Crab", "Crab+", "Crab*", "Imp"] }), sailed(), sailed({ kind: "expedition" })];
  expect(cardSightings(games).map(({ mode, name, all }) => [mode, name, all.length])).toEqual([
    ["voyage", "Crab", 2],
    ["voyage", "Imp", 1],
    ["expedition", "Crab", 1],
  ]);
});

test("the record against a foe counts each fight, and what it cost", () => {
  const pincer = foeSightings(results("WL")).find(({ name }) => name === "Old Pincer");
  expect(foeFigures(pincer.all)).toEqual({ fights: 2, losses: 1, wounds: (2 + 48) / 2 });
});
