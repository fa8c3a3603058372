import { expect, test } from "bun:test";
import { Random } from "../../src/base/random.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { mapDestination } from "../../src/content/destinations.ts";
import { gridOf, islandsOf, rowsOf, shapeHash } from "../../src/island/grid.ts";
import { randomIsland } from "../../src/island/random-island.ts";
import { drawEditor, VIEWS } from "../../src/ui/screens/editor/draw-editor.ts";
import { MapAnalysis } from "../../src/ui/screens/editor/map-analysis.ts";
import { PLAIN_THEME } from "../../src/ui/terminal/theme.ts";
import { landed } from "../profile/runs.ts";
import { content } from "../support/content.ts";

const SIZES = [
  [2, 1],
  [1, 2],
  [1, 64],
  [3, 3],
  [9, 8],
  [64, 5],
  [64, 64],
];

function drawn(grid, sight = {}, size = { width: 80, height: 24, words: ENGLISH }) {
  const usual = { name: "mine", changed: false, cursor: 0, pen: null, view: "tide", message: null };
  return drawEditor({ ...usual, focus: sight.cursor ?? 0, analysis: new MapAnalysis(grid), ...sight }, size);
}

test.each(SIZES)("a random island of %i by %i is one playable piece", (width, height) => {
  for (let seed = 0; seed < 5; seed++) {
    const grid = randomIsland(width, height, new Random(seed));
    const [island, ...others] = islandsOf(grid);
    expect([grid.width, grid.height, others]).toEqual([width, height, []]);
    expect(island.length).toBeGreaterThanOrEqual(Math.max(2, 0.4 * width * height));
  }
});

test("a seed always gives the same random island, and other seeds other ones", () => {
  const shape = (seed) => shapeHash(randomIsland(9, 8, new Random(seed)));
  expect(shape(7)).toBe(shape(7));
  expect(new Set(Array.from({ length: 30 }, (_, seed) => shape(seed))).size).toBe(30);
});

test("the editor shows the landing and the tide that a run on the map then has", () => {
  for (let seed = 0; seed < 20; seed++) {
    const grid = randomIsland(12, 9, new Random(seed));
    const { chart } = landed({ destination: mapDestination(content, "mine", grid) }).setup;
    const analysis = new MapAnalysis(grid);
    const landOf = ({ land }) => [...land.keys()].filter((tile) => land[tile]);
    const played = landOf(gridOf(chart.rows)).map((tile) => [chart.sinksAt[tile], tile === chart.landing]);
    expect(landOf(grid).map((tile) => [analysis.sinksAt(tile) ?? 0, analysis.groundAt(tile) === "landing"])).toEqual(
      played,
    );
  }
});

test("land off the largest island is called scenery", () => {
  const screen = drawn(gridOf(["X-XXX", "--XXX"])).toString();
  expect(screen).toContain("Scenery");
  expect(screen).toContain("Island: 6 tiles");
  expect(screen).toContain("1 tile off the");
});

test("a map without two tiles side by side is shown as not playable", () => {
  expect(drawn(gridOf(["X-", "-X"])).toString()).toContain("Not playable yet");
});

test.each(VIEWS)("the %s view keeps the cursor on screen in every corner of the largest map", (view) => {
  const grid = randomIsland(64, 64, new Random(1));
  for (const size of [
    { width: 80, height: 24, words: ENGLISH },
    { width: 500, height: 200, words: ENGLISH },
  ]) {
    for (const cursor of [0, 63, 2080, 4032, 4095]) {
      const screen = drawn(grid, { view, cursor }, size).toString();
      expect(screen).toContain(view === "far" ? "[]" : "┏━");
      expect(screen).toContain("Esc leave");
    }
  }
});

test.each(VIEWS)("the %s view says all it has to at 80x24, in ASCII, for the wordiest map", (view) => {
  const rows = rowsOf(randomIsland(30, 64, new Random(2))).map((row) => `${row}-${"X".repeat(8)}`);
  const grid = gridOf(rows);
  const cursor = new MapAnalysis(grid).tide.chart.landing;
  const screen = drawn(grid, { view, cursor })
    .render({ ...PLAIN_THEME, ascii: true })
    .join("\n");
  expect(Bun.stripANSI(screen)).toMatch(/^[ -~\n]*$/);
  expect(screen).toContain("scenery.");
});
