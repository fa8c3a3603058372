// Whether a finished game earns.

import { LEVELS, type Level } from "../ai/levels.ts";
import type { Content } from "../content/content.ts";
import { builtInDecks } from "../content/decks.ts";
import type { CardSpec } from "../duel/card.ts";
import { deckTable } from "../duel/setup.ts";
import type { Seat } from "../duel/state.ts";
import { computerAction } from "../game/computer.ts";
import { isRemote, opponentOf } from "../game/setup.ts";
import type { Timeline } from "../game/timeline.ts";
import { actionText } from "../island/notation.ts";
import { isPaid } from "../profile/settle.ts";
import type { GameRecord } from "../record/record.ts";
import { replayRecord } from "../record/replay.ts";
import { isGenuine, NOT_DEALT } from "../store/dealt.ts";
import { isMarked } from "../store/history.ts";
import { readJournal } from "../store/journal.ts";
import { readProfile } from "../store/profile-file.ts";
import type { DataTree } from "../store/tree.ts";
import { duelTable } from "./open-duel.ts";

const ASSISTED = "This game was assisted, so it earns no score and no reward.";

type DuelRecord = Extract<GameRecord, { kind: "duel" }>;

/** Both sides have the same deck, or each a built-in one, and they start as the game would have them. */
function hasEvenTable(content: Content, { setup }: DuelRecord): boolean {
  const { seed, names, title, opponent, opponentSeat, ...table } = setup;
  const deckOf = (seat: Seat): CardSpec[] => table.sides[seat].deck.map((id) => table.cards[id]!);
  const decks = [deckOf(0), deckOf(1)] as const;
  const isBuiltIn = (cards: CardSpec[]): boolean =>
    builtInDecks(content).some(({ deck }) => Bun.deepEquals(deck.cards, cards));
  if (!Bun.deepEquals(...decks) && !decks.every(isBuiltIn)) return false;
  const rules = table.tides ? "tides" : "classic";
  // Version 1.0 had one even start for all decks. Fitting a fair one takes longest.
  return (
    Bun.deepEquals(deckTable(...decks, "even"), table) ||
    (["classic", "fair"] as const).some((start) => Bun.deepEquals(duelTable(decks, { rules, start }, content), table))
  );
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

/**
 * A duel earns only the achievements for beating the computer. Says why this win does not count towards them, or null.
 * The computer's moves are checked only if they came from a file.
 */
function whyNoFeat(content: Content, record: DuelRecord, isResumed: boolean): string | null {
  const level = LEVELS.find((candidate) => candidate === record.setup.opponent);
  const { timeline } = replayRecord(record, "");
  const { winner } = timeline.position;
  if (!level || winner === null || !timeline.position.isPerson(winner)) return null;
  if (!hasEvenTable(content, record))
    return "Only a win with equal or built-in decks and the usual start counts towards achievements.";
  if (!isResumed || isComputersOwnPlay(record, timeline, level)) return null;
  return `The ${level} computer would not have made these moves, so the win counts towards no achievement.`;
}

/** Whether a game has been paid, or is about to be. */
export function isSettled(tree: DataTree, id: string): boolean {
  const profile = readProfile(tree);
  const waiting = tree.journals.automatic(id).map(({ path }) => readJournal(path));
  return (profile.ok && isPaid(profile.value, id)) || waiting.some((journal) => journal.ok && journal.value.counts);
}

/** Why a finished game earns nothing, or null if it counts. */
export function whyNothing(tree: DataTree, record: GameRecord, isResumed: boolean): string | null {
  if (isRemote(opponentOf(record))) return "A duel against a friend or a bot earns nothing.";
  if (record.autoplayed) return "The computer played this game, so it earns nothing.";
  if (record.assisted) return ASSISTED;
  if (record.practice)
    return "This was a practice run (a locked stage or hero, or a trial of a map), so it earns nothing.";
  if (isSettled(tree, record.id)) return "This game has been finished before, so it earns nothing again.";
  if (isMarked(tree, record.id)) return ASSISTED;
  if (record.kind === "duel") return whyNoFeat(tree.content, record, isResumed);
  return isGenuine(tree, record) ? null : NOT_DEALT;
}
