import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { stageDestination } from "../../src/content/destinations.ts";
import { generateRun } from "../../src/island/expedition/generate.ts";
import { distancesFrom, gridOf } from "../../src/island/grid.ts";
import { isLair } from "../../src/island/setup.ts";
import { Tide } from "../../src/island/tide.ts";
import { content } from "../support/content.ts";
import { anyGrid, EXTREME_MAPS, ownMap, planFor } from "./islands.ts";

const { catalogue } = content;
const SEEDS = [...Array(20).keys()];
const onStage = (stage, seed, more) => generateRun(catalogue, planFor(stageDestination(stage), seed, more));
const prizesOf = (site) => site.prizes ?? site.offers?.flat() ?? site.wares.map(({ prize }) => prize);

/** Whether some route, even one that no foe delays, reaches every site before it sinks. */
function canVisitAll({ chart, sites }) {
  const grid = gridOf(chart.rows);
  const tiles = sites.map(({ tile }) => tile).filter((tile) => tile !== chart.warden);
  const apart = new Map([chart.landing, ...tiles].map((tile) => [tile, distancesFrom(grid, tile)]));
  const visits = (at, steps, rest) =>
    rest.length === 0 ||
    (rest.every((tile) => steps + apart.get(at)[tile] < chart.sinksAt[tile]) &&
      rest.some((tile, i) => visits(tile, steps + apart.get(at)[tile], rest.toSpliced(i, 1))));
  return visits(chart.landing, 0, tiles);
}

test("one seed gives one island, and another seed another", () => {
  const [stage] = catalogue.stages;
  expect(onStage(stage, 7)).toEqual(onStage(stage, 7));
  expect(onStage(stage, 8).sites).not.toEqual(onStage(stage, 7).sites);
});

test("water around a map changes nothing", () => {
  const on = (rows) => generateRun(catalogue, planFor(ownMap(gridOf(rows))));
  expect(on(["------", "-XXXX-", "-XXX--"])).toEqual(on(["XXXX", "XXX-"]));
});

test("every site has a tile of its own, which can be reached without passing the warden", async () => {
  const check = (grid, seed) => {
    const { chart, sites } = generateRun(catalogue, planFor(ownMap(grid), seed));
    const tide = new Tide(chart);
    const distances = distancesFrom(
      tide.grid,
      chart.landing,
      (from, to) => from !== chart.warden && tide.stands(to, 0),
    );
    expect(new Set(sites.map(({ tile }) => tile)).size).toBe(sites.length);
    expect(sites.filter(({ tile }) => distances[tile] < 1)).toEqual([]);
    expect(sites.filter(({ kind }) => kind === "warden").map(({ tile }) => tile)).toEqual([chart.warden]);
  };
  await fc.assert(fc.property(anyGrid, fc.nat(), check), { seed: 3, numRuns: 100 });
});

test("the first stage always has an ordinary foe within two steps of the landing", () => {
  for (const seed of SEEDS) {
    const { chart, sites } = onStage(catalogue.stages[0], seed);
    const distances = distancesFrom(gridOf(chart.rows), chart.landing);
    expect(sites.some(({ kind, tile }) => kind === "foe" && distances[tile] <= 2)).toBe(true);
  }
});

test("every stage has every kind of site, and no route visits them all", () => {
  for (const stage of catalogue.stages) {
    for (const setup of SEEDS.map((seed) => onStage(stage, seed))) {
      expect(new Set(setup.sites.map(({ kind }) => kind)).size).toBe(7);
      expect(canVisitAll(setup)).toBe(false);
    }
  }
});

test("a habitat's extra foes come on top of the usual sites", () => {
  const kindsWith = (extraFoes) => onStage({ ...catalogue.stages[0], extraFoes }, 1).sites.map(({ kind }) => kind);
  expect(kindsWith(2)).toEqual(kindsWith(0).toSpliced(-1, 0, "foe", "foe"));
});

test("no map holds more foes than the fullest stage", () => {
  const foesOf = ({ sites }) => sites.filter(isLair).length;
  const most = Math.max(...catalogue.stages.map((stage) => foesOf(onStage(stage, 1))));
  for (const grid of Object.values(EXTREME_MAPS)) {
    expect(foesOf(generateRun(catalogue, planFor(ownMap(grid))))).toBeLessThanOrEqual(most);
  }
});

test("a warden is far weaker on two tiles, and at full life on every stage", () => {
  const share = ({ sites }, { wardens }) => {
    const { name, life } = sites.at(-1).foe;
    return life / wardens.find((warden) => warden.name === name).life;
  };
  const tiny = generateRun(catalogue, planFor(ownMap(EXTREME_MAPS["two tiles"])));
  expect(share(tiny, catalogue.wilds)).toBeLessThan(0.4);
  expect(tiny.sites[0].foe.mana).toBe(0);
  for (const stage of catalogue.stages) expect(share(onStage(stage, 1), stage)).toBeGreaterThanOrEqual(1);
});

test("some chest holds what the hero's weapon needs to evolve", () => {
  for (const hero of catalogue.heroes) {
    const chests = onStage(catalogue.stages[0], 5, { hero }).sites.filter(({ kind }) => kind === "chest");
    expect(chests.flatMap(prizesOf).map(({ accessory }) => accessory?.name)).toContain(hero.weapon.catalyst);
  }
});

test("gear that is still locked never turns up", () => {
  const outfit = { perks: {}, weapons: catalogue.weapons.slice(0, 2), accessories: catalogue.accessories.slice(0, 3) };
  const prizes = SEEDS.flatMap((seed) => onStage(catalogue.stages[1], seed, { outfit }).sites.flatMap(prizesOf));
  const found = new Set(prizes.map((prize) => prize.weapon ?? prize.accessory).filter(Boolean));
  expect(found).toEqual(new Set([outfit.weapons[1], ...outfit.accessories]));
});

test("a higher difficulty has stronger foes, a harsher sea and a higher score", () => {
  const setups = catalogue.difficulties.map((difficulty) => onStage(catalogue.stages[0], 1, { difficulty }));
  const wardenLife = ({ sites }) => sites.at(-1).foe.life;
  for (const [i, harder] of setups.slice(1).entries()) {
    expect(wardenLife(harder)).toBeGreaterThan(wardenLife(setups[i]));
    expect(harder.tideDamage).toBeGreaterThan(setups[i].tideDamage);
    expect(harder.scorePercent).toBeGreaterThan(setups[i].scorePercent);
  }
});
