import { expect, test } from "bun:test";
import { CLASSIC_RULES } from "../../src/duel/rules.ts";
import { parseCommand } from "../../src/game/commands.ts";
import { Game } from "../../src/game/game.ts";
import { hazardsOf } from "../../src/game/hazards.ts";
import { runCommand } from "../../src/game/runner.ts";
import { LocalVenue } from "../../src/game/venue.ts";
import { runView } from "../../src/island/view.ts";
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
