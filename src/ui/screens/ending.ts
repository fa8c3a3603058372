// The end of a game: who won, what it brought, and how it went.

import { count } from "../../base/text.ts";
import type { CardSpec } from "../../duel/card.ts";
import type { SeatView } from "../../game/seat.ts";
import type { DuelSummary } from "../../island/view.ts";
import type { Redeal } from "../../session/deal-command.ts";
import type { Finish } from "../../session/finish.ts";
import { Canvas, clipped, type Frame, type Line, lineWidth, plainText } from "../terminal/canvas.ts";
import type { Area } from "../terminal/geometry.ts";
import { finishNews, redealLabel, scoreRows } from "../text/words/ending-text.ts";
import { taleFacts } from "../text/words/story.ts";
import { centred, drawPanel } from "./boxes.ts";
import { flow, shortened } from "./flow.ts";
import { drawButtons } from "./island/scenery.ts";
import { factLine } from "./island/status.ts";
import { paintVista, stand } from "./island/vista.ts";
import { drawKeys, type KeyHint } from "./key-hints.ts";
import { type Art, cardArt, drawPicture, foeArt, portraitArt, showsPictures, thingArt } from "./picture.ts";

const FIGURES_WIDTH = 31;
const WIDEST = 136;
/** From this width on, the news and the run's tale have a panel each. */
const WIDE = 120;
const BANNER_ROWS = { least: 4, pictured: 12, most: 14 };
/** From one small picture to the next, with its name. */
const GALLERY = { width: 13, height: 5 };
const LEAST_NEWS_ROWS = 4;
const KEYS: KeyHint[] = [
  ["←→", "choose"],
  ["Enter", "confirm"],
  ["?", "read it all"],
  ["Esc", "done"],
];

/** A game that is over, and what became of storing it. */
export interface Ending {
  readonly view: SeatView;
  /** Null for a duel that no seed dealt. */
  readonly seed: number | null;
  readonly redeal: Redeal | null;
  readonly finish: Finish | null;
  readonly trouble: string | null;
}

const isWon = ({ seat, winner, hotSeat }: SeatView): boolean => winner !== null && (winner === seat || hotSeat);

function verdictOf(view: SeatView): string {
  const { winner, names, run } = view;
  if (winner === null) return "≈ ≈ ≈   Abandoned to the sea   ≈ ≈ ≈";
  if (!isWon(view)) return `≈ ≈ ≈   Beaten by ${names[winner]}   ≈ ≈ ≈`;
  return `★ ★ ★   ${run ? `${names[1]} has fallen` : `${names[winner]} wins`}   ★ ★ ★`;
}

function figuresOf({ run, duel, names }: SeatView): [label: string, figure: string][] {
  if (run) return scoreRows(run);
  const sides = [duel!.board.mine, duel!.board.theirs].sort((a, b) => a.seat - b.seat);
  return sides.map(({ seat, life }) => [names[seat], `♥${Math.max(0, life)}`]);
}

function duelLine({ foe, round, won, lifeLost }: DuelSummary): Line {
  const loss = lifeLost > 0 ? `, ♥-${lifeLost}` : "";
  return [[`${won ? "Beat" : "Fell to"} ${foe} in round ${round + 1}${loss}.`, "faint"]];
}

/** What the game brought. */
function newsLines({ finish, trouble, view: { run, duel } }: Ending): Line[] {
  const news = (finish ? finishNews(finish, Boolean(run?.voyage)) : []).map(
    (text): Line => [[text, /^(Achievement|Unlocked)/.test(text) ? "treasure" : "plain"]],
  );
  if (trouble) news.unshift([[trouble, "alarm"]]);
  return run ? news : [...news, [[`It lasted ${count(duel!.board.round + 1, "round")}.`, "faint"]]];
}

function achievementLines({ finish }: Ending): Line[] {
  return (finish?.reward?.achievements ?? []).map(({ name, reward }) => [[`★ ${name}`, "treasure"], `: ${reward}`]);
}

function taleLines({ run }: SeatView): Line[] {
  return run ? taleFacts(run).map((fact) => factLine(fact, "accent")) : [];
}

