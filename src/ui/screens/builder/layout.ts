import type { Area, Size } from "../../terminal/geometry.ts";

const CARD: Size = { width: 14, height: 8 };
/** With room for fewer cards than this across and down, a list shows more. */
const SMALLEST_GRID = { columns: 3, rows: 2 };
const CURVE_ROWS = 10;
const FEWEST_VERDICT_ROWS = 5;

/** How a pane lays out its cards: as lines, or as faces in rows. */
export interface CardGrid {
  readonly area: Area;
  readonly cell: Size;
  readonly columns: number;
  readonly rows: number;
}

export interface BuilderLayout {
  readonly library: Area;
  readonly deck: Area;
  readonly detail: Area;
  readonly wins: Area;
  readonly curve: Area;
  /** Only on a tall screen. */
  readonly verdicts: Area | null;
  readonly grids: Readonly<Record<Pane, CardGrid>>;
}

export type Pane = "library" | "deck";

function linesIn({ x, y, width, height }: Area, headRows: number): CardGrid {
  const area = { x: x + 1, y: y + 1 + headRows, width: width - 2, height: height - 2 - headRows };
  return { area, cell: { width: area.width, height: 1 }, columns: 1, rows: area.height };
}

function facesIn(panel: Area): CardGrid {
  const lines = linesIn(panel, 1);
  const { area } = lines;
  const [columns, rows] = [Math.floor(area.width / CARD.width), Math.floor(area.height / CARD.height)];
  if (columns < SMALLEST_GRID.columns || rows < SMALLEST_GRID.rows) return lines;
  const cell = {
    width: Math.floor(area.width / columns),
    height: Math.min(CARD.height + 2, Math.floor(area.height / rows)),
  };
  return { area: { ...area, x: area.x + ((area.width - columns * cell.width) >> 1) }, cell, columns, rows };
}

/** The top row is the title's, and the last two are the keys'. */
export function layoutOf({ width, height }: Size, rivals: number): BuilderLayout {
  const rows = height - 3;
  const side = width >= 140 ? 38 : width >= 110 ? 31 : 26;
  const middle = width >= 140 ? 32 : 26;
  const left = width - side - middle;
  const detailRows = height >= 40 ? 10 : 8;
  const library = { x: 0, y: 1, width: left, height: rows - detailRows };
  // Where the card's text has room enough beneath the library, the deck takes the whole height.
  const isWide = left >= 54;
  const deck = { x: left, y: 1, width: middle, height: isWide ? rows : library.height };
  const wins = { x: width - side, y: 1, width: side, height: Math.min(rows - detailRows, rivals + 3) };
  const spare = rows - wins.height - CURVE_ROWS;
  const curve = { ...wins, y: 1 + wins.height, height: spare >= FEWEST_VERDICT_ROWS ? CURVE_ROWS : rows - wins.height };
  return {
    library,
    deck,
    detail: { x: 0, y: 1 + library.height, width: isWide ? left : left + middle, height: detailRows },
    wins,
    curve,
    verdicts: spare >= FEWEST_VERDICT_ROWS ? { ...curve, y: curve.y + curve.height, height: spare } : null,
    grids: { library: facesIn(library), deck: linesIn(deck, 0) },
  };
}
