import { existsSync } from "node:fs";
import { join } from "node:path";
import { message, type Value } from "../../base/message.ts";
import type { Fault } from "../../base/result.ts";
import { isFromNewerVersion } from "../../base/result.ts";
import { quoted } from "../../base/text.ts";
import { preserve } from "../backups.ts";
import { namesIn, statsOf } from "../disk/read.ts";
import { remove } from "../disk/write.ts";
import { readIntact } from "../records.ts";
import {
  listAt,
  proofOf,
  readSheet,
  replayOf,
  type ScoreList,
  scoredMaps,
  scoreList,
  voyageLists,
} from "../scores/read-scores.ts";
import { placed, type ScoreLine } from "../scores/score-format.ts";
import { retireScores, runsOnOtherShapes, unlistedRuns, writeList } from "../scores/write-scores.ts";
import type { DataTree } from "../tree.ts";
import { beyondRepair, type Problem, within, withOriginal } from "./problem.ts";

/** Every list that has a file or a folder of replays. */
export function scoreLists(tree: DataTree): ScoreList[] {
  const folders = namesIn(tree.scoreReplays).filter((name) => statsOf(join(tree.scoreReplays, name))?.isDirectory());
  const lists = [
    ...scoredMaps(tree).map((map) => scoreList(tree, map)),
    ...voyageLists(tree),
    ...folders.map((stem) => listAt(tree, stem)),
  ];
  return [...new Map(lists.map((list) => [list.path, list])).values()];
}

/** The entries whose replays prove another score. One without a replay is no fault: it is merely unverified. */
function refuted(list: ScoreList, lines: readonly ScoreLine[]): ScoreLine[] {
  const replays = list.replays.files();
  return placed(lines).filter((line) => {
    const replay = replayOf(line, replays);
    return ((replay && proofOf(list, replay.path))?.score ?? line.score) !== line.score;
  });
}

function sheetProblem(tree: DataTree, list: ScoreList): Problem {
  const sheet = readSheet(list);
  const lines = sheet.ok ? sheet.value.lines : [];
  const wrong = refuted(list, lines);
  const room = placed(lines).length;
  const about = (told: Value): Fault => ({ file: list.path, message: told });
  const faults = [
    ...(sheet.ok ? sheet.value.faults : sheet.error),
    ...(lines.length > room ? [about(message("store-scores-surplus", { entries: lines.length, room }))] : []),
    ...wrong.map(({ name, score }) => about(message("store-score-refuted", { name: quoted(name), score }))),
    ...unlistedRuns(list, lines).map(({ replay }) =>
      about(message("store-replay-unlisted", { replay: quoted(replay) })),
    ),
  ];
  const mend = (): Value => {
    const original = preserve(tree, list.path, "damaged");
    if (!sheet.ok) remove(list.path);
    const sound = lines.filter((line) => !wrong.includes(line));
    const entries = writeList(list, sound, []).length;
    return withOriginal(tree, message("store-scores-rebuilt", { path: within(tree, list.path), entries }), original);
  };
  return { faults, mend };
}

function replayProblems(tree: DataTree, list: ScoreList): Problem[] {
  return list.replays.files().flatMap(({ path }) => {
    if (proofOf(list, path)) return [];
    const read = readIntact(path);
    if (!read.ok && isFromNewerVersion(read.error)) return { faults: read.error, mend: null };
    const faults = read.ok
      ? [{ file: path, message: message("store-replay-unscored", { map: quoted(list.map) }) }]
      : read.error;
    return beyondRepair(tree, path, faults, "damaged");
  });
}

/** Once a list has been moved aside, it may turn out to have more that is wrong. */
export function scoreProblems(tree: DataTree, list: ScoreList): Problem[] {
  const { map, path, shape } = list;
  if (shape !== null && readSheet(list).ok && runsOnOtherShapes(list, shape).length > 0) {
    const file = existsSync(path) ? path : list.replays.path;
    const mend = (): Value => {
      retireScores(tree, map, shape);
      return message("store-moved-scores", { map: quoted(map) });
    };
    return [{ faults: [{ file, message: message("store-scores-outdated") }], mend }];
  }
  return [...replayProblems(tree, list), sheetProblem(tree, list)];
}
