// Naming one card of the deck, to improve, remove or copy it.

import { message, named } from "../../../base/message.ts";
import type { Purpose, RunCard } from "../../../island/setup.ts";
import type { RunView } from "../../../island/view.ts";
import type { Canvas, Frame, Line } from "../../terminal/canvas.ts";
import { type Fact, withCopies } from "../../text/words/describe.ts";
import { heldCardFacts } from "../../text/words/gear-text.ts";
import type { Chrome } from "../chrome.ts";
import { cardOffering, drawOffering, pictureRows } from "./offering.ts";
import { drawButtons, drawFooter, drawListing, setStage } from "./scenery.ts";

export interface Picking {
  readonly purpose: Purpose;
  readonly mayLeave: boolean;
  /** Each different card that can be named. */
  readonly groups: readonly { readonly card: RunCard; readonly copies: number }[];
}

const LISTING_COLUMNS = { least: 32, most: 40 };
const WIDEST_CARD = 30;
const ARROW_COLUMNS = 3;

/** A run's own pick or, at a trader, that of a card to remove. */
export function pickingOf({ pick, deck }: RunView): Picking {
  const cards = pick?.cards.filter(({ available }) => available).map(({ card }) => card) ?? deck;
  return { purpose: pick?.purpose ?? "remove", mayLeave: pick?.mayLeave ?? true, groups: withCopies(cards) };
}

/** The card under the cursor, and what improving would make of it. */
function formsAt({ groups, purpose }: Picking, cursor: number): RunCard[] {
  const { card } = groups[Math.min(cursor, groups.length - 1)]!;
  return purpose === "improve" ? [card, card.improved!] : [card];
}

export function pickFacts(view: RunView, picking: Picking, cursor: number): Fact[] {
  return formsAt(picking, cursor).map((card) => [named(card.name), heldCardFacts(view, card)]);
}

/** `cursor` counts through the cards, and then the way back. */
export function drawPick(view: RunView, picking: Picking, cursor: number | null, chrome: Chrome, frame: Frame): Canvas {
  const { purpose, groups, mayLeave } = picking;
  const { canvas, middle, below } = setStage(view, message(`pick-to-${purpose}`), 20, chrome, frame);
  const area = { ...middle, height: middle.height - (mayLeave ? 2 : 1) };
  const forms = formsAt(picking, cursor ?? 0);
  const offerings = forms.map((card, i) => cardOffering(canvas.words, view, card, forms[i - 1]));
  const listing = area.width >= 110 || forms.length === 1 ? LISTING_COLUMNS.most : LISTING_COLUMNS.least;
  const pitch = Math.min(WIDEST_CARD + ARROW_COLUMNS, Math.floor((area.width - listing + 2) / forms.length));
  const left = (area.width - listing - pitch * forms.length + 2) >> 1;
  const rows = groups.map(({ card, copies }) => {
    const aside: Line = copies > 1 ? [[`×${copies}`, "faint"]] : [];
    return { offering: cardOffering(canvas.words, view, card), aside };
  });
  drawListing(canvas, { ...area, x: left, width: listing }, rows, cursor);

  const size = { width: pitch - ARROW_COLUMNS, height: area.height };
  const showing = { pictureRows: pictureRows(offerings, size), chosen: false, open: true };
  for (const [i, offering] of offerings.entries()) {
    const x = left + listing + 1 + i * pitch;
    drawOffering(canvas, { x, y: area.y, ...size }, chrome.content, offering, showing);
    const arrow = [" → ", { style: "ready", paper: canvas.palette.panel }] as const;
    if (i > 0) canvas.write(x - ARROW_COLUMNS, area.y + (area.height >> 1), [arrow]);
  }
  if (mayLeave)
    drawButtons(
      canvas,
      area.y + area.height + (canvas.height > 24 ? 1 : 0),
      [message("pick-back")],
      groups.length,
      cursor,
    );
  const facts = pickFacts(view, picking, cursor ?? 0).slice(-1);
  drawFooter(canvas, below, view, chrome, { facts, escape: message(mayLeave ? "does-back" : "run-does-menu") });
  return canvas;
}
