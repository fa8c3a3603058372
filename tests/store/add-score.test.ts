import { expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { makeRecord } from "../../src/record/format.ts";
import { scoredMaps } from "../../src/store/scores/read-scores.ts";
import { tidefall } from "../support/binary.ts";
import { duelGame, playOn, textOf } from "../support/games.ts";
import { TerminalSession } from "../support/terminal.ts";
import { allScores, finish, goldIn, home, readScores, run, SQUARE, STAGE, STRIP, treeWith, voyage } from "./games.ts";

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

test("one run takes one place, under whatever id, name and spelling it comes again", async () => {
  const tree = given(run({ name: "Bo" }).end);
  add(tree);
  const { end } = run({ name: "Cy" });
  await Bun.write(
    `${home(tree)}/friend.replay`,
    makeRecord({ ...end, actions: end.actions.map((a) => a.toUpperCase()) }),
  );
  expect(JSON.parse(add(tree, "--json").out)).toMatchObject({ name: "Bo", rank: 1, added: false });
  expect(namesOn(tree, STAGE)).toEqual(["Bo"]);
});

test("friends' runs push out only each other, and the player's own make way only for their own", () => {
  const friends = Array.from({ length: 9 }, (_, i) => `Bo,${900_000 - i},added-${i}\n`).join("");
  const [worst, middle, best] = [1, 2, 3].map((seed) => run({ seed })).sort((a, b) => a.score - b.score);
  const tree = treeWith({
    [`high_scores/scores/${STAGE}.score`]: friends,
    "../middle.replay": makeRecord(middle.end),
    "../friend.replay": makeRecord(best.end),
  });
  finish(tree, worst);
  tidefall(["scores", "add", "middle.replay"], { cwd: home(tree) });
  add(tree);
  expect(readScores(tree, STAGE).entries.slice(9)).toMatchObject([
    { replay: `added-${best.id}`, verified: true },
    { replay: `run-${worst.id}`, verified: true },
  ]);
  expect(tidefall(["data", "check"], { cwd: home(tree) }).code).toBe(0);
  const ranks = Array.from({ length: 10 }, () => finish(tree, run({ seed: worst.end.setup.seed })).rank);
  expect(ranks).toEqual([12, 13, 14, 15, 16, 17, 18, 19, 20, null]);
});

test("a daily takes a friend of one's own name and any who have none, but no friend twice", async () => {
  const day = "2026-01-05";
  const tree = treeWith();
  finish(tree, voyage({ day, name: "Player" }));
  const codes = [];
  for (const [i, name] of ["Player", "Player", "Bo", "Bo"].entries()) {
    await Bun.write(`${home(tree)}/friend.replay`, makeRecord(voyage({ day, name, seed: i + 2 }).end));
    codes.push(add(tree).code);
  }
  expect([
    codes,
    allScores(tree)
      .map(({ name }) => name)
      .sort(),
  ]).toEqual([
    [0, 0, 0, 253],
    ["Bo", "Player", "Player", "Player"],
  ]);
});
