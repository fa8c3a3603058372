// A profile's file holds progress in arrays, and the code holds it by id. `indices.json` says what each index means:
// for each array, its ranges by where they start. No line of it may ever change or move, even when its thing is retired.
// New content needs no line, as an id that has no index is stored beside the array, by name.

import INDICES from "./indices.json";

export type LedgerName = keyof typeof INDICES;

/** An amount for each id, where 1 is yes. A number in place of an id is an index that this version cannot name. */
export type Ledger = ReadonlyMap<string | number, number>;

/** A ledger as a file has it. */
export interface StoredLedger<T> {
  readonly indexed: readonly T[];
  readonly byId: Readonly<Record<string, T>>;
}

export const LEDGER_NAMES = Object.keys(INDICES) as LedgerName[];

function placesIn(name: LedgerName): [id: string, index: number][] {
  return Object.entries(INDICES[name]).flatMap(([start, ids]) =>
    ids.map((id, i): [string, number] => [id, +start + i]),
  );
}

/** An array that is longer than `usualLength` keeps its last entry even if that is 0, and so its length. */
export function readLedger(name: LedgerName, stored: StoredLedger<number | boolean>, usualLength: number): Ledger {
  const ids = new Map(placesIn(name).map(([id, index]) => [index, id]));
  const last = stored.indexed.length - 1;
  const ledger = new Map<string | number, number>();
  for (const [index, amount] of stored.indexed.entries())
    if (amount || (index === last && index >= usualLength)) ledger.set(ids.get(index) ?? index, Number(amount));
  for (const [id, amount] of Object.entries(stored.byId)) if (amount) ledger.set(id, Number(amount));
  return ledger;
}

export function storeLedger(name: LedgerName, ledger: Ledger, usualLength: number): StoredLedger<number> {
  const indices = new Map(placesIn(name));
  const indexed: number[] = Array(usualLength);
  const others: [string, number][] = [];
  for (const [id, amount] of ledger) {
    if (typeof id === "number") indexed[id] = amount;
    else if (indices.has(id)) indexed[indices.get(id)!] = amount;
    else others.push([id, amount]);
  }
  return { indexed: Array.from(indexed, (amount) => amount ?? 0), byId: Object.fromEntries(others) };
}
