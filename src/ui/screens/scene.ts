// From a moment of a game to the screen that shows it.

import type { Duel, Seat } from "../../duel/state.ts";
import { DuelView } from "../../duel/view.ts";
import { duelOf, namesOf, type Position } from "../../game/position.ts";
import type { Timeline } from "../../game/timeline.ts";
import type { RunEvent } from "../../island/run.ts";
import { viewRun } from "../../island/view.ts";
import type { Canvas, Size } from "../terminal/canvas.ts";
import { type LogEntry, narrate } from "../text/words/narration.ts";
import type { Chrome } from "./chrome.ts";
import { drawDuel } from "./duel/draw.ts";
import type { DuelScene } from "./duel/scene.ts";
import { drawChoice } from "./island/choice.ts";
import { drawIsland } from "./island/draw.ts";

/** The log of the last `steps` actions. Each takes a row or more of a panel, so a window needs no more than it is tall. */
export function logOf(timeline: Timeline, steps: number): LogEntry[] {
  return timeline.history(steps).flatMap(narrate);
}

/** The duel being fought or, on an expedition, the last one. */
function lastDuel(position: Position): Duel | null {
  return duelOf(position) ?? (position.kind === "expedition" ? (position.run.results.at(-1)?.duel ?? null) : null);
}

/** `lastDuel(position)` from `seat`, with nobody choosing a move. */
export function duelScene(position: Position, seat: Seat, recent: readonly RunEvent[]): DuelScene {
  const common = {
    board: new DuelView(lastDuel(position)!, seat).board(),
    names: namesOf(position),
    recent,
    controls: null,
  };
  if (position.kind === "duel") {
    const [first, second] = position.setup.sides;
    return { ...common, fullLife: [first.life, second.life], about: null };
  }
  const { phase, results, maxLife } = position.run;
  const { foe } = phase.name === "duel" ? phase.lair : results.at(-1)!.lair;
  return { ...common, fullLife: [maxLife, foe.life], about: foe.about };
}

/** Where a timeline stands, for an onlooker at `seat`, with what its last step did still showing. */
export function drawMoment(timeline: Timeline, seat: Seat, chrome: Chrome, size: Size): Canvas {
  const { position, taken, pointer } = timeline;
  const recent = taken[pointer - 1]?.events ?? [];
  const view = position.kind === "expedition" ? viewRun(position.run) : null;
  const justDecided = view?.phase === "over" && recent.some(({ type }) => type === "won");
  if (!view || view.phase === "duel" || justDecided) return drawDuel(duelScene(position, seat, recent), chrome, size);
  return view.choices.length > 0 ? drawChoice(view, null, chrome, size) : drawIsland(view, null, chrome, size);
}
