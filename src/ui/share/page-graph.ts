// How a game went: its graph, and the turns that cost most.

import type { Moves } from "../../ai/chance/candidates.ts";
import { layLine } from "../../game/review/better-line.ts";
import { type ReviewedTurn, turningPoints } from "../../game/review/review.ts";
import { toldPlayer } from "../../game/stored-names.ts";
import { chanceText, placeText, stepText, tallyText, verdictText } from "../text/words/review-text.ts";
import type { Exhibit } from "./exhibit.ts";
import { html, type Markup } from "./markup.ts";

const MOST_TURNING_POINTS = 5;

interface Graph {
  readonly label: string;
  /** From 0 to 1. */
  readonly values: readonly number[];
  /** What 1, a half and 0 stand for. */
  readonly scale: readonly string[];
  /** The values to number. */
  readonly pins: readonly number[];
}

/** Only the line stretches with the page. Labels are HTML, and so stay readable on a phone. */
function graphFigure({ label, values, scale, pins }: Graph): Markup {
  const x = (i: number): string => ((100 * i) / Math.max(1, values.length - 1)).toFixed(2);
  const y = (i: number): string => (100 * (1 - values[i]!)).toFixed(1);
  const points = `${values.map((_, i) => `${x(i)},${y(i)}`).join(" ")} 100,${y(values.length - 1)}`;
  return html`<figure class="graph"><div class="scale">${scale.map((step) => html`<span>${step}</span>`)}</div>
    <div class="plot"><svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="${label}">
      <polygon points="0,100 ${points} 100,100"/><path d="M0 50H100"/><polyline points="${points}"/></svg>
      ${pins.map((at, i) => html`<b class="number" style="left:${x(at)}%;top:${y(at)}%">${i + 1}</b>`)}
    </div></figure>`;
}

export function lifeSection({ words, end }: Exhibit, lives: readonly number[]): Markup {
  const top = 2 * Math.ceil(lives.reduce((a, b) => Math.max(a, b), 1) / 2);
  const label = words.say("page-life", { player: toldPlayer(end.run?.name ?? end.names[end.seat]) });
  const scale = [top, top / 2, 0].map(String);
  return html`<section><h2>${label}</h2>${graphFigure({ label, values: lives.map((life) => life / top), scale, pins: [] })}</section>`;
}

function turningPoint({ words, game }: Exhibit, turn: ReviewedTurn, index: number): Markup {
  const line = (label: "review-played" | "review-better", moves: Moves): Markup => {
    const steps = layLine(game, turn.action, moves).steps.map((step) => html`<li>${words.tell(stepText(step))}</li>`);
    return html`<div><h4>${words.say(label)}</h4><ol>${steps}</ol></div>`;
  };
  return html`<article class="turn"><h3><b class="number">${index + 1}</b> ${words.tell(placeText(turn))}</h3>
    <p><strong>${words.tell(verdictText(turn))}</strong><br>${words.tell(turn.better!.why)}</p>
    <div class="lines">${line("review-played", turn.played)}${line("review-better", turn.better!.moves)}</div></article>`;
}

/** `turns` has at least one. */
export function reviewSections(exhibit: Exhibit, turns: readonly ReviewedTurn[]): Markup {
  const { words, end } = exhibit;
  const worst = turningPoints(turns, MOST_TURNING_POINTS);
  const label = words.say("page-chance", { player: toldPlayer(end.run?.name ?? end.names[end.seat]) });
  const graph = graphFigure({
    label,
    values: [turns[0]!.chanceBefore, ...turns.map(({ chanceAfter }) => chanceAfter), Number(end.winner === end.seat)],
    scale: [1, 0.5, 0].map((chance) => words.tell(chanceText(chance))),
    pins: worst.map((turn) => turns.indexOf(turn) + 1),
  });
  const points = worst.map((turn, i) => turningPoint(exhibit, turn, i));
  return html`<section><h2>${label}</h2><p class="note">${words.tell(tallyText(turns))}</p>${graph}</section>
    <section><h2>${words.say("page-turning-points")}</h2>
    ${points.length > 0 ? points : html`<p class="note">${words.say("page-no-turning-points")}</p>`}</section>`;
}
