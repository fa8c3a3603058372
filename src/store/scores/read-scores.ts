// Reading the high scores. Nothing here changes a file.

import { hashText, hex } from "../../base/hash.ts";
import { type Fault, ok, type Result } from "../../base/result.ts";
import { printable } from "../../base/text.ts";
import { stageNamed } from "../../content/destinations.ts";
import { MAP_BYTES, parseMap } from "../../content/map.ts";
import { dateOfDailyVoyage } from "../../content/voyage-plans.ts";
import { earns } from "../../game/setup.ts";
import { gridOf, playedShape, shapeHash } from "../../island/grid.ts";
import { scoreOf } from "../../island/score.ts";
import type { RunSetup } from "../../island/setup.ts";
import { VOYAGE_LIST } from "../../island/voyage/generate.ts";
import type { RunRecord } from "../../record/replay.ts";
import { isGenuine } from "../dealt.ts";
import { isVoyageStem, nameOf, SHAPE_SUFFIX, stemsOf, voyageStem } from "../disk/file-names.ts";
import type { Folder, NamedFile } from "../disk/folder.ts";
import { isAbsent, readKept } from "../disk/read.ts";
import { readIntact } from "../records.ts";
import type { DataTree } from "../tree.ts";
import { parseScores, placed, SCORE_BYTES, type ScoreLine, type ScoreSheet } from "./score-format.ts";

export interface ScoreEntry extends ScoreLine {
  /** Its replay starts from a setup that the game deals and, played through the rules on this map, gives its score. */
  readonly verified: boolean;
  readonly replayPath: string | null;
}

/** A score file and its folder of replays, whether or not they exist yet. */
export interface ScoreList {
  readonly kind: RunRecord["kind"];
  /** A map's name, or what a voyage's setup has in its place. */
  readonly map: string;
  readonly path: string;
  readonly replays: Folder;
  /** The shape that the map's name stands for, or null if nothing here says. */
  readonly shape: string | null;
  /** Set for the voyages of rules 2, whose scores were counted another way and are ranked among themselves. */
  readonly earlier?: boolean;
}

export interface Scores {
  readonly entries: ScoreEntry[];
  readonly faults: Fault[];
}

/** What a replay shows when it is played through. */
export interface Proof {
  readonly name: string;
  readonly score: number;
  readonly record: RunRecord;
}

export function shapeOfRun({ chart }: RunSetup): string {
  return playedShape(gridOf(chart.rows));
}

/** The lists of version 1.0 may be named by a shape with its scenery. */
export function isOnShape(setup: RunSetup, shape: string): boolean {
  return shapeHash(gridOf(setup.chart.rows)) === shape || shapeOfRun(setup) === shape;
}

function shapeOfName(tree: DataTree, map: string): string | null {
  const stage = stageNamed(tree.content, map);
  if (stage) return playedShape(stage.grid);
  const file = tree.maps.named(map);
  const grid = file && readKept(file.path, MAP_BYTES, parseMap);
  return grid?.ok ? playedShape(grid.value) : (SHAPE_SUFFIX.exec(map)?.[1] ?? null);
}

export function scoreList(tree: DataTree, map: string): ScoreList {
  // A stage's name is its own in any letter case.
  const { path, stem } = (stageNamed(tree.content, map) && tree.scores.meant(map)) ?? tree.scores.placeFor(map);
  return { kind: "expedition", map, path, replays: tree.replaysOf(stem), shape: shapeOfName(tree, map) };
}

/** Ends the file name of a list of voyages as they are counted today. The name without it was taken by the earlier ones. */
const SECOND_COUNTING = "~2";

export function voyageList(tree: DataTree, map: string, earlier = false): ScoreList {
  const stem = voyageStem(earlier ? map : map + SECOND_COUNTING);
  const path = tree.voyageScores.pathOf(stem);
  return { kind: "voyage", map, path, replays: tree.replaysOf(stem), shape: null, earlier };
}

/** Begins the name of the list of one voyage. Its seed follows. */
export const CHALLENGE_LIST = `${VOYAGE_LIST}-code-`;

/** It follows from what the voyage was dealt from, and stays the same in every version. */
export function challengeName({ seed, map, hero, perks, voyage }: RunSetup): string {
  const { deck, depth, lessons, unlocks } = voyage!;
  const bought = Object.entries(perks).filter(([, amount]) => amount !== 0);
  const plan = [map, hero, deck, depth, lessons, bought.sort(), unlocks.toSorted()];
  return `${CHALLENGE_LIST}${seed}-${hex(hashText(JSON.stringify(plan)))}`;
}

