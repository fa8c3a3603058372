import type { Content } from "../../content/content.ts";
import { otherSeat, type Seat } from "../../duel/state.ts";
import type { TakenAction, Timeline } from "../../game/timeline.ts";
import type { App } from "../app.ts";
import type { Canvas, Line, Size } from "../terminal/canvas.ts";
import type { Key } from "../terminal/keys.ts";
import type { Draw } from "../terminal/terminal.ts";
import { onlooking } from "./chrome.ts";
import { askYesNo, notify } from "./dialog.ts";
import { type KeyHint, meter } from "./frame.ts";
import { cueOf } from "./play/cues.ts";
import { PACE } from "./play/transitions.ts";
import { drawMoment, logOf } from "./scene.ts";

/** Even with animation off, a replay that plays by itself has to be seen. */
const QUICKEST_PACE = 100;

/** A turn of a duel, or a move across the island. */
const startsTurn = (entry: TakenAction): boolean =>
  entry.events.some(({ type }) => type === "turn" || type === "walked" || type === "spoils");

/** Where a key moves the pointer, or undefined if it does not. */
function targetOf({ taken, pointer }: Timeline, key: Key): number | undefined {
  const nextTurn = taken.findIndex((entry, i) => i >= pointer && startsTurn(entry)) + 1 || taken.length;
  const lastTurn = taken.findLastIndex((entry, i) => i < pointer - 1 && startsTurn(entry)) + 1;
  const targets: Record<Key, number> = {
    right: pointer + 1,
    left: pointer - 1,
    down: nextTurn,
    pagedown: nextTurn,
    up: lastTurn,
    pageup: lastTurn,
    home: 0,
    end: taken.length,
  };
  return targets[key];
}

export function drawViewer(content: Content, timeline: Timeline, seat: Seat, playing: boolean, size: Size): Canvas {
  const { taken, pointer } = timeline;
  const last = taken[pointer - 1];
  const message: Line = [
    [playing ? "Playing " : "Paused  ", "accent"],
    ...meter(pointer, taken.length, 16, "water"),
    ` ${pointer}/${taken.length}  `,
    [last ? `${last.names[last.seat]} > ${last.text}` : "", "strong"],
  ];
  const keys: KeyHint[] = [
    ["Space", playing ? "pause" : "play"],
    ["←→", "step"],
    ["↑↓", "turn"],
    ["Home End", "ends"],
    ["f", "flip"],
    ["t", "take over"],
    ["Esc", "back"],
  ];
  const view = timeline.view(seat);
  return drawMoment(view, onlooking(content, logOf(view, size.height), message, keys), size);
}

async function takesOver(app: App, timeline: Timeline, backdrop: Draw): Promise<boolean> {
  const title = "Take over";
  if (!timeline.position.over) {
    return askYesNo(app, backdrop, {
      title,
      text: "Start a new game from here? It is assisted: it earns no score and no reward.",
    });
  }
  await notify(app, backdrop, { title, text: "The game is over here. Step back to take it over." });
  return false;
}

/** Shows a game from its start, changing no file. Returns whether the player wants to play on from where it stands. */
export async function watch(app: App, timeline: Timeline): Promise<boolean> {
  let seat: Seat = 0;
  let playing = false;
  const draw: Draw = (size) => drawViewer(app.content, timeline, seat, playing, size);
  timeline.seek(0);
  for (;;) {
    const key: Key | null = await app.terminal.presentFor(
      draw,
      playing ? Math.max(QUICKEST_PACE, PACE[app.settings.speed]) : undefined,
    );
    if (key === "escape" || key === "q") return false;
    if (key === "t" && (await takesOver(app, timeline, draw))) return true;
    if (key === "f") seat = otherSeat(seat);
    const target = key === null ? undefined : targetOf(timeline, key);
    if (key === " " || key === "enter") {
      playing = !playing;
      if (playing && timeline.pointer === timeline.taken.length) timeline.seek(0);
    } else if (target !== undefined) {
      timeline.seek(target);
      playing = false;
    } else if (key === null && playing) {
      timeline.seek(timeline.pointer + 1);
      playing = timeline.pointer < timeline.taken.length;
      app.sound.play(cueOf(timeline.taken[timeline.pointer - 1]?.events ?? [], { seat, hotSeat: false }));
    }
  }
}
