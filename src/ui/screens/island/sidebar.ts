// The panels beside the map: the tile under the cursor, the tide and the player's belongings.

import { message, named, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { Picture } from "../../../content/picture-notation.ts";
import { columnOf, rowOf, type Tile } from "../../../island/grid.ts";
import type { RunView, SiteView } from "../../../island/view.ts";
import type { Canvas, Line } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import { drawPanel } from "../boxes.ts";
import { firstRows, flow } from "../flow.ts";
import { type Art, drawPicture, foeArt, markArt, pictureOf, portraitArt, showsPictures } from "../picture.ts";
import { belongings } from "./status.ts";
import { type Pointing, tileText } from "./tile-lines.ts";

const TIDE_ROWS = 4;
const MOST_TILE_ROWS = 24;
const PICTURE_ROWS = 8;
const BORDER = { rows: 2, columns: 4 };

function tideLines(words: Words, { tide, steps }: RunView): Line[] {
  const ahead = tide.chart.sinksAt.filter((at) => at > steps).map((at) => at - steps);
  if (ahead.length === 0) return [[words.say("tile-all-sunk")]];
  const next = Math.min(...ahead);
  return [
    [[words.say("tide-next-sinks", { steps: next }), next === 1 ? "alarm" : "plain"]],
    [words.say("tide-all-gone", { steps: Math.max(...ahead) })],
  ];
}

function artOf(view: RunView, tile: Tile, site: SiteView | undefined): Art | null {
  if (site) return site.foe ? foeArt(site.foe) : { ...markArt(site.kind), backdrop: "land" };
  return tile === view.tile ? portraitArt(view.hero) : null;
}

/** A small picture is doubled where it can be, and a portrait may lose a little of its hat and collar. */
function pictureRows({ width, height }: Picture, columns: number, spare: number): number {
  if (spare >= PICTURE_ROWS && columns >= 2 * width) return PICTURE_ROWS;
  return spare >= Math.min(height / 2, PICTURE_ROWS - 2) ? Math.min(spare, height / 2) : 0;
}

/** Text that is cut short says which key shows the rest. */
function writeInto(canvas: Canvas, inside: Area, lines: readonly Line[], key: string, isCut = false): void {
  canvas.writeLines(inside, firstRows(lines, inside.width, inside.height));
  const [right, bottom] = [inside.x + inside.width, inside.y + inside.height];
  if (isCut || lines.length > inside.height)
    canvas.writeRight(right, bottom, [[` ${canvas.words.say("run-more", { key })} `, "accent"]]);
  canvas.region({ ...inside, height: inside.height + 1 }, { click: key });
}

export function drawIslandSidebar(canvas: Canvas, area: Area, view: RunView, pointing: Pointing): void {
  const { words } = canvas;
  const { tile, approaches } = pointing;
  let { y } = area;
  const panel = (title: Value, height: number): Area => {
    y += height;
    return drawPanel(canvas, { ...area, y: y - height, height }, title);
  };
  const columns = area.width - BORDER.columns;
  const flowed = (lines: readonly Line[]): Line[] => lines.flatMap((line) => flow(line, columns));
  const { above, sides, below, more } = tileText(words, view, pointing, columns);
  const [head, way] = [flowed(above), [...sides, ...flowed(below)]];
  // What a way costs is needed to choose it, so it is the foe's description that is cut short.
  const shownHead = firstRows(head, columns, sides.length > 0 ? area.height - BORDER.rows - way.length : head.length);
  const lines = [...shownHead, ...way];
  // The tide gives way to a choice of sides, as the map tells it too.
  const showsTide = sides.length === 0 || lines.length + BORDER.rows + TIDE_ROWS <= area.height;
  const free = area.height - (showsTide ? TIDE_ROWS : 0);
  const tileRows = free >= MOST_TILE_ROWS + 5 ? MOST_TILE_ROWS : free;
  const { grid } = view.tide;
  const title = message("tile-title", { column: columnOf(grid, tile) + 1, row: rowOf(grid, tile) + 1 });
  const inside = panel(title, tileRows);
  for (const rows of more.map((line) => flow(line, columns)))
    if (lines.length + rows.length <= inside.height) lines.push(...rows);
  const art = showsPictures(canvas) ? artOf(view, tile, view.sites.get(tile)) : null;
  const rows = art ? pictureRows(pictureOf(canvas, art), inside.width, inside.height - lines.length) : 0;
  if (rows > 0) drawPicture(canvas, { ...inside, height: rows }, art!);
  writeInto(canvas, { ...inside, y: inside.y + rows, height: inside.height - rows }, lines, "=", shownHead !== head);
  const firstSide = inside.y + rows + shownHead.length + 1;
  for (const i of approaches.keys()) {
    const key = `${i + 1}`;
    canvas.region({ ...inside, y: firstSide + i, height: 1 }, { point: key, click: () => [key, "enter"] });
  }
  if (showsTide)
    canvas.writeLines(panel(message("tide-title", { step: view.steps }), TIDE_ROWS), flowed(tideLines(words, view)));
  if (free > tileRows)
    writeInto(canvas, panel(named(view.hero), free - tileRows), flowed(belongings(words, view)), "i");
}
