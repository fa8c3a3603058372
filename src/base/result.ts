import { type Fault, list, type Value } from "./message.ts";
import { ENGLISH } from "./words.ts";

export type { Fault };

export type Result<T, E = readonly Fault[]> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: E };

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function fail<E>(error: E): Result<never, E> {
  return { ok: false, error };
}

export function isFromNewerVersion(faults: readonly Fault[]): boolean {
  return faults.some(({ code }) => code === "newer");
}

/** An error that is no fault of the program's, and that the player is told of in their own language. */
export class Trouble extends Error {
  constructor(readonly told: Value) {
    super(ENGLISH.tell(told));
  }
}

/** Thrown when a command cannot go on without a file that is invalid. */
export class InvalidInput extends Trouble {
  constructor(
    readonly faults: readonly Fault[],
    ...advice: Value[]
  ) {
    super(list([...faults, ...advice], "lines"));
  }
}

export function orThrow<T>(result: Result<T>): T {
  if (!result.ok) throw new InvalidInput(result.error);
  return result.value;
}

/** What to tell the player about anything that was thrown. */
export function reasonOf(error: unknown): Value {
  if (error instanceof Trouble) return error.told;
  return error instanceof Error ? error.message : String(error);
}

/** Runs every step, whatever becomes of the others, and returns why any failed. */
export function failuresOf(steps: readonly (() => unknown)[]): Value[] {
  const failures = new Map<string, Value>();
  for (const step of steps) {
    try {
      step();
    } catch (error) {
      failures.set(String(error), reasonOf(error));
    }
  }
  return [...failures.values()];
}
