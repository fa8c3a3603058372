import { expect, test } from "bun:test";
import { CLASSIC_RULES } from "../../src/duel/rules.ts";
import { parseCommand } from "../../src/game/commands.ts";
import { Game } from "../../src/game/game.ts";
import { hazardsOf } from "../../src/game/hazards.ts";
import { runCommand } from "../../src/game/runner.ts";
import { LocalVenue } from "../../src/game/venue.ts";
import { startRun } from "../../src/island/act.ts";
import { runView, viewRun } from "../../src/island/view.ts";
import { CHEST, islandOn, scripted } from "../island/geography.ts";
import { expeditionGame, type } from "../support/games.ts";
import { told } from "../support/words.ts";

/** A strip of land from the landing past a trader and the warden. */
function strip(chart = {}) {
  const { setup } = expeditionGame().position.run;
  const at = (wanted, tile) => ({ ...setup.sites.find(({ kind }) => kind === wanted), tile });
  const land = { rows: ["XXXXXX"], landing: 1, warden: 2, sinksAt: [1, 30, 40, 30, 30, 30], ...chart };
  const sites = [at("trader", 4), at("warden", land.warden)];
  return Game.begin({ rules: CLASSIC_RULES, kind: "expedition", setup: { ...setup, chart: land, sites } });
}

const hazards = (game, line) => told(hazardsOf(runView(game.view(0).run), parseCommand(line).value.action));

test.each([
  ["a person who declines stays", false, false, 1, "island"],
  ["a person who agrees fights", false, true, 1, "duel"],
  ["a script is not asked", true, false, 0, "duel"],
])("before a walk through the warden, %s", async (_name, isScript, answer, questions, phase) => {
  const [game, asked] = [strip(), []];
  const player = { isScript, confirm: ({ text }) => asked.push(told(text)) && answer };
  await runCommand(parseCommand("walk 5 1").value, { venue: new LocalVenue(game, null), seat: 0, player });
  expect(asked).toEqual(Array(questions).fill(expect.stringContaining("leads into a fight")));
  expect(game.position.run.phase.name).toBe(phase);
});

test("the foe that is the goal is no hazard, nor is a walk that is refused", () => {
  for (const line of ["walk 3 1", "go east", "go north"]) expect(hazards(strip(), line)).toEqual([]);
});

test("a step onto land that sinks with it is one", () => {
  expect(hazards(strip(), "go west")).toEqual([expect.stringContaining("sinks as you arrive")]);
});

test("so are lava, and a place that has burnt on arrival", () => {
  const game = strip({ warden: 5, geography: { rule: "volcano", marks: [0, 4], patches: [] } });
  expect(hazards(game, "walk 5 1")).toEqual([]);
  type(game, "wait", "wait", "wait");
  expect(hazards(game, "walk 5 1")).toEqual(["The way costs 3 life.", expect.stringContaining("burnt")]);
});

test("being caught by the sea is priced in life, which is never the last", () => {
  const game = strip();
  const { run } = game.position;
  expect(hazards(game, "go west")[0]).toEndWith(`lose ${run.setup.tideDamage} life.`);
  run.life = 1;
  expect(told(hazardsOf(viewRun(run), { verb: "go", direction: "west" }))[0]).toEndWith("catches you.");
});

test("a walk to a shut place asks first, and a step onto it only if it will sink before its guard is beaten", () => {
  const hazardsAt = (sinksAt, line) => {
    const { setup } = islandOn(["XcfXXX"], { c: { ...CHEST, guard: 2 }, f: scripted() });
    const run = startRun({ ...setup, chart: { ...setup.chart, sinksAt: setup.chart.sinksAt.with(1, sinksAt) } });
    return told(hazardsOf(viewRun(run), parseCommand(line).value.action));
  };
  const [shut, lost] = [expect.stringContaining("stays shut"), expect.stringContaining("will be gone")];
  expect(hazardsAt(4, "walk 2 1")).toEqual([shut]);
  expect(hazardsAt(4, "go east")).toEqual([]);
  for (const line of ["walk 2 1", "go east"]) expect(hazardsAt(3, line)).toEqual([shut, lost]);
});
