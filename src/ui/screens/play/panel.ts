import { count } from "../../../base/text.ts";
import { FINISH } from "../../../duel/move.ts";
import { duelUnderway, type SeatView } from "../../../game/seat.ts";
import type { Action } from "../../../island/notation.ts";
import { goalOf, islandRefusal } from "../../../island/refusal.ts";
import type { RunEvent } from "../../../island/run.ts";
import { type RunView, runView } from "../../../island/view.ts";
import type { Canvas, Size } from "../../terminal/canvas.ts";
import type { Key } from "../../terminal/keys.ts";
import type { Chrome } from "../chrome.ts";
import { type Question, stepCursor } from "../dialog.ts";
import { DuelControls } from "../duel/controls.ts";
import { drawDuel } from "../duel/draw.ts";
import { choiceButtons, drawChoice } from "../island/choice.ts";
import { detourTo, IslandControls } from "../island/controls.ts";
import { drawIsland } from "../island/draw.ts";
import { duelScene } from "../scene.ts";

/** What a key comes to: an action, a reason why there is none, a card to be picked for removal, or nothing. */
export type Intent = Action | string | { readonly verb: "pick-removal"; readonly view: RunView } | null;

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

/** Extra steps that are worth a question, on a map of a stage's size. */
const LONG_DETOUR = 4;

function islandPanel(view: RunView): Panel {
  const controls = new IslandControls(view);
  return {
    draw: (chrome, size) => drawIsland(view, controls.cursor, chrome, size),
    press: (key) => controls.press(key),
    escape: () => "menu",
    pointAt(action) {
      controls.cursor = goalOf(view, action) ?? controls.cursor;
    },
    confirmation(action) {
      const extra = action.verb === "walk" ? detourTo(view, goalOf(view, action) ?? view.tile) : 0;
      const text = `The way round the foes takes ${extra} more steps of the tide than the way through them. Take it?`;
      return extra >= LONG_DETOUR * Math.max(1, view.tide.grid.width / 16) ? { title: "A long way round", text } : null;
    },
  };
}

function choicePanel(view: RunView): Panel {
  const { choices, phase } = view;
  const buttons = choiceButtons(view);
  const last = choices.length + buttons.length - 1;
  const affordable = choices.findIndex(({ available, price }) => available && (price ?? 0) <= view.pearls);
  let cursor = affordable === -1 ? last : affordable;
  const press = (key: Key): Intent => {
    if (key === "up" || key === "down") cursor = cursor < choices.length ? last : 0;
    else if (choices[Number(key) - 1]) cursor = Number(key) - 1;
    else cursor = stepCursor(cursor, key, last + 1);
    if (key !== "enter" && key !== " ") return null;
    const chosen = buttons[cursor - choices.length];
    if (!chosen) return { verb: phase === "trader" ? "buy" : "take", index: cursor };
    return chosen === "remove"
      ? (islandRefusal(view, { verb: "remove", index: 0 })?.message ?? { verb: "pick-removal", view })
      : { verb: chosen };
  };
  return {
    draw: (chrome, size) => drawChoice(view, cursor, chrome, size),
    press,
    // A foe's prizes do not wait, so Esc must not throw them away.
    escape: () => (view.here?.foe ? "menu" : { verb: "leave" }),
    pointAt(action) {
      cursor =
        action.verb === "take" || action.verb === "buy"
          ? action.index
          : action.verb === "remove"
            ? choices.length
            : last;
    },
    confirmation: () => null,
  };
}

/** What the seat's last decision and the answer to it did. */
function recentEvents({ history, seat }: SeatView): RunEvent[] {
  const since = history.findLastIndex((report) => report.seat === seat);
  return history.slice(Math.max(0, since)).flatMap((report) => (report.seat === null ? [] : report.events));
}

/** `previous` is the panel of the decision before. */
export function panelFor(view: SeatView, previous: Panel | null): Panel {
  if (duelUnderway(view)) return new DuelPanel(view, recentEvents(view), previous);
  const run = runView(view.run!);
  return run.phase === "island" ? islandPanel(run) : choicePanel(run);
}
