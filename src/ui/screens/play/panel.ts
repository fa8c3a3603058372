import { count } from "../../../base/text.ts";
import { FINISH } from "../../../duel/move.ts";
import { DuelView } from "../../../duel/view.ts";
import type { Action } from "../../../island/notation.ts";
import type { RunEvent } from "../../../island/run.ts";
import { type RunView, viewRun } from "../../../island/view.ts";
import { duelOf, type Position } from "../../../record/position.ts";
import type { Canvas, Size } from "../../terminal/canvas.ts";
import type { Key } from "../../terminal/keys.ts";
import type { Chrome } from "../chrome.ts";
import { stepCursor } from "../dialog.ts";
import { DuelControls } from "../duel/controls.ts";
import { drawDuel } from "../duel/draw.ts";
import { choiceButtons, drawChoice } from "../island/choice.ts";
import { IslandControls } from "../island/controls.ts";
import { drawIsland } from "../island/draw.ts";
import { duelScene } from "../scene.ts";

/** What a key comes to: an action, a reason why there is none, a card to be picked for removal, or nothing. */
export type Intent = Action | string | { readonly verb: "pick-removal"; readonly view: RunView } | null;

/** One decision of a person: its screen and its cursor. A new one is made after every action. */
export interface Panel {
  draw(chrome: Chrome, size: Size): Canvas;
  press(key: Key): Intent;
  /** Takes back a half-made choice, and returns whether there was one. */
  cancel(): boolean;
  /** What to ask before taking an action that is probably a slip, or null. */
  doubt(action: Action): string | null;
}

class DuelPanel implements Panel {
  readonly controls: DuelControls;

  constructor(
    private readonly position: Position,
    private readonly recent: readonly RunEvent[],
    previous: Panel | null,
  ) {
    const duel = duelOf(position)!;
    const sameTurn = previous instanceof DuelPanel && !recent.some(({ type }) => type === "turn");
    const from = sameTurn ? (previous.controls.begun?.from ?? previous.controls.cursor) : undefined;
    this.controls = new DuelControls(new DuelView(duel, duel.active.seat), from);
  }

  draw(chrome: Chrome, size: Size): Canvas {
    const { controls } = this;
    return drawDuel({ ...duelScene(this.position, controls.view.seat, this.recent), controls }, chrome, size);
  }

  press(key: Key): Intent {
    const move = this.controls.press(key);
    return typeof move === "number" ? { verb: "duel", move } : move;
  }

  cancel(): boolean {
    return this.controls.cancel();
  }

  doubt(action: Action): string | null {
    const { attacksLeft } = this.controls;
    const ends = action.verb === "duel" && action.move === FINISH;
    return ends && attacksLeft > 0 ? `${count(attacksLeft, "creature")} can still attack. End the turn anyway?` : null;
  }
}

function islandPanel(view: RunView): Panel {
  const controls = new IslandControls(view);
  return {
    draw: (chrome, size) => drawIsland(view, controls.cursor, chrome, size),
    press: (key) => controls.press(key),
    cancel: () => false,
    doubt: () => null,
  };
}

function choicePanel(view: RunView): Panel {
  const { choices, phase } = view;
  const buttons = choiceButtons(view);
  let cursor = 0;
  const press = (key: Key): Intent => {
    if (key === "up" || key === "down") cursor = cursor < choices.length ? choices.length + buttons.length - 1 : 0;
    else if (choices[Number(key) - 1]) cursor = Number(key) - 1;
    else cursor = stepCursor(cursor, key, choices.length + buttons.length);
    if (key !== "enter" && key !== " ") return null;
    const chosen = buttons[cursor - choices.length];
    if (!chosen) return { verb: phase === "trader" ? "buy" : "take", index: cursor };
    return chosen === "remove"
      ? (view.refusal({ verb: "remove", index: 0 }) ?? { verb: "pick-removal", view })
      : { verb: chosen };
  };
  return {
    draw: (chrome, size) => drawChoice(view, cursor, chrome, size),
    press,
    cancel: () => false,
    doubt: () => null,
  };
}

/** `recent` is what has happened since the person last decided, on `previous`. */
export function panelFor(position: Position, recent: readonly RunEvent[], previous: Panel | null): Panel {
  if (position.kind === "duel" || duelOf(position)) return new DuelPanel(position, recent, previous);
  const view = viewRun(position.run);
  return view.phase === "island" ? islandPanel(view) : choicePanel(view);
}
