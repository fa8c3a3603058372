// A turn can go on only while its mana does. The shipped content must not pay for its own loops.

import { expect, test } from "bun:test";
import { formsOf } from "../../src/island/setup.ts";
import { content } from "../support/content.ts";

const { cards, relics, heroes } = content.voyage;
const offered = cards.filter(({ rarity }) => rarity !== "special").flatMap((card) => [card, ...formsOf(card)]);
const total = (parts, holds) => parts.filter(holds).reduce((sum, { amount = 1 }) => sum + amount, 0);

/** Whether the player can set an ability off again and again within a turn. Enemies run out. */
const repeats = ({ when, of, once }) => !once && of !== "enemy" && !["begin", "start", "end", "half"].includes(when);
const refund = ({ abilities = [], effects = [] }) =>
  total(abilities, (ability) => ability.do === "mana" && repeats(ability)) +
  total(effects, ({ name }) => name === "mana");
const draws = ({ abilities = [], effects }) =>
  [...abilities, ...effects].some((part) => (part.do ?? part.name) === "draw");
const names = (items) => items.map(({ name }) => name);

test("no relic or hero's rule gives mana without a limit", () => {
  expect(names([...relics, ...heroes.map(({ rule }) => rule)].filter((relic) => refund(relic) > 0))).toEqual([]);
});

test("no card gives back more mana than it costs", () => {
  expect(names(offered.filter((card) => refund(card) > card.cost))).toEqual([]);
});

test("no spell that draws is free", () => {
  expect(names(offered.filter((card) => card.kind === "spell" && draws(card) && refund(card) >= card.cost))).toEqual(
    [],
  );
});
