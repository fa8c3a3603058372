// What is shown between a person's decisions.

import type { Content } from "../../../content/content.ts";
import type { SeatView } from "../../../game/seat.ts";
import type { Report } from "../../../game/timeline.ts";
import type { Settings } from "../../../store/settings-file.ts";
import type { App } from "../../app.ts";
import { Canvas, type Line, type Size } from "../../terminal/canvas.ts";
import { narrative } from "../../text/words/narration.ts";
import { onlooking } from "../chrome.ts";
import { drawDuel } from "../duel/draw.ts";
import { centred, drawKeys, drawPanel, type KeyHint } from "../frame.ts";
import { duelScene, logOf } from "../scene.ts";

/** How long each of the computer's moves stays on the screen, in milliseconds. */
export const PACE: Record<Settings["speed"], number> = { slow: 1400, normal: 750, fast: 300, instant: 0 };

const SKIP_KEYS: KeyHint[] = [
  ["Any key", "skip"],
  ["Esc", "menu"],
];

/** The table while the other seat is to act, with what it did last. */
export function drawOtherTurn(content: Content, view: SeatView, size: Size): Canvas {
  const last = view.history.at(-1);
  const theirs = last?.seat === view.toAct ? last : undefined;
  const said = theirs ? narrative(theirs) : `${view.names[view.toAct!]} is thinking…`;
  const chrome = onlooking(content, logOf(view, size.height), [[said, "strong"]], SKIP_KEYS);
  return drawDuel(duelScene(view, theirs?.events ?? []), chrome, size);
}

/** Leaves the board of a duel that `report` decided on the screen until the player has seen it. */
export async function watchLastBlow(app: App, view: SeatView, report: Report): Promise<void> {
  const events = report.events.filter((event) => "seat" in event);
  const scene = duelScene(view, events);
  const won = view.hotSeat || scene.board.winner === view.seat;
  const said: Line = [[narrative({ ...report, events }), won ? "ready" : "alarm"]];
  const log = logOf(view, app.terminal.size.height).filter(({ kind }) => kind !== "story");
  const chrome = onlooking(app.content, log, said, [["Enter", "go on"]]);
  for (let key = ""; !["enter", " ", "escape"].includes(key); ) {
    key = await app.terminal.present((size) => drawDuel(scene, chrome, size));
  }
}

/** Hides the table until the next of two players is at the keyboard. */
export function drawHandOver(name: string, size: Size): Canvas {
  const canvas = new Canvas(size);
  const inside = drawPanel(canvas, centred(canvas, 60, 9), "", "accent");
  canvas.writeCentred(inside, inside.y + 1, ["Pass the keyboard to"]);
  canvas.writeCentred(inside, inside.y + 3, [[name, "accent"]]);
  canvas.writeCentred(inside, inside.y + 5, [["The cards stay hidden until Enter is pressed.", "faint"]]);
  drawKeys(canvas, [
    ["Enter", "show my cards"],
    ["Esc", "save and leave"],
  ]);
  return canvas;
}
