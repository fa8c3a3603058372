// Choosing the next island of a voyage, by its shape and its warden.

import { list, message } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import { foeBlurb, placeBlurb } from "../../../island/blurbs.ts";
import { isOnIsland } from "../../../island/chart.ts";
import { columnOf, gridOf, rowOf, type Tile, tileAt } from "../../../island/grid.ts";
import type { IslandView, RunView } from "../../../island/view.ts";
import { Canvas, type Frame, type Line } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import type { Style } from "../../terminal/theme.ts";
import { islandRuleFact } from "../../text/words/geography-text.ts";
import { lastsText, siteCounts, threatFacts } from "../../text/words/prospect.ts";
import { GLYPHS } from "../../text/words/site-text.ts";
import { drawPanel } from "../boxes.ts";
import type { Chrome } from "../chrome.ts";
import { optionLine } from "../dialog.ts";
import { flow } from "../flow.ts";
import { drawPicture, foeArt, pictureOf, sceneArt, showsPictures } from "../picture.ts";
import { plate } from "./landscape.ts";
import { drawFooter, optionGestures, textBelow } from "./scenery.ts";
import { drawStatus, factLine } from "./status.ts";
import { OPEN_SEA, paintTerrain } from "./terrain.ts";
import { paintVista, stand } from "./vista.ts";

const WIDEST = 68;
const PORTRAIT = { width: 18, height: 8 };
const SHAPE_ROWS = { least: 6, most: 18 };

/** The whole island, however large, with the landing and the warden marked. */
function drawShape(canvas: Canvas, area: Area, { chart }: IslandView): void {
  const grid = gridOf(chart.rows);
  const margin = showsPictures(canvas) ? 1 : 0;
  const height = Math.min(area.height / (grid.height + margin), area.width / (2 * (grid.width + margin)));
  const pitch = { width: 2 * height, height };
  const left = area.x + Math.round((area.width - grid.width * pitch.width) / 2);
  const top = area.y + Math.round(area.height - grid.height * pitch.height) / 2;
  const isLand = (column: number, row: number): boolean => isOnIsland(chart, tileAt(grid, column, row) ?? -1);
  if (showsPictures(canvas)) {
    paintTerrain(canvas, area, { left, top, pitch }, (column, row) => ({ ...OPEN_SEA, height: +isLand(column, row) }));
  } else {
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) {
        const [column, row] = [(x + 0.5 - left) / pitch.width, (y + 0.5 - top) / pitch.height];
        if (isLand(Math.floor(column), Math.floor(row))) canvas.put(x, y, "▒", "sand");
      }
    }
  }
  const mark = (tile: Tile, glyph: string, style: Style): void => {
    const [x, y] = [left + (columnOf(grid, tile) + 0.5) * pitch.width, top + (rowOf(grid, tile) + 0.5) * pitch.height];
    canvas.put(Math.floor(x), Math.floor(y), glyph, plate(style));
  };
  mark(chart.landing, GLYPHS.you, "chosen");
  mark(chart.warden, GLYPHS.warden, "alarm");
}

function wardenLines(words: Words, view: RunView, island: IslandView): Line[] {
  const { warden } = island;
  return [
    [[words.name(warden.name), "alarm"], ` ♥${warden.life}`],
    [words.tell(foeBlurb(warden))],
    ...threatFacts(view, island.warden).map((fact) => factLine(words, fact, "magic", "faint")),
  ];
}

/** Returns the inside of its panel. */
function drawOption(canvas: Canvas, area: Area, title: string, chosen: boolean): Area {
  const inside = drawPanel(canvas, area, "", chosen ? "accent" : "edge");
  canvas.write(area.x + 1, area.y, chosen ? optionLine(title, true) : [[`  ${title} `, "strong"]]);
  return inside;
}

