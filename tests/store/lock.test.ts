import { expect, test } from "bun:test";
import { join } from "node:path";
import { orThrow } from "../../src/base/result.ts";
import { withLock } from "../../src/store/disk/lock.ts";
import { readProfile } from "../../src/store/profile-file.ts";
import { listSaves } from "../../src/store/records.ts";
import { checkTree } from "../../src/store/recovery/inspection.ts";
import { readScores } from "../../src/store/scores/read-scores.ts";
import { finish, run, STAGE, treeWith } from "./games.ts";

async function rival(...args) {
  const child = Bun.spawn([process.execPath, join(import.meta.dir, "rival.ts"), ...args], { stdin: "pipe" });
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
  const outcome = (one) => {
    const { Gold, PaidGames } = orThrow(readProfile(one));
    return [Gold, PaidGames.length, readScores(one, STAGE).entries.map(({ score, verified }) => [score, verified])];
  };
  expect(outcome(tree)).toEqual(outcome(alone));
  expect(orThrow(readProfile(tree)).Touched).toBe(50);
  expect(listSaves(tree).map(({ automatic }) => automatic)).toEqual(Array(10).fill(false));
  expect(checkTree(tree)).toEqual([]);
});
