import type { Witness } from "./transcript.ts";

/**
 * Named rows of whole numbers, counted over some games. Adding is all that is ever done to them, so the sum does
 * not depend on which thread played which game. A missing cell is zero.
 */
export type Tally<Row extends string = string> = Record<Row, number[]>;

/** Plays `count` games of a job, from game number `first`. Each game must follow from the job and its number. */
export type BatchPlayer = (first: number, count: number, witness?: Witness) => Tally;

export function bump(row: number[], cell: number, amount = 1): void {
  while (row.length <= cell) row.push(0);
  row[cell]! += amount;
}

export function addTally(sum: Tally, more: Tally): void {
  for (const [name, row] of Object.entries(more)) {
    sum[name] ??= [];
    for (const [cell, amount] of row.entries()) bump(sum[name], cell, amount);
  }
}

export function cellOf(tally: Tally, row: string, cell = 0): number {
  return tally[row]?.[cell] ?? 0;
}
