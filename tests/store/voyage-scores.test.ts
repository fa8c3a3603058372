import { expect, test } from "bun:test";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeRecord } from "../../src/record/format.ts";
import { Autosaver } from "../../src/session/autosaver.ts";
import { repairTree } from "../../src/session/repair.ts";
import { writeMap } from "../../src/store/maps.ts";
import { latestSave } from "../../src/store/record-lists.ts";
import { checkTree } from "../../src/store/recovery/inspection.ts";
import { addScore } from "../../src/store/scores/add-score.ts";
import { readList, voyageList } from "../../src/store/scores/read-scores.ts";
import { ROOT, tidefall } from "../support/binary.ts";
import { TerminalSession } from "../support/terminal.ts";
import { told } from "../support/words.ts";
import { allScores, finish, home, readScores, run, SQUARE, STAGE, textOf, treeWith, voyage } from "./games.ts";

const DAY = "2027-02-03";
const scores = (tree, ...args) => tidefall(["scores", ...args], { cwd: home(tree) });

function added(tree, record) {
  const path = join(home(tree), "friend.replay");
  writeFileSync(path, makeRecord(record));
  return addScore(tree, path);
}

test("voyages have their own lists, which a script that asks for maps does not see", () => {
  const tree = treeWith();
  expect(scores(tree, "--voyage", "--json").out).toBe("[]\n");
  const [game, daily] = [voyage(), voyage({ day: DAY })];
  for (const one of [game, daily, run()]) finish(tree, one);
  const entry = ({ id, score }) => ({ name: "Ada", score, replay: `run-${id}`, verified: true });
  expect(textOf(voyageList(tree, "voyage").path)).toBe(`Ada,${game.score},run-${game.id}\n`);
  expect(JSON.parse(scores(tree, "--voyage", "--json").out)).toEqual([entry(game)]);
  expect(JSON.parse(scores(tree, "--voyage", `voyage-daily-${DAY}`, "--json").out)).toEqual([entry(daily)]);
  expect(scores(tree, "--voyage").out).toMatch(/^voyage\n.*verified.*\n\nvoyage-daily-2027-02-03\n/);
  expect(Object.keys(JSON.parse(scores(tree, "--json").out))).toEqual([STAGE]);
  expect(scores(tree, "--voyage", "voyge")).toMatchObject({ code: 254, err: expect.stringContaining('"voyage"?') });
  expect(tidefall(["check", voyageList(tree, "voyage").path], { cwd: home(tree) }).out).toContain(" verified");
});

test.each(["voyage", "%voyage", "%25voyage"])("a map named %s keeps its scores apart from the voyages'", (map) => {
  const tree = treeWith();
  finish(tree, voyage());
  writeMap(tree, map, SQUARE);
  const game = run({ map, grid: SQUARE });
  finish(tree, game);
  expect(readScores(tree, map).entries).toMatchObject([{ replay: `run-${game.id}` }]);
  expect([allScores(tree).map(({ verified }) => verified), checkTree(tree)]).toEqual([[true, true], []]);
});

test("only the first attempt at a daily enters its list, and not if a later one has shown its future", () => {
  const tree = treeWith();
  const [first, second] = [voyage({ day: DAY }), voyage({ day: DAY, name: "Alias" })];
  new Autosaver(tree).autosave(voyage({ day: DAY, autoplayed: true }).at(0));
  new Autosaver(tree).autosave(first.at(1));
  rmSync(latestSave(tree).path);
  expect(finish(tree, second)).toMatchObject({ rank: null, forfeit: "later-attempt" });
  expect(told(added(tree, second.end).error[0].message)).toContain("later attempt");
  expect(finish(tree, first)).toMatchObject({ rank: null, forfeit: "assisted" });
  expect(finish(tree, voyage({ day: "2027-02-04" })).rank).toBe(1);
  expect(allScores(tree)).toHaveLength(1);
});

test("a friend enters a daily's list once, and that uses up no attempt of one's own", () => {
  const tree = treeWith();
  expect(added(tree, voyage({ day: DAY, name: "Bo" }).end).value.rank).toBe(1);
  expect(told(added(tree, voyage({ day: DAY, name: "Bo", seed: 2 }).end).error[0].message)).toContain("first attempt");
  expect(finish(tree, voyage({ day: DAY })).rank).not.toBeNull();
});

test("released scores stay listed and verified after today's, and are ranked only among themselves", () => {
  const tree = treeWith();
  const released = join(ROOT, "tests/fixtures/tree-format-2/high_scores");
  cpSync(released, join(tree.root, "high_scores"), { recursive: true });
  const game = voyage();
  expect(finish(tree, game).rank).toBe(1);
  expect(
    JSON.parse(scores(tree, "--voyage", "--json").out).map(({ score, verified, earlier }) => [
      score,
      verified,
      earlier,
    ]),
  ).toEqual([[game.score, true, undefined], ...[6295, 4102, 1750].map((score) => [score, true, true])]);
  expect(scores(tree, "--voyage").out).toMatch(/^voyage\n {2}1\. .*\n\nvoyage \(earlier scoring\)\n {2}1\. .*6295/);
  expect(checkTree(tree)).toEqual([]);
});

test("a friend's released daily is not ranked against today's runs of that day", () => {
  const tree = treeWith();
  finish(tree, voyage({ day: "2026-12-30" }));
  const replay =
    "tests/fixtures/tree-format-2/high_scores/replays/%voyage-daily-2026-12-30/run-a0f3351dd327f28f.replay";
  expect(addScore(tree, join(ROOT, replay)).value).toMatchObject({ rank: 1, list: { earlier: true } });
  expect(readList(tree, voyageList(tree, "voyage-daily-2026-12-30")).entries).toHaveLength(1);
});

test("an edited voyage is neither added nor paid", () => {
  const tree = treeWith();
  const { end } = voyage();
  const edited = { ...end, setup: { ...end.setup, title: "Another" } };
  expect(told(added(tree, edited).error[0].message)).toContain("edited");
  expect(finish(tree, { end: edited })).toMatchObject({ reward: null, rank: null });
});

test.each([
  ["lost", (path) => rmSync(path)],
  ["garbled", (path) => writeFileSync(path, "\x01garbage")],
  ["inflated", (path) => writeFileSync(path, textOf(path).replace(/,\d+,/, ",999999,"))],
])("repair brings back a list of voyages that was %s", (_what, spoil) => {
  const tree = treeWith();
  finish(tree, voyage());
  const before = allScores(tree);
  spoil(voyageList(tree, "voyage").path);
  expect(checkTree(tree)).not.toBeEmpty();
  expect([repairTree(tree).left, allScores(tree)]).toEqual([[], before]);
});

test("the High scores menu lists the voyages", async () => {
  const tree = treeWith();
  for (const game of [voyage(), voyage({ day: DAY })]) finish(tree, game);
  await using session = new TerminalSession([], { cwd: home(tree) });
  await session.pick("High scores");
  await session.see(`Daily voyage ${DAY}`);
  await session.pick("Voyages");
  await session.see(/1\. Ada +\d+ +✓ verified.*depth 0/);
});
