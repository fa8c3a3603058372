// The mouse speaks in keys: a screen marks regions as it draws, and says which keys each stands for.

import { type Area, contains, type Point } from "./geometry.ts";
import type { Key } from "./keys.ts";

export interface MouseReport extends Point {
  readonly action: "move" | "drag" | "press" | "release" | "rightClick" | "wheelUp" | "wheelDown";
}

/** The window has gained the keyboard, or lost it. */
export interface FocusReport {
  readonly action: "focus" | "blur";
}

/** Real keys, or names of a screen's own such as "slot:3". A function is given the cell, counted from the region's corner. */
export type Keys = Key | readonly Key[] | ((x: number, y: number) => Key | readonly Key[]);

/** Where regions overlap, each gesture goes to the last one drawn that has it. */
export interface Gestures {
  /** The pointer comes in, with no button held. */
  readonly point?: Keys;
  /** The button goes down and up again here. */
  readonly click?: Keys;
  /** The button goes down. */
  readonly press?: Keys;
  /** The pointer comes in with the button held. */
  readonly drag?: Keys;
  /** The button comes up here, and that was no click. */
  readonly drop?: Keys;
  readonly rightClick?: Keys;
  readonly wheelUp?: Keys;
  readonly wheelDown?: Keys;
  /** Set where clicks are meant to come in quick succession. Anywhere else a double click counts once. */
  readonly repeats?: boolean;
}

export interface Region {
  readonly area: Area;
  readonly gestures: Gestures;
}

export interface Pointer extends Point {
  /** Where the button went down, while it is held. */
  readonly heldFrom: Point | null;
}

/** A click where no region takes it. It serves as "any key". */
export const CLICK: Key = "click";

type Gesture = Exclude<keyof Gestures, "repeats">;

function regionAt(regions: readonly Region[], gesture: Gesture, at: Point): Region | undefined {
  return regions.findLast(({ area, gestures }) => gestures[gesture] !== undefined && contains(area, at));
}

/** Whether a click at some place is one of those that may come in quick succession. */
export function repeatsAt(regions: readonly Region[], at: Point): boolean {
  return regionAt(regions, "click", at)?.gestures.repeats ?? false;
}

function keysAt(regions: readonly Region[], gesture: Gesture, at: Point): readonly Key[] {
  const region = regionAt(regions, gesture, at);
  if (!region) return [];
  const keys = region.gestures[gesture]!;
  return [typeof keys === "function" ? keys(at.x - region.area.x, at.y - region.area.y) : keys].flat();
}

/** Follows the pointer from report to report. */
export class Mouse {
  pointer: Pointer | null = null;
  /** The keys of the last "point" or "drag", which are not sent again until others have been. */
  private entered = "";
  /** What a click would have been when the button went down. */
  private pressed = "";

  /** For when a key has moved the cursor: the next move of the pointer takes it back. */
  forgetPlace(): void {
    this.entered = "";
  }

  keysOf({ action, x, y }: MouseReport, regions: readonly Region[]): readonly Key[] {
    const at = { x, y };
    const from = this.pointer?.heldFrom ?? null;
    this.pointer = { x, y, heldFrom: action === "press" ? at : action === "drag" ? from : null };
    if (action === "move" || action === "drag") {
      const keys = keysAt(regions, action === "move" ? "point" : "drag", at);
      const isNew = keys.join() !== this.entered;
      this.entered = keys.join();
      return isNew ? keys : [];
    }
    if (action === "press") this.pressed = keysAt(regions, "click", at).join();
    if (action !== "release") return keysAt(regions, action, at);
    if (!from) return [];
    const click = keysAt(regions, "click", at);
    if (click.length > 0 && click.join() === this.pressed) return click;
    if (from.x !== x || from.y !== y) return keysAt(regions, "drop", at);
    return click.length === 0 && keysAt(regions, "press", at).length === 0 ? [CLICK] : [];
  }
}
