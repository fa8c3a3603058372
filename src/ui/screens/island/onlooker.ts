import type { RunView } from "../../../island/view.ts";
import type { Canvas, Frame } from "../../terminal/canvas.ts";
import type { Chrome } from "../chrome.ts";
import { drawChoice } from "./choice.ts";
import { drawCrossing } from "./crossing.ts";
import { drawIsland } from "./draw-island.ts";
import { drawEvent } from "./event.ts";
import { drawFlotsam } from "./flotsam.ts";
import { drawForms } from "./forms.ts";
import { drawPick, pickingOf } from "./pick.ts";

/** Whatever a run outside a duel has come to, for an onlooker. */
export function drawRun(view: RunView, chrome: Chrome, frame: Frame): Canvas {
  const { event, pick, form, crossing, choices } = view;
  if (event) return drawEvent(view, event, null, chrome, frame);
  if (view.phase === "drop") return drawFlotsam(view, null, chrome, frame);
  if (pick || view.charm) return drawPick(view, pickingOf(view), null, chrome, frame);
  if (form) return drawForms(view, form, null, chrome, frame);
  if (crossing) return drawCrossing(view, crossing, null, chrome, frame);
  return choices.length > 0 ? drawChoice(view, null, chrome, frame) : drawIsland(view, null, chrome, frame);
}
