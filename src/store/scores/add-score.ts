// Entering a friend's run beside one's own. It touches only the score lists, so it pays nothing.

import { fail, ok, type Result } from "../../base/result.ts";
import { isPlayerName, LONGEST_PLAYER_NAME, quoted } from "../../base/text.ts";
import { scoreOf } from "../../island/score.ts";
import { isPaid } from "../../profile/credit.ts";
import type { OpenedRecord, RunRecord } from "../../record/replay.ts";
import { isGenuine } from "../dealt.ts";
import { tagOf } from "../disk/file-names.ts";
import { withLock } from "../disk/lock.ts";
import { isDailyVoyage, isLaterAttempt, isMarked, noteDealt } from "../history.ts";
import { playingProfile } from "../profile-file.ts";
import { peekRecord, readIntact, readRecord } from "../records.ts";
import { DEFAULT_SETTINGS } from "../settings-format.ts";
import type { DataTree } from "../tree.ts";
import { readList, type ScoreList } from "./read-scores.ts";
import { ADDED, isFriends, type ScoreLine } from "./score-format.ts";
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
  if (record.laterAttempt) return "this was a later attempt at the daily, and only the first counts";
  if (isLaterAttempt(tree, record) && isPaid(playingProfile(tree), record.id))
    return "this was a later attempt of yours at the daily, and only the first counts";
  return isGenuine(tree, record) ? null : "this run was edited, or played with other cards than this version has";
}

/** The moves as the game spells them, as a record may have any spelling that a player can type. */
const movesOf = ({ timeline }: OpenedRecord): string[] => timeline.taken.map(({ text }) => text);

/** Under any id and name, as those are easily changed. */
function isCopyOf(opened: OpenedRecord, path: string | null): boolean {
  const { id, setup } = opened.record;
  const other = path === null ? null : peekRecord(path);
  if (path === null || !other) return false;
  if (other.id === id) return true;
  if (!Bun.deepEquals({ ...other.setup, name: "" }, { ...setup, name: "" })) return false;
  const read = readIntact(path);
  return read.ok && Bun.deepEquals(movesOf(read.value), movesOf(opened));
}

/** Nothing tells apart those who never chose a name, and the player's own entry is no friend's. */
function hasFriendNamed(entries: readonly ScoreLine[], name: string): boolean {
  return name !== DEFAULT_SETTINGS.name && entries.some((entry) => isFriends(entry) && entry.name === name);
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
    const place = entries.findIndex(({ replayPath }) => isCopyOf(read.value, replayPath));
    const held = entries[place];
    if (held) return ok({ list, name: held.name, score: held.score, rank: place + 1, isNew: false });
    if (isDailyVoyage(record) && hasFriendNamed(entries, name))
      return refuse(`${quoted(name)} is on that day's list already, and only the first attempt counts`);
    return ok({ list, name, score, rank: enterRun(tree, list, record, ADDED + tagOf(record.id)), isNew: true });
  });
}