/** All that the screen may have had to cut short. */
export function endingPage(ending: Ending): Line[] {
  const parts = [newsLines(ending), taleLines(ending.view), ending.view.run?.duels.map(duelLine) ?? []];
  return parts.flatMap((lines) => (lines.length > 0 ? [...lines, []] : []));
}

/** The verdict before a sunrise or a storm, between the hero and the last foe. */
function drawBanner(canvas: Canvas, area: Area, { view, seed }: Ending): void {
  const { run, foe, title } = view;
  const { height, width } = area;
  const won = isWon(view);
  const isPictured = height >= BANNER_ROWS.pictured;
  const sunAt = isPictured ? 0.5 : 0.95;
  paintVista(canvas, area, {
    weather: won ? "dawn" : "storm",
    horizon: Math.ceil(height * 0.6),
    shore: height + 4,
    sunAt,
  });
  if (isPictured && run) {
    const apart = Math.min(52, (width >> 1) - 12);
    const [heroX, foeX] = [(width >> 1) - apart, (width >> 1) + apart];
    const hero = portraitArt(run.hero);
    if (hero) stand(canvas, hero, heroX, height);
    if (foe && view.winner !== null) stand(canvas, foeArt(foe), foeX, height);
    // Whoever lost is going under.
    canvas.tint({ x: (won ? foeX : heroX) - 8, y: height - 2, width: 16, height: 2 }, canvas.palette.deep, 0.75);
  }
  const subtitle = run ? `${title}: ${run.hero}, ${run.difficulty}` : title;
  const lines = [
    [verdictOf(view), won ? "ready" : "alarm"],
    [run?.ending?.cause ?? "", "plain"],
    [seed === null ? subtitle : `${subtitle}. Seed ${seed}`, "faint"],
  ] as const;
  const shown = lines.filter(([text]) => text !== "");
  const columns = Math.max(...shown.map(([text]) => lineWidth([text]))) + 4;
  const plate = { ...centred(canvas, columns, shown.length), y: isPictured ? 1 : 0 };
  canvas.clear(plate, canvas.palette.panel);
  for (const [i, line] of shown.entries()) canvas.writeCentred(plate, plate.y + i, [line]);
}

/** Returns the part of the area that is left. */
function drawFigures(canvas: Canvas, { x, y, width, height }: Area, view: SeatView): Area {
  const figures = figuresOf(view);
  for (const [i, [label, figure]] of figures.entries()) {
    const total = view.run && i === figures.length - 1;
    const row = y + i + (total && i > 0 ? 1 : 0);
    if (row > y + i) canvas.fill({ x, y: row - 1, width, height: 1 }, "─", "edge");
    canvas.write(x, row, [[label, total ? "strong" : "plain"]], width - 5);
    canvas.writeRight(x + width, row, [[figure, total ? "accent" : "strong"]]);
  }
  return { x, y: y + figures.length + 1, width, height: height - figures.length - 1 };
}

/** Paragraphs in at most `rows`: the longest are cut short first, and then the last are left out. */
function fitted(paragraphs: readonly Line[], columns: number, rows: number): Line[] {
  for (let most = rows; most > 1; most--) {
    const lines = paragraphs.flatMap((line) => shortened(line, columns, most));
    if (lines.length <= rows) return lines;
  }
  const lines = paragraphs.flatMap((line) => shortened(line, columns, 1));
  return lines.length <= rows ? lines : [...lines.slice(0, rows - 1), [["… press ? to read all", "accent"]]];
}

