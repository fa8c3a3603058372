// Choosing a prize, or what to buy.

import type { Content } from "../../../content/content.ts";
import { prizeName } from "../../../island/prizes.ts";
import type { Choice, RunView } from "../../../island/view.ts";
import { type Area, Canvas, type Line, type Size } from "../../terminal/canvas.ts";
import { choiceFacts, siteName } from "../../text/words/describe.ts";
import { cardFace, drawFace, type Face, manaSpan, plainFace } from "../card.ts";
import { button, type Chrome, drawRemarks } from "../chrome.ts";
import { drawKeys, flow, type KeyHint } from "../frame.ts";
import { drawLogStrip, latestStory } from "../log.ts";
import { belongings, drawStatus } from "./status.ts";

const KEYS: KeyHint[] = [
  ["Arrows", "choose"],
  ["Enter", "confirm"],
  ["i", "deck"],
  ["<", "undo"],
  ["!", "hint"],
  ["?", "help"],
];
const WIDEST_CARD = 32;
const WIDEST_TEXT = 110;

/** What follows the choices under the cursor. */
export function choiceButtons(view: RunView): ("remove" | "leave" | "skip")[] {
  return view.phase === "trader" ? ["remove", "leave"] : ["skip"];
}

function faceOf(content: Content, { prize, text, available }: Choice, area: Area): Face {
  if (!available) return plainFace("", "Sold", "", area);
  if (prize.kind === "card") return cardFace(content, prize.card, area);
  const face = plainFace(
    prizeName(prize),
    text,
    prize.kind === "weapon" || prize.kind === "accessory" ? prize.kind : "",
    area,
  );
  return prize.kind === "weapon" ? { ...face, top: [manaSpan(prize.weapon.base.cost), [], []] } : face;
}

function headingOf({ here, phase }: RunView): string {
  if (phase === "trader") return "A trader spreads out their wares.";
  return here?.foe ? `${here.foe.name} is beaten. Choose a prize.` : `${here ? siteName(here) : "Prize"}: choose one.`;
}

function remarkOf(view: RunView, cursor: number): Line {
  const choice = view.choices[cursor];
  if (choice) return choice.available ? [[prizeName(choice.prize), "strong"], `: ${choiceFacts(choice)}`] : [];
  const chosen = choiceButtons(view)[cursor - view.choices.length];
  if (chosen === "remove") return ["Without its weak cards, a deck draws its strong ones sooner."];
  return [
    view.here?.foe
      ? "Take nothing. A small deck draws its best cards more often."
      : "Go on. You can come back while the tile stands.",
  ];
}

/** `cursor` counts through the choices and then the buttons; it is null while nobody is choosing. */
export function drawChoice(view: RunView, cursor: number | null, chrome: Chrome, size: Size): Canvas {
  const canvas = new Canvas(size);
  const { choices, pearls, removalPrice } = view;
  const everywhere = { x: 0, width: size.width };
  const top = 2 + Math.max(0, (size.height - 28) >> 1);
  const height = size.height >= 28 ? 12 : 10;
  const pitch = Math.min(WIDEST_CARD, Math.floor(size.width / choices.length));
  const left = (size.width - pitch * choices.length + 1) >> 1;

  drawStatus(canvas, view, chrome.assisted);
  canvas.writeCentred(everywhere, top, [[headingOf(view), "strong"]]);
  for (const [i, choice] of choices.entries()) {
    const area = { x: left + i * pitch, y: top + 1, width: pitch - 1, height };
    const affordable = choice.available && (choice.price ?? 0) <= pearls;
    drawFace(canvas, area, faceOf(chrome.content, choice, area), {
      marked: affordable,
      cursor: cursor === i,
      style: affordable ? "plain" : "faint",
    });
    const price: Line =
      choice.available && choice.price !== null ? [[`${choice.price} pearls`, affordable ? "strong" : "faint"]] : [];
    canvas.writeCentred(area, area.y + height, price);
  }
  const labels = {
    remove: `Remove a card: ${removalPrice} pearls`,
    leave: "Leave",
    skip: view.here?.foe ? "Take nothing" : "Leave it",
  };
  const buttons = choiceButtons(view).flatMap((name, i) => [
    " ",
    ...button(labels[name], cursor === choices.length + i),
    " ",
  ]);
  canvas.writeCentred(everywhere, top + height + 2, buttons);

  const width = Math.min(WIDEST_TEXT, size.width - 2);
  const y = top + height + 4;
  const below = { x: (size.width - width) >> 1, y, width, height: Math.min(12, size.height - 1 - y) };
  const rest = drawRemarks(canvas, below, chrome.message ?? (cursor === null ? [] : remarkOf(view, cursor)), null, 2);
  const owned = belongings(view).flatMap((line) => flow(line, width));
  canvas.writeLines(rest, owned);
  const story = { ...rest, y: rest.y + owned.length, height: rest.height - owned.length };
  drawLogStrip(canvas, story, latestStory(chrome.log, 2), 0);
  drawKeys(canvas, chrome.keys ?? [...KEYS, ["Esc", view.here?.foe ? "menu" : "leave"]]);
  return canvas;
}
