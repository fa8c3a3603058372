import { count } from "../../base/text.ts";
import type { Game } from "../../game/game.ts";
import { duelOf, namesOf, type Position, winnerOf } from "../../game/position.ts";
import type { DuelResult } from "../../island/run.ts";
import { hasWon, scoreOf } from "../../island/score.ts";
import type { Session } from "../../session/session.ts";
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

function verdictOf({ position, hotSeat }: Game): Line {
  const winner = winnerOf(position);
  const won = position.kind === "duel" ? hotSeat || duelOf(position)?.winner === 0 : hasWon(position.run);
  if (!won) return [[`≈ ≈ ≈   ${winner ? `Beaten by ${winner}` : "Abandoned to the sea"}   ≈ ≈ ≈`, "alarm"]];
  return [
    [`★ ★ ★   ${position.kind === "duel" ? `${winner} wins` : `${namesOf(position)[1]} has fallen`}   ★ ★ ★`, "ready"],
  ];
}

function figuresOf(position: Position): [label: string, figure: string][] {
  if (position.kind === "expedition") return scoreRows(scoreOf(position.run));
  const { duel, setup } = position;
  return duel.sides.map(({ seat, life }) => [setup.names[seat], `♥${Math.max(0, life)}`]);
}

function resultLine({ lair, duel, won, lifeLost }: DuelResult): Line {
  return [[`${won ? "Beat" : "Fell to"} ${lair.foe.name} in round ${duel.round}, losing ${lifeLost} life.`, "faint"]];
}

/** What the game brought, and then how it went. */
export function newsOf({ finish, trouble, game: { position } }: Session): Line[] {
  const news = (finish ? finishNews(finish) : []).map(
    (text): Line => [[text, /^(Achievement|Unlocked)/.test(text) ? "treasure" : "plain"]],
  );
  if (trouble) news.unshift([[trouble, "alarm"]]);
  if (position.kind === "duel") return [...news, [[`It lasted ${count(position.duel.round + 1, "round")}.`, "faint"]]];
  return [...news, ...position.run.results.map(resultLine)];
}

function drawFigures(canvas: Canvas, { x, y, width }: Area, position: Position): void {
  const figures = figuresOf(position);
  for (const [i, [label, figure]] of figures.entries()) {
    const total = position.kind === "expedition" && i === figures.length - 1;
    const row = y + i + (total && i > 0 ? 1 : 0);
    if (row > y + i) canvas.fill({ x, y: row - 1, width, height: 1 }, "─", "faint");
    canvas.write(x, row, [[label, total ? "strong" : "plain"]], width - 5);
    canvas.writeRight(x + width, row, [[figure, total ? "accent" : "strong"]]);
  }
}

/** The end of a game. `cursor` is on one of `options`, and `note` answers the last one chosen. */
export function drawResult(
  session: Session,
  options: readonly string[],
  cursor: number,
  note: Line,
  size: Size,
): Canvas {
  const canvas = new Canvas(size);
  const { position, timeline } = session.game;
  const { setup } = timeline.opening;
  const columns = Math.min(100, size.width);
  const newsWidth = columns - FIGURES_WIDTH - 6;
  const news = newsOf(session).flatMap((line) => flow(line, newsWidth));
  const rows = Math.min(size.height - 1 - FRAME_ROWS, Math.max(news.length, figuresOf(position).length + 1));
  const inside = drawPanel(canvas, centred(canvas, columns, rows + FRAME_ROWS), "", "accent");
  const subtitle = "hero" in setup ? `${setup.title}: ${setup.hero}, ${setup.difficulty}` : setup.title;
  canvas.writeCentred(inside, inside.y + 1, verdictOf(session.game));
  canvas.writeCentred(inside, inside.y + 2, [[`${subtitle}. Seed ${setup.seed}`, "faint"]]);

  const y = inside.y + 4;
  drawFigures(canvas, { x: inside.x + 1, y, width: FIGURES_WIDTH - 2, height: rows }, position);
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
