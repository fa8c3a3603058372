import { count } from "../../base/text.ts";
import type { SeatView } from "../../game/seat.ts";
import type { DuelSummary } from "../../island/view.ts";
import type { Finish } from "../../session/finish.ts";
import { type Area, Canvas, type Line, type Size } from "../terminal/canvas.ts";
import { finishNews, scoreRows } from "../text/words/describe.ts";
import { button } from "./chrome.ts";
import { centred, drawKeys, drawPanel, flow, type KeyHint } from "./frame.ts";

const FIGURES_WIDTH = 29;
/** The panel's rows that are not its two columns. */
const FRAME_ROWS = 9;
const KEYS: KeyHint[] = [
  ["←→", "choose"],
  ["Enter", "confirm"],
  ["Esc", "done"],
];

/** A game that is over, and what became of storing it. */
export interface Ending {
  readonly view: SeatView;
  readonly seed: number;
  readonly finish: Finish | null;
  readonly trouble: string | null;
}

function verdictOf({ seat, winner, names, hotSeat, run }: SeatView): Line {
  if (winner === null) return [["≈ ≈ ≈   Abandoned to the sea   ≈ ≈ ≈", "alarm"]];
  if (winner !== seat && !hotSeat) return [[`≈ ≈ ≈   Beaten by ${names[winner]}   ≈ ≈ ≈`, "alarm"]];
  return [[`★ ★ ★   ${run ? `${names[1]} has fallen` : `${names[winner]} wins`}   ★ ★ ★`, "ready"]];
}

function figuresOf({ run, duel, names }: SeatView): [label: string, figure: string][] {
  if (run) return scoreRows(run.score);
  const sides = [duel!.board.mine, duel!.board.theirs].sort((a, b) => a.seat - b.seat);
  return sides.map(({ seat, life }) => [names[seat], `♥${Math.max(0, life)}`]);
}

function resultLine({ foe, round, won, lifeLost }: DuelSummary): Line {
  return [[`${won ? "Beat" : "Fell to"} ${foe} in round ${round}, losing ${lifeLost} life.`, "faint"]];
}

/** What the game brought, and then how it went. */
export function newsOf({ finish, trouble, view: { run, duel } }: Ending): Line[] {
  const news = (finish ? finishNews(finish) : []).map(
    (text): Line => [[text, /^(Achievement|Unlocked)/.test(text) ? "treasure" : "plain"]],
  );
  if (trouble) news.unshift([[trouble, "alarm"]]);
  if (!run) return [...news, [[`It lasted ${count(duel!.board.round + 1, "round")}.`, "faint"]]];
  return [...news, ...run.duels.map(resultLine)];
}

function drawFigures(canvas: Canvas, { x, y, width }: Area, view: SeatView): void {
  const figures = figuresOf(view);
  for (const [i, [label, figure]] of figures.entries()) {
    const total = view.run && i === figures.length - 1;
    const row = y + i + (total && i > 0 ? 1 : 0);
    if (row > y + i) canvas.fill({ x, y: row - 1, width, height: 1 }, "─", "faint");
    canvas.write(x, row, [[label, total ? "strong" : "plain"]], width - 5);
    canvas.writeRight(x + width, row, [[figure, total ? "accent" : "strong"]]);
  }
}

/** The end of a game. `cursor` is on one of `options`, and `note` answers the last one chosen. */
export function drawResult(ending: Ending, options: readonly string[], cursor: number, note: Line, size: Size): Canvas {
  const canvas = new Canvas(size);
  const { view, seed } = ending;
  const columns = Math.min(100, size.width);
  const newsWidth = columns - FIGURES_WIDTH - 6;
  const news = newsOf(ending).flatMap((line) => flow(line, newsWidth));
  const rows = Math.min(size.height - 1 - FRAME_ROWS, Math.max(news.length, figuresOf(view).length + 1));
  const inside = drawPanel(canvas, centred(canvas, columns, rows + FRAME_ROWS), "", "accent");
  const subtitle = view.run ? `${view.title}: ${view.run.hero}, ${view.run.difficulty}` : view.title;
  canvas.writeCentred(inside, inside.y + 1, verdictOf(view));
  canvas.writeCentred(inside, inside.y + 2, [[`${subtitle}. Seed ${seed}`, "faint"]]);

  const y = inside.y + 4;
  drawFigures(canvas, { x: inside.x + 1, y, width: FIGURES_WIDTH - 2, height: rows }, view);
  const shown: Line[] = news.length > rows ? [...news.slice(0, rows - 1), [["… press ? to read all", "accent"]]] : news;
  canvas.writeLines({ x: inside.x + FIGURES_WIDTH + 2, y, width: newsWidth, height: rows }, shown);
  canvas.writeCentred(
    inside,
    y + rows + 1,
    options.flatMap((label, i) => [" ", ...button(label, i === cursor)]),
  );
  canvas.writeCentred(inside, y + rows + 2, note);
  drawKeys(canvas, KEYS);
  return canvas;
}
