import { printable } from "./text.ts";

export type Result<T, E = readonly Fault[]> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: E };

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function fail<E>(error: E): Result<never, E> {
  return { ok: false, error };
}

/** Something wrong in a file. Lines and columns count from 1. */
export interface Fault {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
  readonly message: string;
  /** "newer" is no damage: a later version wrote the file, which must be left alone. */
  readonly code?: "newer";
}

export function isFromNewerVersion(faults: readonly Fault[]): boolean {
  return faults.some(({ code }) => code === "newer");
}

/** `file:line:column: message`, safe to print. */
export function describeFault({ file, line, column, message }: Fault): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  return printable(`${place}: ${message}`);
}

/** Thrown when a command cannot go on without a file that is invalid. */
export class InvalidInput extends Error {
  constructor(readonly faults: readonly Fault[]) {
    super(faults.map(describeFault).join("\n"));
  }
}

export function orThrow<T>(result: Result<T>): T {
  if (!result.ok) throw new InvalidInput(result.error);
  return result.value;
}

/** What to tell the player about anything that was thrown. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs every step, whatever becomes of the others, and returns why any failed. */
export function failuresOf(steps: readonly (() => unknown)[]): string[] {
  const failures = new Set<string>();
  for (const step of steps) {
    try {
      step();
    } catch (error) {
      failures.add(reasonOf(error));
    }
  }
  return [...failures];
}
