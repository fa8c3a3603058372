// Boxes, panels and meters.

import type { Value } from "../../base/message.ts";
import { width } from "../../base/text.ts";
import type { Canvas, Line } from "../terminal/canvas.ts";
import type { Colour } from "../terminal/colour.ts";
import type { Area } from "../terminal/geometry.ts";
import type { Look } from "../terminal/theme.ts";

/** Corners clockwise from the top left, then the horizontal and vertical edge. */
const BORDERS = { light: "╭╮╯╰─│", double: "╔╗╝╚═║", dashed: "┌┐┘└╌╎", corners: "╭╮╯╰  " } as const;
export type Border = keyof typeof BORDERS;

/** Draws a box on whatever background is there, blanks its inside and returns that inside. */
export function drawBox(canvas: Canvas, area: Area, style: Look = "edge", border: Border = "light"): Area {
  const { x, y } = area;
  const [topLeft, topRight, bottomRight, bottomLeft, across, down] = BORDERS[border];
  const inside = { x: x + 1, y: y + 1, width: area.width - 2, height: area.height - 2 };
  canvas.fill(area, down, style);
  canvas.fill(inside);
  canvas.write(x, y, [[topLeft + across!.repeat(inside.width) + topRight, style]]);
  canvas.write(x, y + area.height - 1, [[bottomLeft + across!.repeat(inside.width) + bottomRight, style]]);
  return inside;
}

/** A box on a background of its own, with a title in its top edge. Returns its inside, less a column of padding on each side. */
export function drawPanel(canvas: Canvas, area: Area, title: Value, style: Look = "edge"): Area {
  canvas.clear(area, panelColour(canvas));
  const inside = drawBox(canvas, area, style);
  if (title !== "") canvas.write(area.x + 2, area.y, [[` ${canvas.words.tell(title)} `, "strong"]], area.width - 4);
  return { ...inside, x: inside.x + 1, width: inside.width - 2 };
}

/** Says in the edges of a box how many lines are out of view above and below. A click there turns the page. */
export function drawMore(canvas: Canvas, box: Area, above: number, below: number): void {
  const edges = [
    [above, "↑", box.y, "pageup"],
    [below, "↓", box.y + box.height - 1, "pagedown"],
  ] as const;
  for (const [lines, arrow, y, click] of edges.filter(([lines]) => lines > 0)) {
    const label = ` ${canvas.words.say("page-more", { arrow, lines })} `;
    const x = box.x + box.width - 2 - width(label);
    canvas.write(x, y, [[label, "accent"]]);
    canvas.region({ x, y, width: width(label), height: 1 }, { click });
  }
}

/** An area of `width` by `height`, or as much of that as there is room for, in the middle of the canvas. */
export function centred(canvas: Canvas, columns: number, rows: number): Area {
  const size = { width: Math.min(columns, canvas.width), height: Math.min(rows, canvas.height) };
  return { x: (canvas.width - size.width) >> 1, y: (canvas.height - size.height) >> 1, ...size };
}

/** The background of a box or a bar: none where the player keeps the terminal's own. */
export function panelColour(canvas: Canvas): Colour | undefined {
  return canvas.theme.ownBackground ? undefined : canvas.palette.panel;
}

/** A bar of `columns` cells, filled in proportion. It is empty only at zero, and full only when full. */
export function meter(value: number, full: number, columns: number, style: Look): Line {
  const partly = Math.max(1, Math.min(columns - 1, Math.round((columns * value) / full)));
  const filled = value <= 0 ? 0 : value >= full ? columns : partly;
  return [
    ["■".repeat(filled), style],
    ["∙".repeat(columns - filled), "faint"],
  ];
}
