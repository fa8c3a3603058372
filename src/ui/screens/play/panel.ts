import { count } from "../../../base/text.ts";
import { FINISH } from "../../../duel/move.ts";
import { duelUnderway, type SeatView } from "../../../game/seat.ts";
import type { Action } from "../../../island/notation.ts";
import type { RunEvent } from "../../../island/run.ts";
import type { App } from "../../app.ts";
import type { Canvas, Size } from "../../terminal/canvas.ts";
import type { Key } from "../../terminal/keys.ts";
import type { Draw } from "../../terminal/terminal.ts";
import type { Chrome } from "../chrome.ts";
import type { Question } from "../dialog.ts";
import { DuelControls } from "../duel/controls.ts";
import { drawDuel } from "../duel/draw.ts";
import { duelScene } from "../scene.ts";
import { runPanel } from "./run-panels.ts";

/** A further question over the panel, such as which card to remove. It may come to an action. */
export type FollowUp = (app: App, behind: Draw) => Promise<Action | null>;

/** What a key comes to: an action, a reason why there is none, a further question, or nothing. */
export type Intent = Action | string | FollowUp | null;

/** One decision of a person: its screen and its cursor. A new one is made after every action. */
export interface Panel {
  draw(chrome: Chrome, size: Size): Canvas;
  press(key: Key): Intent;
  /** What Esc does: it takes back a half-made choice, leaves a place, or else opens the menu. */
  escape(): Action | "taken-back" | "menu";
  pointAt(action: Action): void;
  /** What to ask before taking an action that is probably a slip, or null. */
  confirmation(action: Action): Question | null;
}

class DuelPanel implements Panel {
  readonly controls: DuelControls;

  constructor(
    private readonly view: SeatView,
    private readonly recent: readonly RunEvent[],
    previous: Panel | null,
  ) {
    const sameTurn = previous instanceof DuelPanel && !recent.some(({ type }) => type === "turn");
    const from = sameTurn ? (previous.controls.begun?.from ?? previous.controls.cursor) : undefined;
    this.controls = new DuelControls(view.duel!, from);
  }

  draw(chrome: Chrome, size: Size): Canvas {
    const { controls } = this;
    return drawDuel({ ...duelScene(this.view, this.recent), controls }, chrome, size);
  }

  press(key: Key): Intent {
    const move = this.controls.press(key);
    return typeof move === "number" ? { verb: "duel", move } : move;
  }

  escape(): "taken-back" | "menu" {
    return this.controls.cancel() ? "taken-back" : "menu";
  }

  pointAt(action: Action): void {
    if (action.verb === "duel") this.controls.pointAt(action.move);
  }

  confirmation(action: Action): Question | null {
    const { attacksLeft } = this.controls;
    const ends = action.verb === "duel" && action.move === FINISH;
    const text = `${count(attacksLeft, "creature")} can still attack. End the turn anyway?`;
    return ends && attacksLeft > 0 ? { title: "End turn", text } : null;
  }
}

/** What the seat's last decision and the answer to it did. */
function recentEvents({ history, seat }: SeatView): RunEvent[] {
  const since = history.findLastIndex((report) => report.seat === seat);
  return history.slice(Math.max(0, since)).flatMap((report) => (report.seat === null ? [] : report.events));
}

/** `previous` is the panel of the decision before. */
export function panelFor(view: SeatView, previous: Panel | null): Panel {
  return duelUnderway(view) ? new DuelPanel(view, recentEvents(view), previous) : runPanel(view);
}
