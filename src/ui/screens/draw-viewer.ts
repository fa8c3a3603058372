// A replay at one moment, with its progress bar and its keys.

import { message } from "../../base/message.ts";
import { fit, width } from "../../base/text.ts";
import type { Words } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import type { Seat } from "../../duel/state.ts";
import type { SeatView } from "../../game/seat.ts";
import type { Timeline } from "../../game/timeline.ts";
import { OPEN_VIEW, type Viewpoint } from "../../game/viewpoint.ts";
import type { Canvas, Frame, Line } from "../terminal/canvas.ts";
import type { Key } from "../terminal/keys.ts";
import { namesOf } from "../text/words/narration.ts";
import { meter } from "./boxes.ts";
import { onlooking } from "./chrome.ts";
import { LOOK_UP } from "./duel/pointing.ts";
import type { KeyHint } from "./key-hints.ts";
import { drawMoment, logOf } from "./moment.ts";

export const METER_COLUMNS = 16;

/** As much of a timeline as can be looked at: it neither seeks nor shows the true state. */
type Playback = Readonly<Pick<Timeline, "taken" | "pointer" | "view">>;

const stateColumns = (words: Words): number =>
  Math.max(width(words.say("viewer-playing")), width(words.say("viewer-paused")));

export function isBarred(key: Key | null, { seat, mayTakeOver }: Viewpoint): boolean {
  return (key === "f" && seat !== null) || ((key === "t" || key === "v") && !mayTakeOver);
}

/** The progress bar and the keys. */
export function captionOf(
  words: Words,
  { taken, pointer }: Playback,
  view: SeatView,
  playing: boolean,
  viewpoint: Viewpoint,
): { message: Line; keys: KeyHint[] } {
  const last = taken[pointer - 1];
  const bar: Line = [
    [fit(words.say(playing ? "viewer-playing" : "viewer-paused"), stateColumns(words)), "chosen"],
    " ",
    ...meter(pointer, taken.length, METER_COLUMNS, "water"),
    ` ${pointer}/${taken.length}  `,
    [last ? `${words.tell(namesOf(last, view)[last.seat])} > ${last.text}` : "", "strong"],
  ];
  const keys: KeyHint[] = [
    ["Space", message(playing ? "does-pause" : "does-play")],
    ["←→ ↑↓", message("does-step")],
    [LOOK_UP, message("does-look-up")],
    ["v", message("review-key-open")],
    ["f", message("does-flip")],
    ["t", message("does-take-over")],
    ["s", message("does-share")],
    ["Esc", message("does-back")],
    ["Home End", message("does-ends")],
  ];
  return { message: bar, keys: keys.filter(([key]) => !isBarred(key, viewpoint)) };
}

/** A column of the progress bar is the region "seek:N". */
export function drawViewer(
  content: Content,
  playback: Playback,
  seat: Seat,
  playing: boolean,
  frame: Frame,
  viewpoint: Viewpoint = OPEN_VIEW,
): Canvas {
  const view = playback.view(seat);
  const caption = captionOf(frame.words, playback, view, playing, viewpoint);
  const canvas = drawMoment(
    view,
    onlooking(content, logOf(frame.words, view, frame.height), caption.message, caption.keys),
    frame,
  );
  canvas.region(canvas.area, { wheelUp: "left", wheelDown: "right" });
  // Each screen has its own place for the message, and the cursor rests where that starts.
  const { cursor } = canvas;
  if (cursor) {
    const state = { ...cursor, width: stateColumns(frame.words), height: 1 };
    const seek = (column: number): Key => `seek:${column}`;
    canvas.region(state, { click: " " });
    canvas.region({ ...state, x: state.x + state.width + 1, width: METER_COLUMNS }, { press: seek, drag: seek });
  }
  return canvas;
}
