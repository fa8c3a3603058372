// Every way to play a puzzle's turn.

import { mixHash } from "../base/hash.ts";
import type { Sink } from "../duel/events.ts";
import { legalMoves } from "../duel/legal.ts";
import { FINISH, MAX_MOVES, type Move } from "../duel/move.ts";
import { play } from "../duel/play.ts";
import { blankLike, copyDuel, type Duel, firstSlot, type Seat } from "../duel/state.ts";

export const TASKS = ["win", "survive"] as const;
export type Task = (typeof TASKS)[number];

/** No puzzle has more positions than this, so a hint takes a second or two at worst. */
const MOST_POSITIONS = 50_000;

/** How many turns end before a try is judged. Under the tides the other side's answer is part of it. */
export const turnsIn = ({ tides }: Duel): number => (tides ? 2 : 1);

/** Makes a move or, for `FINISH`, plays on to where the try is judged. */
export function playOn(duel: Duel, move: Move, events?: Sink): void {
  for (let i = move === FINISH ? turnsIn(duel) : 1; i > 0 && duel.winner === null; i--) play(duel, move, events);
}

/** Whether a try that has come to its end has done the task. A foe that got away was not beaten. */
export function isDone({ winner, missed }: Duel, seat: Seat, task: Task): boolean {
  return !missed && (winner === seat || (task === "survive" && winner === null));
}

/** 53 bits, as among the opponents' keys of 32 a whole turn would often have two positions that pass for one. */
function keyOf(duel: Duel): number {
  let [high, low] = [0, 0];
  const mix = (value: number): void => {
    high = mixHash(high, value);
    low = Math.imul(low ^ (low >>> 15) ^ value, 0x2c1b3c6d) + 1;
  };
  const mixZone = (zone: Int16Array, size: number): void => {
    mix(size);
    for (let i = 0; i < size; i++) mix(zone[i]!);
  };
  mix(duel.tideAt | ((duel.tideWay + 1) << 8) | ((duel.lastChange + 1) << 10) | (duel.water << 12));
  mix(Number(duel.stepped) | (Number(duel.active.weaponUsed) << 1) | (duel.thrown << 2));
  for (const side of duel.sides) {
    mix(side.life | (side.mana << 16) | (side.dry << 24));
    mix(side.occupied | (side.asleep << 8) | (side.spent << 16));
    for (let rest = side.occupied; rest !== 0; rest &= rest - 1) {
      const slot = firstSlot(rest);
      mix(side.slotCard[slot]! | (side.slotLife[slot]! << 12) | (side.slotDamage[slot]! << 22));
    }
    mixZone(side.hand, side.handSize);
    mixZone(side.pile, side.pileSize);
    mixZone(side.grave, side.graveSize);
    mixZone(side.counters, side.counters.length);
  }
  return (high >>> 0) * 2 ** 21 + (low >>> 11);
}

/** A legal move, and the value of the position that it leads to. */
export type Branch<T> = readonly [move: Move, value: T];

const legal = new Int32Array(MAX_MOVES);

/**
 * Values each position of the turn from those that follow it. One at the end of a try has no branches.
 * Null if there are more than `most` positions.
 */
export function searchTurn<T extends object>(
  start: Duel,
  appraise: (duel: Duel, branches: readonly Branch<T>[]) => T,
  most = MOST_POSITIONS,
): T | null {
  const known = new Map<number, T>();
  const worlds: Duel[] = [];
  const visit = (duel: Duel, depth: number): T | null => {
    const key = keyOf(duel);
    const seen = known.get(key);
    if (seen || known.size >= most) return seen ?? null;
    worlds[depth] ??= blankLike(start);
    const next = worlds[depth];
    const branches: Branch<T>[] = [];
    for (const move of legal.slice(0, legalMoves(duel, legal))) {
      copyDuel(duel, next);
      playOn(next, move);
      const value = move === FINISH || next.winner !== null ? appraise(next, []) : visit(next, depth + 1);
      if (!value) return null;
      branches.push([move, value]);
    }
    return known.getOrInsert(key, appraise(duel, branches));
  };
  return visit(start, 0);
}

/** The moves of a line that are not the end of the turn. */
export const movesIn = (line: readonly Move[]): number => line.length - Number(line.at(-1) === FINISH);

/** The shortest of the lines that go on from these branches, or null if none does. */
export function shortestLine(branches: readonly Branch<{ readonly line: readonly Move[] | null }>[]): Move[] | null {
  let best: Move[] | null = null;
  for (const [move, { line }] of branches) {
    const whole = line && [move, ...line];
    if (whole && (!best || movesIn(whole) < movesIn(best))) best = whole;
  }
  return best;
}

/** The shortest way for whoever is to move to do the task. Null if there is none, or the turn is too large to search. */
export function solutionOf(start: Duel, task: Task, most = MOST_POSITIONS): readonly Move[] | null {
  const { seat } = start.active;
  const found = searchTurn<{ readonly line: Move[] | null }>(
    start,
    (duel, branches) => ({
      line: branches.length > 0 ? shortestLine(branches) : isDone(duel, seat, task) ? [] : null,
    }),
    most,
  );
  return found?.line ?? null;
}
