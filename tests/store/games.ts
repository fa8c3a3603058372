// Real games and scratch trees for the tests of the store.

import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { orThrow } from "../../src/base/result.ts";
import { mapDestination } from "../../src/content/destinations.ts";
import { freshId } from "../../src/game/setup.ts";
import { gridOf } from "../../src/island/grid.ts";
import { scoreOf } from "../../src/island/score.ts";
import { recordOf } from "../../src/record/capture.ts";
import { Autosaver } from "../../src/session/autosaver.ts";
import { readProfile } from "../../src/store/profile-file.ts";
import { DataTree } from "../../src/store/tree.ts";
import { folder } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { expeditionGame, playOn } from "../support/games.ts";

export const STAGE = content.catalogue.stages[0].name;
export const SQUARE = gridOf(["XXX", "XXX", "XXX"]);
export const STRIP = gridOf(["XXXXX", "XXXXX"]);

/** A tree at `data/` in a new folder, where `tidefall(args, { cwd: home(tree) })` finds it. */
export function treeWith(files = {}) {
  const inData = Object.entries(files).map(([name, content]) => [`data/${name}`, content]);
  return new DataTree(join(folder(Object.fromEntries(inData)), "data"), content);
}

export const home = (tree) => join(tree.root, "..");

const played = new Map();

/** A whole expedition with an id of its own: `end` is its finished record, and `at(n)` its save after n actions. */
export function run({ seed = 1, name = "Ada", map = STAGE, grid, ...identity } = {}) {
  const key = JSON.stringify([seed, name, map, grid]);
  const destination = grid && mapDestination(content, map, grid);
  if (!played.has(key)) played.set(key, playOn(expeditionGame({ seed, name, destination }), undefined, "easy"));
  const { timeline, identity: original } = played.get(key);
  const own = { ...original, id: freshId(), created: new Date().toISOString(), ...identity };
  const at = (pointer, marks = {}) => {
    timeline.seek(pointer);
    return recordOf(timeline, { ...own, ...marks }, new Date());
  };
  const end = at(Number.POSITIVE_INFINITY);
  return { id: own.id, at, end, score: scoreOf(timeline.position.run).total };
}

export const finish = (tree, game) => new Autosaver(tree).finish(game.end);
export const goldIn = (tree) => orThrow(readProfile(tree)).Gold;
export const textOf = (path) => readFileSync(path, "utf8");

/** Every file under a folder, as `{ "relative/path": content }`. */
export function filesIn(root) {
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name)).sort();
  return Object.fromEntries(paths.map((path) => [relative(root, path), textOf(path)]));
}

/** The contents of the backups. */
export const backedUp = (tree) => Object.values(filesIn(tree.backups));

export const profileText = (Gold, more = {}) =>
  JSON.stringify({ Gold, Options: [], PowerUps: [], Achievements: [], Collection: [], UnlockStages: [true], ...more });
