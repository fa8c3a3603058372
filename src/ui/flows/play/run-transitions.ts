// What is shown between the decisions of a run.

import { list, message } from "../../../base/message.ts";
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
import type { Draw } from "../../terminal/terminal.ts";
import { namesOf } from "../../text/words/narration.ts";
import { storyOf } from "../../text/words/story.ts";
import { entranceOf } from "../../text/words/tableaux.ts";
import { notify } from "../dialogs.ts";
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

/** Tells how the gamble went that the action took, if it took one, over the screen on which it was chosen. */
export async function watchGamble(app: App, after: SeatView, { events }: TakenAction, backdrop: Draw): Promise<void> {
  const at = events.findIndex(({ type }) => type === "gambled");
  if (at === -1) return;
  const [name] = namesOf(after, after);
  const story = events.slice(at).flatMap((event) => ("seat" in event ? [] : storyOf(event, name) || []));
  app.terminal.guard();
  await notify(app, backdrop, { title: message("gamble-title"), text: list(story, "sentences") });
}

/** Shows the warden whose duel the action began, if it began one, until a key is pressed. */
export async function watchEntrance(app: App, after: SeatView, taken: TakenAction): Promise<void> {
  const entrance = entranceOf(after, taken);
  if (!entrance) return;
  app.terminal.guard();
  await app.terminal.present((frame) => drawEntrance(entrance, frame));
}
