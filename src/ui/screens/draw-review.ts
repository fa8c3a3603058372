// A reviewed game: its chance of winning as a graph, one turn in detail, and that turn's lines on the board.

import { message, type Value } from "../../base/message.ts";
import type { Words } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import type { LaidLine } from "../../game/review/better-line.ts";
import { type ReviewedTurn, VERDICTS, type Verdict } from "../../game/review/review.ts";
import { Canvas, type Frame, type Line, type Span } from "../terminal/canvas.ts";
import type { Area } from "../terminal/geometry.ts";
import type { Key } from "../terminal/keys.ts";
import type { Style } from "../terminal/theme.ts";
import { accuracyText, countText, placeText, stepText, verdictText } from "../text/words/review-text.ts";
import { centred, drawPanel, meter } from "./boxes.ts";
import { onlooking } from "./chrome.ts";
import { drawDuel } from "./duel/draw-duel.ts";
import { LOOK_UP } from "./duel/pointing.ts";
import { shortened } from "./flow.ts";
import { drawKeys, type KeyHint } from "./key-hints.ts";
import { graphLines } from "./line-graph.ts";
import { duelScene, logOf } from "./moment.ts";

const WIDEST = 140;
/** The rows of the lower panel: at the least, and in a tall window. */
const DETAIL_ROWS = { least: 10, most: 16 };
/** The graph's scale, "100%", and its axis. */
const SCALE_COLUMNS = 5;

const LOOKS: Readonly<Record<Verdict, readonly [sign: string, look: Style]>> = {
  good: ["✓", "good"],
  inaccuracy: ["o", "treasure"],
  mistake: ["?", "alarm"],
  blunder: ["X", "alarm"],
};

/** One turn with its lines laid out. `better` is set for a missed win too. */
export interface TurnDetail {
  readonly turn: ReviewedTurn;
  readonly played: LaidLine;
  readonly better: (LaidLine & { readonly why: Value }) | null;
}

export interface ReviewState {
  readonly heading: Value;
  /** Those judged so far, and how many there will be. */
  readonly turns: readonly ReviewedTurn[];
  readonly total: number;
  readonly cursor: number;
  /** Of the turn under the cursor. Null until there is one. */
  readonly detail: TurnDetail | null;
  /** Whether the seat is one that a person can try again in. */
  readonly mayTry: boolean;
  readonly note: Value | null;
}

/** A turn is two values, before and after. So a fall within a turn is the player's, and what lies between turns is not. */
function drawGraph(canvas: Canvas, area: Area, { turns, cursor }: ReviewState): void {
  const worstLast = [...turns.entries()].sort(
    ([, a], [, b]) => VERDICTS.indexOf(b.verdict) - VERDICTS.indexOf(a.verdict),
  );
  const marks = new Map<number, Span>(
    worstLast.flatMap(([i, { verdict }]) => (verdict === "good" ? [] : [[2 * i + 1, LOOKS[verdict]]])),
  );
  const starts = [...turns.entries()].filter(([i, { foe, duel }]) => foe === null || duel !== turns[i - 1]?.duel);
  const graph = {
    values: turns.flatMap(({ chanceBefore, chanceAfter }) => [
      Math.round(100 * chanceBefore),
      Math.round(100 * chanceAfter),
    ]),
    stretches: new Map(starts.map(([i, { foe, duel, round }]) => [2 * i, `${foe === null ? round : duel}`])),
    ...({ range: [0, 100], unit: "%", look: "water", marks } as const),
  };
  canvas.writeLines(area, graphLines(graph, { ...area, height: area.height - 1 }));
  const plot = { ...area, x: area.x + SCALE_COLUMNS, width: area.width - SCALE_COLUMNS };
  const columnsAValue = (plot.width - 1) / (2 * turns.length - 1);
  const x = plot.x + Math.round((2 * cursor + 1) * columnsAValue);
  canvas.write(x, area.y + area.height - 1, [["↑", "chosen"]]);
  const pick = (column: number): Key => `turn:${Math.round((column / columnsAValue - 0.5) / 2)}`;
  canvas.region(plot, { press: pick, drag: pick });
}

/** Also the legend of the graph's signs. */
function tallyLine(words: Words, { turns, total }: ReviewState): Line {
  const lead: Line =
    turns.length < total
      ? [...meter(turns.length, total, 10, "water"), ` ${words.say("review-progress", { done: turns.length, total })}`]
      : [[words.tell(accuracyText(turns)), "strong"]];
  const counts = (["inaccuracy", "mistake", "blunder"] as const).flatMap(
    (verdict): Line => ["   ", LOOKS[verdict], ` ${words.tell(countText(turns, verdict))}`],
  );
  return [...lead, ...counts];
}

function verdictLine(words: Words, turn: ReviewedTurn): Line {
  const [sign, look] = LOOKS[turn.verdict];
  const verdict =
    turn.verdict === "good" ? message("review-good-turn", { chance: verdictText(turn) }) : verdictText(turn);
  return [[`${sign} ${words.tell(verdict)}`, look]];
}

