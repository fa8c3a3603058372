import { message, type Value } from "../../base/message.ts";
import { Canvas, clipped, type Frame, type Line } from "../terminal/canvas.ts";
import { gradient, mix } from "../terminal/colour.ts";
import type { Area, Size } from "../terminal/geometry.ts";
import { PLAIN_THEME } from "../terminal/theme.ts";
import { drawKeys } from "./key-hints.ts";
import { drawPrompt, type MenuState } from "./menu.ts";
import { showsPictures } from "./picture.ts";
import { drawSeascape } from "./seascape.ts";

export const TAGLINE = message("title-tagline");

/** One character to a pixel. */
const LOGO = [
  "######## #### ######   ####### #######   ####   ###     ###    ",
  "#  ##  #  ##   ##  ##   ##   #  ##   #  ##  ##   ##      ##    ",
  "   ##     ##   ##   ##  ##      ##     ##    ##  ##      ##    ",
  "   ##     ##   ##   ##  #####   #####  ##    ##  ##      ##    ",
  "   ##     ##   ##   ##  ##      ##     ########  ##      ##    ",
  "   ##     ##   ##   ##  ##      ##     ##    ##  ##      ##    ",
  "   ##     ##   ##  ##   ##   #  ##     ##    ##  ##   #  ##   #",
  "  ####   #### ######   ####### ####    ##    ## ####### #######",
];
const ASCII_LOGO = [
  " _____ ___ ___  ___ ___ _   _    _    ",
  "|_   _|_ _|   \\| __| __/_\\ | |  | |   ",
  "  | |  | || |) | _|| _/ _ \\| |__| |__ ",
  "  |_| |___|___/|___|_/_/ \\_\\____|____|",
];
/** Each row is what stands above the water, then the water. */
const SKETCH: readonly (readonly [land: string, water: string])[] = [
  ["                       /\\", ""],
  ["                  - - |##| - -", ""],
  ["     __ _ __          ====", ""],
  ["    /  \\|/  \\         |  |", ""],
  ["      / | \\           |##|", ""],
  ["        |          ___|  |__", ""],
  ["         \\    __.-'         \\_", ""],
  ["     __..-`--'    .    ^   .  `-.__", ""],
  ["", "~~≈~~~≈≈~~~~≈~~~≈≈~~~~≈~~~≈≈~~~~≈~~~≈~~"],
  ["", "   ~~    ~≈~     ~~     ~≈~    ~~"],
  ["", "       ~      ~~     ~      ~~"],
];

const MENU_COLUMNS = 24;
/** The logo, the tagline and the keys. */
const FRAME_ROWS = 8;

export const titleRows = (size: Size): number => size.height - FRAME_ROWS;

/** The tide stands in the lower part of the letters. */
function drawLogo(canvas: Canvas, scale: number): void {
  const { palette, theme } = canvas;
  const area = {
    x: (canvas.width - LOGO[0]!.length * scale) >> 1,
    y: scale,
    width: LOGO[0]!.length * scale + 1,
    height: 4 * scale + 1,
  };
  const isInk = (x: number, y: number): boolean => LOGO[Math.floor(y / scale)]?.[Math.floor(x / scale)] === "#";
  if (theme.ascii)
    for (const [i, row] of ASCII_LOGO.entries()) canvas.writeCentred(canvas.area, 5 * scale - 4 + i, [[row, "sand"]]);
  else if (!canvas.painted) {
    for (let y = 0; y < 4 * scale; y++) {
      const cells = Array.from({ length: area.width }, (_, x) => " ▀▄█"[+isInk(x, 2 * y) + 2 * +isInk(x, 2 * y + 1)]);
      canvas.write(area.x, area.y + y, [[cells.join(""), y < 3 * scale ? "sand" : "water"]]);
    }
  } else {
    const dry = theme.light ? [0xf7a233, 0xd9631e] : [0xfff3c9, 0xf5b04a];
    const wet = theme.light ? [0x1473ad, 0x0d3f75] : [0x7fe6ea, 0x2a86c4];
    canvas.pixels(area, (x, y) => {
      const level = scale * (5.1 + 0.8 * Math.sin(x / scale / 3.2));
      if (isInk(x, y)) return y < level ? gradient(dry, y / level) : gradient(wet, (y - level) / (3 * scale));
      return isInk(x - 1, y - 1) && !theme.ownBackground ? mix(palette.page, theme.light ? 0xffffff : 0, 0.6) : null;
    });
  }
}

const logoScale = ({ width, height }: Size): number =>
  Math.max(1, Math.min(Math.floor(width / 68), Math.floor(height / 19), 3));
const taglineRow = (size: Size): number => 5 * logoScale(size) + 1;

function menuArea(size: Size, height: number): Area {
  const top = taglineRow(size) + 1;
  const y = top + Math.max(0, (size.height - 1 - top - height) >> 1);
  return { x: Math.max(3, Math.round(size.width * 0.2) - 13), y, width: MENU_COLUMNS, height };
}

/** The menu alone, on no more canvas than it needs: a first frame that does not wait for the picture. */
export function drawBareTitle(sight: MenuState, frame: Frame): Canvas {
  const menu = menuArea(frame, sight.rows.length);
  const theme = { ...PLAIN_THEME, ascii: frame.theme?.ascii ?? false };
  const canvas = new Canvas({ width: menu.x + menu.width, height: menu.y + menu.height, theme, words: frame.words });
  drawPrompt(canvas, menu, sight);
  return canvas;
}

/** The main menu, with `hint` in the bottom row. */
export function drawTitle(sight: MenuState, hint: Value, frame: Frame): Canvas {
  const canvas = new Canvas(frame);
  const { palette, theme } = canvas;
  drawSeascape(canvas);
  drawLogo(canvas, logoScale(frame));
  canvas.fill({ ...canvas.area, y: taglineRow(frame), height: 1 });
  canvas.writeCentred(canvas.area, taglineRow(frame), [canvas.words.tell(TAGLINE)]);

  const menu = menuArea(frame, sight.rows.length);
  const { y, height } = menu;
  const pad = { ...menu, x: menu.x - 1, width: menu.width + 1 };
  if (theme.ownBackground) canvas.clear(pad);
  else {
    canvas.fill(pad);
    canvas.tint(pad, palette.page, 0.9);
  }
  if (!showsPictures(canvas)) {
    const lines = SKETCH.map(
      ([land, water]): Line => [
        [land, "sand"],
        [water, "water"],
      ],
    );
    const x = (menu.x + menu.width + frame.width - 40) >> 1;
    canvas.writeLines({ x, y: y + ((height - lines.length) >> 1), width: 40, height: lines.length }, lines);
  }
  drawPrompt(canvas, menu, sight);

  const used = drawKeys(canvas, [
    ["↑↓", message("does-choose")],
    ["Enter", message("does-open")],
  ]);
  canvas.writeRight(frame.width - 1, frame.height - 1, [
    [clipped(canvas.words.tell(hint), frame.width - used - 1), "faint"],
  ]);
  return canvas;
}
