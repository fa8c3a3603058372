import type { Value } from "../../../base/message.ts";
import type { Action } from "../../../island/notation.ts";
import type { App } from "../../app.ts";
import type { Chrome } from "../../screens/chrome.ts";
import type { Question } from "../../screens/dialog.ts";
import type { Canvas, Frame } from "../../terminal/canvas.ts";
import type { Key } from "../../terminal/keys.ts";
import type { Draw } from "../../terminal/terminal.ts";

/** A further question over the panel, such as which card to remove. It may come to an action. */
export type FollowUp = (app: App, behind: Draw, assisted: boolean) => Promise<Action | null>;

/** What a key comes to: an action, a reason why there is none, a further question, or nothing. */
export type PanelRequest = Action | Reason | FollowUp | null;

type Reason = Exclude<Value, number>;

export function isReason(request: PanelRequest): request is Reason {
  return typeof request === "string" || (typeof request === "object" && request !== null && !("verb" in request));
}

/** One decision of a person: its screen and its cursor. A new one is made after every action. */
export interface Panel {
  draw(chrome: Chrome, frame: Frame): Canvas;
  press(key: Key): PanelRequest;
  /** What Esc does: it takes back a half-made choice, leaves a place, or else opens the menu. */
  escape(): Action | "taken-back" | "menu";
  pointAt(action: Action): void;
  /** What to ask before taking an action that is probably a slip, or null. */
  confirmation(action: Action): Question | null;
  /** The next of several actions that one key asked for, if there is one. */
  carryOn?(): Action | null;
}
