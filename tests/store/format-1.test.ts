// The fixture is a whole tree as format 1 wrote it, played with other values than today's cards and heroes have.
// It stands for the trees that players have, so it is never regenerated. As this version would not deal those
// values, its scores are listed, and never removed, but not verified.

import { expect, test } from "bun:test";
import { join } from "node:path";
import { orThrow } from "../../src/base/result.ts";
import { Session } from "../../src/session/session.ts";
import { prepareTree } from "../../src/session/start-up.ts";
import { lastGoodProfile, profileIn } from "../../src/store/backups.ts";
import { latestSave, listReplays, listSaves } from "../../src/store/record-lists.ts";
import { readIntact } from "../../src/store/records.ts";
import { checkTree } from "../../src/store/recovery/inspection.ts";
import { scoredMaps } from "../../src/store/scores/read-scores.ts";
import { readSettings } from "../../src/store/settings-file.ts";
import { ROOT } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { playOn } from "../support/games.ts";
import { told } from "../support/words.ts";
import { filesIn, goldIn, readScores, treeWith } from "./games.ts";

const oldTree = () => treeWith(filesIn(join(ROOT, "tests/fixtures/tree-format-1")));
const scoresOf = (tree, map) =>
  readScores(tree, map).entries.map(({ name, score, verified }) => [name, score, verified]);

test("every file of a format 1 tree still reads as it did", () => {
  const tree = oldTree();
  const progress = (listed) => listed.map(({ path }) => orThrow(readIntact(path)).record.summary.progress).sort();
  expect(progress(listReplays(tree))).toEqual(["Ada won in round 9", "lost, 125 points", "lost, 250 points"]);
  expect(progress(listSaves(tree))).toEqual(["duel 1, round 2", "round 4"]);
  expect(listSaves(tree)[0].name).toBe("a/b?");
  expect(scoredMaps(tree).map((map) => [map, scoresOf(tree, map)])).toEqual([
    ["isle", [["Zoë", 250, false]]],
    ["isle~49444e5d", [["=Ada, 1st", 125, false]]],
  ]);
  expect(readSettings(tree).settings).toMatchObject({ gameVolume: 60, name: "Zoë" });
  expect([goldIn(tree), profileIn(lastGoodProfile(tree)).Gold]).toEqual([80, 80]);
});

test("a format 1 tree's interrupted finish is completed, and its run goes on with the values it began with", () => {
  const tree = oldTree();
  expect(prepareTree(tree).map(told)).toEqual([expect.stringContaining("has now been written")]);
  expect(scoresOf(tree, "isle")[0]).toEqual(["Bo", 325, false]);
  const { session } = orThrow(Session.resume(tree, latestSave(tree).path));
  expect(session.game.position.run.setup.life).toBe(77);
  expect(content.catalogue.heroes[0].life).not.toBe(77);
  playOn(session.game, undefined, "easy");
  expect([session.finish.forfeit, scoresOf(tree, "isle").length, checkTree(tree)]).toEqual(["not-dealt", 2, []]);
});
