import type { Sitting } from "../../game/sitting.ts";
import { hasWon, scoreOf } from "../../island/score.ts";
import { type Position, winnerOf } from "../../record/position.ts";
import { Canvas, type Line, type Size } from "../terminal/canvas.ts";
import { finishNews, scoreRows } from "../text/describe.ts";
import { button } from "./chrome.ts";
import { centred, drawKeys, drawPanel, flow } from "./frame.ts";

const FIGURES_WIDTH = 31;

function verdictOf(position: Position): Line {
  if (position.kind === "duel") return [[`★  ${winnerOf(position)} wins  ★`, "ready"]];
  const { run } = position;
  if (hasWon(run)) return [[`★  The warden of ${run.setup.title} has fallen  ★`, "ready"]];
  const winner = winnerOf(position);
  return [[`≈  ${winner ? `Beaten by ${winner}` : "Abandoned to the sea"}  ≈`, "alarm"]];
}

function figuresOf(position: Position): [label: string, figure: string][] {
  if (position.kind === "expedition") return scoreRows(scoreOf(position.run));
  const { duel, setup } = position;
  return [
    ...duel.sides.map(({ seat, life }): [string, string] => [setup.names[seat], `${life} life`]),
    ["Last round", String(duel.round)],
  ];
}

export function newsOf({ finish, trouble }: Sitting): Line[] {
  const news = (finish ? finishNews(finish) : []).map(
    (text): Line => [[text, /^(Achievement|Unlocked|High)/.test(text) ? "treasure" : "plain"]],
  );
  return [...(trouble ? [[[trouble, "alarm"]] as const] : []), ...news];
}

/** The end of a game. `cursor` is on one of `options`, and `note` answers the last one chosen. */
export function drawResult(
  sitting: Sitting,
  options: readonly string[],
  cursor: number,
  note: Line,
  size: Size,
): Canvas {
  const canvas = new Canvas(size);
  const { position } = sitting.game;
  const { setup } = sitting.game.timeline.opening;
  const frame = centred(canvas, 100, 30);
  const inside = drawPanel(canvas, { ...frame, height: Math.min(frame.height, size.height - 1) }, "", "accent");
  const subtitle = "hero" in setup ? `${setup.name} the ${setup.hero}, ${setup.difficulty}` : setup.title;
  canvas.writeCentred(inside, inside.y + 1, verdictOf(position));
  canvas.writeCentred(inside, inside.y + 2, [[`${subtitle}. Seed ${setup.seed}`, "faint"]]);

  const top = inside.y + 4;
  const figures = figuresOf(position);
  for (const [i, [label, figure]] of figures.entries()) {
    const total = label === "Score" && i === figures.length - 1;
    if (total && i > 0) canvas.fill({ x: inside.x + 1, y: top + i, width: FIGURES_WIDTH - 3, height: 1 }, "─", "faint");
    canvas.write(inside.x + 1, top + i + +total, [[label, total ? "strong" : "plain"]]);
    canvas.writeRight(inside.x + FIGURES_WIDTH - 2, top + i + +total, [[figure, total ? "accent" : "strong"]]);
  }
  const area = {
    x: inside.x + FIGURES_WIDTH + 1,
    y: top,
    width: inside.width - FIGURES_WIDTH - 1,
    height: inside.height - 8,
  };
  const news = newsOf(sitting).flatMap((line) => flow(line, area.width));
  canvas.writeLines(
    area,
    news.length > area.height ? [...news.slice(0, area.height - 1), [["… press ? to read all", "accent"]]] : news,
  );

  const bottom = inside.y + inside.height;
  canvas.writeCentred(
    inside,
    bottom - 3,
    options.flatMap((label, i) => [" ", ...button(label, i === cursor)]),
  );
  canvas.writeLines({ ...inside, y: bottom - 2, height: 2 }, flow(note, inside.width));
  drawKeys(canvas, [
    ["←→", "choose"],
    ["Enter", "confirm"],
    ["Esc", "done"],
  ]);
  return canvas;
}
