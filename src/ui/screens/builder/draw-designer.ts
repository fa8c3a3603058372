import { message, type Value } from "../../../base/message.ts";
import type { Content } from "../../../content/content.ts";
import { flawsOf } from "../../../content/open-deck-cards.ts";
import type { CardSpec, RuleSet } from "../../../duel/card.ts";
import { Canvas, clipped, type Frame, type Line } from "../../terminal/canvas.ts";
import type { Area, Size } from "../../terminal/geometry.ts";
import { centred, drawMore, drawPanel } from "../boxes.ts";
import { drawKeys, type KeyHint } from "../key-hints.ts";
import { drawSeascape } from "../seascape.ts";
import { cardDetail, drawCard, writeParagraphs } from "./card-detail.ts";
import { type DesignBrief, type DesignRow, UNSET } from "./design.ts";

const LARGEST: Size = { width: 96, height: 34 };
const SMALL_FACE: Size = { width: 16, height: 9 };
const FORM_COLUMNS = 38;
const LABEL_COLUMNS = 11;
/** Beneath the form, for what its chosen row means. */
const ABOUT_ROWS = 4;

export interface DesignerState extends DesignBrief {
  readonly content: Content;
  readonly card: CardSpec;
  readonly rows: readonly DesignRow[];
  readonly cursor: number;
  readonly top: number;
}

/** How many rows of the form are in view. */
export function formRows({ height }: Size): number {
  return Math.min(LARGEST.height, height - 1) - ABOUT_ROWS - 2;
}

/** Why a card cannot be kept as it is. */
export function flawTexts(card: CardSpec): Value[] {
  return flawsOf(card).map(({ message: flaw, at }) =>
    at.length > 0
      ? message("designer-ability-flaw", { ability: Number(at[1]) + 1, flaw })
      : message("designer-flaw", { flaw }),
  );
}

function drawRow(canvas: Canvas, area: Area, row: DesignRow, index: number, isChosen: boolean): void {
  const { x, y, width } = area;
  const { value, isPart, choices } = row;
  const label = canvas.words.tell(row.label);
  const key = `row:${index}`;
  canvas.region(area, { point: key, click: [key, "enter"], rightClick: [key, "delete"] });
  canvas.write(x, y, [isChosen ? ["▸", "accent"] : " "]);
  if (value === null) return void canvas.write(x + 1, y, [[` + ${label} `, isChosen ? "chosen" : "water"]]);
  canvas.write(x + 2, y, [isPart ? [`  ${label}`, "faint"] : [label, "plain"]]);
  const start = x + LABEL_COLUMNS + 2;
  const shown = ` ${clipped(canvas.words.tell(row.shown ?? value), width - LABEL_COLUMNS - 6)} `;
  const end = canvas.write(start, y, [[shown, isChosen ? "chosen" : value === UNSET ? "faint" : "strong"]]);
  if (!isChosen || choices.length < 2) return;
  for (const [column, arrow, click] of [
    [start - 2, "◂ ", "left"],
    [end, " ▸", "right"],
  ] as const) {
    canvas.write(column, y, [[arrow, "accent"]]);
    canvas.region({ x: column, y, width: 2, height: 1 }, { click });
  }
}

function keysFor({ value, choices, removed }: DesignRow, isToken = false): KeyHint[] {
  return [
    ...(value !== null && choices.length > 1 ? [["←→", message("does-change")] as const] : []),
    ["Enter", message(choices.length > 0 ? "designer-key-list" : "does-change")],
    ...(removed ? [["Del", message("designer-key-remove")] as const] : []),
    ["U", message("designer-key-undo")],
    ["S", message("designer-key-keep")],
    ...(isToken
      ? []
      : ([
          ["C", message("errand-key-cost")],
          ["P", message("errand-key-pack")],
        ] as const)),
    ["Esc", message("does-back")],
  ];
}

/** Shows a card to the right of a narrow dialog. */
export function drawBesideDialog(canvas: Canvas, content: Content, card: CardSpec, rules: RuleSet): void {
  const middle = centred(canvas, SMALL_FACE.width, SMALL_FACE.height);
  const area = { ...middle, x: middle.x + 30 };
  canvas.clear(area);
  drawCard(canvas, area, content, card, rules);
}

export function drawDesigner(sight: DesignerState, frame: Frame): Canvas {
  const { content, card, rows, cursor, top, rules, isToken } = sight;
  const canvas = new Canvas(frame);
  const { words } = canvas;
  if (canvas.width > LARGEST.width + 8) drawSeascape(canvas);
  const page = centred(canvas, LARGEST.width, formRows(canvas) + ABOUT_ROWS + 2);
  const form = { ...page, width: FORM_COLUMNS, height: page.height - ABOUT_ROWS };
  const inside = drawPanel(canvas, form, message(isToken ? "designer-token-title" : "designer-card-title"), "accent");
  canvas.region(canvas.area, { wheelUp: "up", wheelDown: "down" });
  for (const [i, row] of rows.slice(top, top + inside.height).entries()) {
    drawRow(
      canvas,
      { x: inside.x - 1, y: inside.y + i, width: inside.width + 2, height: 1 },
      row,
      top + i,
      top + i === cursor,
    );
  }
  drawMore(canvas, form, top, rows.length - top - inside.height);
  const about = drawPanel(canvas, { ...page, y: page.y + form.height, height: ABOUT_ROWS }, "");
  writeParagraphs(canvas, about, [[[words.tell(rows[cursor]!.about), "faint"]]]);

  const preview = drawPanel(
    canvas,
    { ...form, x: page.x + FORM_COLUMNS, width: page.width - FORM_COLUMNS },
    message("designer-preview-title"),
  );
  const size = preview.height >= 24 ? { width: 26, height: 13 } : SMALL_FACE;
  drawCard(canvas, { x: preview.x + ((preview.width - size.width) >> 1), y: preview.y, ...size }, content, card, rules);
  const flaws = flawTexts(card).map((text): Line => [[words.tell(text), "alarm"]]);
  const text = { ...preview, y: preview.y + size.height, height: preview.height - size.height };
  writeParagraphs(canvas, text, flaws.length > 0 ? flaws : cardDetail(words, card, rules));
  drawKeys(canvas, keysFor(rows[cursor]!, isToken));
  return canvas;
}
