// What is shown between a person's decisions.

import { ENGLISH } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import { duelUnderway, type SeatView } from "../../../game/seat.ts";
import type { Report } from "../../../game/timeline.ts";
import type { Settings } from "../../../store/settings-format.ts";
import type { App } from "../../app.ts";
import { centred, drawPanel } from "../../screens/boxes.ts";
import { type Chrome, onlooking } from "../../screens/chrome.ts";
import { type Beat, beatsOf } from "../../screens/duel/beats.ts";
import { drawDuel } from "../../screens/duel/draw-duel.ts";
import { impactOf } from "../../screens/duel/motion.ts";
import { aboutCard } from "../../screens/duel/remarks.ts";
import { drawKeys, type KeyHint } from "../../screens/key-hints.ts";
import { duelEventsOf, duelScene, logOf } from "../../screens/moment.ts";
import { Canvas, type Frame, type Line } from "../../terminal/canvas.ts";
import { CLICK } from "../../terminal/mouse.ts";
import { narrative } from "../../text/words/narration.ts";
import { cueOf } from "./cues.ts";

/** How long each of the computer's moves stays on the screen, in milliseconds. */
export const PACE: Record<Settings["speed"], number> = { slow: 1400, normal: 750, fast: 300, instant: 0 };

/** The share of that pace that a beat takes, by its first event. */
const BEAT_LENGTH: Partial<Record<DuelEvent["type"], number>> = { set: 0.25, tide: 1.5 };
const USUAL_BEAT = 0.65;

export const SKIP_KEYS: readonly KeyHint[] = [
  ["Any key", "skip"],
  ["Esc", "menu"],
];

/** What the other seat did last, with the text of a card that it played. */
function newsOf(view: SeatView, report: Report | undefined): Line {
  if (!report) return [[`${view.names[view.toAct!]} is thinking…`, "strong"]];
  const played = report.events.find(({ type }) => type === "set" || type === "cast" || type === "use");
  const card = played && "card" in played ? [" ", ...aboutCard(played.card, view.duel!.board)] : [];
  return [[narrative(ENGLISH, report), "strong"], ...card];
}

/** The table while the other seat is to act. A `message` takes the place of what that seat did last. */
export function drawOtherTurn(
  content: Content,
  view: SeatView,
  message: Line | null,
  keys: readonly KeyHint[],
  frame: Frame,
): Canvas {
  const last = view.history.at(-1);
  const chrome = onlooking(
    content,
    logOf(view, frame.height),
    message ?? newsOf(view, last?.seat === view.toAct ? last : undefined),
    keys,
  );
  return drawDuel(duelScene(view, last?.events ?? []), chrome, frame);
}

/** Takes the place of what a beat says of itself, and of its keys. */
type Words = Partial<Pick<Chrome, "message" | "keys">>;

function drawBeat(
  content: Content,
  before: SeatView,
  beat: Beat,
  progress: number,
  words: Words,
  frame: Frame,
): Canvas {
  const { events } = beat;
  const hasLanded = progress >= impactOf(events);
  const said: Line = [[narrative(ENGLISH, { events, names: before.names }), "strong"]];
  const scene = { ...duelScene(before, hasLanded ? events : []), board: hasLanded ? beat.after : beat.before };
  const chrome = onlooking(content, logOf(before, frame.height), said, SKIP_KEYS.slice(0, 1));
  return drawDuel({ ...scene, motion: { events, progress } }, { ...chrome, ...words }, frame);
}

/** The beats of an action that was taken in the duel that `before` shows. */
export function beatsFor(before: SeatView, report: Report): Beat[] {
  const duel = duelUnderway(before);
  if (!duel) return [];
  const events = duelEventsOf(report.events);
  const played = events.find(({ type }) => type === "set" || type === "cast");
  const { hand } = duel.board;
  const position = played?.seat === before.seat && "card" in played ? hand.indexOf(played.card) : -1;
  return beatsOf({ ...duel.board, hand: hand.filter((_, i) => i !== position) }, events);
}

/** Plays beats out, each with its sound, and returns whether they were skipped. */
export async function watchBeats(
  app: App,
  before: SeatView,
  beats: readonly Beat[],
  words: Words = {},
): Promise<boolean> {
  for (const beat of beats) {
    const duration = PACE[app.settings.speed] * (BEAT_LENGTH[beat.events[0]!.type] ?? USUAL_BEAT);
    app.sound.play(cueOf(beat.events, before));
    if (
      await app.terminal.animate(duration, (frame, progress) =>
        drawBeat(app.content, before, beat, progress, words, frame),
      )
    )
      return true;
  }
  return false;
}

/** Leaves the board of a duel that `report` decided on the screen until the player has seen it. */
export async function watchLastBlow(app: App, view: SeatView, report: Report, status: string | null): Promise<void> {
  const all = duelEventsOf(report.events);
  const events = all.slice(
    Math.max(
      0,
      all.findLastIndex(({ type }) => type === "attack" || type === "turn"),
    ),
  );
  const scene = duelScene(view, all);
  const won = view.hotSeat || scene.board.winner === view.seat;
  const said: Line = [
    [status ? `${status} ` : "", "alarm"],
    [narrative(ENGLISH, { ...report, events }), won ? "ready" : "alarm"],
  ];
  const log = logOf(view, app.terminal.size.height).filter(({ kind }) => kind !== "story");
  const chrome = onlooking(app.content, log, said, [["Enter", "go on"]]);
  app.terminal.guard();
  for (let key = ""; !["enter", " ", "escape", CLICK].includes(key); ) {
    key = await app.terminal.present((frame) => drawDuel(scene, chrome, frame));
  }
}

/** Hides the table until the next of two players is at the keyboard. */
export function drawHandOver(name: string, frame: Frame): Canvas {
  const canvas = new Canvas(frame);
  const inside = drawPanel(canvas, centred(canvas, 60, 9), "", "accent");
  canvas.region(inside, { click: "enter" });
  canvas.writeCentred(inside, inside.y + 1, ["Pass the keyboard to"]);
  canvas.writeCentred(inside, inside.y + 3, [[name, "accent"]]);
  canvas.writeCentred(inside, inside.y + 5, [["The cards stay hidden until Enter is pressed.", "faint"]]);
  drawKeys(canvas, [
    ["Enter", "show my cards"],
    ["Esc", "save and leave"],
  ]);
  return canvas;
}
