import { describe, expect, test } from "bun:test";
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { orThrow } from "../../src/base/result.ts";
import { makeMap } from "../../src/content/map.ts";
import { defaultProfile } from "../../src/profile/profile.ts";
import { makeRecord } from "../../src/record/format.ts";
import { repairTree } from "../../src/session/repair.ts";
import { prepareTree } from "../../src/session/start-up.ts";
import { lastGoodProfile, listBackups, profileIn, setAside } from "../../src/store/backups.ts";
import { updateProfile } from "../../src/store/profile-file.ts";
import { listReplays } from "../../src/store/record-lists.ts";
import { readIntact } from "../../src/store/records.ts";
import { checkTree } from "../../src/store/recovery/inspection.ts";
import { importData, resetProfile, restoreBackup } from "../../src/store/recovery/restore.ts";
import { scoredMaps } from "../../src/store/scores/read-scores.ts";
import { told } from "../support/words.ts";
import { atEveryWrite, MISHAPS } from "./faults.ts";
import {
  backedUp,
  filesIn,
  finish,
  goldIn,
  profileText,
  readScores,
  run,
  SQUARE,
  STAGE,
  STRIP,
  textOf,
  treeWith,
} from "./games.ts";

const rich = (Gold) => ({ ...defaultProfile(), Gold });
const goldInBackups = (tree) => listBackups(tree).map((backup) => profileIn(backup)?.Gold);

test("a change keeps unknown keys, and a corrupt profile is never overwritten by one", () => {
  const tree = treeWith({ "UserSaveData.json": profileText(5, { Pet: "crab" }) });
  updateProfile(tree, (profile) => ({ ...profile, Gold: 6 }));
  expect(JSON.parse(textOf(tree.profile))).toMatchObject({ Gold: 6, Pet: "crab" });
  writeFileSync(tree.profile, "{}");
  expect(() => updateProfile(tree, () => rich(7))).toThrow("profile is damaged");
  expect(textOf(tree.profile)).toBe("{}");
});

test("repair restores a corrupt profile as it last was, whether we wrote it or only saw it at a start", () => {
  const tree = treeWith({ "UserSaveData.json": profileText(40) });
  prepareTree(tree);
  for (const gold of [40, 55]) {
    if (gold !== 40) updateProfile(tree, () => rich(gold));
    writeFileSync(tree.profile, `broken ${gold}`);
    const { report, left } = repairTree(tree);
    expect([report.map(told), left]).toEqual([[expect.stringContaining(`with ${gold} gold`)], []]);
    expect([goldIn(tree), backedUp(tree)]).toEqual([gold, expect.arrayContaining([`broken ${gold}`])]);
  }
});

test("a profile that strayed into another folder is not taken for the last good copy", () => {
  const tree = treeWith({ "maps/UserSaveData.json": profileText(999) });
  updateProfile(tree, () => rich(5));
  writeFileSync(tree.profile, "broken");
  repairTree(tree);
  expect(goldIn(tree)).toBe(5);
});

test("a deleted profile starts afresh with a notice, and can still be restored later", () => {
  const tree = treeWith();
  updateProfile(tree, () => rich(90));
  rmSync(tree.profile);
  expect(prepareTree(tree).map(told)).toEqual([expect.stringContaining("profile was missing")]);
  updateProfile(tree, () => rich(1));
  restoreBackup(tree, listBackups(tree).at(-1));
  expect(goldIn(tree)).toBe(90);
});

test("backups of the profile are bounded, and resetting over and over pushes none out", () => {
  const tree = treeWith();
  for (let gold = 1; gold <= 25; gold++) importData(tree, { profile: rich(gold), games: [], puzzles: [] });
  for (let i = 0; i < 25; i++) resetProfile(tree);
  expect(goldInBackups(tree)).toEqual([0, 0, ...Array.from({ length: 19 }, (_, i) => 25 - i)]);
});

test("no number of corrupt profiles pushes out the last good one", () => {
  const tree = treeWith({ "UserSaveData.json": profileText(77) });
  setAside(tree, tree.profile, "import");
  for (let i = 0; i < 25; i++) {
    writeFileSync(tree.profile, `broken ${i}`);
    setAside(tree, tree.profile, "damaged");
  }
  expect([listBackups(tree).length, profileIn(lastGoodProfile(tree)).Gold]).toEqual([21, 77]);
});

test("a repair keeps every original, and a later start bounds them", () => {
  const tree = treeWith(
    Object.fromEntries(Array.from({ length: 105 }, (_, i) => [`save_games/${i}.save`, `bad ${i}`])),
  );
  repairTree(tree);
  expect(listBackups(tree)).toHaveLength(105);
  prepareTree(tree);
  expect(listBackups(tree)).toHaveLength(100);
});

