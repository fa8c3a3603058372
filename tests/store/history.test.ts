import { afterEach, expect, setSystemTime, test } from "bun:test";
import { readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { orThrow } from "../../src/base/result.ts";
import { Autosaver } from "../../src/session/autosaver.ts";
import { loadSave } from "../../src/session/load-save.ts";
import { pruneHistory } from "../../src/store/history.ts";
import { latestSave, listReplays, listSaves } from "../../src/store/record-lists.ts";
import { writeSave } from "../../src/store/records.ts";
import { finish, readScores, run, SQUARE, STRIP, treeWith } from "./games.ts";

const AHEAD = new Date("2099-01-01");
const idsOf = (listed) => listed.map(({ header }) => header.id);

afterEach(() => setSystemTime());

test("the computer's games push out only each other, and are never offered to continue", () => {
  const tree = treeWith();
  const [mine, unfinished] = [run(), run()];
  finish(tree, mine);
  new Autosaver(tree).autosave(unfinished.at(2));
  const computers = Array.from({ length: 11 }, () => run({ autoplayed: true }));
  for (const game of computers) finish(tree, game);
  new Autosaver(tree).autosave(run({ autoplayed: true }).at(2));
  expect(idsOf(listReplays(tree)).reverse()).toEqual([mine, ...computers.slice(1)].map(({ id }) => id));
  expect(latestSave(tree).header.id).toBe(unfinished.id);
});

test("once a clock that ran ahead is corrected, the newest games are still the newest", () => {
  const tree = treeWith();
  setSystemTime(AHEAD);
  const early = Array.from({ length: 10 }, () => run({ assisted: true }));
  for (const game of early) finish(tree, game);
  new Autosaver(tree).autosave(run().at(2));
  utimesSync(latestSave(tree).path, AHEAD, AHEAD);
  finish(tree, run({ map: "isle", grid: SQUARE }));

  setSystemTime();
  const late = [run({ map: "isle", grid: STRIP }), run({ assisted: true })];
  for (const game of late) finish(tree, game);
  const unfinished = run();
  new Autosaver(tree).autosave(unfinished.at(2));
  expect(idsOf(listReplays(tree)).slice(0, 2)).toEqual([late[1].id, late[0].id]);
  expect(idsOf([latestSave(tree), listSaves(tree)[0]])).toEqual([unfinished.id, unfinished.id]);
  expect(readScores(tree, "isle").entries).toMatchObject([{ replay: `run-${late[0].id}` }]);
});

test.each([
  ["took a hint", (game) => game.at(4, { assisted: true }), true],
  ["went further", (game) => game.at(9), true],
  ["stood still", (game) => game.at(4), false],
])("deleting the autosave of a game that %s changes nothing for its snapshot", (_what, later, outdated) => {
  const tree = treeWith();
  const game = run();
  const snapshot = writeSave(tree, "snap", game.at(4));
  new Autosaver(tree).autosave(later(game));
  rmSync(latestSave(tree).path);
  expect(orThrow(loadSave(tree, snapshot)).outdated).toBe(outdated);
});

test("a copy that was already open when its game was assisted earns nothing", () => {
  const tree = treeWith();
  const game = run();
  new Autosaver(tree).autosave(game.at(4, { assisted: true }));
  expect(finish(tree, game)).toEqual({ reward: null, rank: null, forfeit: "assisted", note: null });
});

test("the oldest notes are dropped, but never one that a save rests on", () => {
  const tree = treeWith();
  new Autosaver(tree).autosave(run().at(2));
  const needed = readdirSync(tree.history);
  expect(needed.some((name) => name.endsWith(".dealt"))).toBe(true);
  const later = Array.from({ length: 9 }, (_, i) => `${String(i).repeat(16)}.marked`);
  for (const [i, name] of later.entries()) {
    writeFileSync(join(tree.history, name), "");
    utimesSync(join(tree.history, name), AHEAD, new Date(AHEAD.getTime() + 1000 * i));
  }
  pruneHistory(tree, 3);
  expect(readdirSync(tree.history).sort()).toEqual([...needed, ...later.slice(-3)].sort());
});
