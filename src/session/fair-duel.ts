// A duel earns only the achievements for beating the computer, so those must not be had by arrangement.

import { LEVELS, type Level } from "../ai/levels.ts";
import { deckTable, tideTable } from "../duel/setup.ts";
import { computerAction } from "../game/computer.ts";
import type { Timeline } from "../game/timeline.ts";
import { actionText } from "../island/notation.ts";
import type { GameRecord } from "../record/record.ts";
import { replayRecord } from "../record/replay.ts";

type DuelRecord = Extract<GameRecord, { kind: "duel" }>;

function hasEvenTable({ setup }: DuelRecord): boolean {
  const { seed, names, title, opponent, opponentSeat, ...table } = setup;
  const deck = table.sides[0].deck.map((id) => table.cards[id]!);
  const usual = (["classic", "even"] as const).flatMap((start) => [
    deckTable(deck, deck, start),
    tideTable(deck, deck, start),
  ]);
  return usual.some((candidate) => Bun.deepEquals(candidate, table));
}

/** Whether the computer's moves are those of the level that the record names. */
function isComputersOwnPlay(record: DuelRecord, timeline: Timeline, level: Level): boolean {
  return timeline.taken.every(({ seat, text }, i) => {
    timeline.seek(i);
    return (
      timeline.position.isPerson(seat) ||
      actionText(computerAction(timeline.view(seat), record.setup.seed, level)) === text
    );
  });
}

/** Why a win against the computer does not count, or null. Its moves are checked only if they came from a file. */
export function whyNoFeat(record: DuelRecord, isResumed: boolean): string | null {
  const level = LEVELS.find((candidate) => candidate === record.setup.opponent);
  const { timeline } = replayRecord(record, "");
  const { winner } = timeline.position;
  if (!level || winner === null || !timeline.position.isPerson(winner)) return null;
  if (!hasEvenTable(record)) return "Only a win with equal decks and the usual start counts towards achievements.";
  if (!isResumed || isComputersOwnPlay(record, timeline, level)) return null;
  return `The ${level} computer would not have made these moves, so the win counts towards no achievement.`;
}
