import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { voyageMapOf } from "../../src/content/voyage-plans.ts";
import { wordsOf } from "../../src/duel/notation.ts";
import { stepsApart } from "../../src/island/grid.ts";
import { ISLAND_RULE_NAMES, tollAlong } from "../../src/island/island-rules.ts";
import { actionText, parseAction } from "../../src/island/notation.ts";
import { namedIslands } from "../../src/island/setup.ts";
import { parseSort } from "../../src/island/sort.ts";
import { tideOf } from "../../src/island/tide.ts";
import { fieldOf, seatRun, viewRun } from "../../src/island/view.ts";
import { approachesTo } from "../../src/island/ways.ts";
import { content } from "../support/content.ts";
import { CHEST, islandOn, ROCK, scripted, YARD } from "./geography.ts";
import { anyGrid, ownMap, refusalOf, told, type } from "./islands.ts";
import { voyageOf, wander } from "./voyages.ts";

const JAB = { name: "Jab", abilities: [{ when: "end", do: "damage", to: "opponent" }] };
const terrainOf = (run) => run.phase.duel.extension.setup.fight.terrain;
const yard = (foe = {}, more = {}) =>
  islandOn(YARD, { f: scripted("foe", foe) }, { patches: [{ ...ROCK, tiles: [2] }], ...more });

describe("sides", () => {
  test("each side gives the fight the coast and the terrain that the view foretold", () => {
    const view = viewRun(yard());
    const approaches = approachesTo(view, 9);
    expect(approaches.map(({ side }) => side)).toEqual(["north", "east", "south", "west"]);
    const fields = approaches.map(({ side, ground, route }) => {
      const run = yard();
      type(run, `walk 3 2 from ${side}`);
      const field = fieldOf(view, view.sites.get(9), ground, route.length);
      expect([run.steps, run.phase.duel.tides, terrainOf(run)]).toEqual([route.length, field.tides, field.terrain]);
      return [field.dry, field.terrain];
    });
    expect(fields).toEqual([
      [4, ROCK],
      [5, null],
      [4, null],
      [5, null],
    ]);
  });

  test("a foe's own terrain lies where the tile has none, and a lesson has none", () => {
    const own = { kind: "wreck", lanes: [1] };
    const runs = [yard({ terrain: own }), yard({ terrain: own }), yard({}, { voyage: { lessons: true } })];
    for (const [i, side] of ["south", "north", "north"].entries()) type(runs[i], `walk 3 2 from ${side}`);
    expect(runs.map(terrainOf)).toEqual([own, ROCK, null]);
  });

  test("a side that is water, or lies only behind the foe, is refused", () => {
    const run = islandOn(["XXfXX"], { f: scripted() });
    for (const side of ["north", "east"])
      expect(refusalOf(run, `walk 3 1 from ${side}`)).toBe("It cannot be reached from that side.");
  });

  test("a walk that must pass one foe still goes round the others", () => {
    const run = islandOn(["XXfXXfXX", "XXXXX---"], { f: scripted() });
    run.tile = 0;
    expect(
      viewRun(run)
        .routeTo(6)
        .filter((tile) => run.sites.has(tile)),
    ).toEqual([5]);
  });

  test("a side is written out, and may be typed by its initial", () => {
    expect(actionText(parseAction(wordsOf("walk 3 2 from n")).value)).toBe("walk 3 2 from north");
    for (const line of ["walk 3 2 from", "walk 3 2 from up", "walk 3 2 north"])
      expect(parseAction(wordsOf(line)).ok).toBe(false);
  });
});

describe("guards and loans", () => {
  test("a guarded place is walked past, and opens once its guard is beaten", () => {
    const run = islandOn(["XcfXX"], { c: { ...CHEST, guard: 2 }, f: scripted() });
    expect(told(type(run, "go east"))).toContain("Dummy guards this chest.");
    type(run, "go west", "walk 3 1", "use", "go west", "take 1");
    expect(run.pearls).toBe(19);
  });

  test("the warden fights with the first power of each elite that is left", () => {
    const start = () =>
      islandOn(["XXXXX", "-e---"], { e: scripted("elite", { powers: [JAB, { ...JAB, name: "Kick" }] }) });
    const powers = (run) => {
      const { tile } = viewRun(run)
        .sites.values()
        .find(({ kind }) => kind === "warden");
      type(run, `walk ${(tile % 5) + 1} ${Math.floor(tile / 5) + 1}`);
      return run.phase.duel.extension.setup.powers[1].map(({ name }) => name);
    };
    expect(powers(start())).toEqual(["Jab"]);
    const run = start();
    expect(told(type(run, run.tile === 6 ? "wait" : "walk 2 2", "use"))).toContain("King loses Jab.");
    expect(powers(run)).toEqual([]);
  });
});

