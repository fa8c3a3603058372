// Choosing a prize, or what to buy.

import { message, named, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { Choice, RunView } from "../../../island/view.ts";
import { type Canvas, type Frame, type Line, lineWidth } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import type { Fact } from "../../text/words/describe.ts";
import { choiceFacts, namedPrize } from "../../text/words/gear-text.ts";
import { namedSite } from "../../text/words/site-text.ts";
import type { Chrome } from "../chrome.ts";
import { drawOffering, pictureRows, prizeOffering } from "./offering.ts";
import { drawButtons, drawFooter, drawListing, optionGestures, setStage } from "./scenery.ts";
import { choiceTip } from "./tips.ts";

const CARD = { narrowest: 15, widest: 32, tallest: 18 };
const LISTING_COLUMNS = 42;
const BELONGS = "≈";
/** What the corners and the cost take of a card's top edge. */
const COST_COLUMNS = 4;

/** What follows the choices under the cursor. */
export function choiceButtons(view: RunView): ("remove" | "leave" | "skip")[] {
  return view.phase === "trader" ? ["remove", "leave"] : ["skip"];
}

/** Whether what is left behind will still be there on a later visit. */
export function waits({ here }: RunView): boolean {
  return here !== null && !here.foe && here.kind !== "event";
}

export function isWithinMeans({ pearls }: RunView, { available, price }: Choice): boolean {
  return available && (price ?? 0) <= pearls;
}

function headingOf({ here, phase }: RunView): Value {
  if (phase === "trader") return message("offer-trader");
  if (here?.foe) return message("offer-spoils", { foe: named(here.foe.name) });
  return here && here.kind !== "event" ? message("offer-at-place", { place: namedSite(here) }) : message("offer-any");
}

/** What there is to say of the option under the cursor. */
export function optionFacts(view: RunView, cursor: number): Fact[] {
  const choice = view.choices[cursor];
  if (choice) return choice.available ? [[namedPrize(choice.prize), choiceFacts(view, choice)]] : [];
  const chosen = choiceButtons(view)[cursor - view.choices.length];
  if (chosen === "remove") return [["", message("offer-about-removal")]];
  if (waits(view)) return [["", message("offer-about-leaving")]];
  const isOfCards = view.choices.every(({ prize }) => prize.kind === "card");
  return [["", message(isOfCards ? "offer-about-no-card" : "offer-about-nothing")]];
}

function priceOf(view: RunView, choice: Choice, label: (price: number) => string): Line {
  const style = isWithinMeans(view, choice) ? "treasure" : "faint";
  return choice.available && choice.price !== null ? [[label(choice.price), style]] : [];
}

/** Marks what belongs with the deck, by the name of its build. */
function buildLabel(words: Words, { build, available }: Choice): Line {
  return build && available ? [[` ${BELONGS}${words.name(build.tag)} `, "ready"]] : [];
}

export function drawSideBySide(
  canvas: Canvas,
  area: Area,
  view: RunView,
  cursor: number | null,
  chrome: Chrome,
  isOpen = (index: number): boolean => isWithinMeans(view, view.choices[index]!),
): void {
  const { choices } = view;
  const offerings = choices.map((choice) => prizeOffering(canvas.words, view, choice));
  const pitch = Math.min(CARD.widest, Math.floor(area.width / choices.length));
  const gap = pitch > 24 ? 2 : 1;
  const size = { width: pitch - gap, height: area.height };
  const rows = pictureRows(offerings, size);
  const left = (area.width - pitch * choices.length + gap) >> 1;
  for (const [i, choice] of choices.entries()) {
    const card = { x: left + i * pitch, y: area.y, ...size };
    const showing = { pictureRows: rows, chosen: cursor === i, open: isOpen(i) };
    drawOffering(canvas, card, chrome.content, offerings[i]!, showing);
    const price = priceOf(view, choice, (amount) => canvas.words.say("prize-pearls", { amount }));
    const label = buildLabel(canvas.words, choice);
    const fitsBoth = lineWidth([...label, ...price]) <= card.width - COST_COLUMNS;
    canvas.writeRight(card.x + card.width - 1, card.y, fitsBoth ? [...label, ...price] : price);
    canvas.region(card, optionGestures(i));
  }
}

function drawAsList(canvas: Canvas, area: Area, view: RunView, cursor: number | null, chrome: Chrome): void {
  const rows = view.choices.map((choice) => ({
    offering: prizeOffering(canvas.words, view, choice),
    aside: [[choice.build && choice.available ? `${BELONGS} ` : "", "ready"], ...priceOf(view, choice, String)] as Line,
  }));
  const x = (area.width - LISTING_COLUMNS - CARD.widest - 1) >> 1;
  drawListing(canvas, { ...area, x, width: LISTING_COLUMNS }, rows, cursor);
  if (view.phase === "trader")
    canvas.writeRight(x + LISTING_COLUMNS - 1, area.y, [[` ${canvas.words.say("offer-prices")} `, "faint"]]);
  const shown = Math.min(cursor ?? 0, rows.length - 1);
  const card = { ...area, x: x + LISTING_COLUMNS + 1, width: CARD.widest };
  const { offering } = rows[shown]!;
  const open = isWithinMeans(view, view.choices[shown]!);
  drawOffering(canvas, card, chrome.content, offering, {
    pictureRows: pictureRows([offering], card),
    chosen: false,
    open,
  });
  canvas.writeRight(card.x + card.width - 1, card.y, buildLabel(canvas.words, view.choices[shown]!));
}

/** `cursor` counts through the choices and then the buttons; it is null while nobody is choosing. */
export function drawChoice(view: RunView, cursor: number | null, chrome: Chrome, frame: Frame): Canvas {
  const { canvas, middle, below } = setStage(view, headingOf(view), CARD.tallest + 2, chrome, frame);
  const cards = { ...middle, height: middle.height - 2 };
  const draw = cards.width >= CARD.narrowest * view.choices.length ? drawSideBySide : drawAsList;
  draw(canvas, cards, view, cursor, chrome);
  const labels = {
    remove: message("offer-remove", { price: view.removalPrice ?? 0 }),
    leave: message("offer-leave"),
    skip: waits(view) ? message("offer-leave-it") : message("offer-nothing"),
  };
  const buttons = choiceButtons(view).map((name) => labels[name]);
  drawButtons(canvas, cards.y + cards.height + (canvas.height > 24 ? 1 : 0), buttons, view.choices.length, cursor);
  const facts = cursor === null ? [] : optionFacts(view, cursor);
  drawFooter(canvas, below, view, chrome, {
    facts,
    tip: choiceTip(view),
    escape: message(waits(view) ? "run-does-leave" : "run-does-menu"),
  });
  return canvas;
}
