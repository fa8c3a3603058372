import { expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { makeRecord } from "../../src/record/format.ts";
import { scoredMaps } from "../../src/store/scores/read-scores.ts";
import { tidefall } from "../support/binary.ts";
import { duelGame, playOn, textOf } from "../support/games.ts";
import { TerminalSession } from "../support/terminal.ts";
import { finish, goldIn, home, readScores, run, SQUARE, STAGE, STRIP, treeWith } from "./games.ts";

const given = (record) => treeWith({ "../friend.replay": typeof record === "string" ? record : makeRecord(record) });
const add = (tree, ...args) => tidefall(["scores", "add", "friend.replay", ...args], { cwd: home(tree) });
const namesOn = (tree, map) => readScores(tree, map).entries.map(({ name, verified }) => verified && name);

test("a friend's run is entered as theirs, once, and pays nothing", async () => {
  const { end, score } = run({ name: "Bo" });
  const tree = given(end);
  expect(add(tree)).toMatchObject({ code: 0, out: expect.stringContaining(`Bo's run of ${score} points is verified`) });
  await Bun.write(`${home(tree)}/friend.replay`, makeRecord({ ...end, id: "renamed" }));
  expect(JSON.parse(add(tree, "--json").out)).toEqual({
    map: STAGE,
    kind: "expedition",
    name: "Bo",
    score,
    rank: 1,
    added: false,
  });
  expect([namesOn(tree, STAGE), existsSync(tree.profile)]).toEqual([["Bo"], false]);
});

test("one's own ending of a game that a friend finished too still scores and pays", () => {
  const theirs = run({ name: "Bo" });
  const tree = given(theirs.end);
  add(tree);
  finish(tree, run({ id: theirs.id }));
  expect([namesOn(tree, STAGE), goldIn(tree) > 0]).toEqual([["Bo", "Ada"], true]);
});

test("a friend's map of the same name never moves one's own list", () => {
  const tree = given(run({ name: "Bo", map: "isle", grid: STRIP }).end);
  finish(tree, run({ map: "isle", grid: SQUARE }));
  add(tree);
  expect(scoredMaps(tree).map((map) => namesOn(tree, map))).toEqual([["Ada"], ["Bo"]]);
});

const { end, at } = run();

test.each([
  ["unfinished", at(3)],
  ["assisted", { ...end, assisted: true }],
  ["computer", { ...end, autoplayed: true }],
  ["practice", { ...end, practice: true }],
  ["edited", { ...end, setup: { ...end.setup, difficulty: "hard" } }],
  ["damaged at action 2", { ...end, checksums: end.checksums.with(1, "00000000") }],
  ["a duel", textOf(playOn(duelGame(), undefined, "easy"))],
  ["no save or replay", "{}"],
])("a file is refused, and nothing written: %s", (cause, record) => {
  const tree = given(record);
  expect(add(tree)).toMatchObject({ code: 253, out: "", err: expect.stringMatching(`^friend.replay.*${cause}`) });
  expect(existsSync(tree.root)).toBe(false);
});

test("without a file, add is a slip, unless a map has that name", () => {
  expect(tidefall(["scores", "add"])).toMatchObject({ code: 254, err: expect.stringContaining("needs a replay") });
  const cwd = home(treeWith({ "high_scores/scores/add.score": "Bo,5,a\n" }));
  expect(tidefall(["scores", "add"], { cwd })).toMatchObject({ code: 0, out: expect.stringContaining("Bo") });
});

test("the High scores menu adds a run and shows it in its list", async () => {
  await using session = new TerminalSession([], { cwd: home(given(run({ name: "Bo" }).end)) });
  for (const label of ["High scores", "Add a friend's run", "friend.replay"]) await session.pick(label);
  await session.see("takes place 1");
  await session.pick("OK");
  await session.see(/1\. Bo +\d+ +✓ verified/);
});
