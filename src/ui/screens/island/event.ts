// An event: a small scene, and the choices that it poses.

import { message, named } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import { consequencesText } from "../../../island/relics.ts";
import type { RunView } from "../../../island/view.ts";
import type { EventView } from "../../../island/voyage/voyage-view.ts";
import { Canvas, type Frame, type Line } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import type { Fact } from "../../text/words/describe.ts";
import { namedFacts } from "../../text/words/gear-text.ts";
import { drawPanel } from "../boxes.ts";
import type { Chrome } from "../chrome.ts";
import { optionLine } from "../dialog.ts";
import { flow, HANG } from "../flow.ts";
import { scatter } from "../noise.ts";
import { markArt, sceneArt, showsPictures } from "../picture.ts";
import { drawFooter, optionGestures, textBelow } from "./scenery.ts";
import { drawStatus } from "./status.ts";
import { choiceTip } from "./tips.ts";
import { paintVista, stand, type WeatherName } from "./vista.ts";

const WIDEST = 100;
const WEATHERS: readonly WeatherName[] = ["day", "dawn", "dusk", "storm"];
/** The scene goes above the text if there is room for `large`, and else beside it. */
const SCENE = { small: { width: 22, height: 7 }, large: { height: 14 } };
const FOOTER_ROWS = 4;

/** The choices and, last, walking on if that is allowed. */
function optionLines(words: Words, { choices, mayLeave }: EventView, cursor: number | null, columns: number): Line[][] {
  const options = [
    ...choices.map((choice) => ({
      label: words.name(choice.label),
      text: words.tell(consequencesText(choice)),
      obstacle: choice.obstacle ? words.say("plain-not-possible", { obstacle: choice.obstacle }) : "",
    })),
    ...(mayLeave ? [{ label: words.say("event-walk-on"), text: "", obstacle: null }] : []),
  ];
  return options.map(({ label, text, obstacle }, i) => {
    const head: Line = i === cursor ? optionLine(label, true) : ["  ", [`${label} `, obstacle ? "faint" : "accent"]];
    const body: Line = [[text, obstacle ? "faint" : "plain"], obstacle ? [` ${obstacle}`, "bad"] : ""];
    return [head, ...(text ? flow(["    ", HANG, ...body], columns) : [])];
  });
}

function drawScene(canvas: Canvas, area: Area, { name }: EventView, hero: string): void {
  const weather = WEATHERS[Math.floor(scatter(name.length, name.charCodeAt(name.length >> 1)) * WEATHERS.length)]!;
  const isLarge = area.height >= SCENE.large.height;
  const horizon = Math.round(area.height * 0.45);
  paintVista(canvas, area, { weather, horizon, shore: area.height - (isLarge ? 3 : 2) });
  const [middle, foot] = [area.x + (area.width >> 1), area.y + area.height - (isLarge ? 1 : 0)];
  stand(canvas, sceneArt(name), middle, foot, isLarge ? 2 : 1);
  if (isLarge) stand(canvas, markArt(hero), middle - 32, foot, 2);
}

export function eventFacts(view: RunView, event: EventView, cursor: number): Fact[] {
  const choice = event.choices[cursor];
  return choice ? namedFacts(view, choice) : [];
}

export function drawEvent(
  view: RunView,
  event: EventView,
  cursor: number | null,
  chrome: Chrome,
  frame: Frame,
): Canvas {
  const canvas = new Canvas(frame);
  const width = Math.min(WIDEST, canvas.width);
  const options = optionLines(canvas.words, event, cursor, width - 4);
  const textBeside = (scene: number): Line[] => flow([canvas.words.tell(event.text)], width - 4 - scene);
  const fixedRows = 5 + options.flat().length + FOOTER_ROWS;
  const pictured = showsPictures(canvas);
  const above = pictured && canvas.height >= fixedRows + textBeside(0).length + SCENE.large.height;
  const beside = pictured && !above && canvas.height >= fixedRows + SCENE.small.height - 2;
  const indent = beside ? SCENE.small.width + 2 : 0;
  const text = textBeside(indent);
  const textRows = Math.max(text.length, beside ? SCENE.small.height : 0);
  const top = 1 + (above ? SCENE.large.height : 0);
  const gap = canvas.height - top - fixedRows - textRows > options.length + 2 ? 1 : 0;
  const height = textRows + 3 + options.flat().length + gap * (options.length + 1);

  drawStatus(canvas, view, chrome.assisted);
  if (above) drawScene(canvas, { x: 0, y: 1, width: canvas.width, height: SCENE.large.height }, event, view.hero);
  const inside = drawPanel(
    canvas,
    { x: (canvas.width - width) >> 1, y: top, width, height },
    named(event.name),
    "accent",
  );
  let y = inside.y + gap;
  if (beside) drawScene(canvas, { x: inside.x, y, ...SCENE.small }, event, view.hero);
  canvas.writeLines({ ...inside, x: inside.x + indent, y: y + ((textRows - text.length) >> 1) }, text);
  y += textRows + 1;
  for (const [i, lines] of options.entries()) {
    const area = { ...inside, y, height: lines.length };
    canvas.writeLines(area, lines);
    canvas.region(area, optionGestures(i));
    y += lines.length + gap;
  }
  const choice = event.choices[cursor ?? -1];
  drawFooter(canvas, textBelow(canvas, top + height), view, chrome, {
    facts: cursor === null ? [] : eventFacts(view, event, cursor),
    pressing: true,
    shown: choice ? consequencesText(choice) : "",
    tip: choiceTip(view),
    escape: message("run-does-menu"),
  });
  return canvas;
}
