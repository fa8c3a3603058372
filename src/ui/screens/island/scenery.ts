// What the screens of a run's choices share: a setting, a heading, options under a cursor, and remarks below.

import { list, message, type Value } from "../../../base/message.ts";
import { fit } from "../../../base/text.ts";
import type { RunView } from "../../../island/view.ts";
import { Canvas, type Frame, type Line, lineWidth } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import type { Gestures } from "../../terminal/mouse.ts";
import { type Fact, rulesOf } from "../../text/words/describe.ts";
import { unexplainedIn } from "../../text/words/keywords.ts";
import { drawPanel } from "../boxes.ts";
import { button, type Chrome, drawRemarks, tipLine } from "../chrome.ts";
import { optionLine } from "../dialog.ts";
import { flow, shortened } from "../flow.ts";
import { drawKeys, type KeyHint } from "../key-hints.ts";
import { drawLogStrip, latestStory } from "../log.ts";
import { markArt, showsPictures } from "../picture.ts";
import type { Offering } from "./offering.ts";
import { belongings, drawStatus, factLine } from "./status.ts";
import { paintVista, stand, type WeatherName } from "./vista.ts";

const KEYS: readonly KeyHint[] = [
  ["Arrows", message("does-choose")],
  ["Enter", message("does-confirm")],
  ["=", message("run-does-details")],
  ["i", message("run-does-deck")],
  ["<", message("run-does-undo")],
  ["!", message("run-does-hint")],
];
const WIDEST_TEXT = 116;
/** From this height on there is room for a scene above the choice. */
const TALL = 36;
const SCENE_ROWS = 7;

const WEATHER_AT: Readonly<Record<string, WeatherName>> = {
  camp: "night",
  shrine: "dusk",
  event: "dusk",
  elite: "dawn",
  warden: "dawn",
};

export interface Scenery {
  readonly canvas: Canvas;
  /** Where the choice itself goes. */
  readonly middle: Area;
  readonly below: Area;
}

/** The status row, and a heading before the scene of the place. The choice gets up to `mostRows`. */
export function setStage(view: RunView, heading: Value, mostRows: number, chrome: Chrome, frame: Frame): Scenery {
  const canvas = new Canvas(frame);
  const { width, height } = canvas;
  const scene = height >= TALL && showsPictures(canvas) ? SCENE_ROWS + Math.min(4, (height - TALL) >> 2) : 0;
  const y = scene + 3;
  const middle = { x: 0, y, width, height: Math.min(mostRows, height - y - (height >= TALL ? 8 : 6)) };
  const kind = view.here?.kind ?? "event";
  const [horizon, shore] = scene > 0 ? [scene - 4, scene - 1] : [4, 9];
  paintVista(
    canvas,
    { ...middle, y: 1, height: y + middle.height - 1 },
    { weather: WEATHER_AT[kind] ?? "day", horizon, shore },
  );
  if (scene > 0) {
    stand(canvas, markArt(view.hero), (width >> 1) - 10, scene + 2, 2);
    stand(canvas, markArt(view.here?.foe ? "chest" : kind), (width >> 1) + 10, scene + 2, 2);
  }
  drawStatus(canvas, view, chrome.assisted);
  const plate = { style: "strong", paper: canvas.palette.panel } as const;
  canvas.writeCentred(middle, y - (scene > 0 ? 1 : 2), [[`  ${canvas.words.tell(heading)}  `, plate]]);
  return { canvas, middle, below: textBelow(canvas, y + middle.height) };
}

/** The rows from `y` down to the keys. */
export function textBelow(canvas: Canvas, y: number): Area {
  const width = Math.min(WIDEST_TEXT, canvas.width - 2);
  const top = y + (canvas.height >= TALL ? 1 : 0);
  return { x: (canvas.width - width) >> 1, y: top, width, height: canvas.height - 1 - top };
}

/** Pointing at an option moves the cursor there, a click takes it, and a right click tells more. */
export function optionGestures(index: number): Gestures {
  const key = `option:${index}`;
  return { point: key, click: [key, "enter"], rightClick: [key, "="] };
}

