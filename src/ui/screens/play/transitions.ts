// What is shown between a person's decisions.

import { computerAction } from "../../../game/computer.ts";
import type { Game } from "../../../game/game.ts";
import { namesOf, seatToAct } from "../../../game/position.ts";
import type { TakenAction } from "../../../game/timeline.ts";
import type { Tile } from "../../../island/grid.ts";
import type { RunView } from "../../../island/view.ts";
import type { Settings } from "../../../store/settings-file.ts";
import type { App } from "../../app.ts";
import { Canvas, type Line, type Size } from "../../terminal/canvas.ts";
import type { Key } from "../../terminal/keys.ts";
import { narrative } from "../../text/words/narration.ts";
import { onlooking } from "../chrome.ts";
import { drawDuel } from "../duel/draw.ts";
import { centred, drawKeys, drawPanel, type KeyHint } from "../frame.ts";
import { drawIsland } from "../island/draw.ts";
import { duelScene, logOf } from "../scene.ts";
import { cueOf } from "./cues.ts";

/** How long each of the computer's moves stays on the screen, in milliseconds. */
export const PACE: Record<Settings["speed"], number> = { slow: 1400, normal: 750, fast: 300, instant: 0 };
/** A longer walk is shown in this many strides. */
const MOST_STRIDES = 8;

const SKIP_KEYS: KeyHint[] = [
  ["Any key", "skip"],
  ["Esc", "menu"],
];

/** Plays the computer's turn move by move. Returns the key that skipped it, if one did; Esc stops it at once. */
export async function watchComputer(app: App, game: Game): Promise<Key | null> {
  const pace = PACE[app.settings.speed];
  let skippedBy: Key | null = null;
  let last: TakenAction | undefined;
  while (game.computerToAct && skippedBy !== "escape") {
    const scene = duelScene(game.position, 0, last?.events ?? []);
    const said = last ? narrative(last) : `${scene.names[1]} is thinking…`;
    const chrome = onlooking(logOf(game.timeline, app.terminal.size.height), [[said, "strong"]], SKIP_KEYS);
    const draw = (size: Size): Canvas => drawDuel(scene, chrome, size);
    if (pace > 0 && skippedBy === null) skippedBy = await app.terminal.presentFor(draw, last ? pace : pace / 2);
    else await app.terminal.showFor(draw);
    if (skippedBy === "escape") break;
    const taken = game.take(computerAction(game.timeline));
    if (!taken.ok) throw new Error(`The computer tried a move that is not allowed: ${taken.error}`);
    last = taken.value;
    if ((pace > 0 && skippedBy === null) || !game.computerToAct) app.sound.play(cueOf(last.events, false));
  }
  return skippedBy;
}

/** Shows the player crossing a route, from the view before the walk. */
export async function watchWalk(app: App, view: RunView, route: readonly Tile[]): Promise<void> {
  const pace = PACE[app.settings.speed] / 7;
  const chrome = onlooking([], null, []);
  for (let i = 0; pace > 0 && i < route.length - 1; i += Math.ceil(route.length / MOST_STRIDES)) {
    const underway = { ...view, tile: route[i]!, steps: view.steps + i + 1 };
    await app.terminal.showFor((size) => drawIsland(underway, null, chrome, size), pace);
  }
}

/** Leaves the board of a duel that `step` decided on the screen until the player has seen it. */
export async function watchLastBlow(app: App, game: Game, step: TakenAction): Promise<void> {
  const events = step.events.filter((event) => "seat" in event);
  const scene = duelScene(game.position, game.hotSeat ? step.seat : 0, events);
  const won = game.hotSeat || scene.board.winner === 0;
  const said: Line = [[narrative({ ...step, events }), won ? "ready" : "alarm"]];
  const log = logOf(game.timeline, app.terminal.size.height).filter(({ kind }) => kind !== "story");
  const chrome = onlooking(log, said, [["Enter", "go on"]]);
  for (let key = ""; !["enter", " ", "escape"].includes(key); ) {
    key = await app.terminal.present((size) => drawDuel(scene, chrome, size));
  }
}

/** Hides the table until the next of two players is at the keyboard. */
export function drawHandOver(game: Game, size: Size): Canvas {
  const canvas = new Canvas(size);
  const name = namesOf(game.position)[seatToAct(game.position)];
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
