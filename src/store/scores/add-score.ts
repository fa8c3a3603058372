// Entering a friend's run beside one's own. It touches only the score lists, so it pays nothing.

import { type Message, message } from "../../base/message.ts";
import { fail, ok, type Result } from "../../base/result.ts";
import { isPlayerName, LONGEST_PLAYER_NAME, quoted } from "../../base/text.ts";
import { scoreOf } from "../../island/score.ts";
import { isPaid } from "../../profile/credit.ts";
import type { OpenedRecord, RunRecord } from "../../record/replay.ts";
import { isGenuine } from "../dealt.ts";
import { tagOf } from "../disk/file-names.ts";
import { withLock } from "../disk/lock.ts";
import { isDailyVoyage, isLaterAttempt, isMarked, noteDealt } from "../history.ts";
import { contentDealing } from "../packs/library.ts";
import { playingProfile } from "../profile-file.ts";
import { peekRecord, readIntact, readRecord } from "../records.ts";
import { DEFAULT_SETTINGS } from "../settings-format.ts";
import type { DataTree } from "../tree.ts";
import { standingChallenge } from "./challenges.ts";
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

function whyUnscored(tree: DataTree, { record, timeline }: OpenedRecord): Message | null {
  if (record.kind === "duel") return message("store-unscored-duel");
  if (!timeline.position.over) return message("store-unscored-unfinished");
  if (record.autoplayed) return message("store-unscored-autoplayed");
  if (record.assisted) return message("store-unscored-assisted");
  if (record.practice) return message("store-unscored-practice");
  if (!isPlayerName(record.setup.name)) return message("store-unscored-name", { longest: LONGEST_PLAYER_NAME });
  if (isMarked(tree, record.id)) return message("store-unscored-marked");
  if (record.laterAttempt) return message("store-unscored-later");
  if (isLaterAttempt(tree, record) && isPaid(playingProfile(tree), record.id))
    return message("store-unscored-own-later");
  if (isGenuine(tree, record)) return null;
  const content = contentDealing(tree, record.setup.voyage?.packs);
  return content.ok ? message("store-unscored-edited") : content.error;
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
  const refuse = (why: Message): Result<never> => fail([{ file, message: why }]);
  const read = readRecord(file);
  if (!read.ok) return read;
  if (read.value.damage) return fail([read.value.damage]);
  const why = whyUnscored(tree, read.value);
  if (why) return refuse(why);
  const record = read.value.record as RunRecord;
  const [name, score] = [record.setup.name, scoreOf(read.value.timeline.position.run!).total];
  const enter = (list: ScoreList): Result<AddedScore> => {
    const { entries } = readList(tree, list);
    const place = entries.findIndex(({ replayPath }) => isCopyOf(read.value, replayPath));
    const held = entries[place];
    if (held) return ok({ list, name: held.name, score: held.score, rank: place + 1, isNew: false });
    if (isDailyVoyage(record) && hasFriendNamed(entries, name))
      return refuse(message("store-unscored-listed", { name: quoted(name) }));
    return ok({ list, name, score, rank: enterRun(tree, list, record, ADDED + tagOf(record.id)), isNew: true });
  };
  return withLock(tree, () => {
    noteDealt(tree, record);
    // A friend's map never takes the name of one's own.
    const added = enter(listFor(tree, record, () => true));
    const challenge = added.ok && standingChallenge(tree, record);
    return challenge ? enter(challenge) : added;
  });
}