const whyLine = (words: Words, { better }: TurnDetail): Line =>
  better ? [words.say("review-why", { why: better.why })] : [];

/** What does not fit is counted in the last row, and can be stepped through on the board. */
function drawMoves(canvas: Canvas, area: Area, label: Value, { steps }: LaidLine): void {
  const { words } = canvas;
  const shown = steps.length < area.height ? steps : steps.slice(0, area.height - 2);
  const more = steps.length - shown.length;
  canvas.writeLines(area, [
    [[words.tell(label), "strong"]],
    ...shown.flatMap((step) => shortened([words.tell(stepText(step))], area.width, 1)),
    more > 0 ? [[words.say("review-more-moves", { moves: more }), "faint"]] : [],
  ]);
}

function drawDetail(canvas: Canvas, box: Area, detail: TurnDetail): void {
  const area = drawPanel(canvas, box, placeText(detail.turn));
  canvas.writeLines(area, [
    verdictLine(canvas.words, detail.turn),
    ...shortened(whyLine(canvas.words, detail), area.width, 1),
  ]);
  const column = { ...area, y: area.y + 2, height: area.height - 2, width: (area.width >> 1) - 1 };
  drawMoves(canvas, column, message("review-played"), detail.played);
  if (detail.better)
    drawMoves(canvas, { ...column, x: area.x + (area.width >> 1) }, message("review-better"), detail.better);
  canvas.region(box, { click: "enter" });
}

const TRY_AGAIN: KeyHint = ["t", message("review-key-try")];

/** A column of the graph is the region "turn:N". */
export function drawReview(state: ReviewState, frame: Frame): Canvas {
  const canvas = new Canvas(frame);
  const { turns, detail, mayTry } = state;
  const { x, width } = centred(canvas, WIDEST, frame.height);
  const below = Math.max(DETAIL_ROWS.least, Math.min(DETAIL_ROWS.most, Math.floor(frame.height / 3)));
  const upper = drawPanel(canvas, { x, y: 0, width, height: frame.height - 1 - below }, state.heading);
  canvas.region(canvas.area, { wheelUp: "left", wheelDown: "right" });
  const said = state.note ? shortened([[canvas.words.tell(state.note), "magic"]], upper.width, 2) : [];
  const foot = [tallyLine(canvas.words, state), ...said];
  canvas.writeLines({ ...upper, y: upper.y + upper.height - foot.length, height: foot.length }, foot);
  if (detail) {
    drawGraph(canvas, { ...upper, height: upper.height - foot.length }, state);
    drawDetail(canvas, { x, y: frame.height - 1 - below, width, height: below }, detail);
  }
  drawKeys(canvas, [
    ["←→", message("does-turn")],
    ...(turns[0]?.foe ? [["↑↓", message("review-key-duel")] as const] : []),
    ["p n", message("review-key-mistake")],
    ["Enter", message("review-key-board")],
    ...(mayTry ? [TRY_AGAIN] : []),
    ["Esc", message("does-back")],
  ]);
  return canvas;
}

/** A line on the board, after `made` of its moves. */
export interface LineState {
  readonly detail: TurnDetail;
  readonly shown: "played" | "better";
  readonly made: number;
  readonly mayTry: boolean;
}

export const viewOfLine = ({ detail, shown, made }: LineState): LaidLine["end"] =>
  detail[shown]!.steps[made]?.view ?? detail[shown]!.end;

function lineCaption(words: Words, { detail, shown, made }: LineState): Line {
  const { steps } = detail[shown]!;
  const step = steps[made - 1];
  const label: Span = [` ${words.say(`review-${shown}`)} ${made}/${steps.length} `, "chosen"];
  if (!step) return [label, " ", ...(shown === "better" ? whyLine(words, detail) : verdictLine(words, detail.turn))];
  const move = stepText(step);
  return [label, " ", words.tell(shown === "better" ? message("review-step-why", { move, why: step.why }) : move)];
}

export function drawLine(content: Content, state: LineState, frame: Frame): Canvas {
  const { detail, shown, made, mayTry } = state;
  const view = viewOfLine(state);
  const keys: KeyHint[] = [
    ["←→", message("does-step")],
    ...(detail.better
      ? [["Tab", message(shown === "better" ? "review-key-played" : "review-key-better")] as const]
      : []),
    ...(mayTry ? [TRY_AGAIN] : []),
    [LOOK_UP, message("does-look-up")],
    ["Esc", message("does-back")],
  ];
  const chrome = onlooking(content, logOf(frame.words, view, frame.height), lineCaption(frame.words, state), keys);
  const canvas = drawDuel(duelScene(view, made === 0 ? [] : view.history.at(-1)!.events), chrome, frame);
  canvas.region(canvas.area, { wheelUp: "left", wheelDown: "right" });
  return canvas;
}
