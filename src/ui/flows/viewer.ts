import { message } from "../../base/message.ts";
import type { Words } from "../../base/words.ts";
import { otherSeat, type Seat } from "../../duel/state.ts";
import type { SeatView } from "../../game/seat.ts";
import type { Marks } from "../../game/setup.ts";
import type { TakenAction, Timeline } from "../../game/timeline.ts";
import { ownSeat, type Viewpoint, viewpointOf } from "../../game/viewpoint.ts";
import { isMarked, mark } from "../../store/history.ts";
import type { App } from "../app.ts";
import { captionOf, drawViewer, isBarred, METER_COLUMNS } from "../screens/draw-viewer.ts";
import type { Focus } from "../screens/duel/controls.ts";
import { lookUpPage, spotsInView } from "../screens/duel/look-up.ts";
import { LOOK_UP, spotPointedBy } from "../screens/duel/pointing.ts";
import { momentOf } from "../screens/moment.ts";
import type { Page } from "../screens/reader.ts";
import { type Key, numbersOf, shortcutOf } from "../terminal/keys.ts";
import type { Draw } from "../terminal/terminal.ts";
import { askYesNo, notify } from "./dialogs.ts";
import { cueOf } from "./play/cues.ts";
import { onlookersPage } from "./play/run-details.ts";
import { beatsFor, PACE, watchBeats } from "./play/transitions.ts";
import { read } from "./reading.ts";
import { review } from "./review.ts";
import { share } from "./sharing.ts";

/** Even with animation off, a replay that plays by itself has to be seen. */
const QUICKEST_PACE = 100;

/** A turn of a duel, or a move across the island. */
const startsTurn = (entry: TakenAction): boolean =>
  entry.events.some(({ type }) => type === "turn" || type === "walked" || type === "spoils");

/** Where a key moves the pointer, or undefined if it does not. */
function targetOf({ taken, pointer }: Timeline, key: Key): number | undefined {
  const nextTurn = taken.findIndex((entry, i) => i >= pointer && startsTurn(entry)) + 1 || taken.length;
  const lastTurn = taken.findLastIndex((entry, i) => i < pointer - 1 && startsTurn(entry)) + 1;
  const [column] = numbersOf(key, "seek") ?? [];
  if (column !== undefined) return Math.round((taken.length * column) / (METER_COLUMNS - 1));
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

async function takesOver(app: App, timeline: Timeline, backdrop: Draw): Promise<boolean> {
  const title = message("viewer-take-over");
  if (!timeline.position.over) {
    return askYesNo(app, backdrop, {
      title,
      text: message("viewer-take-over-question"),
    });
  }
  await notify(app, backdrop, { title, text: message("viewer-over") });
  return false;
}

/** Explains what was right-clicked, or else all that is in view. */
function pageAbout(words: Words, view: SeatView, clicked: Focus | undefined): Page {
  const moment = momentOf(view);
  if ("run" in moment) return onlookersPage(words, moment.run);
  return lookUpPage(words, moment.scene, clicked ? [clicked] : spotsInView(moment.scene.board));
}

/** Goes on by one action, seen and heard as it was in the game. Returns whether a key broke in. */
async function playNext(app: App, timeline: Timeline, seat: Seat, viewpoint: Viewpoint): Promise<boolean> {
  const before = { ...timeline.view(seat), hotSeat: false };
  const next = timeline.taken[timeline.pointer];
  const beats = next && !app.terminal.isStill ? beatsFor(before, next) : [];
  timeline.seek(timeline.pointer + 1);
  if (beats.length === 0) app.sound.play(cueOf(next?.events ?? [], before));
  return watchBeats(app, before, beats, captionOf(app.words, timeline, before, true, viewpoint));
}

/** Reviewing a game that is `unfinished` is a hint, which marks the game of that id. */
async function mayReview(app: App, unfinished: string | null, backdrop: Draw): Promise<boolean> {
  if (unfinished === null || isMarked(app.tree, unfinished)) return true;
  const agreed = await askYesNo(app, backdrop, {
    title: message("review-title"),
    text: message("review-hint-question"),
  });
  if (agreed) mark(app.tree, unfinished);
  return agreed;
}

/** Shows a game from its start. If the player wants to play on from where it stands, returns the marks of that game. */
export async function watch(
  app: App,
  timeline: Timeline,
  played: Marks,
  unfinished: string | null = null,
): Promise<Partial<Marks> | null> {
  const viewpoint = viewpointOf(timeline);
  let seat = viewpoint.seat ?? ownSeat(timeline);
  let playing = false;
  let clicked: Focus | undefined;
  const draw: Draw = (frame) => drawViewer(app.content, timeline, seat, playing, frame, viewpoint);
  timeline.seek(0);
  for (;;) {
    const pressed: Key | null = await app.terminal.presentFor(
      draw,
      playing ? Math.max(QUICKEST_PACE, PACE[app.settings.speed]) : undefined,
    );
    const key: Key | null = pressed && shortcutOf(pressed);
    if (key === "escape" || key === "q") return null;
    if (isBarred(key, viewpoint)) continue;
    if (key === "t" && (await takesOver(app, timeline, draw))) return { assisted: true };
    if (key === "v" && (await mayReview(app, unfinished, draw))) {
      playing = false;
      const marks = await review(app, timeline, timeline.position.run ? 0 : seat);
      if (marks) return marks;
    }
    if (key === "s") {
      playing = false;
      await share(app, timeline, played, draw);
    }
    if (key === LOOK_UP) {
      playing = false;
      await read(app, message("play-look-up"), pageAbout(app.words, timeline.view(seat), clicked));
    }
    clicked = key === null ? undefined : spotPointedBy(key);
    if (key === "f") seat = otherSeat(seat);
    const target = key === null ? undefined : targetOf(timeline, key);
    if (key === " " || key === "enter") {
      playing = !playing;
      if (playing && timeline.pointer === timeline.taken.length) timeline.seek(0);
    } else if (target !== undefined) {
      timeline.seek(target);
      playing = false;
    } else if (key === null && playing) {
      playing = !(await playNext(app, timeline, seat, viewpoint)) && timeline.pointer < timeline.taken.length;
    }
  }
}
