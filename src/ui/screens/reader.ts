import { message, type Value } from "../../base/message.ts";
import type { Words } from "../../base/words.ts";
import { Canvas, type Frame, type Line } from "../terminal/canvas.ts";
import type { Size } from "../terminal/geometry.ts";
import { centred, drawMore, drawPanel } from "./boxes.ts";
import { flow } from "./flow.ts";
import { drawKeys, type KeyHint } from "./key-hints.ts";
import { drawSeascape } from "./seascape.ts";

const WIDEST = 100;

/** A page's lines, each flowed to the window's width. A value is a line without style, or a list of such lines. */
export type Page = readonly (Line | Value)[];

const isLine = (part: Line | Value): part is Line => Array.isArray(part);

export function pageLines(words: Words, page: Page): Line[] {
  return page.flatMap((part): Line[] => {
    if (isLine(part)) return [part];
    const isLines = typeof part === "object" && "items" in part && part.joined === "lines";
    return isLines ? pageLines(words, part.items) : [[words.tell(part)]];
  });
}

export function flowed(page: Page, { words, width }: Frame): Line[] {
  return pageLines(words, page).flatMap((line) => flow(line, Math.min(WIDEST, width) - 4));
}

export const rowsFor = (size: Size): number => size.height - 3;

export function drawPage(title: Value, lines: readonly Line[], top: number, frame: Frame): Canvas {
  const canvas = new Canvas(frame);
  if (frame.width > WIDEST + 8) drawSeascape(canvas);
  const area = { ...centred(canvas, WIDEST, frame.height), height: frame.height - 1 };
  canvas.writeLines(drawPanel(canvas, area, title), lines.slice(top));
  const below = lines.length - top - rowsFor(frame);
  drawMore(canvas, area, top, below);
  canvas.region(canvas.area, { wheelUp: "wheel-up", wheelDown: "wheel-down" });
  canvas.focus(area.x + 2, 1);
  const scrolling: KeyHint[] = [
    ["↑↓", message("does-scroll")],
    ["Space", message("does-next-page")],
    ["Home End", message("does-either-end")],
  ];
  drawKeys(canvas, [...(lines.length > rowsFor(frame) ? scrolling : []), ["Esc", message("does-back")]]);
  return canvas;
}
