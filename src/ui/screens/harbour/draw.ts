import type { Content } from "../../../content/content.ts";
import type { Profile } from "../../../profile/profile.ts";
import { type Area, Canvas, type Line, lineWidth, type Size } from "../../terminal/canvas.ts";
import { grouped } from "../../text/reports/figures.ts";
import { cardFace, drawFace } from "../card.ts";
import { drawBox, drawKeys, drawPanel, flow, type KeyHint } from "../frame.ts";
import { achievementTab } from "./achievements.ts";
import { collectionTab } from "./collection.ts";
import { powerUpTab } from "./power-ups.ts";
import type { Row, Tab } from "./tab.ts";
import { heroTab, stageTab } from "./unlocks.ts";

const WIDEST = 110;
const LIST_COLUMNS = 44;
const CARD: Size = { width: 15, height: 7 };
/** Title, tabs, the list's two edges, the message and the keys. */
const FRAME_ROWS = 6;

export interface HarbourSight {
  readonly gold: number;
  readonly tabs: readonly Tab[];
  /** The open tab, and the row of it that the cursor is on. */
  readonly open: number;
  readonly cursor: number;
  /** What came of the last key, in place of the tab's own explanation. */
  readonly message: Line | null;
}

const TABS = [powerUpTab, achievementTab, collectionTab, stageTab, heroTab];

export function stocked(content: Content, profile: Profile): Pick<HarbourSight, "gold" | "tabs"> {
  return { gold: profile.Gold, tabs: TABS.map((tab) => tab(content, profile)) };
}

export function visibleRows(size: Size): number {
  return size.height - FRAME_ROWS;
}

function drawRow(canvas: Canvas, { x, y, width }: Area, { label, status }: Row, chosen: boolean): void {
  const text = label.map((span) => (typeof span === "string" ? span : span[0])).join("");
  // A silhouette in reverse video would look like a solid bar.
  const lit: Line = /^[░ ]+$/.test(text) ? [[` ${text} `, "accent"]] : [[` ${text} `, "chosen"]];
  canvas.write(x, y, chosen ? [["▸", "accent"], ...lit] : ["  ", ...label], width - lineWidth(status));
  canvas.writeRight(x + width, y, status);
}

function drawList(canvas: Canvas, area: Area, { tally, rows }: Tab, cursor: number): void {
  const inside = drawPanel(canvas, area, tally);
  const first = Math.max(0, Math.min(rows.length - inside.height, cursor - (inside.height >> 1)));
  for (const [i, row] of rows.slice(first, first + inside.height).entries()) {
    drawRow(canvas, { ...inside, y: inside.y + i }, row, first + i === cursor);
  }
  const below = rows.length - first - inside.height;
  const right = area.x + area.width - 2;
  if (first > 0) canvas.writeRight(right, area.y, [[` ↑ ${first} more `, "accent"]]);
  if (below > 0) canvas.writeRight(right, area.y + area.height - 1, [[` ↓ ${below} more `, "accent"]]);
}

function drawDetail(content: Content, canvas: Canvas, area: Area, { title, card, detail }: Row): void {
  const inside = drawPanel(canvas, area, title);
  const place = { ...CARD, x: inside.x + ((inside.width - CARD.width) >> 1), y: inside.y };
  if (card === "face down") canvas.fill(drawBox(canvas, place), "░", "faint");
  else if (card)
    drawFace(canvas, place, cardFace(content, card, place), { marked: false, cursor: false, style: "plain" });
  const taken = card ? CARD.height + 1 : 0;
  const lines = detail.flatMap((line) => flow(line, inside.width));
  canvas.writeLines({ ...inside, y: inside.y + taken, height: inside.height - taken }, lines);
}

export function drawHarbour(content: Content, { gold, tabs, open, cursor, message }: HarbourSight, size: Size): Canvas {
  const canvas = new Canvas(size);
  const width = Math.min(WIDEST, size.width);
  const x = (size.width - width) >> 1;
  const tab = tabs[open]!;
  const row = tab.rows[cursor]!;

  canvas.write(x + 1, 0, [["Harbour", "accent"]]);
  canvas.writeRight(x + width - 1, 0, [[`${grouped(gold)} gold`, "treasure"]]);
  const labels = tabs.flatMap(({ name }, i): Line => [i === open ? [`[${name}]`, "chosen"] : ` ${name} `, "  "]);
  canvas.write(x + 1, 1, labels);

  const list = { x, y: 2, width: LIST_COLUMNS, height: visibleRows(size) + 2 };
  drawList(canvas, list, tab, cursor);
  drawDetail(content, canvas, { ...list, x: x + list.width, width: width - list.width }, row);

  canvas.write(x + 1, size.height - 2, message ?? [[tab.about, "faint"]]);
  const dealing: KeyHint[] = row.deal ? [["Enter", row.deal.verb]] : [];
  const paging: KeyHint[] = tab.rows.length > visibleRows(size) ? [["PgUp PgDn", "scroll"]] : [];
  drawKeys(canvas, [["←→", "page"], ["↑↓", "choose"], ...dealing, ...paging, ["Esc", "back"]]);
  return canvas;
}
