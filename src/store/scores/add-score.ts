// Entering a friend's run beside one's own. It touches only the score lists, so it pays nothing.

import { fail, ok, type Result } from "../../base/result.ts";
import { isPlayerName, LONGEST_PLAYER_NAME, quoted } from "../../base/text.ts";
import { scoreOf } from "../../island/score.ts";
import { isPaid } from "../../profile/settle.ts";
import type { OpenedRecord, RunRecord } from "../../record/replay.ts";
import { isGenuine } from "../dealt.ts";
import { tagOf } from "../disk/file-names.ts";
import { withLock } from "../disk/lock.ts";
import { isDailyVoyage, isLaterAttempt, isMarked, noteDealt } from "../history.ts";
import { playingProfile } from "../profile-file.ts";
import { peekRecord, readRecord } from "../records.ts";
import type { DataTree } from "../tree.ts";
import { readList, type ScoreList } from "./read-scores.ts";
import { enterRun, listFor } from "./write-scores.ts";

export interface AddedScore {
  readonly list: ScoreList;
  readonly name: string;
  readonly score: number;
  /** From 1, or null below the best ten. */
  readonly rank: number | null;
  /** False if the list had this run already. */
  readonly isNew: boolean;
}

function whyUnscored(tree: DataTree, { record, timeline }: OpenedRecord): string | null {
  if (record.kind === "duel") return "this is a duel; only expeditions and voyages have scores";
  if (!timeline.position.over) return "this is the save of an unfinished game; a score needs its replay";
  if (record.autoplayed) return "the computer played this run, so it has no score";
  if (record.assisted) return "this run was assisted, so it has no score";
  if (record.practice) return "this was a practice run, so it has no score";
  if (!isPlayerName(record.setup.name)) return `a player's name has 1 to ${LONGEST_PLAYER_NAME} characters`;
  if (isMarked(tree, record.id)) return "this game was assisted, autoplayed or practice here, so it has no score";
  if (isLaterAttempt(tree, record) && isPaid(playingProfile(tree), record.id))
    return "this was a later attempt of yours at the daily, and only the first counts";
  return isGenuine(tree, record) ? null : "this run was edited, or played with other cards than this version has";
}

/** Under any id, as that is easily changed. */
function isCopyOf(record: RunRecord, path: string | null): boolean {
  const other = path === null ? null : peekRecord(path);
  if (!other || other.kind === "duel") return false;
  return other.id === record.id || Bun.deepEquals([other.setup, other.actions], [record.setup, record.actions]);
}

/** Verifies the replay at `file`, and enters it under its player's name. */
export function addScore(tree: DataTree, file: string): Result<AddedScore> {
  const refuse = (message: string): Result<never> => fail([{ file, message }]);
  const read = readRecord(file);
  if (!read.ok) return read;
  if (read.value.damage) return fail([read.value.damage]);
  const why = whyUnscored(tree, read.value);
  if (why) return refuse(why);
  const record = read.value.record as RunRecord;
  const [name, score] = [record.setup.name, scoreOf(read.value.timeline.position.run!).total];
  return withLock(tree, () => {
    noteDealt(tree, record);
    // A friend's map never takes the name of one's own.
    const list = listFor(tree, record, () => true);
    const { entries } = readList(tree, list);
    const place = entries.findIndex(({ replayPath }) => isCopyOf(record, replayPath));
    if (place !== -1) return ok({ list, name, score: entries[place]!.score, rank: place + 1, isNew: false });
    if (isDailyVoyage(record) && entries.some((entry) => entry.name === name))
      return refuse(`${quoted(name)} is on that day's list already, and only the first attempt counts`);
    return ok({ list, name, score, rank: enterRun(tree, list, record, `added-${tagOf(record.id)}`), isNew: true });
  });
}
