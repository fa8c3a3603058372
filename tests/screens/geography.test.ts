// What the map and plain text tell of sides, guards and an island's rule.

import { expect, test } from "bun:test";
import { width } from "../../src/base/text.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { startRun } from "../../src/island/act.ts";
import { foeBlurb } from "../../src/island/blurbs.ts";
import { ISLAND_RULE_NAMES } from "../../src/island/island-rules.ts";
import { actionText } from "../../src/island/notation.ts";
import { seatRun, viewRun } from "../../src/island/view.ts";
import { runPanel } from "../../src/ui/flows/play/run-panels.ts";
import { LANGUAGES } from "../../src/ui/languages.ts";
import { onlooking } from "../../src/ui/screens/chrome.ts";
import { drawMap } from "../../src/ui/screens/draw-map.ts";
import { Canvas } from "../../src/ui/terminal/canvas.ts";
import { mapPage } from "../../src/ui/text/plain/island-lines.ts";
import { islandRuleFact } from "../../src/ui/text/words/geography-text.ts";
import { CHEST, islandOn, ROCK, scripted, YARD } from "../island/geography.ts";
import { cardPrize } from "../island/islands.ts";
import { content } from "../support/content.ts";

const FRAME = { width: 80, height: 24, words: ENGLISH, pictures: content.pictures };
const GOAL = { kind: "outlast", rounds: 5 };
const run = islandOn(
  YARD.with(1, "XXfcXXX"),
  {
    f: { ...scripted("foe", { name: "Fog Callers", goal: GOAL }), offers: [[cardPrize("Ant")]], sort: "rare cards" },
    c: { ...CHEST, guard: 9 },
  },
  { rule: "sands", patches: [{ ...ROCK, tiles: [2] }] },
);

function panelAfter(...keys) {
  const panel = runPanel({ run: seatRun(run) });
  for (const key of keys) panel.press(key);
  return panel;
}
const screenOf = (panel) => panel.draw(onlooking(content, [], null, null), FRAME).toString();

test("pointing at a foe shows its problem, its goal, what it gives and guards, and each side", () => {
  const screen = screenOf(panelAfter());
  for (const part of [
    ENGLISH.tell(foeBlurb({ name: "Fog Callers" })),
    "Survive 5 rounds",
    "Gives rare cards",
    "Guards a chest",
    "#$",
  ])
    expect(screen.replace(/\s+/g, " ")).toContain(part);
  expect(screen).toMatch(/1.■■■\^\^≈≈ Rock +\d/);
  expect(screen).toContain("Running sands: Every 2 rounds");
});

test("a digit chooses a side, and so does the edge of the foe's tile under the mouse", () => {
  expect(actionText(panelAfter("3").press("enter"))).toBe("walk 3 2 from south");
  expect(actionText(panelAfter("tile:9,1").press("enter"))).toBe("walk 3 2 from east");
  const canvas = new Canvas(FRAME);
  const state = { grid: { width: 1, height: 1 }, cursor: null, focus: 0, look: () => ({ terrain: "land" }) };
  const { edgeAt } = drawMap(canvas, { x: 0, y: 0, width: 19, height: 8 }, state);
  expect([edgeAt(9, 0), edgeAt(17, 3), edgeAt(9, 6), edgeAt(0, 3)]).toEqual(["north", "east", "south", "west"]);
});

test("plain text has a command for each side, and says who keeps a place shut", () => {
  const text = mapPage(viewRun(run))
    .map((line) => ENGLISH.tell(line))
    .join("\n");
  expect(text).toMatch(
    /walk 3 2 from north: \d steps, dry slots [\d ]+ by round, surf \+2\. Rock in lanes 4 and 5: Never floods\./,
  );
  expect(text).toContain("Shut until you beat Fog Callers.");
  expect(text).toContain("^ Rock");
});

test.each(ISLAND_RULE_NAMES)("the rule %s is told in one row", (rule) => {
  const parts = islandRuleFact({ geography: { rule } }).map((part) => ENGLISH.tell(part));
  expect(width(parts.join(": "))).toBeLessThanOrEqual(78);
});

test("a foe's problem shows beside a tip and beside a message", () => {
  const problem = ENGLISH.tell(foeBlurb({ name: "Fog Callers" }));
  for (const more of [{ teaching: true }, { message: ["No."] }]) {
    const screen = panelAfter().draw({ ...onlooking(content, [], null, null), ...more }, FRAME);
    const panel = screen
      .toString()
      .split("\n")
      .map((row) => row.slice(57, 78));
    expect(panel.join(" ").replace(/\s+/g, " ")).toContain(problem);
  }
});

test("a small map has no stumps of names, and a terrain's sign only where the player looks", () => {
  const mapOf = (panel) =>
    screenOf(panel)
      .split("\n")
      .slice(1, 20)
      .map((row) => row.slice(0, 55))
      .join("\n");
  expect(mapOf(panelAfter())).toContain("^");
  expect(mapOf(panelAfter())).not.toContain("Fog");
  expect(mapOf(panelAfter("tile:0,0"))).not.toContain("^");
});

const panelOn = (other) => runPanel({ run: seatRun(other) });
const charted = ({ setup }, more) => startRun({ ...setup, chart: { ...setup.chart, ...more } });

test.each([
  [1, "west"],
  [7, "north"],
])("with lava on tile %d, Enter attacks from the %s, which is as near and costs nothing", (lava, side) => {
  const volcano = islandOn(["XXXXXXX", "XfXXXXX"], { f: scripted() }, { rule: "volcano", marks: [lava] });
  expect(actionText(panelOn(charted(volcano, { landing: 0 })).press("enter"))).toBe(`walk 2 2 from ${side}`);
});

test.each([
  ["shut", { ...CHEST, guard: 9 }],
  ["open", CHEST],
])("a foe's panel says if the %s chest beside it will sink before the player can step over", (_, c) => {
  const yard = islandOn(YARD.with(1, "XXfcXXX"), { f: scripted(), c });
  const arrival = viewRun(yard).routeTo(9).length;
  const sinkingAt = (step) => charted(yard, { sinksAt: yard.setup.chart.sinksAt.with(10, step) });
  const warns = (step) => screenOf(panelOn(sinkingAt(step))).includes("this fight: Chest.");
  expect([warns(arrival + 1), warns(arrival + 2)]).toEqual([true, false]);
});

test.each(LANGUAGES.map((words) => [words.language, words]))(
  "the price of a way and the tide are whole in %s",
  (_, words) => {
    const guards = { c: { ...CHEST, guard: 9 }, f: { ...run.sites.get(9), guard: undefined } };
    const serpent = islandOn(["cccXXXX", "XXfcXXX", "XXXXXXX"], guards, { rule: "serpent" });
    const sidebarAfter = (key) => {
      const panel = panelOn(serpent);
      panel.press(key);
      return panel.draw(onlooking(content, [], null, null), { ...FRAME, words }).toString();
    };
    expect(sidebarAfter("tile:9,1")).toMatch(/│ [^│]+ ♥\+\d+ *│/);
    const steps = Math.max(...serpent.setup.chart.sinksAt);
    expect(sidebarAfter("tile:0,0")).toContain(words.say("tide-all-gone", { steps }));
  },
);
