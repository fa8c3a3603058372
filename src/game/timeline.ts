import { RESIGN } from "../duel/move.ts";
import { otherSeat, type Seat } from "../duel/state.ts";
import { type Action, actionText } from "../island/notation.ts";
import type { RunEvent } from "../island/run.ts";
import { bestCardOf } from "./best-card.ts";
import { type Position, startPosition } from "./position.ts";
import type { SeatView } from "./seat.ts";
import type { GameSetup, Summary } from "./setup.ts";
import { toldStanding } from "./standing.ts";

/** Some events, and who sat in each seat when they happened. Any seat may see it. */
export interface Report {
  readonly events: readonly RunEvent[];
  /** Who brought them about. Null before the first action. */
  readonly seat: Seat | null;
  readonly names: readonly [string, string];
}

/** One action and what came of it. */
export interface TakenAction extends Report {
  readonly action: Action;
  readonly text: string;
  readonly seat: Seat;
}

/** The same with what no seat may see: a checksum covers both hands. */
interface Entry extends TakenAction {
  readonly checksum: string;
  /** Whether it brought hidden information to light, so that taking it back would be an advantage. */
  readonly reveals: boolean;
}

/** How much of what happened a view holds: a panel as tall as any window. */
export const RECENT_REPORTS = 100;

/** What the seats are told of an entry. */
export function announced({ action, text, seat, events, names }: TakenAction): TakenAction {
  return { action, text, seat, events, names };
}

const REVEALING: readonly RunEvent["type"][] = ["draw", "turn", "found", "gambled", "sailed"];

function reveals(events: readonly RunEvent[], after: Position): boolean {
  const phase = after.run?.phase.name;
  const tells = (event: RunEvent): boolean =>
    REVEALING.includes(event.type) ||
    (event.type === "happened" && ["flotsamRandom", "charmRandom", "reveal", "carry"].includes(event.outcome.kind)) ||
    (event.type === "improved" && event.random);
  return phase === "offer" || phase === "crossing" || events.some(tells);
}

/**
 * A game's actions with a pointer into them. Going back replays from the start without events,
 * which is quick enough that no snapshots are kept.
 */
export class Timeline {
  /** The state after `pointer` taken. Seeking may replace it. */
  position: Position;
  pointer = 0;
  readonly taken: Entry[] = [];
  /** What happened before the first action. */
  readonly prelude: Report;

  /** `open` makes the first position, for a game that is not dealt. */
  constructor(
    readonly start: GameSetup,
    private readonly open = startPosition,
  ) {
    const events: RunEvent[] = [];
    this.position = open(start, events);
    this.prelude = { events, seat: null, names: this.position.names };
  }

  /** Takes an action that the position's `refusal` allows, dropping whatever was undone. */
  append(action: Action): Entry {
    const { position } = this;
    // Only the seat that is not to act resigns.
    const resigns = action.verb === "duel" && action.move === RESIGN;
    const seat = resigns ? otherSeat(position.seatToAct) : position.seatToAct;
    const events: RunEvent[] = [];
    position.advance(action, events);
    const entry = {
      action,
      text: actionText(action),
      seat,
      events,
      names: position.names,
      checksum: position.checksum,
      reveals: reveals(events, position),
    };
    this.dropUndone();
    this.pointer = this.taken.push(entry);
    return entry;
  }

  dropUndone(): void {
    this.taken.length = this.pointer;
  }

  /** Moves the pointer, but not past either end. */
  seek(target: number): void {
    const end = Math.max(0, Math.min(this.taken.length, target));
    if (end < this.pointer) {
      this.position = this.open(this.start);
      this.pointer = 0;
    }
    while (this.pointer < end) this.position.advance(this.taken[this.pointer++]!.action);
  }

  /** All that `seat` may know at the pointer. */
  view(seat: Seat, assisted = false): SeatView {
    const { position } = this;
    return {
      ...position.viewFor(seat),
      seat,
      title: this.start.setup.title,
      names: position.names,
      toAct: position.over ? null : position.seatToAct,
      winner: position.winner,
      hotSeat: position.isPerson(0) && position.isPerson(1),
      assisted,
      actions: this.pointer,
      history: this.history(RECENT_REPORTS),
      ...(position.run && position.over && { bestCard: bestCardOf(this.taken.slice(0, this.pointer)) }),
    };
  }

  summary(): Summary {
    return { title: this.start.setup.title, ...toldStanding(this.position.standing), actions: this.pointer };
  }

  /** The last `most` things that happened up to the pointer, oldest first. */
  history(most: number): Report[] {
    const recent = this.taken.slice(Math.max(0, this.pointer - most), this.pointer).map(announced);
    return recent.length < most ? [this.prelude, ...recent] : recent;
  }
}
