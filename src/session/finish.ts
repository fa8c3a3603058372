import { basename } from "node:path";
import { list, type Message, message, type Value } from "../base/message.ts";
import { failuresOf, orThrow, reasonOf } from "../base/result.ts";
import { printable } from "../base/text.ts";
import type { Seat } from "../duel/state.ts";
import type { Game } from "../game/game.ts";
import type { Position } from "../game/position.ts";
import { toldStanding } from "../game/standing.ts";
import { logged } from "../logbook/format.ts";
import { wholeGameOf } from "../logbook/logged.ts";
import { closeGame, creditGame, type Reward } from "../profile/credit.ts";
import { gameRecord } from "../record/capture.ts";
import type { GameRecord } from "../record/record.ts";
import { LockUnavailable, withLock } from "../store/disk/lock.ts";
import { remove } from "../store/disk/write.ts";
import { isLaterAttempt, noteAttempt, noteProgress } from "../store/history.ts";
import { type Journal, readJournal, writeJournal } from "../store/journal.ts";
import { enterGames } from "../store/logbook/volumes.ts";
import { updateProfile } from "../store/profile-file.ts";
import { endingStem, keepReplay, peekRecord, protectOriginal } from "../store/records.ts";
import { enterScore } from "../store/scores/write-scores.ts";
import type { DataTree } from "../store/tree.ts";
import { forfeitOf, pays, type Unearned } from "./earning.ts";

export interface Finish {
  readonly reward: Reward | null;
  /** The place in the map's list, from 1. */
  readonly rank: number | null;
  readonly forfeit: Unearned | null;
  /** What has yet to be written. */
  readonly note: Message | null;
}

interface Completion extends Pick<Finish, "reward" | "rank"> {
  /** Why the journal is still there. */
  readonly failures: readonly Value[];
}

function removeSaves(tree: DataTree, { record, saves }: Journal): void {
  for (const { path } of tree.saves.files()) {
    // Since the journal was written, the name may have been given to another game.
    if (!saves.includes(basename(path)) || peekRecord(path)?.id !== record.id) continue;
    protectOriginal(tree, path);
    remove(path);
  }
}

function complete(tree: DataTree, path: string, journal: Journal & { readonly end: Position }): Completion {
  const { record, counts, end } = journal;
  let rank: number | null = null;
  let reward: Reward | null = null;
  const score = (): void => {
    if (counts && record.kind !== "duel" && !isLaterAttempt(tree, record)) rank = enterScore(tree, record);
  };
  const pay = (): void => {
    let earned: Reward | null = null;
    updateProfile(tree, (profile) => {
      if (record.challenge) return closeGame(profile, record.id);
      const settled = creditGame(tree.content, profile, record.id, end);
      earned = settled.reward;
      return settled.profile;
    });
    reward = earned;
  };
  const failures = failuresOf([
    () => keepReplay(tree, record),
    () => enterGames(tree, [logged(wholeGameOf(record, end))]),
    score,
    () => counts && pay(),
    () => removeSaves(tree, journal),
  ]);
  return { reward, rank, failures: failures.length > 0 ? failures : failuresOf([() => remove(path)]) };
}

/**
 * Writes a finished game's replay, entry, score and reward, and removes the saves at `savePaths`. It throws only if not
 * even the journal could be written, and may then be called again. What fails after that is left for the next start.
 */
export function finishGame(tree: DataTree, record: GameRecord, savePaths: readonly string[]): Finish {
  const path = tree.journals.pathOf(endingStem(record));
  const begin = (): Unearned | null => {
    const earlier = readJournal(path);
    const forfeit = earlier.ok && earlier.value.counts ? null : forfeitOf(tree, record);
    const saves = [...(earlier.ok ? earlier.value.saves : []), ...savePaths.map((save) => basename(save))];
    writeJournal(path, { record, saves, counts: pays(forfeit) });
    noteProgress(tree, record, true);
    if (pays(forfeit)) noteAttempt(tree, record);
    return forfeit;
  };
  const conclude = (forfeit: Unearned | null, { reward, rank, failures }: Completion): Finish => {
    const note = failures.length > 0 ? message("session-result-safe", { trouble: list(failures, "sentences") }) : null;
    return { reward, rank, forfeit, note };
  };
  try {
    return withLock(tree, () => conclude(begin(), complete(tree, path, orThrow(readJournal(path)))));
  } catch (error) {
    if (!(error instanceof LockUnavailable)) throw error;
    // A journal needs no lock: should two copies both take a game to count, it is still paid and scored once.
    return conclude(begin(), { reward: null, rank: null, failures: [reasonOf(error)] });
  }
}

/** Stores a duel that was joined as a guest in `seat`. It has no save and earns nothing, so it needs no journal. */
export function keepVisit(tree: DataTree, game: Game, seat: Seat): void {
  const record = gameRecord(game);
  try {
    enterGames(tree, [logged(wholeGameOf(record, game.position, seat))]);
  } finally {
    keepReplay(tree, record);
  }
}

/** Completes each finish that was interrupted, and says what became of it. */
export function completeFinishes(tree: DataTree): Value[] {
  if (tree.journals.files().length === 0) return [];
  return withLock(tree, () =>
    tree.journals.files().map(({ path }) => {
      const journal = readJournal(path);
      if (!journal.ok) return message("session-result-unreadable", { fault: journal.error[0]! });
      const { reward, failures } = complete(tree, path, journal.value);
      const { record, end } = journal.value;
      const game = { title: printable(record.setup.title), progress: toldStanding(end.standing).progress };
      return failures.length > 0
        ? message("session-result-waiting", { ...game, trouble: list(failures, "sentences") })
        : message("session-result-written", { ...game, gold: reward?.gold ?? 0 });
    }),
  );
}
