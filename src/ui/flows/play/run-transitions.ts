// What is shown between the decisions of a run.

import { message } from "../../../base/message.ts";
import type { SeatView } from "../../../game/seat.ts";
import type { TakenAction } from "../../../game/timeline.ts";
import type { Tile } from "../../../island/grid.ts";
import type { Action } from "../../../island/notation.ts";
import { goalOf } from "../../../island/refusal.ts";
import { type RunView, runView } from "../../../island/view.ts";
import type { App } from "../../app.ts";
import { onlooking } from "../../screens/chrome.ts";
import { drawIsland } from "../../screens/island/draw-island.ts";
import { drawSailing } from "../../screens/island/sailing.ts";
import { ANY_KEY, type KeyHint } from "../../screens/key-hints.ts";
import { drawEntrance } from "../../screens/tableau.ts";
import { entranceOf } from "../../text/words/tableaux.ts";
import { PACE } from "./transitions.ts";

/** In paces of the computer's moves. */
const STEP = 0.2;
const SINKING = 0.7;
const LONGEST_WALK = 1.6;
const SAILING = 2;

const SKIP: KeyHint = [ANY_KEY, message("does-skip")];

/** The tiles that an action leads over, from the one it starts on. */
function wayOf(view: RunView, action: Action, steps: number): Tile[] {
  const goal = goalOf(view, action);
  const route = action.verb === "walk" ? view.routeTo(goal!, action.side)! : [goal ?? view.tile];
  return [view.tile, ...route.slice(0, steps)];
}

async function watchWalk(app: App, { run, assisted }: SeatView, action: Action, steps: number): Promise<void> {
  const view = runView(run!);
  const way = wayOf(view, action, steps);
  const sinks = view.chart.sinksAt.some((at) => at > view.steps && at <= view.steps + steps);
  const paces = Math.min(LONGEST_WALK, Math.max(steps * STEP, sinks ? SINKING : 0));
  const chrome = { ...onlooking(app.content, [], null, [SKIP]), assisted };
  await app.terminal.animate(paces * PACE[app.settings.speed], (frame, progress) => {
    const taken = Math.min(way.length - 1, Math.ceil(progress * steps));
    return drawIsland({ ...view, tile: way[taken]! }, null, chrome, frame, view.steps + progress * steps);
  });
}

function watchSailing(app: App, title: string): Promise<unknown> {
  return app.terminal.animate(SAILING * PACE[app.settings.speed], (frame, progress) =>
    drawSailing(title, frame, progress),
  );
}

/** Shows the player crossing the island as the tide rises, or the sea to the next, if that is what the action did. */
export async function watchTravel(app: App, before: SeatView, { action, events }: TakenAction): Promise<void> {
  for (const event of events) {
    if (event.type === "walked") await watchWalk(app, before, action, event.steps);
    if (event.type === "sailed") await watchSailing(app, event.title);
  }
}

/** Shows the warden whose duel the action began, if it began one, until a key is pressed. */
export async function watchEntrance(app: App, after: SeatView, taken: TakenAction): Promise<void> {
  const entrance = entranceOf(after, taken);
  if (!entrance) return;
  app.terminal.guard();
  await app.terminal.present((frame) => drawEntrance(entrance, frame));
}
