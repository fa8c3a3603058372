import { message } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import type { Profile } from "../../../profile/profile.ts";
import { Canvas, type Frame, type Line, lineWidth, plainText } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import { canPaint } from "../../terminal/theme.ts";
import { drawMore, drawPanel } from "../boxes.ts";
import { scrolledTo } from "../dialog.ts";
import { drawKeys, type KeyHint } from "../key-hints.ts";
import { showsPictures } from "../picture.ts";
import { drawTabs } from "../tabs.ts";
import { achievementTab } from "./achievements.ts";
import { collectionTab } from "./collection.ts";
import { drawDetail } from "./detail.ts";
import { powerUpTab } from "./power-ups.ts";
import { drawQuay } from "./quay.ts";
import { shopTab } from "./shop.ts";
import type { Row, Tab } from "./tab.ts";
import { heroTab, stageTab } from "./unlocks.ts";
import { depthTab } from "./voyages.ts";

const WIDEST = 110;
const LIST_COLUMNS = 44;
/** The quay is shown in what a window has beyond this many rows, or else beneath a short list. */
const ROWS_BEFORE_QUAY = 28;
const QUAY_ROWS = { least: 9, most: 14, inList: 8 };
/** Title, tabs, the list's two edges, the message and the keys. */
const FRAME_ROWS = 6;

export interface HarbourState {
  readonly gold: number;
  readonly tabs: readonly Tab[];
  /** The open tab, and the row of it that the cursor is on. */
  readonly open: number;
  readonly cursor: number;
  /** The first row in view, if the cursor is in view with it. */
  readonly first: number;
  /** What came of the last key, in place of the tab's own explanation. */
  readonly message: Line | null;
}

const TABS = [powerUpTab, shopTab, achievementTab, collectionTab, stageTab, heroTab, depthTab];

export function stocked(words: Words, content: Content, profile: Profile): Pick<HarbourState, "gold" | "tabs"> {
  return { gold: profile.Gold, tabs: TABS.map((tab) => tab(words, content, profile)) };
}

function quayRows(frame: Frame): number {
  const rows = Math.min(QUAY_ROWS.most, frame.height - ROWS_BEFORE_QUAY);
  return rows >= QUAY_ROWS.least && frame.theme && canPaint(frame.theme) && !frame.theme.ascii ? rows : 0;
}

export function visibleRows(frame: Frame): number {
  return frame.height - quayRows(frame) - FRAME_ROWS;
}

function drawRow(canvas: Canvas, { x, y, width }: Area, { label, isSilhouette, status }: Row, chosen: boolean): void {
  const text = plainText(label);
  // A silhouette in reverse video would look like a solid bar.
  const lit: Line = [[` ${text} `, isSilhouette ? "accent" : "chosen"]];
  canvas.write(x, y, chosen ? [["▸", "accent"], ...lit] : ["  ", ...label], width - lineWidth(status));
  canvas.writeRight(x + width, y, status);
  if (chosen) canvas.focus(x + 1, y);
}

/** A row is the region "row:N". A click on it makes its deal. */
function drawList(canvas: Canvas, area: Area, { tally, rows }: Tab, { cursor, first: wanted }: HarbourState): void {
  const inside = drawPanel(canvas, area, tally);
  const first = scrolledTo(wanted, cursor, inside.height, rows.length);
  for (const [i, row] of rows.slice(first, first + inside.height).entries()) {
    const place = { ...inside, y: inside.y + i, height: 1 };
    if (first + i === cursor) canvas.tint(place, canvas.palette.accent, 0.14);
    drawRow(canvas, place, row, first + i === cursor);
    canvas.region(place, { point: `row:${first + i}`, click: [`row:${first + i}`, "enter"] });
  }
  const spare = inside.height - rows.length;
  if (area.y < QUAY_ROWS.least && spare >= QUAY_ROWS.inList && showsPictures(canvas)) {
    const height = Math.min(spare, QUAY_ROWS.least);
    drawQuay(canvas, { x: inside.x - 1, y: inside.y + inside.height - height, width: inside.width + 2, height });
  }
  drawMore(canvas, area, first, rows.length - first - inside.height);
}

export function drawHarbour(content: Content, sight: HarbourState, frame: Frame): Canvas {
  const { gold, tabs, open, cursor } = sight;
  const canvas = new Canvas(frame);
  const { words } = canvas;
  const width = Math.min(WIDEST, frame.width);
  const [x, top] = [(frame.width - width) >> 1, quayRows(frame)];
  const tab = tabs[open]!;
  const row = tab.rows[cursor]!;

  if (top > 0) drawQuay(canvas, { ...canvas.area, height: top });
  canvas.write(x + 1, top, [[words.say("harbour-title"), "accent"]]);
  canvas.writeRight(x + width - 1, top, [[words.say("harbour-purse", { gold }), "treasure"]]);
  drawTabs(
    canvas,
    { x: x + 1, y: top + 1, width: width - 1, height: 1 },
    tabs.map(({ name }) => name),
    open,
  );

  const list = { x, y: top + 2, width: LIST_COLUMNS, height: visibleRows(frame) + 2 };
  drawList(canvas, list, tab, sight);
  drawDetail(content, canvas, { ...list, x: x + list.width, width: width - list.width }, row);
  canvas.region(canvas.area, { wheelUp: "previous", wheelDown: "next" });

  canvas.write(x + 1, frame.height - 2, sight.message ?? [[words.tell(tab.about), "faint"]]);
  const dealing: KeyHint[] = row.deal ? [["Enter", row.deal.verb]] : [];
  const paging: KeyHint[] = tab.rows.length > visibleRows(frame) ? [["PgUp PgDn", message("does-scroll")]] : [];
  drawKeys(canvas, [
    ["←→", message("harbour-key-page")],
    ["↑↓", message("does-choose")],
    ...dealing,
    ...paging,
    ["Esc", message("does-back")],
  ]);
  return canvas;
}
