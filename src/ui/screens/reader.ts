import type { App } from "../app.ts";
import { Canvas, type Line } from "../terminal/canvas.ts";
import type { Size } from "../terminal/geometry.ts";
import { shortcutOf } from "../terminal/keys.ts";
import { centred, drawMore, drawPanel } from "./boxes.ts";
import { flow } from "./flow.ts";
import { drawKeys, type KeyHint } from "./key-hints.ts";
import { drawSeascape } from "./seascape.ts";

const WIDEST = 100;
const WHEEL_LINES = 3;

/** A page's lines, each flowed to the window's width. A plain string is a line without style. */
export type Page = readonly (Line | string)[];

function flowed(page: Page, size: Size): Line[] {
  return page.flatMap((line) => flow(typeof line === "string" ? [line] : line, Math.min(WIDEST, size.width) - 4));
}

const rowsFor = (size: Size): number => size.height - 3;

function drawPage(title: string, lines: readonly Line[], top: number, size: Size): Canvas {
  const canvas = new Canvas(size);
  if (size.width > WIDEST + 8) drawSeascape(canvas);
  const area = { ...centred(canvas, WIDEST, size.height), height: size.height - 1 };
  canvas.writeLines(drawPanel(canvas, area, title), lines.slice(top));
  const below = lines.length - top - rowsFor(size);
  drawMore(canvas, area, top, below);
  canvas.region(canvas.area, { wheelUp: "wheel-up", wheelDown: "wheel-down" });
  canvas.focus(area.x + 2, 1);
  const scrolling: KeyHint[] = [
    ["↑↓", "scroll"],
    ["Space", "next page"],
    ["Home End", "either end"],
  ];
  drawKeys(canvas, [...(lines.length > rowsFor(size) ? scrolling : []), ["Esc", "back"]]);
  return canvas;
}

/** Shows a page that scrolls, from its top or its end, until Esc or Enter. */
export async function read(app: App, title: string, page: Page, from: "top" | "end" = "top"): Promise<void> {
  let top = from === "top" ? 0 : Number.POSITIVE_INFINITY;
  for (;;) {
    const key = await app.terminal.present((size) => {
      const lines = flowed(page, size);
      top = Math.max(0, Math.min(top, lines.length - rowsFor(size)));
      return drawPage(title, lines, top, size);
    });
    if (key === "escape" || key === "enter" || shortcutOf(key) === "q") return;
    const screenful = rowsFor(app.terminal.size) - 1;
    const moves: Record<string, number> = {
      up: -1,
      down: 1,
      "wheel-up": -WHEEL_LINES,
      "wheel-down": WHEEL_LINES,
      pageup: -screenful,
      pagedown: screenful,
      " ": screenful,
      home: -top,
      end: Number.POSITIVE_INFINITY,
    };
    top += moves[key] ?? 0;
  }
}
