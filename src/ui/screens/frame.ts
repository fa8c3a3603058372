// The pieces that every screen is framed with.

import { width } from "../../base/text.ts";
import { type Area, type Canvas, type Line, lineWidth, type Span } from "../terminal/canvas.ts";
import type { Style } from "../terminal/theme.ts";

/** Corners clockwise from the top left, then the horizontal and vertical edge. */
export const BORDERS = { light: "╭╮╯╰─│", heavy: "┏┓┛┗━┃", double: "╔╗╝╚═║", dashed: "╭╮╯╰╌╎" } as const;
export type Border = keyof typeof BORDERS;

/** Draws a box, clears its inside and returns that inside. */
export function drawBox(canvas: Canvas, area: Area, style: Style = "faint", border: Border = "light"): Area {
  const { x, y } = area;
  const [topLeft, topRight, bottomRight, bottomLeft, across, down] = BORDERS[border];
  const inside = { x: x + 1, y: y + 1, width: area.width - 2, height: area.height - 2 };
  canvas.fill(area, down, style);
  canvas.fill(inside);
  canvas.write(x, y, [[topLeft + across!.repeat(inside.width) + topRight, style]]);
  canvas.write(x, y + area.height - 1, [[bottomLeft + across!.repeat(inside.width) + bottomRight, style]]);
  return inside;
}

/** A box with a title in its top edge. Returns its inside, less a column of padding on each side. */
export function drawPanel(canvas: Canvas, area: Area, title: string, style: Style = "faint"): Area {
  const inside = drawBox(canvas, area, style);
  if (title !== "") canvas.write(area.x + 2, area.y, [[` ${title} `, "strong"]], area.width - 4);
  return { ...inside, x: inside.x + 1, width: inside.width - 2 };
}

/** An area of `width` by `height`, or as much of that as there is room for, in the middle of the canvas. */
export function centred(canvas: Canvas, columns: number, rows: number): Area {
  const size = { width: Math.min(columns, canvas.width), height: Math.min(rows, canvas.height) };
  return { x: (canvas.width - size.width) >> 1, y: (canvas.height - size.height) >> 1, ...size };
}

export type KeyHint = readonly [key: string, does: string];

/** The bottom row. Hints that do not fit are left out from the end. */
export function drawKeys(canvas: Canvas, hints: readonly KeyHint[]): void {
  const y = canvas.height - 1;
  canvas.fill({ x: 0, y, width: canvas.width, height: 1 });
  let x = 1;
  for (const [key, does] of hints) {
    const hint: Line = [[key, "accent"], ` ${does}`];
    if (x + lineWidth(hint) > canvas.width) return;
    x = canvas.write(x, y, hint) + 2;
  }
}

/** A bar of `columns` cells, filled in proportion. Anything above zero shows. */
export function meter(value: number, full: number, columns: number, style: Style): Line {
  const filled = Math.max(0, Math.min(columns, Math.ceil((columns * value) / Math.max(1, full))));
  return [
    ["█".repeat(filled), style],
    ["░".repeat(columns - filled), "faint"],
  ];
}

/** Breaks a styled line at its spaces into lines of at most `columns`. */
export function flow(line: Line, columns: number): Line[] {
  const lines: Span[][] = [[]];
  let used = 0;
  for (const span of line) {
    const [text, style] = typeof span === "string" ? ([span, "plain"] as const) : span;
    for (const word of text.match(/ *[^ ]+ *| +/g) ?? []) {
      if (used > 0 && used + width(word.trimEnd()) > columns) {
        lines.push([]);
        used = 0;
      }
      const placed = used === 0 && lines.length > 1 ? word.trimStart() : word;
      lines.at(-1)!.push([placed, style]);
      used += width(placed);
    }
  }
  return lines;
}
