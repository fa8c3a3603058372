// A game as an asciicast of version 2: a line of JSON for the header, and one for each frame.

import { message } from "../../base/message.ts";
import { printable } from "../../base/text.ts";
import { beatsFor, PACE, timed } from "../flows/play/transitions.ts";
import { onlooking } from "../screens/chrome.ts";
import { drawBeat } from "../screens/duel/interludes.ts";
import { drawEnding } from "../screens/ending.ts";
import { drawMoment, logOf } from "../screens/moment.ts";
import type { Canvas, Frame } from "../terminal/canvas.ts";
import { type Cells, renderChanges } from "../terminal/render.ts";
import type { Theme } from "../terminal/theme.ts";
import type { Exhibit } from "./exhibit.ts";

/** Room for the log, and still small enough for a web page's player. */
const WINDOW = { width: 100, height: 30 };
const THEME: Theme = { depth: "truecolor", ascii: false, light: false, ownBackground: false };

/** In milliseconds. What is outside a duel has more to read. */
const STAY = { duel: PACE.fast, run: PACE.slow, end: 4 * PACE.slow };
const OPENING = "\x1b[?25l\x1b[2J";
const CLOSING = `\x1b[${WINDOW.height};1H\x1b[?25h`;

/** Each screen, and how long it stays. */
function* screensOf({ words, content, pictures, game, code, end, views }: Exhibit): Generator<[Canvas, number]> {
  const frame: Frame = { ...WINDOW, theme: THEME, words, pictures };
  for (const view of views()) {
    const chrome = onlooking(content, logOf(words, view, frame.height), null, []);
    yield [drawMoment(view, chrome, frame), view.run && view.run.phase !== "duel" ? STAY.run : STAY.duel];
    const next = game.taken[view.actions];
    const before = { ...view, hotSeat: false };
    for (const [beat, paces] of timed(next ? beatsFor(before, next) : []))
      yield [drawBeat(content, before, beat, 1, { keys: [] }, frame), paces * PACE.normal];
  }
  if (end.toAct !== null) return;
  yield [drawEnding({ view: end, seed: null, redeal: null, code, finish: null, trouble: null }, [], 0, [], frame), 0];
}

export function* castLines(exhibit: Exhibit): Generator<string> {
  const title = printable(exhibit.words.tell(message("share-heading", { title: exhibit.title })));
  const event = (time: number, text: string): string => JSON.stringify([Math.round(time) / 1000, "o", text]);
  yield JSON.stringify({ version: 2, ...WINDOW, title, env: { TERM: "xterm-256color" } });
  let time = 0;
  let shown: Cells | null = null;
  for (const [{ cells }, stay] of screensOf(exhibit)) {
    const changes = renderChanges(cells, shown, THEME);
    if (changes === "") continue;
    yield event(time, shown ? changes : OPENING + changes);
    shown = cells;
    time += stay;
  }
  yield event(time + STAY.end, CLOSING);
}
