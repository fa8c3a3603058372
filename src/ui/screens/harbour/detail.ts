import type { Content } from "../../../content/content.ts";
import { rowsOf, tileAt } from "../../../island/grid.ts";
import type { Canvas } from "../../terminal/canvas.ts";
import type { Area, Size } from "../../terminal/geometry.ts";
import { drawBox, drawPanel } from "../boxes.ts";
import { cardFace, drawFace } from "../card-face.ts";
import { flow } from "../flow.ts";
import { OPEN_SEA, paintTerrain } from "../island/terrain.ts";
import { type Art, drawPicture, pictureOf, showsPictures } from "../picture.ts";
import type { Row } from "./tab.ts";

const CARD: Size = { width: 15, height: 7 };
const PICTURED_CARD: Size = { width: 20, height: 12 };
const MOST_PICTURE_ROWS = 16;

const atTop = (area: Area, { width, height }: Size): Area => ({
  x: area.x + ((area.width - width) >> 1),
  y: area.y,
  width,
  height,
});

// Each of these draws at the top of `room`, and returns how many rows it took.

function drawCard(
  content: Content,
  canvas: Canvas,
  room: Area,
  card: NonNullable<Row["card"]>,
  rules: Row["rules"],
): number {
  const place = atTop(room, showsPictures(canvas) && room.height >= PICTURED_CARD.height ? PICTURED_CARD : CARD);
  if (card === "face down") canvas.fill(drawBox(canvas, place), "░", "faint");
  else
    drawFace(canvas, place, cardFace(canvas.words, content, card, place, card, rules), {
      marked: false,
      cursor: false,
      style: "plain",
    });
  return place.height;
}

function drawArt(canvas: Canvas, room: Area, art: Art): number {
  const { height } = pictureOf(canvas, art);
  const rows = Math.min(room.height, MOST_PICTURE_ROWS, height + 2);
  if (!showsPictures(canvas) || 2 * rows < height) return 0;
  drawPicture(canvas, { ...room, height: rows }, art);
  return rows;
}

function drawIsland(canvas: Canvas, room: Area, { grid, locked }: NonNullable<Row["island"]>): number {
  const scale = Math.min(2, Math.floor(room.height / (grid.height + 1)), Math.floor(room.width / (2 * grid.width + 2)));
  if (!showsPictures(canvas) || scale < 1) {
    for (const [y, row] of rowsOf(grid).entries()) {
      const outline = row.replaceAll("-", "  ").replaceAll("X", locked ? "░░" : "██");
      canvas.writeCentred(room, room.y + y, [[outline, locked ? "faint" : "sand"]]);
    }
    return grid.height;
  }
  const area = { ...room, height: Math.min(room.height, scale * grid.height + 2) };
  const pitch = { width: Math.min(2 * scale + 1, Math.floor(room.width / (grid.width + 1))), height: scale };
  const layout = { left: atTop(room, { ...pitch, width: pitch.width * grid.width }).x, top: room.y + 1, pitch };
  const land = { ...OPEN_SEA, height: 1, doom: locked ? 1 : 0 };
  paintTerrain(canvas, area, layout, (x, y) => (grid.land[tileAt(grid, x, y) ?? -1] ? land : OPEN_SEA));
  return area.height;
}

/** What there is to say of a row. A picture gets the room that the words leave. */
export function drawDetail(
  content: Content,
  canvas: Canvas,
  area: Area,
  { title, card, rules, art, island, detail }: Row,
): void {
  const inside = drawPanel(canvas, area, title);
  const lines = detail.flatMap((line) => flow(line, inside.width));
  const room = { ...inside, height: inside.height - lines.length - 1 };
  const rows = card
    ? drawCard(content, canvas, room, card, rules)
    : island
      ? drawIsland(canvas, room, island)
      : art
        ? drawArt(canvas, room, art)
        : 0;
  const taken = rows > 0 ? rows + 1 : 0;
  canvas.writeLines({ ...inside, y: inside.y + taken, height: inside.height - taken }, lines);
}