/** A centred row of buttons, which are the options from `first` on. */
export function drawButtons(
  canvas: Canvas,
  y: number,
  labels: readonly Value[],
  first: number,
  cursor: number | null,
): void {
  const lines = labels.map((label, i) => button(canvas.words.tell(label), cursor === first + i));
  const spare = canvas.width - lines.reduce((sum, line) => sum + lineWidth(line), 0);
  const gap = Math.max(0, Math.min(2, Math.floor(spare / lines.length)));
  let x = (spare - gap * (lines.length - 1)) >> 1;
  for (const [i, line] of lines.entries()) {
    const area = { x, y, width: lineWidth(line), height: 1 };
    canvas.clear(area, canvas.palette.raised);
    canvas.region(area, optionGestures(first + i));
    x = canvas.write(x, y, line) + gap;
  }
}

export interface SceneOption {
  readonly offering: Offering;
  /** At the end of its row: a price, or a number of copies. */
  readonly aside: Line;
}

/** A list that scrolls with the cursor, for more offerings than fit side by side. */
export function drawListing(canvas: Canvas, area: Area, rows: readonly SceneOption[], cursor: number | null): void {
  const inside = drawPanel(canvas, area, "");
  // By the page, so that rows stay where they are under the mouse.
  const first = Math.floor(Math.min(cursor ?? 0, rows.length - 1) / inside.height) * inside.height;
  canvas.region(area, { wheelUp: "up", wheelDown: "down" });
  for (const [i, { offering, aside }] of rows.slice(first, first + inside.height).entries()) {
    const { name, cost, damage, life, briefKind, style } = offering;
    const y = inside.y + i;
    const figures: Line = cost.length > 0 ? [...cost, " ", ...damage, " ", ...life] : [[briefKind, style]];
    const label = optionLine(fit(name || canvas.words.say("offer-sold"), inside.width - 17), first + i === cursor);
    canvas.write(inside.x - 1, y, [...label, " ", ...figures]);
    canvas.writeRight(inside.x + inside.width, y, aside);
    canvas.region({ ...inside, y, height: 1 }, optionGestures(first + i));
  }
  const [right, more] = [area.x + area.width - 2, rows.length - first - inside.height];
  const turn = (y: number, arrow: string, lines: number, to: number): void => {
    canvas.writeRight(right, y, [[` ${canvas.words.say("page-more", { arrow, lines })} `, "accent"]]);
    canvas.region({ ...area, y, height: 1 }, { click: `option:${to}`, repeats: true });
  };
  if (first > 0) turn(area.y, "↑", first, first - 1);
  if (more > 0) turn(inside.y + inside.height, "↓", more, first + inside.height);
}

export interface Footer {
  /** About what is under the cursor. Its keywords are explained after it. */
  readonly facts: readonly Fact[];
  /** Set if the facts may crowd out the player's belongings. */
  readonly pressing?: boolean;
  /** Text that is on the screen already, whose keywords are explained too. */
  readonly shown?: Value;
  readonly tip?: Value | null;
  /** What Esc does. */
  readonly escape: Value;
}

/** Remarks, keywords, belongings and the story so far, as far as there is room, and then the keys. */
export function drawFooter(canvas: Canvas, area: Area, view: RunView, chrome: Chrome, footer: Footer): void {
  const { words } = canvas;
  const { facts, shown = "", tip = null } = footer;
  const keywords = unexplainedIn(words, list([shown, ...facts.map(([, text]) => text)], "sentences"), rulesOf(view));
  const owned = belongings(words, view).flatMap((line) => shortened(line, area.width, 1));
  const said = chrome.message
    ? [chrome.message]
    : [
        ...facts.map((fact) => factLine(words, fact)),
        ...keywords.map((fact) => factLine(words, fact, "water", "faint")),
      ];
  const room = area.height - owned.length;
  const lines: Line[] = [];
  for (const [i, line] of said.entries()) {
    const rows = chrome.message || (footer.pressing && i < facts.length) ? area.height : room;
    lines.push(...shortened(line, area.width, Math.max(0, rows - lines.length)));
  }
  canvas.writeLines(area, lines);
  const rest = { ...area, y: area.y + lines.length, height: Math.max(0, room - lines.length) };
  const fitsTip = chrome.teaching && tip !== null && flow(tipLine(words, tip), area.width).length <= rest.height;
  drawLogStrip(canvas, drawRemarks(canvas, rest, [], fitsTip ? tip : null, 0), latestStory(chrome.log, 2), 0);
  if (lines.length <= room) canvas.writeLines({ ...area, y: area.y + room, height: owned.length }, owned);
  drawKeys(canvas, chrome.keys ?? [...KEYS, ["Esc", footer.escape], ["?", message("run-does-help")]]);
}
