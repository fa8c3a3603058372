import { expect, test } from "bun:test";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseAnyDeck } from "../../src/content/deck-formats.ts";
import { folder, tidefall } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { duelGame, textOf, type, uniformDeck } from "../support/games.ts";

/** Ada has the second seat at 21 life and three creatures of 9 damage awake, and gives up. */
function throwsAwayAWin() {
  const { cards } = parseAnyDeck(uniformDeck(), "imps.json", content, false).value;
  const game = duelGame({ cards });
  type(game, "set 1 to 1", "finish", "finish", "attack 0 with 1", "set 1 to 2", "set 1 to 3", "finish", "finish");
  type(game, "finish");
  game.take(game.position.surrender);
  return textOf(game);
}

test("a win that a review finds missed becomes one puzzle, which is solved, checked, exported and imported", () => {
  const cwd = folder({ "game.replay": throwsAwayAWin() });
  const run = (args, input) => tidefall(args, { cwd, input });
  for (const _ of [1, 2]) expect(run(["review", "game.replay"]).err).toContain("is now puzzle 1001.");
  const [file, ...others] = readdirSync(join(cwd, "data/puzzles")).map((name) => join(cwd, "data/puzzles", name));
  expect(others).toEqual([]);
  expect(run(["check", file]).out).toContain("Missed in a duel, win in 3");
  expect(run(["puzzle", "1001"], "attack 0 with 3\nattack 0 with 1\nattack 0 with 2\n").out).toContain("Solved!");

  run(["data", "export", "all.json"]);
  const elsewhere = tidefall(["data", "import", join(cwd, "all.json"), "--yes"]);
  expect(elsewhere.out).toContain("Added one puzzle");
  const listed = JSON.parse(tidefall(["puzzle", "list", "--json"], { cwd: elsewhere.cwd }).out);
  expect(listed.at(-1)).toMatchObject({ number: 1001, solved: true });

  const text = readFileSync(file, "utf8");
  writeFileSync(file, text.replace('"seat":0', '"seat":2'));
  writeFileSync(join(cwd, "data/puzzles/later.puzzle"), text.replace('"format":1', '"format":2'));
  const { code, err } = run(["data", "check"]);
  expect(code).toBe(253);
  expect(err).toMatch(/\.puzzle:1:\d+: diagram\.seat/);
  expect(err).toContain("later.puzzle: a newer version");
  run(["data", "repair", "--yes"]);
  expect(readdirSync(join(cwd, "data/puzzles"))).toEqual(["later.puzzle"]);
});
