import { width } from "../../base/text.ts";
import { gridOf } from "../../island/grid.ts";
import { Canvas, type Line, type Size } from "../terminal/canvas.ts";
import { optionLine } from "./dialog.ts";
import { centred, drawKeys, drawPanel, flow, type KeyHint } from "./frame.ts";
import { drawMap, type TileLook } from "./map.ts";

const COLUMNS = 76;
const NOTE_ROWS = 5;
const SAMPLE = gridOf(["-XXX-XX-", "XXXXXXXX"]);
const SAMPLE_MARKS: Record<number, TileLook["mark"]> = {
  8: { glyph: "@", word: "You", style: "ready" },
  2: { glyph: "$", word: "Chest", style: "treasure" },
  15: { glyph: "W", word: "Warden", style: "alarm" },
};

export interface SettingsSight {
  readonly rows: readonly { readonly label: string; readonly value: Line }[];
  readonly cursor: number;
  readonly notes: readonly Line[];
  readonly keys: readonly KeyHint[];
}

/** The settings, above an island that shows what colour and ASCII do. */
export function drawSettings({ rows, cursor, notes, keys }: SettingsSight, size: Size): Canvas {
  const canvas = new Canvas(size);
  const sampleRows = 2 * SAMPLE.height + 3;
  const inside = drawPanel(canvas, centred(canvas, COLUMNS, rows.length + NOTE_ROWS + sampleRows + 4), "Settings");
  const valuesAt = inside.x + Math.max(...rows.map(({ label }) => width(label))) + 6;
  for (const [i, { label, value }] of rows.entries()) {
    canvas.write(inside.x, inside.y + 1 + i, optionLine(label, i === cursor));
    canvas.write(valuesAt, inside.y + 1 + i, value, inside.x + inside.width - valuesAt);
  }
  const below = { x: inside.x + 2, y: inside.y + rows.length + 2, width: inside.width - 4, height: NOTE_ROWS };
  canvas.writeLines(
    below,
    notes.flatMap((note) => flow(note, below.width)),
  );
  drawMap(
    canvas,
    { ...inside, y: below.y + NOTE_ROWS, height: sampleRows },
    {
      grid: SAMPLE,
      cursor: null,
      focus: 0,
      look: (tile) => ({ terrain: SAMPLE.land[tile] ? "land" : "water", mark: SAMPLE_MARKS[tile] }),
    },
  );
  drawKeys(canvas, keys);
  return canvas;
}
