import { describe, expect, test } from "bun:test";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { orThrow } from "../../src/base/result.ts";
import { gridOf } from "../../src/island/grid.ts";
import { Autosaver } from "../../src/session/autosaver.ts";
import { loadSave } from "../../src/session/load-save.ts";
import { repairTree } from "../../src/session/repair.ts";
import { prepareTree } from "../../src/session/start-up.ts";
import { readEntered } from "../../src/store/logbook/volumes.ts";
import { writeMap } from "../../src/store/maps.ts";
import { readProfile } from "../../src/store/profile-file.ts";
import { latestSave, listReplays, listSaves } from "../../src/store/record-lists.ts";
import { writeReplay, writeSave } from "../../src/store/records.ts";
import { checkTree } from "../../src/store/recovery/inspection.ts";
import { scoredMaps } from "../../src/store/scores/read-scores.ts";
import { told } from "../support/words.ts";
import { atEveryWrite, death, MISHAPS, withFaults } from "./faults.ts";
import {
  allScores,
  backedUp,
  filesIn,
  finish,
  goldIn,
  hostedDuel,
  readScores,
  run,
  SQUARE,
  STAGE,
  STRIP,
  shortVoyage,
  textOf,
  treeWith,
} from "./games.ts";

const GAMES = [
  ["an expedition", run],
  ["a voyage", shortVoyage],
  ["a hosted duel", hostedDuel],
];

const resultsIn = (tree, map) => ({
  profile: orThrow(readProfile(tree)),
  scores: (map ? readScores(tree, map).entries : allScores(tree)).map(({ replayPath, ...entry }) => entry),
  replays: listReplays(tree).map(({ name }) => name),
  saves: listSaves(tree).map(({ name }) => name),
  logbook: readEntered(tree, "whole").games,
  faults: checkTree(tree),
});

test("finishing writes the replay, the logbook, the score and the profile, and removes the save", () => {
  const tree = treeWith();
  const game = run();
  const autosaver = new Autosaver(tree);
  autosaver.autosave(game.at(3));
  const { reward, rank, note } = autosaver.finish(game.end);
  expect([rank, note]).toEqual([1, null]);
  expect(reward.gold).toBeGreaterThan(0);
  expect(goldIn(tree)).toBeGreaterThanOrEqual(reward.gold);
  expect(resultsIn(tree)).toMatchObject({
    scores: [{ name: "Ada", score: game.score, verified: true }],
    replays: [expect.stringContaining(game.id)],
    saves: [],
    logbook: [{ id: game.id, score: game.score }],
    faults: [],
  });
});

test("finishing a copy of the same game pays and scores nothing twice", () => {
  const tree = treeWith();
  const game = run();
  finish(tree, game);
  const once = resultsIn(tree);
  expect(finish(tree, game)).toEqual({ reward: null, rank: null, forfeit: "finished-before", note: null });
  expect(resultsIn(tree)).toEqual(once);
});

test.each([
  ["assisted", "assisted"],
  ["autoplayed", "autoplayed"],
  ["practice", "locked-expedition"],
])("a game marked %s leaves a replay, earns nothing and says why", (mark, forfeit) => {
  const tree = treeWith();
  expect(finish(tree, run({ [mark]: true }))).toEqual({
    reward: null,
    rank: null,
    forfeit,
    note: null,
  });
  expect([goldIn(tree), scoredMaps(tree), listReplays(tree).length]).toEqual([0, [], 1]);
});

test("the save a game was loaded from goes when it ends, unless the game was assisted", () => {
  const tree = treeWith();
  for (const [name, assisted] of [
    ["honest", false],
    ["helped", true],
  ]) {
    const game = run({ assisted });
    new Autosaver(tree, writeSave(tree, name, game.at(3))).finish(game.end);
  }
  expect(resultsIn(tree).saves).toEqual(["helped"]);
});

test("only the newest ten automatic replays are kept, and every named one", () => {
  const tree = treeWith();
  writeReplay(tree, "auto-0123456789abcdef", run().end);
  const games = Array.from({ length: 12 }, () => run({ assisted: true }));
  for (const [i, game] of games.entries())
    finish(tree, { end: { ...game.end, updated: `${2030 + i}-01-01T00:00:00Z` } });
  const replays = listReplays(tree);
  const kept = replays.filter(({ automatic }) => automatic).map(({ header }) => header.id);
  expect(kept.reverse()).toEqual(games.slice(2).map(({ id }) => id));
  expect(replays.at(-1)).toMatchObject({ name: "auto-0123456789abcdef", automatic: false });
});

describe.each(MISHAPS)("after %s at any write", (_name, mishap) => {
  test.each(GAMES)("the save of %s holds its old content or its new", (_kind, played) => {
    const game = played();
    const writes = atEveryWrite(mishap, (inject) => {
      const tree = treeWith();
      const autosaver = new Autosaver(tree);
      autosaver.autosave(game.at(3));
      const { error } = inject(() => autosaver.autosave(game.at(4)));
      prepareTree(tree);
      const { opened, notices } = orThrow(loadSave(tree, latestSave(tree).path));
      expect([opened.timeline.pointer, notices, checkTree(tree)]).toEqual([error ? 3 : 4, [], []]);
    });
    expect(writes).toBeGreaterThanOrEqual(3);
  });

  test.each(GAMES)("the next start completes the finish of %s exactly once", (_kind, played) => {
    const game = played();
    const reference = treeWith();
    finish(reference, game);
    const expected = resultsIn(reference);
    const writes = atEveryWrite(mishap, (inject) => {
      const tree = treeWith();
      const autosaver = new Autosaver(tree);
      autosaver.autosave(game.at(3));
      inject(() => autosaver.finish(game.end));
      prepareTree(tree);
      // Cut short before its journal, the game is still there to be played to its end.
      const left = latestSave(tree);
      if (left) new Autosaver(tree, left.path).finish(game.end);
      expect(resultsIn(tree)).toEqual(expected);
    });
    expect(writes).toBeGreaterThan(game.end.kind === "duel" ? 10 : 20);
  });
});

