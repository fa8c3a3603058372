// Links that lead nowhere, other disks, folders that are not ours, and what would outgrow its reader.

import { expect, spyOn, test } from "bun:test";
import * as fs from "node:fs";
import { join } from "node:path";
import { orThrow } from "../../src/base/result.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { MOST_ACTIONS } from "../../src/record/record.ts";
import { Autosaver } from "../../src/session/autosaver.ts";
import { repairTree } from "../../src/session/repair.ts";
import { prepareTree } from "../../src/session/start-up.ts";
import { forbidsWriting } from "../../src/store/disk/write.ts";
import { updateProfile } from "../../src/store/profile-file.ts";
import { latestSave } from "../../src/store/record-lists.ts";
import { readIntact, writeSave } from "../../src/store/records.ts";
import { checkTree } from "../../src/store/recovery/inspection.ts";
import { resetProfile } from "../../src/store/recovery/restore.ts";
import { scoredMaps } from "../../src/store/scores/read-scores.ts";
import { progressEvery } from "../../src/ui/text/reports/recovery-report.ts";
import { folder } from "../support/binary.ts";
import { told } from "../support/words.ts";
import { withFaults } from "./faults.ts";
import {
  backedUp,
  filesIn,
  finish,
  goldIn,
  home,
  profileText,
  readScores,
  run,
  SQUARE,
  STAGE,
  textOf,
  treeWith,
} from "./games.ts";

function linkAway(tree, path) {
  const away = join(home(tree), "drive", "there");
  fs.mkdirSync(join(path, ".."), { recursive: true });
  fs.symlinkSync(away, path);
  return away;
}

test("a profile on a drive that is away keeps its link, and is paid once it is back", () => {
  const tree = treeWith();
  const away = linkAway(tree, tree.profile);
  prepareTree(tree);
  const { rank, note } = finish(tree, run());
  expect([rank, told(note)]).toEqual([1, expect.stringContaining(`link to ${away}`)]);
  expect(() => resetProfile(tree)).toThrow("which is not there");
  expect(repairTree(tree).left.map(told).join()).toContain(`link to ${away}`);
  expect(fs.readlinkSync(tree.profile)).toBe(away);

  fs.mkdirSync(join(away, ".."));
  fs.writeFileSync(away, profileText(1000));
  prepareTree(tree);
  expect(JSON.parse(textOf(away)).Gold).toBeGreaterThan(1000);
});

test.each([
  "",
  "save_games",
  "high_scores",
  "backups",
  "settings",
  "save_games/a.save",
  `high_scores/scores/${STAGE}.score`,
])("a broken link at data/%s is named by the check, and stays", (name) => {
  const tree = treeWith();
  const path = join(tree.root, name);
  const away = linkAway(tree, path);
  prepareTree(tree);
  expect(checkTree(tree).map(told).join()).toContain(`link to ${away}, which is not there`);
  if (name !== "") repairTree(tree);
  expect(fs.readlinkSync(path)).toBe(away);
});

test("starting and saving name a broken link as the cause", () => {
  const tree = treeWith();
  const cause = `it is a link to ${linkAway(tree, tree.saves.path)}, which is not there`;
  expect(prepareTree(tree).map(told)).toEqual([expect.stringContaining(cause)]);
  expect(() => new Autosaver(tree).autosave(run().at(1))).toThrow(cause);
});

test("repair works with the backups on another disk", () => {
  const tree = treeWith({ "maps/bad.map": "X,?", "UserSaveData.json/inside": "a folder" });
  const { renameSync } = fs;
  using _ = spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (from.startsWith(tree.backups) === to.startsWith(tree.backups)) return renameSync(from, to);
    throw Object.assign(new Error("EXDEV"), { code: "EXDEV" });
  });
  expect(repairTree(tree).left).toEqual([]);
  expect(backedUp(tree)).toEqual(expect.arrayContaining(["X,?", "a folder"]));
});

test("a folder that forbids writing is found by trying, which leaves nothing, and a full one is not given up", () => {
  const place = folder();
  const when = (code) =>
    withFaults(
      (n) => n === 0,
      code,
      () => forbidsWriting(place),
    ).value;
  expect([forbidsWriting(place), fs.readdirSync(place)]).toEqual([false, []]);
  expect(["EPERM", "EACCES", "EROFS", "ENOSPC"].map(when)).toEqual([true, true, true, false]);
});

test("a game too long to be read back is not written, and its last save stays", () => {
  const tree = treeWith();
  const save = run().at(2);
  const autosaver = new Autosaver(tree);
  prepareTree(tree);
  autosaver.autosave(save);
  const before = filesIn(tree.root);
  for (const [length, action] of [
    [MOST_ACTIONS + 1, "wait"],
    [MOST_ACTIONS, "wait".repeat(10)],
  ]) {
    const long = { ...save, actions: Array(length).fill(action), checksums: Array(length).fill("00000000") };
    expect(() => autosaver.autosave(long)).toThrow("too long to be stored");
    expect(() => autosaver.finish(long)).toThrow("too long to be stored");
    expect(() => writeSave(tree, "long", long)).toThrow("too long to be stored");
  }
  expect(filesIn(tree.root)).toEqual(before);
  expect(orThrow(readIntact(latestSave(tree).path)).record.pointer).toBe(2);
});

test("a profile that would outgrow its reader is not written", () => {
  const tree = treeWith({ "UserSaveData.json": profileText(7) });
  expect(() => updateProfile(tree, (profile) => ({ ...profile, Notes: "x".repeat(1 << 20) }))).toThrow("too large");
  expect(goldIn(tree)).toBe(7);
});

test.each(["m".repeat(130), "島".repeat(70)])(
  "a score on a map file with a long name is verified, and survives repair",
  (map) => {
    const tree = treeWith();
    finish(tree, run({ map, grid: SQUARE }));
    expect(repairTree(tree)).toEqual({ report: [], left: [] });
    for (const name of [map, ...scoredMaps(tree)])
      expect(readScores(tree, name).entries).toMatchObject([{ verified: true }]);
  },
);

test("a record that names a trait of a later version is left alone by repair", () => {
  const tree = treeWith();
  const path = writeSave(tree, "later", run().at(1));
  const later = textOf(path).replace('"traits":["sea"]', '"traits":["gills"]');
  fs.writeFileSync(path, later);
  expect(repairTree(tree)).toMatchObject({ report: [], left: [{ code: "newer" }] });
  expect(textOf(path)).toBe(later);
});

test("a check says how far it is, unless it is over at once", () => {
  const tree = treeWith(Object.fromEntries(["a", "b", "c"].map((name) => [`maps/${name}.map`, "X,X"])));
  const saidEvery = (interval) => {
    const lines = [];
    checkTree(
      tree,
      progressEvery(ENGLISH, interval, (line) => lines.push(line)),
    );
    return lines;
  };
  const [, done, total] = /^Checked (\d+) of (\d+) files\.$/.exec(saidEvery(0).at(-1));
  expect([total - done, saidEvery(60_000)]).toEqual([1, []]);
});
