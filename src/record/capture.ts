import { ENGLISH } from "../base/words.ts";
import type { Game } from "../game/game.ts";
import type { Identity, Summary } from "../game/setup.ts";
import type { Timeline } from "../game/timeline.ts";
import { formatFor, type GameRecord } from "./record.ts";

/** As records and JSON hold it. */
export function englishSummary(timeline: Timeline): Summary<string> {
  const summary = timeline.summary();
  return { ...summary, players: ENGLISH.tell(summary.players), progress: ENGLISH.tell(summary.progress) };
}

/** The record of a timeline up to its pointer: a replay if the game is over there, else a save. */
export function recordOf(timeline: Timeline, identity: Identity, now: Date): GameRecord {
  const { position, pointer, start } = timeline;
  const { id, created, assisted, autoplayed, practice, laterAttempt, challenge } = identity;
  const taken = timeline.taken.slice(0, pointer);
  return {
    format: formatFor(start),
    ...start,
    ...{ id, created, updated: now.toISOString(), assisted, autoplayed, practice },
    ...(laterAttempt && { laterAttempt }),
    ...(challenge && { challenge }),
    summary: englishSummary(timeline),
    standing: position.standing,
    pointer: position.over ? 0 : pointer,
    checksums: taken.map(({ checksum }) => checksum),
    actions: taken.map(({ text }) => text),
  };
}

/** The record of a game as it stands now. */
export function gameRecord({ timeline, identity }: Game): GameRecord {
  return recordOf(timeline, identity, new Date());
}
