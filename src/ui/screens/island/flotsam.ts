// The flotsam that a player holds: to open a piece on the island or, with one too many, to let one go.

import { message, named, type Value } from "../../../base/message.ts";
import { type Flotsam, MOST_FLOTSAM } from "../../../island/flotsam.ts";
import type { Action } from "../../../island/notation.ts";
import type { Choice, RunView } from "../../../island/view.ts";
import type { Canvas, Frame } from "../../terminal/canvas.ts";
import type { Fact } from "../../text/words/describe.ts";
import { flotsamFact } from "../../text/words/keepsake-text.ts";
import type { Chrome } from "../chrome.ts";
import { drawSideBySide } from "./choice.ts";
import { drawButtons, drawFooter, setStage } from "./scenery.ts";

/** On the island and in a duel alike, where it follows the weapon's. */
export const FLOTSAM_DIGIT = 9;
const MOST_ROWS = 20;

/** What each piece does when it is chosen, and then each button. */
export function flotsamOptions({ phase, flotsam }: RunView): Action[] {
  const opening = flotsam.map((_piece, index): Action => ({ verb: "open", index }));
  if (phase !== "drop") return [...opening, { verb: "skip" }];
  const dropping = flotsam.map((_piece, index): Action => ({ verb: "drop", index }));
  const firstToOpen = ({ name }: Flotsam): number =>
    flotsam.findIndex((piece) => piece.name === name && !piece.obstacle);
  return [...dropping, ...opening.filter((_action, index) => firstToOpen(flotsam[index]!) === index)];
}

/** Of the piece that the option under the cursor is about. */
export function flotsamFactsAt(view: RunView, cursor: number): Fact[] {
  const action = flotsamOptions(view)[cursor]!;
  return "index" in action ? [flotsamFact(view.flotsam[action.index]!)] : [];
}

/** `cursor` counts through `flotsamOptions`. */
export function drawFlotsam(view: RunView, cursor: number | null, chrome: Chrome, frame: Frame): Canvas {
  const { flotsam, phase } = view;
  const heading = phase === "drop" ? message("flotsam-to-drop", { most: MOST_FLOTSAM }) : message("flotsam-to-open");
  const { canvas, middle, below } = setStage(view, heading, MOST_ROWS, chrome, frame);
  const cards = { ...middle, height: middle.height - 2 };
  const choices = flotsam.map(
    (piece): Choice => ({ prize: { kind: "flotsam", flotsam: piece }, price: null, available: true, build: null }),
  );
  const isOpen = (index: number): boolean => phase === "drop" || !flotsam[index]!.obstacle;
  drawSideBySide(canvas, cards, { ...view, choices }, cursor, chrome, isOpen);
  const label = (action: Action): Value =>
    "index" in action ? message("flotsam-open", { flotsam: named(flotsam[action.index]!.name) }) : message("pick-back");
  const buttons = flotsamOptions(view).slice(flotsam.length).map(label);
  drawButtons(canvas, cards.y + cards.height + (canvas.height > 24 ? 1 : 0), buttons, flotsam.length, cursor);
  const facts = cursor === null ? [] : flotsamFactsAt(view, cursor);
  drawFooter(canvas, below, view, chrome, { facts, escape: message("run-does-menu") });
  return canvas;
}
