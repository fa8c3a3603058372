// Changing the high scores. The caller holds the lock. Each function can be cut short anywhere and simply called again.

import { existsSync, readFileSync } from "node:fs";
import { message } from "../../base/message.ts";
import { Trouble } from "../../base/result.ts";
import { type Grid, gridOf, playedShape, shapeHash } from "../../island/grid.ts";
import type { Mode } from "../../island/mode.ts";
import type { RunRecord } from "../../record/replay.ts";
import { backUp } from "../backups.ts";
import { namesIn } from "../disk/read.ts";
import { attempt, remove, writeKept } from "../disk/write.ts";
import { peekRecord, storableText } from "../records.ts";
import type { DataTree } from "../tree.ts";
import { challengeList, earlierRuns, ownReplayName, standingChallenge } from "./challenges.ts";
import {
  isCountedEarlier,
  isOnShape,
  proofOf,
  readSheet,
  replayOf,
  type ScoreList,
  scoreList,
  shapeOfRun,
  voyageList,
} from "./read-scores.ts";
import { makeScores, placed, ranked, SCORE_BYTES, type ScoreLine, type ScoreSheet } from "./score-format.ts";

/** The list as it stands, about to be rewritten. If that would lose a byte of it, it goes to the backups first. */
function openSheet(tree: DataTree, list: ScoreList): ScoreSheet {
  const sheet = readSheet(list);
  if (!sheet.ok) throw new Trouble(message("store-scores-unreadable", { fault: sheet.error[0]! }));
  const { faults, lines } = sheet.value;
  if (faults.length > 0 || lines.length > placed(lines).length) backUp(tree, list.path, "damaged");
  return sheet.value;
}

/** An entry for each replay in the list's folder that proves a score and that none of `lines` names, oldest first. */
export function unlistedRuns(list: ScoreList, lines: readonly ScoreLine[]): ScoreLine[] {
  const replays = list.replays.files();
  const listed = new Set(lines.map((line) => replayOf(line, replays)));
  return replays
    .flatMap((file) => {
      const proof = listed.has(file) ? null : proofOf(list, file.path);
      return proof ? { ...proof, replay: file.name } : [];
    })
    .sort((a, b) => Date.parse(a.record.updated) - Date.parse(b.record.updated))
    .map(({ name, score, replay }) => ({ name, score, replay }));
}

/**
 * Writes the best of `lines` and of the unlisted runs, removes the replays of the rest, and returns the best.
 * Taking in unlisted runs is how a new score enters, and how a list that was lost or garbled comes back.
 */
export function writeList(list: ScoreList, lines: readonly ScoreLine[], unreadable: readonly string[]): ScoreLine[] {
  const all = ranked([...lines, ...unlistedRuns(list, lines)]);
  const best = placed(all);
  writeKept(list.path, makeScores(best, unreadable), SCORE_BYTES);
  const replays = list.replays.files();
  const kept = new Set(best.map((line) => replayOf(line, replays)));
  for (const line of all) {
    const replay = replayOf(line, replays);
    if (replay && !kept.has(replay)) remove(replay.path);
  }
  return best;
}

/** Merges one list and its replays into another. The first is removed only once the second has it all. */
function moveList(tree: DataTree, from: ScoreList, to: ScoreList): void {
  const replays = from.replays.files();
  if (!existsSync(from.path) && replays.length === 0) return;
  const [moved, there] = [openSheet(tree, from), openSheet(tree, to)];
  for (const { name, path } of replays) {
    const bytes = attempt("read", path, () => readFileSync(path));
    writeKept(to.replays.placeFor(name).path, bytes);
  }
  const fresh = moved.lines.filter((line) => !there.lines.some((other) => Bun.deepEquals(line, other)));
  writeList(to, [...there.lines, ...fresh], [...new Set([...there.unreadable, ...moved.unreadable])]);
  remove(from.path);
  for (const { path } of replays) remove(path);
  if (namesIn(from.replays.path).length === 0) remove(from.replays.path);
}

/** The runs in a list's folder, if none of them was played on `shape`. One stray replay does not make a list old. */
export function runsOnOtherShapes(list: ScoreList, shape: string): RunRecord[] {
  const runs: RunRecord[] = [];
  for (const { path } of list.replays.files()) {
    const record = peekRecord(path);
    if (record?.kind !== "expedition") continue;
    if (isOnShape(record.setup, shape)) return [];
    runs.push(record);
  }
  return runs;
}

