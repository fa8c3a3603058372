// Whether a game earns. It is decided from the record and the tree's history, and never by asking the computer player,
// which may play otherwise in the next version.

import { LADDERS } from "../ai/simulator/fair-start.ts";
import { EVEN_HEAD_START, tableOf } from "../ai/simulator/matchup.ts";
import type { Content } from "../content/content.ts";
import { builtInDecks } from "../content/decks.ts";
import { measuredStart } from "../content/starts.ts";
import type { CardSpec } from "../duel/card.ts";
import type { Seat } from "../duel/state.ts";
import { type DuelSetup, isRemote, opponentOf } from "../game/setup.ts";
import type { Mode } from "../island/mode.ts";
import type { RunSetup } from "../island/setup.ts";
import { isPaid } from "../profile/credit.ts";
import type { GameRecord } from "../record/record.ts";
import { isGenuine } from "../store/dealt.ts";
import { isLaterAttempt, isMarked, wasDealt } from "../store/history.ts";
import { readJournal } from "../store/journal.ts";
import { contentDealing } from "../store/packs/library.ts";
import { readProfile } from "../store/profile-file.ts";
import type { DataTree } from "../store/tree.ts";

type Practice = "tried-again" | "deck-trial" | "past-daily" | "locked-voyage" | "locked-expedition" | "map-trial";

/** Why a game earns nothing or, if it is a later attempt at a daily voyage, only its gold, or if it is a challenge, only its score. */
export type Unearned =
  | Practice
  | "remote"
  | "autoplayed"
  | "assisted"
  | "finished-before"
  | "not-dealt"
  | "pack-away"
  | "uneven-table"
  | "later-attempt"
  | "challenge";

/** Whether a finished game is settled with the profile, which happens once. */
export function pays(forfeit: Unearned | null): boolean {
  return forfeit === null || forfeit === "later-attempt" || forfeit === "challenge";
}

/** Both sides have the same deck, or each a built-in one, and the second seat a head start that the game gives. */
function hasEvenTable(content: Content, setup: DuelSetup): boolean {
  const { seed, names, title, opponent, opponentSeat, ...table } = setup;
  const deckOf = (seat: Seat): CardSpec[] => table.sides[seat].deck.map((id) => table.cards[id]!);
  const decks = [deckOf(0), deckOf(1)] as const;
  const isBuiltIn = (cards: CardSpec[]): boolean =>
    builtInDecks(content).some(({ deck }) => Bun.deepEquals(deck.cards, cards));
  if (!Bun.deepEquals(...decks) && !decks.every(isBuiltIn)) return false;
  const rules = table.tides ? "tides" : "classic";
  const measured = measuredStart(content, decks, rules) ?? EVEN_HEAD_START;
  return [...LADDERS[rules].rungs, EVEN_HEAD_START, measured].some((headStart) =>
    Bun.deepEquals(tableOf({ decks, rules, headStart }), table),
  );
}

/** Whether this version would set the game up so, or the one that first saved it in this tree did. */
export function hasFairSetup(tree: DataTree, record: GameRecord): boolean {
  if (record.kind !== "duel") return isGenuine(tree, record);
  return wasDealt(tree, record) || hasEvenTable(tree.content, record.setup);
}

/** A record says only that it is practice. What was being played tells why. */
const PRACTICE: Readonly<Record<Mode, Record<RunSetup["origin"], Practice>>> = {
  expedition: { daily: "past-daily", stage: "locked-expedition", own: "map-trial" },
  voyage: { daily: "past-daily", stage: "locked-voyage", own: "locked-voyage" },
};

/** Whether a game has been paid, or is about to be. */
export function isSettled(tree: DataTree, id: string): boolean {
  const profile = readProfile(tree);
  const waiting = tree.journals.automatic(id).map(({ path }) => readJournal(path));
  return (profile.ok && isPaid(profile.value, id)) || waiting.some((journal) => journal.ok && journal.value.counts);
}

/** Null for a game that earns in full. It holds at any point of a game, so its start and its end say the same. */
export function forfeitOf(tree: DataTree, record: GameRecord): Unearned | null {
  if (isRemote(opponentOf(record))) return "remote";
  if (record.autoplayed) return "autoplayed";
  if (record.assisted) return record.practice ? "tried-again" : "assisted";
  if (record.practice) return record.kind === "duel" ? "deck-trial" : PRACTICE[record.kind][record.setup.origin];
  if (isSettled(tree, record.id)) return "finished-before";
  if (isMarked(tree, record.id)) return "assisted";
  // A duel earns only the achievements for beating the computer.
  if (record.kind === "duel") return record.setup.opponent && !hasFairSetup(tree, record) ? "uneven-table" : null;
  if (!hasFairSetup(tree, record))
    return contentDealing(tree, record.setup.voyage?.packs).ok ? "not-dealt" : "pack-away";
  if (record.challenge) return "challenge";
  return isLaterAttempt(tree, record) ? "later-attempt" : null;
}
