import { message, type Value } from "../../../base/message.ts";
import { width } from "../../../base/text.ts";
import { Canvas, clipped, type Frame, type Line } from "../../terminal/canvas.ts";
import type { Area, Size } from "../../terminal/geometry.ts";
import { drawMore, drawPanel } from "../boxes.ts";
import { flow } from "../flow.ts";
import { drawKeys, type KeyHint } from "../key-hints.ts";
import { type Art, drawPicture, pictureOf, showsPictures } from "../picture.ts";
import { drawTabs } from "../tabs.ts";
import { drawTable, type TableState, tableWidth } from "./draw-table.ts";
import type { RowDetail } from "./page.ts";

const WIDEST = 160;
/** The least that a detail is given, and what it must keep before a table gets its spare columns. */
const DETAIL_COLUMNS = { least: 30, roomy: 52 };
/** The tabs, the table's two edges and its head, the line under it and the keys. */
const FRAME_ROWS = 6;
/** In a panel as large as this, a picture may be twice its size. */
const LARGE_PICTURES: Size = { width: 60, height: 30 };

export interface LogbookState {
  readonly tabs: readonly Value[];
  readonly open: number;
  readonly table: TableState;
  /** Whether the row under the cursor has a replay to watch. */
  readonly hasReplay: boolean;
  /** Takes the place of the page's own explanation. */
  readonly note: Line | null;
}

export const tableRows = ({ height }: Size): number => height - FRAME_ROWS;

/** Draws a picture in the top left corner, and returns the room that it took. */
function drawArt(canvas: Canvas, inside: Area, art: Art): Size {
  if (!showsPictures(canvas)) {
    const rows = art.wanted.map(([, name]) => canvas.pictures?.ascii(name)).find(Boolean)?.large ?? [];
    canvas.writeLines(
      inside,
      rows.map((row) => [[row, "sand"]]),
    );
    return { width: Math.max(0, ...rows.map(width)), height: rows.length };
  }
  const picture = pictureOf(canvas, art);
  const isLarge = inside.width >= LARGE_PICTURES.width && inside.height >= LARGE_PICTURES.height;
  const size = isLarge
    ? { width: 26, height: 9 }
    : picture.height > 8
      ? { width: 16, height: 8 }
      : { width: 14, height: 5 };
  drawPicture(canvas, { ...inside, ...size }, art);
  return size;
}

function drawDetail(canvas: Canvas, area: Area, detailOf: (room: Size) => RowDetail): void {
  const { title, art, lead, body } = detailOf({ width: area.width - 4, height: area.height - 2 });
  const inside = drawPanel(canvas, area, clipped(canvas.words.tell(title), area.width - 6));
  const picture = art ? drawArt(canvas, inside, art) : { width: 0, height: 0 };
  const indent = picture.width > 0 ? picture.width + 1 : 0;
  const beside = lead.flatMap((line) => flow(line, inside.width - indent));
  canvas.writeLines({ ...inside, x: inside.x + indent, width: inside.width - indent }, beside);
  const taken = Math.max(picture.height, beside.length);
  const lines = body.flatMap((line) => flow(line, inside.width));
  canvas.writeLines({ ...inside, y: inside.y + taken, height: inside.height - taken }, lines);
  drawMore(canvas, area, 0, taken + lines.length - inside.height);
  canvas.region(area, { click: " " });
}

function keysOf({ table: { page, rows }, hasReplay }: LogbookState): KeyHint[] {
  const hints: (KeyHint | false | undefined)[] = [
    ["←→", message("harbour-key-page")],
    rows.length > 0 && ["Enter", message(page.gamesBehind ? "logbook-key-games" : "logbook-key-read")],
    rows.length > 0 && page.gamesBehind && ["Space", message("logbook-key-read")],
    hasReplay && ["R", message("logbook-key-replay")],
    hasReplay && ["V", message("review-key-open")],
    rows.length > 1 && page.columns.some(({ rank }) => rank) && ["S", message("logbook-key-sort")],
    ["Esc", message("does-back")],
  ];
  return hints.filter((hint): hint is KeyHint => Boolean(hint));
}

export function drawLogbook(state: LogbookState, frame: Frame): Canvas {
  const { page, rows, cursor } = state.table;
  const canvas = new Canvas(frame);
  const { words } = canvas;
  const columns = Math.min(WIDEST, frame.width);
  const area = { x: (frame.width - columns) >> 1, y: 1, width: columns, height: frame.height - 3 };

  const x = canvas.write(area.x + 1, 0, [[words.say("menu-logbook"), "accent"]]) + 2;
  drawTabs(canvas, { x, y: 0, width: area.x + columns - x, height: 1 }, state.tabs, state.open);
  if (rows.length === 0) {
    const inside = drawPanel(canvas, area, "");
    for (const [i, line] of flow([words.tell(page.empty)], 56).entries())
      canvas.writeCentred(inside, inside.y + (inside.height >> 1) - 1 + i, line);
  } else {
    const least = tableWidth(
      words,
      page.columns.filter(({ spare }) => !spare),
    );
    // Names get a little more room where there is plenty.
    const most = tableWidth(words, page.columns) + 6;
    const taken = Math.min(
      columns - DETAIL_COLUMNS.least,
      Math.max(least, Math.min(most, columns - DETAIL_COLUMNS.roomy)),
    );
    drawTable(canvas, { ...area, width: taken }, state.table);
    drawDetail(canvas, { ...area, x: area.x + taken, width: columns - taken }, (room) =>
      page.detail(rows[cursor], room),
    );
    canvas.region(canvas.area, { wheelUp: "previous", wheelDown: "next" });
  }
  canvas.write(area.x + 1, frame.height - 2, state.note ?? [[words.tell(page.about), "faint"]]);
  drawKeys(canvas, keysOf(state));
  return canvas;
}
