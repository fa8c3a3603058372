// What is about to happen at the table, sorted by lane and by creature, for the board and for plain text alike.

import type { Board, BoardSide } from "../../../duel/board.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import type { Intent } from "../../../duel/intents.ts";
import type { Move } from "../../../duel/move.ts";
import { type SeatDuel, turnPreviewIn } from "../../../duel/seat-duel.ts";
import type { Seat } from "../../../duel/state.ts";

export interface Strike {
  readonly seat: Seat;
  readonly lane: number;
  readonly striker: string;
  readonly damage: number;
  /** Null if it hits the player. */
  readonly victim: { readonly name: string; readonly slot: number; readonly dies: boolean } | null;
}

/** Where a creature ends up. */
export interface Fate {
  slot: number;
  life: number;
  end: "dies" | "drowns" | "swept" | null;
}

type BySeat<T> = readonly [T, T];

export interface Lookahead {
  /** What the move itself does, and the table straight after it. */
  readonly played: readonly DuelEvent[];
  readonly board: Board;
  /** Under the tides: the end of this turn, and the other seat's turn if it plays nothing. */
  readonly ending: readonly DuelEvent[];
  readonly reply: readonly DuelEvent[];
  readonly strikes: readonly Strike[];
  /** By the slot that each creature has before the move. One that the move sets is under the slot it is set in. */
  readonly fates: BySeat<readonly (Fate | null)[]>;
  readonly life: BySeat<number>;
  readonly winner: Seat | null;
}

const ENDS = { died: "dies", drowned: "drowns", swept: "swept" } as const;

function sidesOf({ mine, theirs }: Board): BySeat<BoardSide> {
  return mine.seat === 0 ? [mine, theirs] : [theirs, mine];
}

/** Two creatures that change places are two events, of which the second only repeats the first. */
export function isCountermove(events: readonly DuelEvent[], at: number): boolean {
  const [first, second] = [events[at - 1], events[at]];
  if (first?.type !== "moved" || second?.type !== "moved") return false;
  return first.seat === second.seat && first.from === second.slot && first.slot === second.from;
}

/** The strike that starts at an event, if one does. */
export function strikeAt(events: readonly DuelEvent[], at: number): Strike | null {
  const [attack, harm, sequel] = [events[at], events[at + 1], events[at + 2]];
  if (attack?.type !== "attack") return null;
  const from = { seat: attack.seat, lane: attack.slot, striker: attack.card.name };
  if (harm?.type === "life") return { ...from, damage: Math.abs(harm.change), victim: null };
  if (harm?.type !== "wounded") return null;
  const victim = { name: harm.card.name, slot: harm.slot, dies: sequel?.type === "died" };
  return { ...from, damage: harm.amount, victim };
}

function strikesIn(events: readonly DuelEvent[]): Strike[] {
  return events.flatMap((_, at) => strikeAt(events, at) ?? []);
}

function fatesOf({ seat, slots }: BoardSide, events: readonly DuelEvent[]): (Fate | null)[] {
  const fates = slots.map((creature, slot): Fate | null => creature && { slot, life: creature.life, end: null });
  const standing = [...fates];
  for (const [at, event] of events.entries()) {
    if (event.seat !== seat || !("slot" in event)) continue;
    const { type, slot } = event;
    const fate = standing[slot];
    if (type === "set") standing[slot] = fates[slot] = { slot, life: event.card.life, end: null };
    if (type === "moved" && !(fate && isCountermove(events, at))) {
      [standing[slot], standing[event.from]] = [standing[event.from]!, standing[slot]!];
      for (const [now, one] of standing.entries()) if (one) one.slot = now;
    }
    if (!fate) continue;
    if (type === "wounded") fate.life = event.left;
    if (type === "changed") fate.life += event.life;
    if (type === "died" || type === "drowned" || type === "swept") {
      fate.end = ENDS[type];
      standing[slot] = null;
    }
  }
  return fates;
}

function lifeAfter({ seat, life }: BoardSide, events: readonly DuelEvent[]): number {
  return Math.max(
    0,
    events.reduce((left, event) => (event.type === "life" && event.seat === seat ? event.left : left), life),
  );
}

/** More life than any turn takes. */
const ENDLESS_LIFE = 10_000;

/** All that would come back if the seat outlived it. Whoever faces a lethal turn must see every strike, to choose which to block. */
function wholeReply({ knowledge }: SeatDuel, move?: Move): readonly DuelEvent[] {
  const sides = structuredClone(knowledge.sides);
  sides[knowledge.seat].values.life = ENDLESS_LIFE;
  return turnPreviewIn({ knowledge: { ...knowledge, sides } }, move).theirs?.events ?? [];
}

/** For the seat whose turn it is: as things stand, or after a legal `move` that does not end the turn. */
export function lookaheadOf(sight: SeatDuel, move?: Move): Lookahead {
  const { played, mine, theirs } = turnPreviewIn(sight, move);
  const [ending, reply] = sight.board.tide ? [mine.events, theirs?.events ?? []] : [[], []];
  const events = [...played.events, ...ending, ...reply];
  const [first, second] = sidesOf(sight.board);
  const isCutShort = reply.length > 0 && theirs?.board.winner === sight.board.theirs.seat;
  return {
    played: played.events,
    board: played.board,
    ending,
    reply,
    strikes: strikesIn([...ending, ...(isCutShort ? wholeReply(sight, move) : reply)]),
    fates: [fatesOf(first, events), fatesOf(second, events)],
    life: [lifeAfter(first, events), lifeAfter(second, events)],
    winner: events.find(({ type }) => type === "won")?.seat ?? null,
  };
}

/** The first creature that will come to a slot without being set there. */
export function newcomerAt({ played, ending, reply }: Lookahead, seat: Seat, slot: number): string | null {
  for (const event of [...played, ...ending, ...reply]) {
    const comes = event.type === "summoned" || event.type === "reborn" || event.type === "moved";
    if (comes && event.seat === seat && event.slot === slot) return event.card.name;
  }
  return null;
}

/** The announced moves that are aimed at a slot, or at the creature shown in it once the move looked at is made. */
export function threatsAt(board: Board, row: "mine" | "theirs", slot: number, lookahead?: Lookahead): Intent[] {
  const fate = fatesOf(board[row], lookahead?.played ?? [])[slot];
  const { intents } = (lookahead?.board ?? board)[row === "mine" ? "theirs" : "mine"];
  return intents.filter(({ lane, victims }) => lane === slot || (fate?.end === null && victims.includes(fate.slot)));
}

/** What leaves no mark on the table by itself. */
const FORMALITIES: readonly DuelEvent["type"][] = ["cast", "use", "ability", "capped", "rebirth-failed", "draw-failed"];

/** Whether a move would only spend its mana, such as a spell with nothing to act on. */
export function isFutile({ played }: Lookahead): boolean {
  return played.length > 0 && played.every(({ type }) => FORMALITIES.includes(type));
}
