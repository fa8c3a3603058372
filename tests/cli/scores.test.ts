import { expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { filesIn, finish, home, run, STAGE, treeWith } from "../store/games.ts";
import { tidefall } from "../support/binary.ts";

const scores = (tree, ...args) => tidefall(["scores", ...args], { cwd: home(tree) });

test("a map's scores are listed best first, each verified or not, and no file changes", () => {
  const tree = treeWith({ [`high_scores/scores/${STAGE}.score`]: "'=Bo,999999,gone\n" });
  const game = run();
  finish(tree, game);
  const before = filesIn(tree.root);
  expect(JSON.parse(scores(tree, STAGE.toUpperCase(), "--json").out)).toEqual([
    { name: "=Bo", score: 999999, replay: "gone", verified: false },
    { name: "Ada", score: game.score, replay: `run-${game.id}`, verified: true },
  ]);
  expect(scores(tree, STAGE).out).toMatch(/1\. {2}=Bo {2}999999 {2}unverified.*\n {2}2\. {2}Ada +\d+ {2}verified/);
  expect(filesIn(tree.root)).toEqual(before);
});

test("a bad list is named with its row, and keeps no other list or line from being shown", () => {
  const tree = treeWith({
    "high_scores/scores/bad.score": "nonsense",
    "high_scores/scores/half.score": "\x1b[2JAda,5,a\nBo,x,b\n",
  });
  const { code, out, err } = scores(tree);
  expect(code).toBe(0);
  expect(out).toContain("half\n  1.  \\u001b[2JAda  5  unverified");
  expect(err).toMatch(/bad\.score:1:1: row 1.*\n.*half\.score:2:2: row 2/);
  expect(JSON.parse(scores(tree, "--json").out)).toMatchObject({ bad: [], half: [{ score: 5 }] });
  expect([scores(tree, "half").code, scores(tree, "bad").code]).toEqual([0, 253]);
});

test.each([STAGE, "mine", "daily", "daily-2030-01-01", "elsewhere"])(
  "the map %s without scores has an empty list",
  (map) => {
    expect(scores(treeWith({ "maps/mine.map": "X,X" }), map, "--json")).toMatchObject({ code: 0, out: "[]\n" });
  },
);

test("a mistyped map gets a suggestion, and asking creates no tree", () => {
  const tree = treeWith();
  expect(scores(tree, `${STAGE}x`)).toMatchObject({ code: 254, err: expect.stringContaining(`mean "${STAGE}"?`) });
  expect(scores(tree)).toMatchObject({ code: 0, out: expect.stringContaining("No scores yet") });
  expect(existsSync(tree.root)).toBe(false);
});
