// Choosing a move with the mouse: pointing, clicking, and dragging a card to where it is played.

import type { Message } from "../../../base/message.ts";
import type { Move } from "../../../duel/move.ts";
import { type Key, numbersOf } from "../../terminal/keys.ts";
import type { Gestures } from "../../terminal/mouse.ts";
import { type DuelControls, type Focus, isAt, ROWS } from "./controls.ts";

/** Looks up whatever is under the cursor. */
export const LOOK_UP: Key = "=";

const GESTURES = ["point", "click", "press", "drag", "drop"] as const;

/** The keys that the mouse sends from a spot. */
export function gesturesAt({ row, index }: Focus): Gestures & Required<Pick<Gestures, "rightClick">> {
  const keyOf = (gesture: string): Key => `${gesture}:${ROWS.indexOf(row)},${index}`;
  return { ...Object.fromEntries(GESTURES.map((name) => [name, keyOf(name)])), rightClick: [keyOf("point"), LOOK_UP] };
}

/** The spot that a key of the mouse points at, if it is one that does. */
export function spotPointedBy(key: Key): Focus | undefined {
  const [row, index] = numbersOf(key, "point") ?? [];
  return row === undefined ? undefined : { row: ROWS[row]!, index: index! };
}

/** Turns those keys into what the arrows and Enter would do. */
export class DuelPointer {
  /** Where the button last went down, if a card can be dragged from there. */
  private grabbed: Focus | null = null;

  constructor(private readonly controls: DuelControls) {}

  /** Returns the move that a key makes, why it makes none, or null. */
  press(key: Key): Move | Message | null {
    const gesture = GESTURES.find((name) => numbersOf(key, name));
    if (!gesture) return null;
    const [row, index] = numbersOf(key, gesture)!;
    const spot: Focus = { row: ROWS[row!]!, index: index! };
    if (gesture === "click") return this.click(spot);
    if (gesture === "drop") return this.drop(spot);
    if (gesture === "press") this.grabbed = spot.row === "hand" || !this.controls.begun ? spot : null;
    if (gesture === "drag") this.carry(spot);
    if (gesture === "point") this.visit(spot);
    return null;
  }

  private visit(spot: Focus): boolean {
    const reaches = this.controls.reaches(spot);
    if (reaches) this.controls.cursor = spot;
    return reaches;
  }

  /** A click beside the targets lets go of the card that is held, and takes up the one that was clicked. */
  private click(spot: Focus): Move | Message | null {
    const { controls } = this;
    const isHeld = isAt(controls.begun?.from, spot.row, spot.index);
    if (!controls.reaches(spot) && controls.cancel() && isHeld) return null;
    return this.visit(spot) ? controls.choose() : null;
  }

  private carry(spot: Focus): void {
    const { controls, grabbed } = this;
    if (!grabbed || isAt(grabbed, spot.row, spot.index)) return;
    if (!isAt(controls.begun?.from, grabbed.row, grabbed.index)) {
      controls.cancel();
      if (this.visit(grabbed) && controls.beginsAt(grabbed)) controls.choose();
    }
    if (controls.begun) this.visit(spot);
  }

  /** A spell that needs no aim is cast by dropping it anywhere on the beach. */
  private drop(spot: Focus): Move | Message | null {
    const { controls, grabbed } = this;
    if (!grabbed) return null;
    this.carry(spot);
    const isOnBeach = spot.row === "mine" || spot.row === "theirs";
    if (controls.begun ? controls.reaches(spot) : isOnBeach && grabbed.row === "hand") return controls.choose();
    controls.cancel();
    return null;
  }
}
