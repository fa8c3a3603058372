// Choosing which of two forms a card or the weapon takes.

import { message, named } from "../../../base/message.ts";
import type { RunView } from "../../../island/view.ts";
import type { FormView } from "../../../island/voyage/voyage-view.ts";
import type { Canvas, Frame } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import { formFacts } from "../../text/words/gear-text.ts";
import type { Chrome } from "../chrome.ts";
import { cardOffering, drawOffering, pictureRows, weaponOffering } from "./offering.ts";
import { drawButtons, drawFooter, optionGestures, setStage } from "./scenery.ts";

const WIDEST_CARD = 32;
const TALLEST_CARD = 18;
export const ARROW_COLUMNS = 3;

/** Left of `card`, from what stands there to what it becomes. */
export function drawArrow(canvas: Canvas, { x, y, height }: Area): void {
  canvas.write(x - ARROW_COLUMNS, y + (height >> 1), [[" → ", { style: "ready", paper: canvas.palette.panel }]]);
}

/** `cursor` counts through the forms, and then the way back. */
export function drawForms(view: RunView, form: FormView, cursor: number | null, chrome: Chrome, frame: Frame): Canvas {
  const { index, before, forms, mayLeave } = form;
  const heading = message(index === null ? "form-to-evolve" : "form-to-improve", { card: named(before.name) });
  const { canvas, middle, below } = setStage(view, heading, TALLEST_CARD + 2, chrome, frame);
  const offeringOf = index === null ? weaponOffering : cardOffering;
  const now = offeringOf(canvas.words, view, before);
  const offerings = forms.map((card) => offeringOf(canvas.words, view, card, before));
  const pitch = Math.min(WIDEST_CARD, Math.floor((middle.width - ARROW_COLUMNS) / (forms.length + 1)));
  const size = { width: pitch - 1, height: middle.height - 2 };
  const left = (middle.width - pitch * (forms.length + 1) - ARROW_COLUMNS + 2) >> 1;
  const showing = { pictureRows: pictureRows([now, ...offerings], size), chosen: false, open: false };
  drawOffering(canvas, { x: left, y: middle.y, ...size }, chrome.content, now, showing);
  for (const [i, offering] of offerings.entries()) {
    const card = { x: left + size.width + ARROW_COLUMNS + i * pitch, y: middle.y, ...size };
    drawOffering(canvas, card, chrome.content, offering, { ...showing, chosen: cursor === i, open: true });
    canvas.region(card, optionGestures(i));
    if (i === 0) drawArrow(canvas, card);
  }
  const buttons = mayLeave ? [message("pick-back")] : [];
  drawButtons(canvas, middle.y + size.height + (canvas.height > 24 ? 1 : 0), buttons, forms.length, cursor);
  const facts = cursor === null ? [] : formFacts(view, form).slice(cursor + 1, cursor + 2);
  drawFooter(canvas, below, view, chrome, { facts, escape: message(mayLeave ? "does-back" : "run-does-menu") });
  return canvas;
}