/** The tale, and under it as many pictures as fit: the best card, the relics, and the deck from its latest card back. */
function drawTale(canvas: Canvas, inside: Area, view: SeatView): void {
  const { ending, accessories, deck } = view.run!;
  const lines = fitted(taleLines(view), inside.width, inside.height);
  canvas.writeLines(inside, lines);
  if (!showsPictures(canvas)) return;
  const named = (card: CardSpec): [string, Art] => [card.name, cardArt(card)];
  const gallery = new Map([
    ...(ending?.bestCard ? [named(ending.bestCard.card)] : []),
    ...accessories.map(({ name }): [string, Art] => [name, thingArt(name)]),
    ...deck.toReversed().map(named),
  ]);
  const [columns, rows] = [(inside.width + 1) / GALLERY.width, (inside.height - lines.length - 1) / GALLERY.height];
  const across = Math.floor(columns);
  for (const [i, [name, art]] of [...gallery].slice(0, across * Math.max(0, Math.floor(rows))).entries()) {
    const x = inside.x + (i % across) * GALLERY.width;
    const y = inside.y + lines.length + 1 + Math.floor(i / across) * GALLERY.height;
    const area = { x, y, width: GALLERY.width - 1, height: GALLERY.height - 1 };
    drawPicture(canvas, area, art);
    canvas.writeCentred(area, y + area.height, [[clipped(name, area.width), "faint"]]);
  }
}

function drawPanels(canvas: Canvas, area: Area, ending: Ending): void {
  const { view } = ending;
  const figures = drawPanel(canvas, { ...area, width: FIGURES_WIDTH }, view.run ? "Points" : "Life");
  const spare = drawFigures(canvas, figures, view);
  const rest = { ...area, x: area.x + FIGURES_WIDTH, width: area.width - FIGURES_WIDTH };
  const news = newsLines(ending);
  if (view.run && area.width >= WIDE) {
    const width = Math.round(rest.width * 0.53);
    drawTale(canvas, drawPanel(canvas, { ...rest, width }, "The run"), view);
    const inside = drawPanel(canvas, { ...rest, x: rest.x + width, width: rest.width - width }, "What it brought");
    const lines = fitted(news, inside.width, inside.height);
    const duels = view.run.duels.flatMap((duel) => shortened(duelLine(duel), inside.width, 1));
    canvas.writeLines(inside, [
      ...lines,
      [],
      ...duels.slice(Math.max(0, duels.length + lines.length + 1 - inside.height)),
    ]);
    return;
  }
  const inside = drawPanel(canvas, rest, view.run ? "The run" : "");
  const tale = taleLines(view);
  // A narrow window has no room for achievements beside the tale, but some under the score.
  const honours = achievementLines(ending);
  canvas.writeLines(spare, fitted(honours, spare.width, spare.height));
  const others = news.filter((line) => !plainText(line).startsWith("Achievement"));
  const wanted = Math.min(LEAST_NEWS_ROWS, others.flatMap((line) => flow(line, inside.width)).length);
  const told = fitted(tale, inside.width, inside.height - wanted);
  canvas.writeLines(inside, [...told, ...fitted(others, inside.width, inside.height - told.length)]);
}

/** `cursor` is on one of `options`, and `note` answers the last one chosen. */
export function drawEnding(
  ending: Ending,
  options: readonly string[],
  cursor: number,
  note: Line,
  frame: Frame,
): Canvas {
  const canvas = new Canvas(frame);
  const { view, redeal } = ending;
  const width = Math.min(view.run ? WIDEST : 80, canvas.width);
  const again = redeal
    ? flow(
        [
          [redealLabel(redeal), "faint"],
          [redeal.command, "strong"],
        ],
        canvas.width - 2,
      )
    : [];
  const rowsBelow = again.length + (canvas.height > 24 ? 5 : 3);
  const panelRows = Math.min(view.run ? (width >= WIDE ? 22 : 16) : 9, canvas.height - rowsBelow - BANNER_ROWS.least);
  const spare = canvas.height - rowsBelow - panelRows;
  const banner = showsPictures(canvas) ? Math.min(BANNER_ROWS.most, spare) : Math.min(BANNER_ROWS.least + 1, spare);
  drawBanner(canvas, { x: 0, y: 0, width: canvas.width, height: banner }, ending);
  drawPanels(canvas, { x: (canvas.width - width) >> 1, y: banner, width, height: panelRows }, ending);

  const gap = canvas.height > 24 ? 1 : 0;
  const y = banner + panelRows + gap;
  for (const [i, line] of again.entries()) canvas.writeCentred(canvas.area, y + i, line);
  drawButtons(canvas, y + again.length + gap, options, 0, cursor);
  canvas.writeCentred(canvas.area, y + again.length + gap + 1, note);
  drawKeys(canvas, KEYS);
  return canvas;
}
