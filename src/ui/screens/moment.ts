// From a seat's view to the screen that shows it.

import type { Words } from "../../base/words.ts";
import type { DuelEvent } from "../../duel/events.ts";
import type { SeatView } from "../../game/seat.ts";
import type { RunEvent } from "../../island/run.ts";
import { type RunView, runView } from "../../island/view.ts";
import type { Canvas, Frame } from "../terminal/canvas.ts";
import { accountOf, type LogEntry, namesOf, narrate } from "../text/words/narration.ts";
import type { Chrome } from "./chrome.ts";
import { drawDuel } from "./duel/draw-duel.ts";
import type { DuelScene } from "./duel/scene.ts";
import { drawRun } from "./island/onlooker.ts";

/** The log of the last `most` reports. Each takes a row or more of a panel, so a window needs no more than it is tall. */
export function logOf(words: Words, view: Pick<SeatView, "history" | "run" | "foe">, most: number): LogEntry[] {
  return view.history.slice(-most).flatMap((report) => narrate(words, accountOf(report, view), 1));
}

export function duelEventsOf(events: readonly RunEvent[]): DuelEvent[] {
  return events.filter((event) => "seat" in event);
}

/** The view's duel, with nobody choosing a move. */
export function duelScene(view: SeatView, events: readonly RunEvent[]): DuelScene {
  const { duel, fullLife, foe, run, task } = view;
  const names = namesOf(view, view);
  const fighters = run && foe && { hero: run.hero, foe, duels: run.duels };
  return {
    board: duel!.board,
    names,
    fullLife,
    run: fighters,
    loans: view.run?.here?.loans,
    task,
    recent: duelEventsOf(events),
    controls: null,
  };
}

/** What an onlooker is shown: a duel, with what the last action did still showing, or else the run. */
export function momentOf(view: SeatView): { readonly scene: DuelScene } | { readonly run: RunView } {
  const recent = view.history.at(-1)?.events ?? [];
  const run = view.run && runView(view.run);
  const justDecided = run?.phase === "over" && recent.some(({ type }) => type === "won");
  return !run || run.phase === "duel" || justDecided ? { scene: duelScene(view, recent) } : { run };
}

export function drawMoment(view: SeatView, chrome: Chrome, frame: Frame): Canvas {
  const moment = momentOf(view);
  return "scene" in moment ? drawDuel(moment.scene, chrome, frame) : drawRun(moment.run, chrome, frame);
}
