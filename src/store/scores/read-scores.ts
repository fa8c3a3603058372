// Reading the high scores. Nothing here changes a file.

import { existsSync } from "node:fs";
import { type Fault, ok, type Result } from "../../base/result.ts";
import { printable } from "../../base/text.ts";
import { stageNamed } from "../../content/destinations.ts";
import { MAP_BYTES, parseMap } from "../../content/map.ts";
import { earns } from "../../game/setup.ts";
import { gridOf, shapeHash } from "../../island/grid.ts";
import { scoreOf } from "../../island/score.ts";
import type { RunSetup } from "../../island/setup.ts";
import { SHAPE_SUFFIX } from "../disk/file-names.ts";
import type { Folder, NamedFile } from "../disk/folder.ts";
import { readKept } from "../disk/read.ts";
import { readIntact } from "../records.ts";
import type { DataTree } from "../tree.ts";
import { MOST_SCORES, parseScores, SCORE_BYTES, type ScoreLine, type ScoreSheet } from "./score-format.ts";

export interface ScoreEntry extends ScoreLine {
  /** Its replay, played through the rules on this map, gives its score. */
  readonly verified: boolean;
  readonly replayPath: string | null;
}

/** A map's score file and its folder of replays, whether or not they exist yet. */
export interface ScoreList {
  readonly map: string;
  readonly path: string;
  readonly replays: Folder;
  /** The shape that the map's name stands for, or null if nothing here says. */
  readonly shape: string | null;
}

/** What a replay shows when it is played through. */
export interface Proof {
  readonly name: string;
  readonly score: number;
  readonly finished: string;
}

export function shapeOfRun({ chart }: RunSetup): string {
  return shapeHash(gridOf(chart.rows));
}

function shapeOfName(tree: DataTree, map: string): string | null {
  const stage = stageNamed(tree.content, map);
  if (stage) return shapeHash(stage.grid);
  const file = tree.maps.named(map);
  const grid = file && readKept(file.path, MAP_BYTES, parseMap);
  return grid?.ok ? shapeHash(grid.value) : (SHAPE_SUFFIX.exec(map)?.[1] ?? null);
}

export function scoreList(tree: DataTree, map: string): ScoreList {
  // A stage's name is its own in any letter case.
  const { path, stem } = (stageNamed(tree.content, map) && tree.scores.meant(map)) ?? tree.scores.placeFor(map);
  return { map, path, replays: tree.replaysOf(stem), shape: shapeOfName(tree, map) };
}

/** Fails only if the file is there and cannot be read at all. */
export function readSheet({ path }: ScoreList): Result<ScoreSheet> {
  const parse = (text: string, file: string): Result<ScoreSheet> => ok(parseScores(text, file));
  return existsSync(path) ? readKept(path, SCORE_BYTES, parse) : parse("", path);
}

/** A line's replay is looked for among the folder's files, so no name in a list can lead anywhere else. */
export function replayOf(line: ScoreLine, replays: readonly NamedFile[]): NamedFile | undefined {
  const wanted = printable(line.replay.normalize().replace(/\.replay$/i, ""));
  return replays.find(({ name }) => name === wanted);
}

/** Null unless the file is an intact, finished run that earns, on the list's map. */
export function proofOf(list: ScoreList, path: string): Proof | null {
  const read = readIntact(path);
  if (!read.ok) return null;
  const { record, timeline } = read.value;
  const { position } = timeline;
  if (!position.run || !position.over || !earns(record)) return null;
  const { setup } = position.run;
  const isThisMap = list.shape === null ? setup.map === list.map : shapeOfRun(setup) === list.shape;
  return isThisMap ? { name: setup.name, score: scoreOf(position.run).total, finished: record.updated } : null;
}

/** The maps that have a score file: the stages in their order, then the rest by name. */
export function scoredMaps(tree: DataTree): string[] {
  const names = tree.scores.files().map(({ name }) => name);
  const stages = tree.content.catalogue.stages.map(({ name }) => name);
  return [...new Set([...stages.filter((name) => names.includes(name)), ...names])];
}

/** The best ten of `lines`, each checked against its replay. */
export function verify(list: ScoreList, lines: readonly ScoreLine[]): ScoreEntry[] {
  const replays = list.replays.files();
  // A replay vouches for one entry only.
  const spent = new Set<string>();
  const proves = (path: string, line: ScoreLine): boolean => {
    const proof = proofOf(list, path);
    // Of two entries that claim one run, it belongs to the one with its player's name.
    const yields =
      line.name !== proof?.name && lines.some(({ name, replay }) => name === proof?.name && replay === line.replay);
    return proof?.score === line.score && !yields;
  };
  return lines.slice(0, MOST_SCORES).map((line) => {
    const replayPath = replayOf(line, replays)?.path ?? null;
    const verified = replayPath !== null && !spent.has(replayPath) && proves(replayPath, line);
    if (verified) spent.add(replayPath);
    return { ...line, verified, replayPath };
  });
}

/** The best ten, highest first, and what is wrong with the rest of the file. */
export function readScores(tree: DataTree, map: string): { entries: ScoreEntry[]; faults: Fault[] } {
  const list = scoreList(tree, map);
  const sheet = readSheet(list);
  if (!sheet.ok) return { entries: [], faults: [...sheet.error] };
  return { entries: verify(list, sheet.value.lines), faults: [...sheet.value.faults] };
}
