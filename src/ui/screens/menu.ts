// A clack prompt on the canvas: its guide down the left, its rows in our colours, and the sea around it.

import type { Value } from "../../base/message.ts";
import { width } from "../../base/text.ts";
import { Canvas, clipped, type Frame, type Line, lineWidth } from "../terminal/canvas.ts";
import type { Area, Size } from "../terminal/geometry.ts";
import { panelColour } from "./boxes.ts";
import { flow } from "./flow.ts";
import { CHOOSING_KEYS, drawKeys, TYPING_KEYS } from "./key-hints.ts";
import { type Art, drawPicture, showsPictures } from "./picture.ts";
import { type Page, pageLines } from "./reader.ts";
import { drawSeascape } from "./seascape.ts";
import type { TextEntry } from "./text-entry.ts";

/** Rows that a prompt keeps for itself, however much stands above it. */
export const PROMPT_ROWS = 9;
const GUIDE_COLUMNS = 3;
const NARROWEST = 80;
const WIDEST_TEXT = 104;
const ART: Size = { width: 22, height: 10 };

/** A line that clack has drawn, less its guide. */
export interface MenuRow {
  readonly text: string;
  /** The option that stands on it, or for a text prompt 0 on the line that is typed. */
  readonly tag: number | null;
  readonly active: boolean;
}

export interface MenuOption {
  readonly label: string;
  /** Shown beside the label while the cursor is on it, and always for a disabled option. */
  readonly hint?: string | undefined;
  readonly disabled?: boolean;
  /** Shown beside the menu while the cursor is on the option, if there is room. */
  readonly art?: Art | null;
}

/** Every prompt is a page of its own: a title, some lines, then the question. */
export interface Heading {
  readonly title: Value;
  readonly above?: Page;
}

export interface MenuState extends Heading {
  readonly rows: readonly MenuRow[];
  readonly options: readonly MenuOption[];
  readonly entry?: { readonly typed: TextEntry; readonly placeholder: string };
}

const guided = (guide: string, line: Line, lit = false): Line => [[`${guide}  `, lit ? "water" : "edge"], ...line];

/** The lines above a prompt, as many as leave it its rows. */
export function headingLines({ title, above = [] }: Heading, { words, width, height }: Frame): Line[] {
  const body = pageLines(words, above).flatMap((line) => flow(line, Math.min(WIDEST_TEXT, width - 4)));
  const room = Math.max(0, height - PROMPT_ROWS - 2);
  const shown = body.length > room ? [...body.slice(0, Math.max(0, room - 1)), ["…"]] : body;
  return [
    guided("┌", [[words.tell(title), "accent"]]),
    ...(shown.length > 0 ? [[], ...shown] : []).map((line) => guided("│", line)),
  ];
}

function optionLine({ text, active }: MenuRow, { label, disabled }: MenuOption, columns: number): Line {
  const shown = clipped(text.slice(2, 2 + label.length), columns - 3);
  const hint = text.slice(2 + label.length);
  const room = columns - 3 - width(shown);
  const aside = hint === "" || room < 12 ? "" : width(hint) <= room ? hint : `${clipped(hint, room - 1)})`;
  return [
    active ? ["● ", "ready"] : ["○ ", "edge"],
    [shown, active ? "strong" : disabled ? "faint" : "plain"],
    [aside, "faint"],
  ];
}

function entryLine({ typed, placeholder }: NonNullable<MenuState["entry"]>, columns: number): Line {
  return typed.text === ""
    ? [
        ["", "caret"],
        [placeholder, "faint"],
      ]
    : typed.line(columns);
}

/** A prompt's last row, which is empty unless an answer was refused. */
const complaintLines = ({ rows }: MenuState, columns: number): Line[] =>
  flow([[rows.at(-1)?.text ?? "", "alarm"]], columns);

