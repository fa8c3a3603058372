// The end of a game: who won, what it brought, and how it went.

import { type Message, type MessageId, message, named, type Value } from "../../base/message.ts";
import type { Words } from "../../base/words.ts";
import type { CardSpec } from "../../duel/card.ts";
import type { SeatView } from "../../game/seat.ts";
import { toldDuelTitle, toldPlayer } from "../../game/stored-names.ts";
import { modeOf } from "../../island/mode.ts";
import type { DuelSummary } from "../../island/view.ts";
import type { Redeal } from "../../session/deal-command.ts";
import type { Finish } from "../../session/finish.ts";
import type { Rival } from "../../session/rivals.ts";
import { Canvas, clipped, type Frame, type Line, lineWidth } from "../terminal/canvas.ts";
import type { Area } from "../terminal/geometry.ts";
import { styled } from "../terminal/styled.ts";
import { codeCommand, rivalText } from "../text/words/challenge-text.ts";
import { finishNews, redealLine, scoreRows } from "../text/words/ending-text.ts";
import { namesOf } from "../text/words/narration.ts";
import { taleFacts } from "../text/words/story.ts";
import { epilogueOf } from "../text/words/tableaux.ts";
import { centred, drawPanel } from "./boxes.ts";
import { flow, sharingRows, shortened } from "./flow.ts";
import { drawButtons } from "./island/scenery.ts";
import { factLine } from "./island/status.ts";
import { paintVista, stand } from "./island/vista.ts";
import { drawKeys } from "./key-hints.ts";
import { type Art, cardArt, drawPicture, foeArt, portraitArt, showsPictures, thingArt } from "./picture.ts";

const FIGURES_WIDTH = 31;
const WIDEST = 136;
/** From this width on, the news and the run's tale have a panel each. */
const WIDE = 120;
const BANNER_ROWS = { least: 4, pictured: 12, most: 14 };
/** From one small picture to the next, with its name. */
const GALLERY = { width: 13, height: 5 };
const LEAST_TALE_ROWS = 4;

/** A game that is over, and what became of storing it. */
export interface Ending {
  readonly view: SeatView;
  /** Null for a duel that no seed dealt. */
  readonly seed: number | null;
  readonly redeal: Redeal | null;
  readonly code?: string | null;
  readonly rivals?: readonly Rival[];
  readonly finish: Finish | null;
  readonly trouble: Value | null;
}

const isWon = ({ seat, winner, hotSeat }: SeatView): boolean => winner !== null && (winner === seat || hotSeat);

function verdictOf(view: SeatView): Message {
  const { winner, run } = view;
  const names = namesOf(view, view);
  if (winner === null) return message("ending-abandoned");
  if (!isWon(view)) return message("ending-beaten", { winner: names[winner] });
  if (run?.ending?.fate && run.ending.fate !== "stilled") return message("ending-voyage-won");
  return run ? message("ending-foe-fallen", { foe: names[1] }) : message("ending-wins", { winner: names[winner] });
}

function subtitleOf({ view: { run, title }, seed }: Ending): Value {
  const game = run
    ? message("ending-run-title", { title: named(title), hero: named(run.hero), difficulty: named(run.difficulty) })
    : toldDuelTitle(title);
  return seed === null ? game : message("ending-seeded", { title: game, seed });
}

function figuresOf(words: Words, { run, duel, names }: SeatView): [label: string, figure: string][] {
  if (run) return scoreRows(words, run);
  const sides = [duel!.board.mine, duel!.board.theirs].sort((a, b) => a.seat - b.seat);
  return sides.map(({ seat, life }) => [words.tell(toldPlayer(names[seat])), `♥${Math.max(0, life)}`]);
}

function duelLine(words: Words, { foe, round, won, lifeLost }: DuelSummary): Line {
  const values = { foe: named(foe), round: round + 1, wounds: Math.max(0, lifeLost) };
  return [[words.say(won ? "ending-duel-won" : "ending-duel-lost", values), "faint"]];
}

const TREASURES: readonly MessageId[] = ["ending-achievement", "ending-unlocked"];