/** A tree with one good score and something wrong in each kind of file. */
function ailingTree() {
  const game = run();
  const cut = makeRecord(game.at(8)).replace(/,\n.*\n.*\n {2}\]\n\}\n$/, "");
  const bad = {
    "UserSaveData.json": "{ broken",
    settings: "# mine\ngame_volume = loud\nmusic_volume = 7\n",
    "maps/bad.map": "X,?",
    "save_games/cut.save": cut,
    "save_games/notes.txt": "a stray",
    "replays/short.replay": makeRecord(game.end).slice(0, -200),
    [`high_scores/scores/${STAGE}.score`]: "Old,5,gone\nnonsense\n",
  };
  const tree = treeWith({ "save_games/over.save": makeRecord(game.end), "notes.txt": "mine", "maps/.DS_Store": "?" });
  finish(tree, game);
  for (const [name, text] of Object.entries(bad)) writeFileSync(join(tree.root, name), text);
  return { tree, bad, game };
}

test("checking names every faulty file and changes nothing", () => {
  const { tree, bad } = ailingTree();
  const before = filesIn(tree.root);
  const faulty = [...Object.keys(bad), "save_games/over.save"].map((name) => join(tree.root, name));
  expect(new Set(checkTree(tree).map(({ file }) => file))).toEqual(new Set(faulty));
  expect(filesIn(tree.root)).toEqual(before);
});

test("repair mends each kind of file, says what it did and keeps each original", () => {
  const { tree, bad, game } = ailingTree();
  const { report, left } = repairTree(tree);
  expect([report.length, left]).toEqual([8, []]);
  expect(backedUp(tree)).toEqual(expect.arrayContaining(Object.values(bad)));
  expect(goldIn(tree)).toBeGreaterThan(0);
  expect(textOf(tree.settings)).toBe("# mine\nmusic_volume = 7\n");
  expect(orThrow(readIntact(tree.saves.pathOf("cut"))).record.actions).toEqual(game.at(6).actions);
  expect(listReplays(tree).map(({ name }) => name)).toContain("over");
  expect(readScores(tree, STAGE).entries).toMatchObject([{ score: game.score, verified: true }, { name: "Old" }]);
  expect(textOf(join(tree.root, "notes.txt"))).toBe("mine");
});

describe.each(MISHAPS)("after %s at any write", (_name, mishap) => {
  test("an import has lost neither profile", () => {
    atEveryWrite(mishap, (inject) => {
      const tree = treeWith({ "UserSaveData.json": profileText(5) });
      const { error } = inject(() => importData(tree, { profile: rich(9), games: [], puzzles: [] }));
      expect(goldIn(tree)).toBe(error ? 5 : 9);
      if (!error) expect(goldInBackups(tree)).toContain(5);
    });
  });
});

test.each([
  ["deleted", (path) => rmSync(path)],
  ["too large", (path) => appendFileSync(path, "x".repeat(70_000))],
  ["given a false score", (path) => writeFileSync(path, textOf(path).replace(",", ",9"))],
  ["turned into a folder", (path) => rmSync(path) ?? mkdirSync(path)],
])("a score list that was %s is rebuilt from its replays", (_how, spoil) => {
  const tree = treeWith();
  for (const seed of [1, 2]) finish(tree, run({ seed }));
  const path = tree.scores.pathOf(STAGE);
  const good = textOf(path);
  spoil(path);
  expect(checkTree(tree)).not.toEqual([]);
  expect([repairTree(tree).left, textOf(path)]).toEqual([[], good]);
});

test("repair moves aside the scores of a map that was redrawn by hand", () => {
  const tree = treeWith({ "maps/isle.map": makeMap(SQUARE) });
  finish(tree, run({ map: "isle", grid: SQUARE }));
  writeFileSync(tree.maps.pathOf("isle"), makeMap(STRIP));
  expect(repairTree(tree).left).toEqual([]);
  expect(scoredMaps(tree).map((map) => [map[4], readScores(tree, map).entries[0].verified])).toEqual([["~", true]]);
});

test("repair leaves a newer version's save alone, and says it is still there", () => {
  const tree = treeWith({ "save_games/new.save": '{ "format": 99 }' });
  const { report, left } = repairTree(tree);
  expect([report, left.map(told)]).toEqual([[], [expect.stringContaining("newer version")]]);
  expect(textOf(tree.saves.pathOf("new"))).toBe('{ "format": 99 }');
});

test("any backed-up file can be put back, and what it replaces is kept", () => {
  const tree = treeWith({ "maps/typo.map": "X,Z" });
  repairTree(tree);
  writeFileSync(tree.maps.pathOf("typo"), "X,X");
  restoreBackup(tree, listBackups(tree)[0]);
  expect([textOf(tree.maps.pathOf("typo")), backedUp(tree)]).toEqual(["X,Z", ["X,Z", "X,X"]]);
});
