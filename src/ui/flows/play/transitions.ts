// What is shown between a person's decisions.

import type { Value } from "../../../base/message.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import { duelUnderway, type SeatView } from "../../../game/seat.ts";
import type { Report } from "../../../game/timeline.ts";
import type { Settings } from "../../../store/settings-format.ts";
import type { App } from "../../app.ts";
import { type Beat, beatsOf } from "../../screens/duel/beats.ts";
import { type Caption, drawBeat, drawLastBlow } from "../../screens/duel/interludes.ts";
import { duelEventsOf } from "../../screens/moment.ts";
import { CLICK } from "../../terminal/mouse.ts";
import { cueOf } from "./cues.ts";

/** How long each of the computer's moves stays on the screen, in milliseconds. */
export const PACE: Record<Settings["speed"], number> = { slow: 1400, normal: 750, fast: 300, instant: 0 };

/** The share of that pace that a beat takes, by its first event. */
const BEAT_LENGTH: Partial<Record<DuelEvent["type"], number>> = { set: 0.25, tide: 1.5 };
const USUAL_BEAT = 0.65;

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
  caption: Caption = {},
): Promise<boolean> {
  for (const beat of beats) {
    const duration = PACE[app.settings.speed] * (BEAT_LENGTH[beat.events[0]!.type] ?? USUAL_BEAT);
    app.sound.play(cueOf(beat.events, before));
    if (
      await app.terminal.animate(duration, (frame, progress) =>
        drawBeat(app.content, before, beat, progress, caption, frame),
      )
    )
      return true;
  }
  return false;
}

/** Leaves the board of a duel that `report` decided on the screen until the player has seen it. */
export async function watchLastBlow(app: App, view: SeatView, report: Report, status: Value | null): Promise<void> {
  app.terminal.guard();
  for (let key = ""; !["enter", " ", "escape", CLICK].includes(key); ) {
    key = await app.terminal.present((frame) => drawLastBlow(app.content, view, report, status, frame));
  }
}
