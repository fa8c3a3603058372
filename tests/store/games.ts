// Real games and scratch trees for the tests of the store.

import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { Random } from "../../src/base/random.ts";
import { orThrow } from "../../src/base/result.ts";
import { mapDestination } from "../../src/content/destinations.ts";
import { dailyVoyagePlan } from "../../src/content/voyage-plans.ts";
import { computerAction } from "../../src/game/computer.ts";
import { Game } from "../../src/game/game.ts";
import { duelStart, freshId, runStart } from "../../src/game/setup.ts";
import { gridOf } from "../../src/island/grid.ts";
import { scoreOf } from "../../src/island/score.ts";
import { generateVoyage } from "../../src/island/voyage/generate.ts";
import { defaultProfile } from "../../src/profile/profile.ts";
import { voyageOutfit } from "../../src/profile/voyages.ts";
import { recordOf } from "../../src/record/capture.ts";
import { Autosaver } from "../../src/session/autosaver.ts";
import { readProfile } from "../../src/store/profile-file.ts";
import { readList, scoredMaps, scoreList, voyageLists } from "../../src/store/scores/read-scores.ts";
import { DataTree } from "../../src/store/tree.ts";
import { someAction } from "../island/voyages.ts";
import { folder } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { duelGame, expeditionGame, nextAction, playOn } from "../support/games.ts";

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

/** A played game under an id of its own: `end` is its finished record, and `at(n)` its save after n actions. */
function recorded(key, play, identity) {
  const { timeline, identity: original } = played.getOrInsertComputed(JSON.stringify(key), play);
  const own = { ...original, id: freshId(), created: new Date().toISOString(), ...identity };
  const at = (pointer, marks = {}) => {
    timeline.seek(pointer);
    return recordOf(timeline, { ...own, ...marks }, new Date());
  };
  const end = at(Number.POSITIVE_INFINITY);
  const typed = timeline.taken.filter(({ seat }) => seat === 0).map(({ text }) => `${text}\n`);
  return { id: own.id, at, end, typed, score: timeline.position.run && scoreOf(timeline.position.run).total };
}

/** A whole expedition. */
export function run({ seed = 1, name = "Ada", map = STAGE, grid, ...identity } = {}) {
  const destination = grid && mapDestination(content, map, grid);
  const play = () => playOn(expeditionGame({ seed, name, destination }), undefined, "easy");
  return recorded([seed, name, map, grid], play, identity);
}

/** A voyage, or the daily one of `day`, that is given up after its first duel. */
export function voyage({ seed = 1, name = "Ada", day, islands, ...identity } = {}) {
  const [hero] = content.voyage.heroes;
  const usual = {
    seed,
    name,
    hero,
    deck: hero.decks[0],
    depth: 0,
    islands,
    ...voyageOutfit(content, defaultProfile()),
  };
  const play = () => {
    const game = Game.begin(
      runStart(generateVoyage(content.voyage, day ? dailyVoyagePlan(content, new Date(day), name) : usual)),
    );
    const random = new Random(seed);
    while (!game.over && game.position.run.results.length === 0)
      game.take(game.position.duel ? nextAction(game) : someAction(game.position.run, random));
    if (!game.over) game.take(game.position.surrender);
    return game;
  };
  return recorded(["voyage", seed, name, day, islands?.length], play, identity);
}

/** A voyage of one island, whose record is a sixth of the size. It scores on a list of its own. */
export const shortVoyage = (more = {}) => voyage({ islands: content.voyage.islands.slice(0, 1), ...more });

/** A duel as its host keeps it. */
export function hostedDuel({ seed = 1, ...identity } = {}) {
  const play = () => {
    const random = new Random(seed);
    const luck = Array.from({ length: 400 }, () => random.bits());
    const game = Game.begin(duelStart({ ...duelGame({ seed }).timeline.start.setup, opponent: "peer", luck }));
    while (!game.over) game.take(computerAction(game.view(game.position.seatToAct), seed, "easy"));
    return game;
  };
  return recorded(["hosted", seed], play, identity);
}

/** Every list's entries, those of voyages first. */
export const allScores = (tree) =>
  [...voyageLists(tree), ...scoredMaps(tree).map((map) => scoreList(tree, map))].flatMap(
    (list) => readList(tree, list).entries,
  );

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

export const readScores = (tree, map) => readList(tree, scoreList(tree, map));
