import type { Seat } from "../duel/state.ts";
import { type Action, actionText } from "../island/notation.ts";
import type { RunEvent } from "../island/run.ts";
import type { GameSetup } from "../record/record.ts";
import { advance, checksumOf, namesOf, type Position, seatToAct, startPosition } from "./position.ts";

/** Some events, and who sat in each seat when they happened. */
export interface Report {
  readonly events: readonly RunEvent[];
  readonly names: readonly [string, string];
}

/** One action and what came of it. */
export interface TakenAction extends Report {
  readonly action: Action;
  readonly text: string;
  readonly seat: Seat;
  readonly checksum: string;
  /** Whether it brought hidden information to light, so that taking it back would be an advantage. */
  readonly reveals: boolean;
}

const REVEALING: readonly RunEvent["type"][] = ["draw", "turn", "found"];

function reveals(events: readonly RunEvent[], after: Position): boolean {
  const offered = after.kind === "expedition" && after.run.phase.name === "offer";
  return offered || events.some(({ type }) => REVEALING.includes(type));
}

/**
 * A game's actions with a pointer into them. Going back replays from the start without events,
 * which is quick enough that no snapshots are kept.
 */
export class Timeline {
  /** The state after `pointer` taken. Seeking may replace it. */
  position: Position;
  pointer = 0;
  readonly taken: TakenAction[] = [];
  /** What happened before the first action. */
  readonly prelude: Report;

  constructor(readonly opening: GameSetup) {
    const events: RunEvent[] = [];
    this.position = startPosition(opening, events);
    this.prelude = { events, names: namesOf(this.position) };
  }

  /** Takes an action that `whyNot` allows, dropping whatever was undone. */
  append(action: Action): TakenAction {
    const { position } = this;
    const seat = seatToAct(position);
    const events: RunEvent[] = [];
    advance(position, action, events);
    const step = {
      action,
      text: actionText(action),
      seat,
      events,
      names: namesOf(position),
      checksum: checksumOf(position),
      reveals: reveals(events, position),
    };
    this.dropUndone();
    this.pointer = this.taken.push(step);
    return step;
  }

  dropUndone(): void {
    this.taken.length = this.pointer;
  }

  /** Moves the pointer, but not past either end. */
  seek(target: number): void {
    const end = Math.max(0, Math.min(this.taken.length, target));
    if (end < this.pointer) {
      this.position = startPosition(this.opening);
      this.pointer = 0;
    }
    while (this.pointer < end) advance(this.position, this.taken[this.pointer++]!.action);
  }

  /** The last `most` things that happened up to the pointer, oldest first. */
  history(most: number): Report[] {
    const recent = this.taken.slice(Math.max(0, this.pointer - most), this.pointer);
    return recent.length < most ? [this.prelude, ...recent] : recent;
  }
}