function drawDestination(canvas: Canvas, area: Area, view: RunView, island: IslandView, chosen: boolean): void {
  const { words } = canvas;
  const inside = drawOption(canvas, area, words.name(island.title), chosen);
  const isRoomy = inside.height >= 24 && inside.width >= 50;
  const rule = islandRuleFact(island.chart);
  const holdings = flow(
    [
      isRoomy ? `${words.tell(placeBlurb(island))} ` : "",
      `${words.tell(lastsText(island))} `,
      [words.say("crossing-sites", { sites: siteCounts(island) }), "faint"],
    ],
    inside.width,
  );
  const about = [...(rule ? flow(factLine(words, rule, "treasure"), inside.width) : []), ...holdings];
  const shapeRows = Math.max(SHAPE_ROWS.least, Math.min(SHAPE_ROWS.most, inside.height - about.length - 12));
  const art = foeArt(island.warden);
  const portrait = pictureOf(canvas, art);
  const portraitBeside = !isRoomy && showsPictures(canvas);
  const shape = { ...inside, width: inside.width - (portraitBeside ? portrait.width : 0), height: shapeRows };
  drawShape(canvas, shape, island);
  if (portraitBeside) drawPicture(canvas, { ...shape, x: shape.x + shape.width, width: portrait.width }, art);
  canvas.writeLines({ ...inside, y: inside.y + shapeRows }, about);

  const y = inside.y + shapeRows + about.length + (isRoomy ? 1 : 0);
  const indent = isRoomy && showsPictures(canvas) ? PORTRAIT.width + 2 : 0;
  if (indent > 0) drawPicture(canvas, { x: inside.x, y, ...PORTRAIT }, art);
  const text = { x: inside.x + indent, y, width: inside.width - indent, height: inside.y + inside.height - y };
  const lines = wardenLines(words, view, island).flatMap((line) => flow(line, text.width));
  canvas.writeLines(text, lines);
  const bottom = area.y + area.height - 1;
  if (lines.length > text.height)
    canvas.writeRight(inside.x + inside.width, bottom, [[` ${words.say("run-more", { key: "=" })} `, "accent"]]);
}

/** The other way that is open once the voyage is won. */
function drawHome(canvas: Canvas, area: Area, { voyage }: RunView, chosen: boolean): void {
  const { words } = canvas;
  const inside = drawOption(canvas, area, words.say("beyond-home"), chosen);
  const text = [message("beyond-home-about"), "", message("beyond-stakes", { points: voyage!.honours?.beyond ?? 0 })];
  const lines = text.flatMap((one) => flow([words.tell(one)], inside.width));
  const rows = showsPictures(canvas) ? Math.min(SHAPE_ROWS.most, inside.height - lines.length - 1) : 0;
  paintVista(canvas, { ...inside, height: rows }, { weather: "dawn", horizon: rows - 3, shore: rows + 8 });
  stand(canvas, sceneArt("Sailing"), inside.x + Math.round(inside.width * 0.4), inside.y + rows - 1);
  canvas.writeLines({ ...inside, y: inside.y + rows + 1, height: inside.height - rows - 1 }, lines);
}

export function drawCrossing(
  view: RunView,
  islands: readonly IslandView[],
  cursor: number | null,
  chrome: Chrome,
  frame: Frame,
): Canvas {
  const canvas = new Canvas(frame);
  const isTall = canvas.height >= 36;
  const top = isTall ? 3 : 2;
  const height = Math.min(36, canvas.height - top - (isTall ? 7 : chrome.message ? 3 : 1));
  const { won } = view.voyage!;
  const options = won ? [...islands, null] : islands;
  const width = Math.min(WIDEST, Math.floor(canvas.width / options.length));
  drawStatus(canvas, view, chrome.assisted);
  const heading = won
    ? canvas.words.say("beyond-heading")
    : canvas.words.say("crossing-heading", { islands: islands.length });
  canvas.writeCentred(canvas.area, top - 1, [[heading, "strong"]]);
  for (const [i, island] of options.entries()) {
    const area = { x: ((canvas.width - width * options.length) >> 1) + i * width, y: top, width, height };
    if (island) drawDestination(canvas, area, view, island, cursor === i);
    else drawHome(canvas, area, view, cursor === i);
    canvas.region(area, optionGestures(i));
  }
  const chosen = islands[cursor ?? -1];
  const shown = chosen ? threatFacts(view, chosen.warden) : [];
  drawFooter(canvas, textBelow(canvas, top + height), view, chrome, {
    facts: [],
    shown: list(
      shown.map(([, text]) => text),
      "sentences",
    ),
    escape: message("run-does-menu"),
  });
  return canvas;
}