/** Draws the prompt's own rows from the top of `area`. Its options are the regions "option:N", and "choose:N" on a click. */
export function drawPrompt(canvas: Canvas, area: Area, sight: MenuState): void {
  const { rows, options, entry } = sight;
  const columns = area.width - GUIDE_COLUMNS - 1;
  // Clack scrolls with its cursor, so a long list would run away from a pointer that moved it.
  const scrolls = !entry && rows.filter(({ tag }) => tag !== null).length < options.length;
  const firstTagged = rows.findIndex(({ tag }) => tag !== null);
  for (const [i, row] of rows.entries()) {
    const place = { ...area, y: area.y + i, height: 1 };
    const write = (line: Line): number => canvas.write(place.x, place.y, line, place.width);
    if (i === 0) write(guided("│", []));
    else if (i === rows.length - 1) {
      const complaint = complaintLines(sight, columns);
      canvas.writeLines(
        { ...place, height: complaint.length },
        complaint.map((line, n) => guided(n === 0 ? "└" : " ", line, true)),
      );
    } else if (row.tag === null && row.text === "...") {
      write(guided("│", [["...", "faint"]], true));
      canvas.region(place, { click: i < firstTagged ? "pageup" : "pagedown", repeats: true });
    } else if (row.tag === null) write(guided(i > 1 ? "│" : canvas.theme.ascii ? "*" : "◆", [row.text], true));
    else if (entry) write(guided("│", entryLine(entry, columns), true));
    else {
      write(guided("│", optionLine(row, options[row.tag]!, columns), true));
      if (options[row.tag]!.disabled) continue;
      if (row.active) canvas.focus(place.x + GUIDE_COLUMNS, place.y);
      const lit = { ...place, x: place.x + 2, width: place.width - 3 };
      if (row.active || (scrolls && canvas.isPointedAt(place)))
        canvas.tint(lit, canvas.palette.accent, row.active ? 0.22 : 0.1);
      canvas.region(place, { click: `choose:${row.tag}`, ...(scrolls ? {} : { point: `option:${row.tag}` }) });
    }
  }
  if (!entry) canvas.region(canvas.area, { wheelUp: "previous", wheelDown: "next" });
}

/** The columns that a page would like. */
function widthOf({ options, rows }: MenuState, heading: readonly Line[]): number {
  const offered = options.map(({ label, hint }) => width(label) + (hint ? width(hint) + 3 : 0) + 7);
  const asked = rows.filter(({ tag }) => tag === null).map(({ text }) => width(text) + 4);
  return [...offered, ...asked, ...heading.map(lineWidth)].reduce((a, b) => Math.max(a, b), NARROWEST);
}

/** Where a page of some size goes, if there is room for the sea all round it. */
function floating(canvas: Canvas, { width, height }: Size): Area | null {
  if (!canvas.painted || width + 8 > canvas.width || height + 5 > canvas.height) return null;
  const y = Math.max(2, Math.min(canvas.height >> 3, (canvas.height - height) >> 1));
  return { x: (canvas.width - width) >> 1, y, width, height };
}

/** A prompt under its heading: across the top of a small window, and in the middle of a large one. */
export function drawMenu(sight: MenuState, frame: Frame): Canvas {
  const canvas = new Canvas(frame);
  const heading = headingLines(sight, frame);
  const needed = widthOf(sight, heading);
  const complaint = complaintLines(sight, frame.width - GUIDE_COLUMNS - 1);
  const height = heading.length + sight.rows.length - 1 + complaint.length;
  const art = showsPictures(canvas) && sight.options[sight.rows.find(({ active }) => active)?.tag ?? 0]?.art;
  const pictured = art && floating(canvas, { width: needed + ART.width + 2, height: Math.max(height, ART.height) });
  const page = pictured || floating(canvas, { width: needed, height }) || { x: 0, y: 0, width: frame.width, height };
  const text = pictured ? { ...page, width: needed } : page;

  drawSeascape(canvas);
  canvas.clear({ x: page.x - 2, y: page.y - 1, width: page.width + 4, height: page.height + 2 }, panelColour(canvas));
  if (pictured)
    drawPicture(canvas, { ...ART, x: page.x + needed + 2, y: page.y + ((page.height - ART.height) >> 1) }, art);
  canvas.writeLines(text, heading);
  drawKeys(canvas, sight.entry ? TYPING_KEYS : sight.options.length > 0 ? CHOOSING_KEYS : []);
  drawPrompt(canvas, { ...text, y: text.y + heading.length }, sight);
  return canvas;
}