/** What the game brought, but for the news that is shown `elsewhere`. */
function newsLines(
  words: Words,
  { finish, trouble, rivals = [], view: { run, duel } }: Ending,
  elsewhere?: MessageId,
): Line[] {
  const news = (finish ? finishNews(finish, run ? modeOf(run) : "duel") : [])
    .filter(({ id }) => id !== elsewhere)
    .map((one): Line => [[words.tell(one), TREASURES.includes(one.id) ? "treasure" : "plain"]]);
  news.unshift(...rivals.map((rival): Line => [[words.tell(rivalText(rival)), "strong"]]));
  if (trouble) news.unshift([[words.tell(trouble), "alarm"]]);
  return run ? news : [...news, [[words.say("ending-lasted", { rounds: duel!.board.round + 1 }), "faint"]]];
}

function achievementLines(words: Words, { finish }: Ending): Line[] {
  return (finish?.reward?.achievements ?? []).map(({ name, reward }) => [
    ["★ ", "treasure"],
    ...styled(words, "ending-honour", { name: [named(name), "treasure"], reward }),
  ]);
}

function taleLines(words: Words, view: SeatView): Line[] {
  return taleFacts(view).map((fact) => factLine(words, fact, "accent"));
}

/** All that the screen may have had to cut short. */
export function endingPage(words: Words, ending: Ending): Line[] {
  const duels = ending.view.run?.duels.map((duel) => duelLine(words, duel)) ?? [];
  const epilogue = ending.view.run ? epilogueOf(ending.view.run).map((text): Line => [words.tell(text)]) : [];
  const again = ending.redeal ? [redealLine(words, ending.redeal)] : [];
  const parts = [epilogue, newsLines(words, ending), taleLines(words, ending.view), duels, again];
  return parts.flatMap((lines) => (lines.length > 0 ? [...lines, []] : []));
}

/** The verdict before a sunrise or a storm, between the hero and the last foe. */
function drawBanner(canvas: Canvas, area: Area, ending: Ending): void {
  const { words } = canvas;
  const { view } = ending;
  const { run, foe } = view;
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
    stand(canvas, portraitArt(run.hero), heroX, height);
    if (foe && view.winner !== null) stand(canvas, foeArt(foe), foeX, height);
    // Whoever lost is going under.
    canvas.tint(
      { x: (won && run.ending?.fate !== "fallen" ? foeX : heroX) - 8, y: height - 2, width: 16, height: 2 },
      canvas.palette.deep,
      0.75,
    );
  }
  const ornament = won ? "★ ★ ★" : "≈ ≈ ≈";
  const shown: Line[] = [
    [[`${ornament}   ${words.tell(verdictOf(view))}   ${ornament}`, won ? "ready" : "alarm"]],
    ...(run?.ending ? shortened([words.tell(run.ending.cause)], width, 2) : []),
    [[words.tell(subtitleOf(ending)), "faint"]],
  ];
  const columns = Math.max(...shown.map(lineWidth)) + 4;
  const plate = { ...centred(canvas, columns, shown.length), y: isPictured ? 1 : 0 };
  canvas.clear(plate, canvas.palette.panel);
  for (const [i, line] of shown.entries()) canvas.writeCentred(plate, plate.y + i, line);
}