test("dying at any write while an older shape's scores move aside loses none of them", () => {
  const before = run({ map: "isle", grid: gridOf(["XX"]) });
  const after = run({ map: "isle", grid: gridOf(["XXX"]), created: "2099-01-01T00:00:00Z" });
  const start = treeWith();
  finish(start, before);
  atEveryWrite(death, (inject) => {
    const tree = treeWith(filesIn(start.root));
    if (inject(() => finish(tree, after)).error) finish(tree, after);
    prepareTree(tree);
    const lists = scoredMaps(tree).map((map) => readScores(tree, map).entries);
    expect(lists).toMatchObject([after, before].map(({ id }) => [{ replay: `run-${id}`, verified: true }]));
    expect(checkTree(tree)).toEqual([]);
  });
});

describe.each([
  ["ENOSPC", "the disk is full"],
  ["EROFS", "the disk is read-only"],
])("when every write fails with %s", (code, cause) => {
  const broken = (work) => withFaults(() => true, code, work);

  test("starting says so once and goes on", () => {
    const tree = treeWith();
    expect(told(broken(() => prepareTree(tree)).value)).toEqual([expect.stringContaining(cause)]);
  });

  test.each(GAMES)(
    "saving and finishing %s name the file and the cause, and work once the disk does",
    (_kind, played) => {
      const tree = treeWith();
      const game = played();
      const autosaver = new Autosaver(tree);
      autosaver.autosave(game.at(3));
      expect(broken(() => autosaver.autosave(game.at(4))).error.message).toEndWith(`${cause}.`);
      expect(broken(() => autosaver.finish(game.end)).error.message).toContain(tree.root);
      expect(latestSave(tree).header.pointer).toBe(3);
      expect(autosaver.finish(game.end).rank).toBe(game.end.kind === "duel" ? null : 1);
      expect(listSaves(tree)).toEqual([]);
    },
  );
});

test("a corrupt profile holds up the gold but not the score, and the gold is paid once it is mended", () => {
  const game = run();
  const reference = treeWith();
  finish(reference, game);
  const tree = treeWith({ "UserSaveData.json": "{ broken" });
  const { note, ...result } = finish(tree, game);
  expect(result).toEqual({ reward: null, rank: 1, forfeit: null });
  expect(told(note)).toContain("profile is damaged");
  expect(told(prepareTree(tree))).toEqual([expect.stringContaining("still waiting")]);
  expect(textOf(tree.profile)).toBe("{ broken");
  expect(finish(tree, { end: { ...game.end, assisted: true } }).reward).toBeNull();
  expect(told(repairTree(tree).report.at(-1))).toContain("has now been written, and paid");
  expect(resultsIn(tree)).toMatchObject({ ...resultsIn(reference), replays: expect.any(Array) });
});

test("a score file that cannot be read holds up the score but not the gold", () => {
  const tree = treeWith();
  const path = tree.scores.pathOf(STAGE);
  mkdirSync(path, { recursive: true });
  const { rank, note } = finish(tree, run());
  expect([rank, told(note)]).toEqual([null, expect.stringContaining("it is a folder")]);
  const gold = goldIn(tree);
  expect(gold).toBeGreaterThan(0);
  rmSync(path, { recursive: true });
  prepareTree(tree);
  expect([goldIn(tree), resultsIn(tree).scores.length, checkTree(tree)]).toEqual([gold, 1, []]);
});

test("a garbled score file is kept in the backups, and its scores come back from their replays", () => {
  const tree = treeWith();
  finish(tree, run({ seed: 1 }));
  writeFileSync(tree.scores.pathOf(STAGE), "\x01\x02garbage\x03");
  finish(tree, run({ seed: 2 }));
  expect(resultsIn(tree).scores).toMatchObject([{ verified: true }, { verified: true }]);
  expect(backedUp(tree)).toContain("\x01\x02garbage\x03");
});

test("a run begun before its map was redrawn scores under the old shape", () => {
  const tree = treeWith();
  const game = run({ map: "isle", grid: SQUARE });
  writeMap(tree, "isle", STRIP);
  finish(tree, game);
  expect(scoredMaps(tree)).toEqual([expect.stringMatching(/^isle~[\da-f]{8}$/)]);
  expect(resultsIn(tree, scoredMaps(tree)[0]).scores).toMatchObject([{ score: game.score, verified: true }]);
});

test("a start creates what is missing, and a second start changes nothing", () => {
  const tree = treeWith();
  expect(prepareTree(tree)).toEqual([]);
  expect(tree.folders.filter((path) => !existsSync(path))).toEqual([]);
  expect(textOf(tree.settings)).toStartWith("game_volume = 34\nmusic_volume = 10\n");
  const files = filesIn(tree.root);
  expect(JSON.parse(files["UserSaveData.json"]).Gold).toBe(0);
  prepareTree(tree);
  expect(filesIn(tree.root)).toEqual(files);
});

test("a start sweeps a dead game's temporary files into the backups, and leaves a player's numbered copy", () => {
  const names = ["save_games/.tidefall-7.tmp", "save_games/a.save.3141592653", "UserSaveData.json.1"];
  const tree = treeWith(Object.fromEntries(names.map((name) => [name, "half"])));
  prepareTree(tree);
  expect(names.map((name) => existsSync(join(tree.root, name)))).toEqual([false, false, true]);
  expect(backedUp(tree)).toEqual(["half", "half"]);
});
