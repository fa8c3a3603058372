import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { chartIsland, delayed, isOnIsland } from "../../src/island/chart.ts";
import { gridOf } from "../../src/island/grid.ts";
import { Tide } from "../../src/island/tide.ts";
import { anyGrid, EXTREME_MAPS, lair, refusalOf, runOn, type } from "./islands.ts";

const tideOf = (grid) => new Tide(chartIsland(grid));
const tilesOf = ({ chart }) => [...chart.sinksAt.keys()].filter((tile) => isOnIsland(chart, tile));
const SQUARE = Array(5).fill("XXXXX");
const chest = { kind: "chest", prizes: [{ kind: "pearls", amount: 5 }] };

test("the player lands at one end of a spit and the warden waits at the other", () => {
  expect(chartIsland(gridOf(["XXXXX"]))).toMatchObject({ landing: 0, warden: 4 });
});

test("the warden takes the firmest ground next to its far end", () => {
  const tide = tideOf(gridOf(["XXXX-", "XXXXX", "XXXXX", "--XXX", "---X-"]));
  expect(tide.chart).toMatchObject({ landing: 0, warden: 18 });
  expect(tide.drySlots(18, 0)).toBe(5);
});

test("play is on the largest island, and other land is no ground to stand on", () => {
  const tide = tideOf(gridOf(["XX-XXX"]));
  expect(tilesOf(tide)).toEqual([3, 4, 5]);
  expect(tide.stands(0, 0)).toBe(false);
});

test("tiles sink farthest from the warden first, and the warden's never does", async () => {
  const check = (grid) => {
    const tide = tideOf(grid);
    const tiles = tilesOf(tide).sort(
      (a, b) => tide.toWarden[b] - tide.toWarden[a] || tide.stepsLeft(a, 0) - tide.stepsLeft(b, 0),
    );
    const times = tiles.map((tile) => tide.stepsLeft(tile, 0));
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(times.indexOf(Infinity)).toBe(tiles.length - 1);
  };
  await fc.assert(fc.property(anyGrid, check), { seed: 1, numRuns: 150 });
});

test("even in a tile's last moment there is time to walk from it to the warden", async () => {
  const check = (grid) => {
    const tide = tideOf(grid);
    const { warden, sinksAt } = tide.chart;
    const cutOff = (tile) => tile !== warden && !tide.route(tile, warden, sinksAt[tile] - 1, () => false);
    expect(tilesOf(tide).filter(cutOff)).toEqual([]);
  };
  await fc.assert(fc.property(anyGrid, check), { seed: 2, numRuns: 80 });
});

test("a large map sinks whole rings at a time", () => {
  const tide = tideOf(EXTREME_MAPS["open 64 by 64"]);
  const rings = Map.groupBy(tilesOf(tide), (tile) => tide.toWarden[tile]);
  for (const ring of rings.values()) expect(new Set(ring.map((tile) => tide.chart.sinksAt[tile])).size).toBe(1);
});

test("a delayed tide takes every tile that much later", () => {
  const chart = chartIsland(gridOf(["XXX-"]));
  expect(delayed(chart, 2).sinksAt).toEqual([chart.sinksAt[0] + 2, chart.sinksAt[1] + 2, 0, 0]);
});

test("five slots are dry inland, and each side on the water floods one more, down to two", () => {
  const tide = tideOf(gridOf(["XXX-", "XXXX", "XXX-"]));
  expect([5, 1, 0, 7].map((tile) => tide.drySlots(tile, 0))).toEqual([5, 4, 3, 2]);
});

test("a fight is wetter once the tide has taken the tiles beside it", () => {
  const rows = SQUARE.with(1, "XfXXX");
  const dryAfter = (...commands) =>
    type(runOn(rows, { f: lair() }), ...commands).find(({ type }) => type === "fight").dry;
  expect(dryAfter("walk 2 2")).toBe(5);
  expect(dryAfter("walk 3 1", "wait", "wait", "go south", "go west")).toBeLessThan(5);
});

test("a player who stays on a sinking tile is hurt and washed into whatever waits onward", () => {
  const run = runOn(["XfXX"], { f: lair() });
  const events = type(run, "wait", "wait", "wait", "wait");
  expect(events).toContainEqual({ type: "washed", damage: 4 });
  expect(run).toMatchObject({ tile: 1, life: 26, washes: 1, phase: { name: "duel" } });
});

test("the sea never kills, and in the end carries the player to the warden", () => {
  const run = runOn(["XXXXXX"], {}, { life: 6 });
  while (run.phase.name === "island") type(run, "wait");
  expect(run.life).toBe(1);
  expect(run.phase.lair.kind).toBe("warden");
});

test("what lies on a tile sinks with it, and nobody walks there again", () => {
  const run = runOn(SQUARE.with(1, "cXXXX"), { c: chest });
  const events = type(run, "walk 4 1", "walk 4 3", "wait", "wait");
  expect(events.filter(({ type }) => type === "sank").map(({ kind }) => kind)).toEqual(["chest"]);
  expect(run.sites.has(5)).toBe(false);
  expect(refusalOf(run, "walk 1 2")).toBe("There is no way there: only water.");
});

test("a walk to a tile that would sink on the way is refused", () => {
  const run = runOn(["XXXXXXXX"]);
  type(run, "walk 4 1");
  expect(refusalOf(run, "walk 1 1")).toBe("The tide would be there before you.");
  expect(refusalOf(run, "walk 4 1")).toBe("You are there already.");
  expect(refusalOf(run, "go north")).toBe("There is no way there: only water.");
});

test("a walk goes round a foe where it can, and into it where it cannot", () => {
  const open = runOn(SQUARE.with(0, "XfXXX"), { f: lair() });
  type(open, "walk 3 1");
  expect(open).toMatchObject({ tile: 2, steps: 4, phase: { name: "island" } });
  const narrow = runOn(["XfXXX"], { f: lair() });
  type(narrow, "walk 4 1");
  expect(narrow).toMatchObject({ tile: 1, steps: 1, phase: { name: "duel" } });
});

test("a walk stops at a new place, but passes one that was seen and left", () => {
  const run = runOn(["XcXXXXXX"], { c: chest });
  type(run, "walk 4 1");
  expect(run).toMatchObject({ tile: 1, phase: { name: "offer" } });
  type(run, "skip", "go west", "walk 4 1");
  expect(run).toMatchObject({ tile: 3, phase: { name: "island" } });
});
