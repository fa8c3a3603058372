import { expect, test } from "bun:test";
import { Content } from "../../src/content/content.ts";
import { EMBEDDED } from "../../src/content/embedded.ts";
import { GOAL_KINDS } from "../../src/duel/fight/goals.ts";
import { cardsOfFoe } from "../../src/island/setup.ts";

const { foes, elites, wardens, cards } = new Content(EMBEDDED, () => []).voyage;
const everyone = [...foes, ...elites, ...wardens];

test("every foe opens with a formation, and has creatures that nobody else has", () => {
  expect(everyone.filter(({ script }) => script.formation.length === 0)).toEqual([]);
  const names = [...everyone.flatMap(cardsOfFoe), ...cards].map(({ name }) => name);
  expect(names.filter((name, i) => names.indexOf(name) !== i)).toEqual([]);
});

test("each of the three islands has ten foes, five elites and four wardens of its own", () => {
  const fewest = (natives) =>
    Math.min(...[1, 2, 3].map((leg) => natives.filter(({ legs }) => legs.join() === `${leg}`).length));
  expect([fewest(foes), fewest(elites), fewest(wardens)]).toEqual([10, 5, 4]);
});

test("every elite has a power to lend, every warden a rage, and every goal a foe", () => {
  expect(elites.filter(({ powers }) => powers.length === 0)).toEqual([]);
  expect(wardens.filter(({ script }) => !script.rage)).toEqual([]);
  expect(GOAL_KINDS.filter((kind) => !everyone.some(({ goal }) => goal?.kind === kind))).toEqual([]);
});
