// Naming one card of the deck, to improve, remove, copy or charm it.

import { message, named } from "../../../base/message.ts";
import { type Charm, charmed, fitsCard } from "../../../island/charms.ts";
import { formsOf, type Purpose, type RunCard } from "../../../island/setup.ts";
import type { RunView } from "../../../island/view.ts";
import type { Canvas, Frame, Line } from "../../terminal/canvas.ts";
import { type Fact, withCopies } from "../../text/words/describe.ts";
import { heldCardFacts } from "../../text/words/gear-text.ts";
import type { Chrome } from "../chrome.ts";
import { ARROW_COLUMNS, drawArrow } from "./forms.ts";
import { cardOffering, drawOffering, pictureRows } from "./offering.ts";
import { drawButtons, drawFooter, drawListing, setStage } from "./scenery.ts";

export interface Picking {
  /** What is done to it, or the charm that it gets. */
  readonly purpose: Purpose | Charm;
  readonly mayLeave: boolean;
  /** Each different card that can be named. */
  readonly groups: readonly { readonly card: RunCard; readonly copies: number }[];
}

const LISTING_COLUMNS = { least: 32, most: 40 };
const WIDEST_CARD = 30;
/** From this width on, a card is shown beside both its forms. In less room, the remarks tell of it. */
const WIDE = 110;

/** A run's own pick or, at a trader, that of a card to remove. */
export function pickingOf({ pick, charm, deck }: RunView): Picking {
  if (charm)
    return { purpose: charm, mayLeave: false, groups: withCopies(deck.filter((card) => fitsCard(charm, card))) };
  const cards = pick?.cards.filter(({ available }) => available).map(({ card }) => card) ?? deck;
  return { purpose: pick?.purpose ?? "remove", mayLeave: pick?.mayLeave ?? true, groups: withCopies(cards) };
}

/** The card under the cursor, and what improving or the charm could make of it. */
function formsAt({ groups, purpose }: Picking, cursor: number): RunCard[] {
  const { card } = groups[Math.min(cursor, groups.length - 1)]!;
  if (typeof purpose === "object") return [card, charmed(card, purpose)];
  return purpose === "improve" ? [card, ...formsOf(card)] : [card];
}

export function pickFacts(view: RunView, picking: Picking, cursor: number): Fact[] {
  return formsAt(picking, cursor).map((card) => [named(card.name), heldCardFacts(view, card)]);
}

/** `cursor` counts through the cards, and then the way back. */
export function drawPick(view: RunView, picking: Picking, cursor: number | null, chrome: Chrome, frame: Frame): Canvas {
  const { purpose, groups, mayLeave } = picking;
  const heading =
    typeof purpose === "object"
      ? message("pick-to-charm", { charm: named(purpose.name) })
      : message(`pick-to-${purpose}`);
  const { canvas, middle, below } = setStage(view, heading, 20, chrome, frame);
  const area = { ...middle, height: middle.height - (mayLeave ? 2 : 1) };
  const [card, ...forms] = formsAt(picking, cursor ?? 0) as [RunCard, ...RunCard[]];
  const showsCard = forms.length < 2 || area.width >= WIDE;
  const offerings = [
    ...(showsCard ? [cardOffering(canvas.words, view, card)] : []),
    ...forms.map((form) => cardOffering(canvas.words, view, form, card)),
  ];
  // The list keeps its place whichever card is under the cursor, or it would run away under the pointer.
  const most = Math.min(area.width >= WIDE ? 3 : 2, Math.max(...groups.map((_group, i) => formsAt(picking, i).length)));
  const listing = area.width > WIDE + 20 || most === 1 ? LISTING_COLUMNS.most : LISTING_COLUMNS.least;
  const pitch = Math.min(WIDEST_CARD + ARROW_COLUMNS, Math.floor((area.width - listing + 2) / most));
  const left = (area.width - listing - pitch * most + 2) >> 1;
  const rows = groups.map(({ card, copies }) => {
    const aside: Line = copies > 1 ? [[`×${copies}`, "faint"]] : [];
    return { offering: cardOffering(canvas.words, view, card), aside };
  });
  drawListing(canvas, { ...area, x: left, width: listing }, rows, cursor);

  const size = { width: pitch - ARROW_COLUMNS, height: area.height };
  const showing = { pictureRows: pictureRows(offerings, size), chosen: false, open: true };
  for (const [i, offering] of offerings.entries()) {
    const box = { x: left + listing + 1 + i * pitch, y: area.y, ...size };
    drawOffering(canvas, box, chrome.content, offering, showing);
    if (i === 1 && showsCard) drawArrow(canvas, box);
  }
  if (mayLeave)
    drawButtons(
      canvas,
      area.y + area.height + (canvas.height > 24 ? 1 : 0),
      [message("pick-back")],
      groups.length,
      cursor,
    );
  const facts = [pickFacts(view, picking, cursor ?? 0)[forms.length === 1 ? 1 : 0]!];
  drawFooter(canvas, below, view, chrome, { facts, escape: message(mayLeave ? "does-back" : "run-does-menu") });
  return canvas;
}
