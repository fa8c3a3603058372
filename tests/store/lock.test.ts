import { expect, spyOn, test } from "bun:test";
import * as fs from "node:fs";
import { join } from "node:path";
import { orThrow } from "../../src/base/result.ts";
import { Autosaver } from "../../src/session/autosaver.ts";
import { prepareTree } from "../../src/session/start-up.ts";
import { withLock } from "../../src/store/disk/lock.ts";
import { writeIfUnchanged } from "../../src/store/disk/write.ts";
import { readEntered } from "../../src/store/logbook/volumes.ts";
import { readProfile } from "../../src/store/profile-file.ts";
import { latestSave, listSaves } from "../../src/store/record-lists.ts";
import { writeSave } from "../../src/store/records.ts";
import { checkTree } from "../../src/store/recovery/inspection.ts";
import { environment, folder } from "../support/binary.ts";
import { told } from "../support/words.ts";
import { allScores, finish, goldIn, run, shortVoyage, textOf, treeWith } from "./games.ts";

async function rival(...args) {
  const child = Bun.spawn([process.execPath, join(import.meta.dir, "rival.ts"), ...args], {
    stdin: "pipe",
    env: environment(folder()),
  });
  await child.stdout.getReader().read();
  return child;
}

test("a copy that holds the lock is waited for only so long, and its death frees the lock", async () => {
  const tree = treeWith();
  await using holder = await rival("hold", tree.root);
  expect(() => withLock(tree, () => "mine", 20)).toThrow("another running copy of Tidefall");
  holder.kill("SIGKILL");
  await holder.exited;
  expect(withLock(tree, () => "mine", 20)).toBe("mine");
});

test("while another copy is suspended with the lock, games start and save, and a result waits in its journal", async () => {
  const tree = treeWith();
  await using holder = await rival("hold", tree.root);
  const game = run();
  expect(prepareTree(tree)).toEqual([]);
  const autosaver = new Autosaver(tree);
  autosaver.autosave(game.at(3));
  writeSave(tree, "snap", game.at(3));
  expect([latestSave(tree).header.pointer, listSaves(tree).length]).toEqual([3, 2]);
  expect(told(autosaver.finish(game.end).note)).toMatch(/may be suspended.*The result is safe/);
  holder.kill("SIGKILL");
  await holder.exited;
  prepareTree(tree);
  expect([goldIn(tree) > 0, latestSave(tree), checkTree(tree)]).toEqual([true, null, []]);
});

/** Runs `meanwhile` once, when the next write has made its temporary file and not yet renamed it. */
function suspendNextWrite(meanwhile) {
  const spy = spyOn(fs, "fsyncSync").mockImplementation(() => {
    spy.mockRestore();
    meanwhile();
  });
}

test("a write that was suspended does not overwrite what another copy wrote meanwhile", () => {
  const { root } = treeWith({ "a.save": "old" });
  const [path, old] = [join(root, "a.save"), Buffer.from("old")];
  suspendNextWrite(() => expect(writeIfUnchanged(path, old, "theirs")).toBe(true));
  expect([writeIfUnchanged(path, old, "ours"), textOf(path)]).toEqual([false, "theirs"]);
});

test("an autosave whose temporary file is swept by a starting copy is written all the same", () => {
  const tree = treeWith();
  suspendNextWrite(() => prepareTree(tree));
  new Autosaver(tree).autosave(run().at(3));
  expect(listSaves(tree)).toMatchObject([{ header: { pointer: 3 } }]);
});

test.each([".lock", ".lock/inside"])("garbage at %s does not keep the game from writing", (name) => {
  expect(withLock(treeWith({ [name]: "this is no database ".repeat(100) }), () => "mine")).toBe("mine");
});

test("two running copies lose none of each other's scores, gold or saves, and pay a shared game once", async () => {
  const tree = treeWith();
  const copies = await Promise.all(["1", "5"].map((seed) => rival("play", tree.root, seed)));
  for (const copy of copies) copy.stdin.end();
  expect(await Promise.all(copies.map((copy) => copy.exited))).toEqual([0, 0]);

  const alone = treeWith();
  for (const seed of [1, 2, 3, 4, 5, 6, 7, 8, 99]) finish(alone, run({ seed }));
  for (const seed of [1, 5, 99]) finish(alone, shortVoyage({ seed }));
  const outcome = (one) => {
    const { Gold, PaidGames } = orThrow(readProfile(one));
    return [Gold, PaidGames.length, allScores(one).map(({ score, verified }) => [score, verified])];
  };
  expect(outcome(tree)).toEqual(outcome(alone));
  expect(orThrow(readProfile(tree)).Touched).toBe(80);
  // Twelve runs, two of which both copies finished, and a duel each.
  expect(readEntered(tree, "whole").games).toHaveLength(14);
  expect(listSaves(tree).map(({ automatic }) => automatic)).toEqual(Array(16).fill(false));
  expect(checkTree(tree)).toEqual([]);
});