describe("an island's rule", () => {
  const ROW = ["XXXXXXXXXX"];

  test("driftwood is found once, in passing", () => {
    const run = islandOn(ROW, {}, { rule: "driftwood", marks: [1, 2] });
    expect(told(type(run, "walk 4 1", "walk 1 1"))).toContain("Driftwood: Gain 20 pearls.");
    expect([run.pearls, run.tide.marks]).toEqual([20, []]);
  });

  test("a sluice holds the tide back", () => {
    const run = islandOn(ROW, {}, { rule: "sluices", marks: [1] });
    const before = run.tide.lostAt(5);
    type(run, "go east", "wait");
    expect(run.tide.lostAt(5)).toBe(before + 3);
  });

  test("the sands run while a duel lasts", () => {
    const run = islandOn(["XfXX"], { f: scripted() }, { rule: "sands" });
    type(run, "go east", ...Array(6).fill("finish"), "use");
    expect(run.steps).toBe(1 + 2);
  });

  test("a causeway is a way only at the ebb, and the flood washes whoever stays on it ashore", () => {
    const run = islandOn(["XXXXX", "X---X", "XX-XX"], {}, { rule: "causeways", marks: [12] });
    run.tile = 11;
    expect(refusalOf(run, "go east")).toBe("There is no way there: only water.");
    type(run, "wait", "wait");
    expect(viewRun(run).routeTo(13)).toEqual([12, 13]);
    type(run, "go east", ...Array(5).fill("wait"));
    expect([run.washes, run.tile]).toEqual([1, 11]);
  });

  test("lava burns a site, is walked round, and hurts where it cannot be", () => {
    const run = islandOn(["XXXXXXX", "XXcXXXX"], { c: CHEST }, { rule: "volcano", marks: [2, 9] });
    run.tile = 1;
    expect(viewRun(run).routeTo(3)).not.toContain(2);
    expect(told(type(run, ...Array(6).fill("wait")))).toContain("The lava takes a chest.");
    expect(tollAlong(run.tide, 1, viewRun(run).routeTo(3), run.steps)).toEqual({ kind: "life", amount: -3 });
    type(run, "walk 4 1");
    expect(run.life).toBe(27);
  });

  test("a cave leads to its twin in one step", () => {
    const run = islandOn(ROW, {}, { rule: "caves", marks: [1, 7] });
    type(run, "walk 9 1");
    expect([run.tile, run.steps]).toEqual([8, 3]);
  });

  test("fog keeps far sites out of the view, and a walk stops short of a foe that comes out of it", () => {
    const run = islandOn(["XXXXXfcXXX"], { f: scripted(), c: CHEST }, { rule: "fog" });
    const seen = () => seatRun(run).sites.map(({ kind }) => kind);
    expect(seen()).toEqual(["warden"]);
    type(run, "walk 10 1");
    expect([run.tile, seen()]).toEqual([3, ["foe", "warden"]]);
    type(run, "walk 1 1");
    expect(seen()).toEqual(["foe", "warden"]);
  });

  test("the serpent feeds on each step that is not towards it", () => {
    const run = islandOn(ROW, {}, { rule: "serpent" });
    type(run, "walk 4 1", "go west", "wait");
    expect(run.sites.get(9).foe.life).toBe(10 + 2 * 3);
  });
});

describe("dealing", () => {
  const stages = content.voyage.islands;
  const dealt = (seed, map) => namedIslands(voyageOf(seed, { islands: [map] }, content))[0];
  const islands = stages.flatMap((stage) => [1, 2, 3].map((seed) => dealt(seed, stage)));

  test("each stage has a rule of its own, and a player's map takes one by its seed", () => {
    expect([...new Set(islands.map(({ chart }) => chart.geography.rule))].sort()).toEqual(ISLAND_RULE_NAMES.toSorted());
    const own = voyageMapOf(content, ownMap(stages[0].grid));
    expect(new Set([1, 2, 3, 4, 5, 6].map((seed) => dealt(seed, own).chart.geography.rule)).size).toBeGreaterThan(2);
  });

  test("a guard stands beside what it guards, and outlasts it", () => {
    for (const { chart, sites } of islands) {
      const tide = tideOf(chart);
      const guarded = sites.filter(({ guard }) => guard !== undefined);
      expect(guarded.length).toBeGreaterThanOrEqual(2);
      for (const { tile, guard } of guarded) {
        expect(sites.find((site) => site.tile === guard)).toHaveProperty("foe");
        expect(stepsApart(tide.grid, tile, guard)).toBe(1);
        expect(tide.lostAt(guard)).toBeGreaterThanOrEqual(tide.lostAt(tile));
      }
    }
  });

  test("a fight's cards are of the sort that the map promises", () => {
    const lairs = islands.flatMap(({ sites }) => sites.filter(({ kind }) => kind === "foe"));
    expect(new Set(lairs.map(({ sort }) => sort)).size).toBeGreaterThan(4);
    for (const { sort, offers } of lairs) {
      const { tag, rarity } = parseSort(sort);
      const cards = offers.flat().flatMap(({ card }) => card ?? []);
      expect(cards.filter((card) => (tag && !card.tags.includes(tag)) || (rarity && card.rarity !== rarity))).toEqual(
        [],
      );
    }
  });

  test("a voyage on any map comes to its end, under whichever rule fits", async () => {
    await fc.assert(
      fc.property(fc.nat(), anyGrid, (seed, grid) => {
        const setup = voyageOf(seed, { islands: [voyageMapOf(content, ownMap(grid))] }, content);
        expect(new Set(setup.sites.map(({ tile }) => tile)).size).toBe(setup.sites.length);
        expect(wander(setup).phase.name).toBe("over");
      }),
      { numRuns: 25, seed: 1 },
    );
  });
});
