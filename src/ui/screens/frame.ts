// The pieces that every screen is framed with.

import { characters, printable, width } from "../../base/text.ts";
import type { Canvas, Line, Span } from "../terminal/canvas.ts";
import type { Colour } from "../terminal/colour.ts";
import type { Area } from "../terminal/geometry.ts";
import { isCharacter, type Key } from "../terminal/keys.ts";
import { CLICK } from "../terminal/mouse.ts";
import type { Look } from "../terminal/theme.ts";

/** Corners clockwise from the top left, then the horizontal and vertical edge. */
const BORDERS = { light: "╭╮╯╰─│", double: "╔╗╝╚═║", corners: "╭╮╯╰  " } as const;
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
export function drawPanel(canvas: Canvas, area: Area, title: string, style: Look = "edge"): Area {
  canvas.clear(area, panelColour(canvas));
  const inside = drawBox(canvas, area, style);
  if (title !== "") canvas.write(area.x + 2, area.y, [[` ${title} `, "strong"]], area.width - 4);
  return { ...inside, x: inside.x + 1, width: inside.width - 2 };
}

/** Says in the edges of a box how many lines are out of view above and below. A click there turns the page. */
export function drawMore(canvas: Canvas, box: Area, above: number, below: number): void {
  const edges = [
    [above, "↑", box.y, "pageup"],
    [below, "↓", box.y + box.height - 1, "pagedown"],
  ] as const;
  for (const [lines, arrow, y, click] of edges.filter(([lines]) => lines > 0)) {
    const label = ` ${arrow} ${lines} more `;
    const x = box.x + box.width - 2 - label.length;
    canvas.write(x, y, [[label, "accent"]]);
    canvas.region({ x, y, width: label.length, height: 1 }, { click });
  }
}

/** An area of `width` by `height`, or as much of that as there is room for, in the middle of the canvas. */
export function centred(canvas: Canvas, columns: number, rows: number): Area {
  const size = { width: Math.min(columns, canvas.width), height: Math.min(rows, canvas.height) };
  return { x: (canvas.width - size.width) >> 1, y: (canvas.height - size.height) >> 1, ...size };
}

/** A click presses the keys that the label names, or else `click`. */
export type KeyHint = readonly [label: string, does: string, click?: Key];

export const CHOOSING_KEYS: readonly KeyHint[] = [
  ["↑↓", "choose"],
  ["Enter", "confirm"],
  ["Esc", "back"],
];
export const TYPING_KEYS: readonly KeyHint[] = [
  ["Enter", "confirm"],
  ["Ctrl-U", "clear"],
  ["Esc", "back"],
];

const LABELLED_KEYS: Readonly<Record<string, Key>> = {
  "↑": "up",
  "↓": "down",
  "←": "left",
  "→": "right",
  Enter: "enter",
  Esc: "escape",
  Tab: "tab",
  "Shift-Tab": "backtab",
  Space: " ",
  Home: "home",
  End: "end",
  PgUp: "pageup",
  PgDn: "pagedown",
  Del: "delete",
  Backspace: "backspace",
  Arrows: "right",
  "a-z": ":",
};

function keyOfLabel(label: string): Key {
  if (Object.hasOwn(LABELLED_KEYS, label)) return LABELLED_KEYS[label]!;
  return isCharacter(label) || label.startsWith("Ctrl-") ? label.toLowerCase() : CLICK;
}

/** Writes a hint as a button, and returns the column after it. Each key of a label such as "←→" is a button too. */
function drawHint(canvas: Canvas, x: number, y: number, [label, does, click]: KeyHint): number {
  const end = canvas.write(x, y, [[label, "accent"], ` ${does}`]);
  const area = { x, y, width: end - x, height: 1 };
  const parts = [...label.matchAll(/[↑↓←→]|[^ ↑↓←→]+/g)];
  // Of "Shift+←→", only the arrows say which key is meant.
  const shift = label.startsWith("Shift+") ? "shift-" : "";
  canvas.region(area, { click: click ?? (shift ? CLICK : keyOfLabel(parts.at(-1)?.[0] ?? "")) });
  for (const { 0: part, index } of click ? [] : parts.slice(shift ? 1 : 0))
    canvas.region({ x: x + index, y, width: part.length, height: 1 }, { click: shift + keyOfLabel(part) });
  if (canvas.isPointedAt(area)) canvas.tint({ ...area, x: x - 1, width: area.width + 2 }, canvas.palette.accent, 0.25);
  return end;
}

/** A row of hints, by default the bottom one. Those that do not fit are left out from the end. */
export function drawKeys(canvas: Canvas, hints: readonly KeyHint[], y = canvas.height - 1): void {
  canvas.clear({ x: 0, y, width: canvas.width, height: 1 }, panelColour(canvas));
  let x = 1;
  for (const hint of hints) {
    if (x + width(`${hint[0]} ${hint[1]}`) > canvas.width) return;
    x = drawHint(canvas, x, y, hint) + 2;
  }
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

/** As a span of a line, makes the rest of it wrap to where it stands. */
export const HANG = "\t";

/** Breaks a styled line at its spaces into lines of at most `columns`. A longer word, such as a path, is broken too. */
export function flow(line: Line, columns: number): Line[] {
  const lines: Span[][] = [[]];
  let used = 0;
  let indent = 0;
  const place = (word: string, style: Look): void => {
    const breaks = used > indent && used + width(word.trimEnd()) > columns;
    if (breaks) {
      lines.push([" ".repeat(indent)]);
      used = indent;
    }
    const placed = breaks ? word.trimStart() : word;
    lines.at(-1)!.push([placed, style]);
    used += width(placed);
  };
  for (const span of line) {
    const [text, style] = typeof span === "string" ? ([span, "plain"] as const) : span;
    if (span === HANG) indent = Math.min(used, columns >> 1);
    for (const word of (span !== HANG && printable(text).match(/ *[^ ]+ *| +/g)) || []) {
      for (const piece of width(word.trimEnd()) > columns - indent ? characters(word) : [word]) place(piece, style);
    }
  }
  return lines;
}
