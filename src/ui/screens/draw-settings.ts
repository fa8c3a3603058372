import { message, type Value } from "../../base/message.ts";
import { width } from "../../base/text.ts";
import type { Words } from "../../base/words.ts";
import { gridOf } from "../../island/grid.ts";
import { Canvas, type Frame, type Line } from "../terminal/canvas.ts";
import type { Area } from "../terminal/geometry.ts";
import { centred, drawPanel, meter } from "./boxes.ts";
import { optionLine } from "./dialog.ts";
import { drawMap, type TileLook } from "./draw-map.ts";
import { flow } from "./flow.ts";
import { drawKeys, type KeyHint } from "./key-hints.ts";
import { drawSeascape } from "./seascape.ts";

const COLUMNS = 76;
const NOTE_ROWS = 3;
const SAMPLE = gridOf(["-XXX-XX-", "XXXXXXXX"]);
const SAMPLE_ROWS = { least: 5, most: 9 };
const sampleMarks = (words: Words): Record<number, TileLook["mark"]> => ({
  8: { glyph: "@", word: words.say("option-sample-you"), style: "ready", picture: "you" },
  2: { glyph: "$", word: words.say("option-sample-chest"), style: "treasure", picture: "chest" },
  15: { glyph: "W", word: words.say("option-sample-warden"), style: "alarm", picture: "warden" },
});

export type SettingValue =
  | { readonly kind: "choice"; readonly options: readonly Value[]; readonly chosen: number }
  | { readonly kind: "level"; readonly level: number; readonly most: number; readonly notches: number }
  | { readonly kind: "text"; readonly text: string };

export interface SettingsState {
  readonly rows: readonly { readonly label: Value; readonly value: SettingValue }[];
  readonly cursor: number;
  readonly notes: readonly Line[];
  readonly keys: readonly KeyHint[];
}

/** An option or a notch of a level is the region "notch:N". */
function drawValue(canvas: Canvas, area: Area, value: SettingValue, row: string): void {
  if (value.kind === "text") canvas.write(area.x + 1, area.y, [value.text], area.width - 1);
  else if (value.kind === "level") {
    canvas.write(area.x + 1, area.y, [...meter(value.level, value.most, value.notches, "water"), ` ${value.level}`]);
    const notch = (x: number): string[] => [row, `notch:${x}`];
    canvas.region({ ...area, width: value.notches + 1 }, { press: notch, drag: notch, click: row });
  } else {
    let { x } = area;
    const options = value.options.map((label) => canvas.words.tell(label));
    // Packs may bring more languages than fit, so the row scrolls to the chosen one.
    const fits = (from: number, to: number): boolean =>
      width(options.slice(from, to + 1).join("   ")) + 2 <= area.width;
    const first = options.findIndex((_, i) => i >= value.chosen || fits(i, value.chosen));
    for (const [i, option] of options.entries()) {
      if (i < first || (i > value.chosen && !fits(first, i))) continue;
      const place = { ...area, x, width: width(option) + 2 };
      x = canvas.write(x, area.y, [i === value.chosen ? [`[${option}]`, "accent"] : [` ${option} `, "faint"]]) + 1;
      if (canvas.isPointedAt(place)) canvas.tint(place, canvas.palette.accent, 0.25);
      canvas.region(place, { click: [row, `notch:${i}`] });
    }
  }
}

function drawSample(canvas: Canvas, area: Area): void {
  const marks = sampleMarks(canvas.words);
  drawMap(canvas, area, {
    grid: SAMPLE,
    cursor: null,
    focus: 0,
    look: (tile) => ({ terrain: SAMPLE.land[tile] ? "land" : "water", mark: marks[tile] }),
  });
}

/** The settings, above an island that shows what they do to the picture. A row is the region "row:N". */
export function drawSettings({ rows, cursor, notes, keys }: SettingsState, frame: Frame): Canvas {
  const canvas = new Canvas(frame);
  if (frame.width >= COLUMNS + 16) drawSeascape(canvas);
  const textRows = rows.length + NOTE_ROWS + 4;
  const sampleRows = Math.max(SAMPLE_ROWS.least, Math.min(SAMPLE_ROWS.most, frame.height - 1 - textRows));
  const inside = drawPanel(canvas, centred(canvas, COLUMNS, textRows + sampleRows), message("menu-settings"));
  const below = { x: inside.x + 2, y: inside.y + rows.length + 2, width: inside.width - 4 };
  const lines = notes.flatMap((note) => flow(note, below.width));
  canvas.writeLines({ ...below, height: NOTE_ROWS + sampleRows }, lines);
  if (lines.length <= NOTE_ROWS)
    drawSample(canvas, { x: inside.x - 1, y: below.y + NOTE_ROWS, width: inside.width + 2, height: sampleRows });
  const indent = Math.max(...rows.map(({ label }) => width(canvas.words.tell(label)))) + 5;
  for (const [i, { label, value }] of rows.entries()) {
    const place = { ...inside, y: inside.y + 1 + i, height: 1 };
    canvas.write(place.x, place.y, optionLine(canvas.words.tell(label), i === cursor));
    canvas.region(place, { point: `row:${i}`, click: [`row:${i}`, "enter"] });
    drawValue(canvas, { ...place, x: place.x + indent, width: place.width - indent }, value, `row:${i}`);
  }
  canvas.region(canvas.area, { wheelUp: "up", wheelDown: "down" });
  drawKeys(canvas, keys);
  return canvas;
}
