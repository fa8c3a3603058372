// What is shown between the decisions of a run.

import type { SeatView } from "../../../game/seat.ts";
import type { TakenAction } from "../../../game/timeline.ts";
import { goalOf } from "../../../island/refusal.ts";
import { runView } from "../../../island/view.ts";
import type { App } from "../../app.ts";
import { onlooking } from "../chrome.ts";
import { drawIsland } from "../island/draw.ts";
import { PACE } from "./transitions.ts";

/** A longer walk is shown in this many strides. */
const MOST_STRIDES = 8;

/** Shows the player crossing the island, if that is what `taken` did. */
export async function watchWalk(app: App, before: SeatView, { action, events }: TakenAction): Promise<void> {
  const walked = events.find((event) => event.type === "walked");
  if (!walked || action.verb !== "walk") return;
  const view = runView(before.run!);
  const route = view.routeTo(goalOf(view, action)!)!.slice(0, walked.steps);
  const pace = PACE[app.settings.speed] / 7;
  const chrome = onlooking(app.content, [], null, []);
  for (let i = 0; pace > 0 && i < route.length - 1; i += Math.ceil(route.length / MOST_STRIDES)) {
    const underway = { ...view, tile: route[i]!, steps: view.steps + i + 1 };
    await app.terminal.showFor((size) => drawIsland(underway, null, chrome, size), pace);
  }
}