export function isCountedEarlier({ voyage }: RunSetup): boolean {
  return voyage !== undefined && voyage.honours === undefined;
}

/** The list whose file, or folder of replays, is named `stem`. */
export function listAt(tree: DataTree, stem: string): ScoreList {
  if (!isVoyageStem(stem)) return scoreList(tree, nameOf(stem));
  const name = nameOf(stem.slice(1));
  return name.endsWith(SECOND_COUNTING)
    ? voyageList(tree, name.slice(0, -SECOND_COUNTING.length))
    : voyageList(tree, name, true);
}

/** The lists of voyages that have a file: the main one, the dailies from the latest, then the others. The earlier ones come last. */
export function voyageLists(tree: DataTree): ScoreList[] {
  const group = ({ map }: ScoreList): number => (map === VOYAGE_LIST ? 0 : dateOfDailyVoyage(map) ? 1 : 2);
  return tree.voyageScores
    .files()
    .map(({ stem }) => listAt(tree, stem))
    .reverse()
    .sort((a, b) => Number(a.earlier) - Number(b.earlier) || group(a) - group(b));
}

/** Fails only if the file is there and cannot be read at all. */
export function readSheet({ path }: ScoreList): Result<ScoreSheet> {
  const parse = (text: string, file: string): Result<ScoreSheet> => ok(parseScores(text, file));
  return isAbsent(path) ? parse("", path) : readKept(path, SCORE_BYTES, parse);
}

/** A line's replay is looked for among the folder's files, so no name in a list can lead anywhere else. */
export function replayOf(line: ScoreLine, replays: readonly NamedFile[]): NamedFile | undefined {
  const wanted = printable(line.replay.normalize().replace(/\.replay$/i, ""));
  return replays.find(({ name }) => name === wanted);
}

function belongsIn({ kind, map, shape, earlier = false }: ScoreList, record: RunRecord): boolean {
  const { setup } = record;
  if (record.kind !== kind || isCountedEarlier(setup) !== earlier) return false;
  if (kind === "voyage" && (record.challenge || map.startsWith(CHALLENGE_LIST))) return challengeName(setup) === map;
  // A long name is shortened in the list's file name, which may be all that we have of it.
  return shape === null ? [setup.map, ...stemsOf(setup.map).map(nameOf)].includes(map) : isOnShape(setup, shape);
}

/** Null unless the file is an intact, finished run that earns, on the list's map. */
export function proofOf(list: ScoreList, path: string): Proof | null {
  const read = readIntact(path);
  if (!read.ok) return null;
  const { record, timeline } = read.value;
  const { position } = timeline;
  if (record.kind === "duel" || !position.over || !earns(record) || record.laterAttempt || !belongsIn(list, record))
    return null;
  return { name: record.setup.name, score: scoreOf(position.run!).total, record };
}

/** The maps that have a score file: the stages in their order, then the rest by name. */
export function scoredMaps(tree: DataTree): string[] {
  const names = tree.scores.files().map(({ name }) => name);
  const stages = tree.content.catalogue.stages.map(({ name }) => name);
  return [...new Set([...stages.filter((name) => names.includes(name)), ...names])];
}

/** Those of `lines` that have a place, each checked against its replay. */
export function verify(tree: DataTree, list: ScoreList, lines: readonly ScoreLine[]): ScoreEntry[] {
  const replays = list.replays.files();
  // A replay vouches for one entry only.
  const spent = new Set<string>();
  const proves = (path: string, line: ScoreLine): boolean => {
    const proof = proofOf(list, path);
    // Of two entries that claim one run, it belongs to the one with its player's name.
    const yields =
      line.name !== proof?.name && lines.some(({ name, replay }) => name === proof?.name && replay === line.replay);
    return proof?.score === line.score && !yields && isGenuine(tree, proof.record);
  };
  return placed(lines).map((line) => {
    const replayPath = replayOf(line, replays)?.path ?? null;
    const verified = replayPath !== null && !spent.has(replayPath) && proves(replayPath, line);
    if (verified) spent.add(replayPath);
    return { ...line, verified, replayPath };
  });
}

/** The entries, highest first, and what is wrong with the rest of the file. */
export function readList(tree: DataTree, list: ScoreList): Scores {
  const sheet = readSheet(list);
  if (!sheet.ok) return { entries: [], faults: [...sheet.error] };
  return { entries: verify(tree, list, sheet.value.lines), faults: [...sheet.value.faults] };
}
