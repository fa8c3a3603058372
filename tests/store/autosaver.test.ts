import { expect, test } from "bun:test";
import { utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { orThrow } from "../../src/base/result.ts";
import { makeRecord } from "../../src/record/format.ts";
import { Autosaver } from "../../src/session/autosaver.ts";
import { loadSave } from "../../src/session/load-save.ts";
import { latestSave, listSaves } from "../../src/store/record-lists.ts";
import { findSave, writeReplay, writeSave } from "../../src/store/records.ts";
import { told } from "../support/words.ts";
import { backedUp, finish, home, run, textOf, treeWith } from "./games.ts";

const isOutdated = (tree, path) => orThrow(loadSave(tree, path)).outdated;
const pointersIn = (tree) => Object.fromEntries(listSaves(tree).map(({ name, header }) => [name, header.pointer]));

function autosaved(tree, record, loadedFrom) {
  const autosaver = new Autosaver(tree, loadedFrom);
  autosaver.autosave(record);
  return findSave(tree, autosaver.saveName);
}

test("each game has one autosave of its own, through any number of sittings", () => {
  const tree = treeWith();
  const [one, other] = [run(), run()];
  autosaved(tree, other.at(1));
  autosaved(tree, one.at(4), autosaved(tree, one.at(5), autosaved(tree, one.at(2))));
  expect(pointersIn(tree)).toEqual({ [`auto-${one.id}`]: 4, [`auto-${other.id}`]: 1 });
});

test("Continue takes the autosave written last that can be read", () => {
  const tree = treeWith();
  expect(latestSave(tree)).toBeNull();
  const paths = [1, 2, 3].map((pointer) => autosaved(tree, run().at(pointer)));
  writeFileSync(paths[2], "garbage");
  for (const [i, path] of paths.entries()) utimesSync(path, 1000 + i, 1000 + i);
  writeSave(tree, "snapshot", run().at(9));
  expect(latestSave(tree).path).toBe(paths[1]);
});

test("two copies that go on from one autosave keep both games", () => {
  const tree = treeWith();
  const game = run();
  const path = autosaved(tree, game.at(2));
  const [first, second] = [new Autosaver(tree, path), new Autosaver(tree, path)];
  first.autosave(game.at(6));
  second.autosave(game.at(3));
  first.autosave(game.at(7));
  second.autosave(game.at(4));
  expect(pointersIn(tree)).toEqual({ [first.saveName]: 7, [second.saveName]: 4 });
  expect([first, second].map(({ saveName }) => isOutdated(tree, findSave(tree, saveName)))).toEqual([false, true]);
});

test("a snapshot is up to date until its game goes further, and never makes the autosave outdated", () => {
  const tree = treeWith();
  const game = run();
  const autosave = autosaved(tree, game.at(4));
  const snapshot = writeSave(tree, "here", game.at(4));
  expect(isOutdated(tree, snapshot)).toBe(false);
  autosaved(tree, game.at(3), snapshot);
  expect(pointersIn(tree)).toEqual({ here: 4, [`auto-${game.id}`]: 3 });
  expect([isOutdated(tree, snapshot), isOutdated(tree, autosave)]).toEqual([false, false]);
  autosaved(tree, game.at(5), autosave);
  expect([isOutdated(tree, snapshot), isOutdated(tree, autosave)]).toEqual([true, false]);
});

test("going on from an old snapshot leaves the game that went further in place, but assisted too", () => {
  const tree = treeWith();
  const game = run();
  const snapshot = writeSave(tree, "early", game.at(2));
  const autosave = autosaved(tree, game.at(9));
  expect(autosaved(tree, game.at(3, { assisted: true }), snapshot)).not.toBe(autosave);
  expect(orThrow(loadSave(tree, autosave))).toMatchObject({ outdated: true, opened: { record: { pointer: 9 } } });
});

test("a copy from before a hint cannot wash off the assisted mark", () => {
  const tree = treeWith();
  const game = run();
  const outside = join(home(tree), "copy.save");
  writeFileSync(outside, makeRecord(game.at(4)));
  expect(isOutdated(tree, outside)).toBe(false);
  autosaved(tree, game.at(4, { assisted: true }));
  expect(isOutdated(tree, outside)).toBe(true);
});

test("without an autosave, a snapshot is outdated by a later snapshot", () => {
  const tree = treeWith();
  const game = run();
  const paths = [2, 6].map((pointer) => writeSave(tree, `at ${pointer}`, game.at(pointer)));
  expect(paths.map((path) => isOutdated(tree, path))).toEqual([true, false]);
});

test.each([false, true])("a snapshot of a game that was finished (assisted: %p) is outdated", (assisted) => {
  const tree = treeWith();
  const game = run();
  const snapshot = writeSave(tree, "early", game.at(2));
  finish(tree, { end: { ...game.end, assisted } });
  expect(isOutdated(tree, snapshot)).toBe(true);
});

test("a replay, whole or cut short, is refused as a save", () => {
  const tree = treeWith();
  const path = writeReplay(tree, "done", run().end);
  expect(told(loadSave(tree, path).error[0].message)).toContain("finished game");
  writeFileSync(path, textOf(path).slice(0, -100));
  expect(told(loadSave(tree, path).error[0].message)).toContain("finished game");
});

test("a damaged save opens at its last good action, and its original is backed up once", () => {
  const tree = treeWith();
  const game = run();
  const path = autosaved(tree, game.at(6));
  const damaged = makeRecord({ ...game.at(6), actions: game.at(6).actions.with(4, "nonsense") });
  writeFileSync(path, damaged);
  const { opened, outdated, notices } = orThrow(loadSave(tree, path));
  expect([opened.timeline.pointer, outdated]).toEqual([4, false]);
  expect(notices.map(told).join(" ")).toMatch(/damaged at action 5.*original is kept/);
  expect(autosaved(tree, game.at(5), path)).toBe(path);
  expect(backedUp(tree)).toEqual([damaged]);
});

test("saving over a damaged save keeps it, and a newer version's save is left alone", () => {
  const newer = '{ "format": 99 }';
  const tree = treeWith({ "save_games/old.save": "garbage", "save_games/new.save": newer });
  writeSave(tree, "old", run().at(1));
  expect(backedUp(tree)).toEqual(["garbage"]);
  expect(() => writeSave(tree, "new", run().at(1))).toThrow("newer version");
  expect(textOf(tree.saves.pathOf("new"))).toBe(newer);
});
