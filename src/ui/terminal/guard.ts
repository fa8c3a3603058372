import type { Key } from "./keys.ts";

/** Longer than any usual delay before a held key starts to repeat, in milliseconds. */
export const READING_TIME = 700;
/** A key that comes again sooner than this is still held down. */
const REPEAT_GAP = 150;
/** Nobody answers a new screen sooner than this. */
const REACTION_TIME = 300;

/** Keeps a screen that asks for a decision from being answered by keys that were meant for the one before it. */
export class Guard {
  private last: { readonly key: Key; readonly time: number } | null = null;
  /** When the guarded screen was put up, or null if none is guarded. */
  private raised: number | null = null;

  raise(time: number): void {
    this.raised = time;
  }

  /** To be asked of every key, in order. The first one that is meant lowers the guard. */
  admits(key: Key, time: number): boolean {
    const { last, raised } = this;
    this.last = { key, time };
    if (raised === null) return true;
    const [shown, gap] = [time - raised, last?.key === key ? time - last.time : null];
    // A screen may come late, so the delay before a repeat is counted from the key as well.
    const isHeld = gap !== null && (gap < REPEAT_GAP || shown < REACTION_TIME || Math.max(gap, shown) < READING_TIME);
    const startsCommand = /^[\p{L}:/]$/u.test(key);
    if (isHeld || (time <= raised && !startsCommand)) return false;
    this.raised = null;
    return true;
  }
}