/** Moves the scores of a list to `<map>~<their shape>` if that is not `shape`. `former` stands in if no replay tells. */
export function retireScores(tree: DataTree, map: string, shape: string, former: string | null = null): void {
  const list = { ...scoreList(tree, map), shape };
  const [run] = runsOnOtherShapes(list, shape);
  const old = run ? shapeOfRun(run.setup) : list.replays.files().length === 0 ? former : null;
  if (old !== null && old !== shape) moveList(tree, list, scoreList(tree, `${map}~${old}`));
}

/** Makes the list of `map` that of `grid`: other shapes' scores move aside, and any that once left this one come back. */
export function reshapeList(tree: DataTree, map: string, grid: Grid, former: string | null = null): void {
  const shape = playedShape(grid);
  retireScores(tree, map, shape, former);
  for (const suffix of new Set([shape, shapeHash(grid)]))
    moveList(tree, scoreList(tree, `${map}~${suffix}`), { ...scoreList(tree, map), shape });
}

/**
 * An expedition's list is its map's, unless that name means another shape. A map that was given as a file is
 * not in the tree, so its name passes to the shape of this run, unless a run on another one `prevails`.
 */
function listByShape(tree: DataTree, { setup }: RunRecord, prevails: (other: RunRecord) => boolean): ScoreList {
  const shape = shapeOfRun(setup);
  const list = scoreList(tree, setup.map);
  const superseded =
    list.shape === null ? runsOnOtherShapes(list, shape).some(prevails) : !isOnShape(setup, list.shape);
  if (superseded) return scoreList(tree, `${setup.map}~${shape}`);
  reshapeList(tree, setup.map, gridOf(setup.chart.rows));
  return { ...list, shape };
}

/** A challenge's list begins with the runs that its voyage has had here already. */
function listOfVoyage(tree: DataTree, { setup, challenge }: RunRecord): ScoreList {
  if (!challenge) return voyageList(tree, setup.map, isCountedEarlier(setup));
  const list = challengeList(tree, setup);
  for (const [replay, run] of earlierRuns(tree, setup)) writeKept(list.replays.pathOf(replay), storableText(run));
  return list;
}

const LISTS: Readonly<Record<Mode, typeof listByShape>> = {
  expedition: listByShape,
  voyage: listOfVoyage,
};

/** The list that a run belongs in. */
export function listFor(tree: DataTree, record: RunRecord, prevails: (other: RunRecord) => boolean): ScoreList {
  return LISTS[record.kind](tree, record, prevails);
}

/** Enters a run under the name `replay`, once however often it is asked. Returns its place, or null if it gets none. */
export function enterRun(tree: DataTree, list: ScoreList, record: RunRecord, replay: string): number | null {
  const { lines, unreadable } = openSheet(tree, list);
  if (!list.replays.named(replay)) writeKept(list.replays.pathOf(replay), storableText(record));
  return writeList(list, lines, unreadable).findIndex((line) => line.replay === replay) + 1 || null;
}

/** The usual list first. */
function ownLists(tree: DataTree, record: RunRecord): ScoreList[] {
  // A run that seems to have begun after this one ended was dated by a wrong clock.
  const beganMeanwhile = ({ created }: RunRecord): boolean =>
    Date.parse(created) > Date.parse(record.created) && Date.parse(created) <= Date.parse(record.updated);
  return [listFor(tree, record, beganMeanwhile), standingChallenge(tree, record)].filter((list) => list !== null);
}

/** Enters a run that has just been finished and earns. */
export function enterScore(tree: DataTree, record: RunRecord): number | null {
  return ownLists(tree, record).map((list) => enterRun(tree, list, record, ownReplayName(record)))[0] ?? null;
}

/** Gives the entry of the player's own run, if it has one, the name and the replay of `record`. */
export function renameScore(tree: DataTree, record: RunRecord): void {
  const replay = ownReplayName(record);
  for (const list of ownLists(tree, record)) {
    const { lines, unreadable } = openSheet(tree, list);
    if (!lines.some((line) => line.replay === replay)) continue;
    writeKept(list.replays.pathOf(replay), storableText(record));
    const renamed = lines.map((line) => (line.replay === replay ? { ...line, name: record.setup.name } : line));
    writeList(list, renamed, unreadable);
  }
}
