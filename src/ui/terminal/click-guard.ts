import type { Point } from "./geometry.ts";
import { type FocusReport, type MouseReport, type Region, repeatsAt } from "./mouse.ts";

/** In milliseconds, as Windows and macOS have it. */
export const DOUBLE_CLICK = 500;
/** A press that comes this soon after the focus is what brought it. */
const FOCUSING = 200;

/** A hand does not hold quite still between two clicks, but the next row is another entry of a list. */
const isNear = (a: Point, b: Point): boolean => Math.abs(a.x - b.x) <= 1 && a.y === b.y;

/** Drops the clicks that ask for nothing: the second of a double click, and one that only brings the window forward. */
export class ClickGuard {
  private isBlurred = false;
  private focusedAt = Number.NEGATIVE_INFINITY;
  /** The last press that could begin a double click. */
  private first: { readonly at: Point; readonly time: number; readonly repeats: boolean } | null = null;
  /** Whether the button is held from a press that was dropped. */
  private isDropping = false;

  noteFocus({ action }: FocusReport, time: number): void {
    // Some terminals report the focus that they have as soon as they are asked to.
    if (action === "focus" && this.isBlurred) this.focusedAt = time;
    this.isBlurred = action === "blur";
  }

  noteKey(): void {
    this.isBlurred = false;
    this.first = null;
  }

  /** To be asked of every report, in order. */
  admits(report: MouseReport, time: number, regions: readonly Region[]): boolean {
    const { action } = report;
    if (this.first && !isNear(this.first.at, report)) this.first = null;
    if (action === "press") this.isDropping = !this.isMeant(report, time, repeatsAt(regions, report));
    return !(this.isDropping && (action === "press" || action === "drag" || action === "release"));
  }

  private isMeant(at: Point, time: number, repeats: boolean): boolean {
    const { first } = this;
    if (first && time - first.time < DOUBLE_CLICK && !(first.repeats && repeats)) return false;
    // The press may be reported before the focus or after it.
    const focuses = this.isBlurred || time - this.focusedAt < FOCUSING;
    this.isBlurred = false;
    this.focusedAt = Number.NEGATIVE_INFINITY;
    this.first = { at, time, repeats: repeats && !focuses };
    return !focuses;
  }
}