/** Returns the part of the area that is left. */
function drawFigures(canvas: Canvas, { x, y, width, height }: Area, view: SeatView): Area {
  const figures = figuresOf(canvas.words, view);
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
function fitted(words: Words, paragraphs: readonly Line[], columns: number, rows: number): Line[] {
  const lines = sharingRows(paragraphs, columns, rows);
  return lines.length <= rows ? lines : [...lines.slice(0, rows - 1), [[words.say("ending-more"), "accent"]]];
}

/** How many of the first paragraphs fit whole into `rows`. */
function countWhole(paragraphs: readonly Line[], columns: number, rows: number): number {
  let left = rows;
  const first = paragraphs.findIndex((line) => {
    left -= flow(line, columns).length;
    return left < 0;
  });
  return first === -1 ? paragraphs.length : first;
}

/** Paragraphs in at most `rows`, none of them cut short: the last are left out instead. */
function whole(words: Words, paragraphs: readonly Line[], columns: number, rows: number): Line[] {
  const fits = countWhole(paragraphs, columns, rows) === paragraphs.length;
  const more: Line = [[words.say("ending-more"), "accent"]];
  const shown = fits ? paragraphs : [...paragraphs.slice(0, countWhole(paragraphs, columns, rows - 1)), more];
  return shown.flatMap((line) => flow(line, columns));
}

/** The tale, and under it as many pictures as fit: the best card, the relics, and the deck from its latest card back. */
function drawTale(canvas: Canvas, inside: Area, view: SeatView): void {
  const { words } = canvas;
  const { accessories, deck } = view.run!;
  const lines = fitted(words, taleLines(words, view), inside.width, inside.height);
  canvas.writeLines(inside, lines);
  if (!showsPictures(canvas)) return;
  const pictured = (card: CardSpec): [string, Art] => [card.name, cardArt(card)];
  const gallery = new Map([
    ...(view.bestCard ? [pictured(view.bestCard.card)] : []),
    ...accessories.map(({ name }): [string, Art] => [name, thingArt(name)]),
    ...deck.toReversed().map(pictured),
  ]);
  const [columns, rows] = [(inside.width + 1) / GALLERY.width, (inside.height - lines.length - 1) / GALLERY.height];
  const across = Math.floor(columns);
  for (const [i, [name, art]] of [...gallery].slice(0, across * Math.max(0, Math.floor(rows))).entries()) {
    const x = inside.x + (i % across) * GALLERY.width;
    const y = inside.y + lines.length + 1 + Math.floor(i / across) * GALLERY.height;
    const area = { x, y, width: GALLERY.width - 1, height: GALLERY.height - 1 };
    drawPicture(canvas, area, art);
    canvas.writeCentred(area, y + area.height, [[clipped(words.name(name), area.width), "faint"]]);
  }
}

function drawPanels(canvas: Canvas, area: Area, ending: Ending): void {
  const { words } = canvas;
  const { view } = ending;
  const figures = drawPanel(
    canvas,
    { ...area, width: FIGURES_WIDTH },
    words.say(view.run ? "ending-points" : "ending-life"),
  );
  const spare = drawFigures(canvas, figures, view);
  const rest = { ...area, x: area.x + FIGURES_WIDTH, width: area.width - FIGURES_WIDTH };
  if (view.run && area.width >= WIDE) {
    const width = Math.round(rest.width * 0.53);
    drawTale(canvas, drawPanel(canvas, { ...rest, width }, words.say("ending-tale")), view);
    const inside = drawPanel(
      canvas,
      { ...rest, x: rest.x + width, width: rest.width - width },
      words.say("ending-brought"),
    );
    const lines = whole(words, newsLines(words, ending), inside.width, inside.height);
    const duels = view.run.duels.flatMap((duel) => shortened(duelLine(words, duel), inside.width, 1));
    canvas.writeLines(inside, [
      ...lines,
      [],
      ...duels.slice(Math.max(0, duels.length + lines.length + 1 - inside.height)),
    ]);
    return;
  }
  const inside = drawPanel(canvas, rest, view.run ? words.say("ending-tale") : "");
  const tale = taleLines(words, view);
  // In a narrow window achievements fill the room under the score first, and then the tale gives way to them.
  const honours = achievementLines(words, ending);
  const under = countWhole(honours, spare.width, spare.height);
  canvas.writeLines(spare, whole(words, honours.slice(0, under), spare.width, Math.max(0, spare.height)));
  const others = [...newsLines(words, ending, "ending-achievement"), ...honours.slice(under)];
  const news = whole(words, others, inside.width, inside.height - Math.min(LEAST_TALE_ROWS, tale.length));
  canvas.writeLines(inside, [...fitted(words, tale, inside.width, inside.height - news.length), ...news]);
}

/** A voyage's code in the longest form that fits one row, or else the command that deals the run again. */
function againLines(words: Words, { code, redeal }: Ending, columns: number): Line[] {
  if (!code) return redeal ? flow(redealLine(words, redeal), columns) : [];
  const forms = [
    styled(words, "challenge-code", { command: [codeCommand(code), "strong"] }),
    styled(words, "challenge-short-code", { code: [code, "strong"] }),
  ];
  return [forms.find((line) => lineWidth(line) <= columns) ?? [words.say("challenge-long-code")]];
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
  const { words } = canvas;
  const { view } = ending;
  const width = Math.min(view.run ? WIDEST : 80, canvas.width);
  const again = againLines(words, ending, canvas.width - 2);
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
  drawKeys(canvas, [
    ["←→", words.say("ending-key-choose")],
    ["Enter", words.say("ending-key-confirm")],
    ["?", words.say("ending-key-read")],
    ["Esc", words.say("ending-key-done")],
  ]);
  return canvas;
}
