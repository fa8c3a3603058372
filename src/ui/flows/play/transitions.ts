// What is shown between a person's decisions.

import type { Value } from "../../../base/message.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import { duelUnderway, type SeatView } from "../../../game/seat.ts";
import type { Report } from "../../../game/timeline.ts";
import type { Settings } from "../../../store/settings-format.ts";
import type { App } from "../../app.ts";
import { type Beat, beatsOf, type Stretch } from "../../screens/duel/beats.ts";
import { type Caption, drawBeat, drawLastBlow } from "../../screens/duel/interludes.ts";
import { duelEventsOf } from "../../screens/moment.ts";
import { CLICK } from "../../terminal/mouse.ts";
import { cueOf } from "./cues.ts";

/** How long each of the computer's moves stays on the screen, in milliseconds. */
export const PACE: Record<Settings["speed"], number> = { slow: 1400, normal: 750, fast: 300, instant: 0 };

/** The share of that pace that a beat takes, by its first event. */
const BEAT_LENGTH: Partial<Record<DuelEvent["type"], number>> = { set: 0.25, tide: 1.5 };
const USUAL_BEAT = 0.65;

/** The most that each part of a fight's round takes, in paces. At normal speed a foe's turn comes to under 3 s. */
const LONGEST: Record<Stretch, number> = { own: 3, wave: 1.5, reply: 2.2, flourish: 1.6 };
/** Anything shorter could not be seen, so beats are shown together instead. */
const SHORTEST_BEAT = 0.2;

export type TimedBeat = readonly [beat: Beat, paces: number];

const lengthOf = ({ events, stretch }: Beat): number =>
  stretch === "wave" ? USUAL_BEAT : (BEAT_LENGTH[events[0]!.type] ?? USUAL_BEAT);

function hurried(beats: readonly Beat[], most: number): TimedBeat[] {
  const each = Math.ceil(beats.length / Math.floor(most / SHORTEST_BEAT));
  const joined = [...Map.groupBy(beats, (_, i) => Math.floor(i / each)).values()].map(
    (group): Beat => ({ ...group[0]!, events: group.flatMap(({ events }) => events), after: group.at(-1)!.after }),
  );
  const haste = Math.min(1, most / joined.reduce((sum, beat) => sum + lengthOf(beat), 0));
  return joined.map((beat) => [beat, haste * lengthOf(beat)]);
}

/** How long each beat is shown. In a fight they are hurried, so that no part of a round outlasts its time. */
export function timed(beats: readonly Beat[]): TimedBeat[] {
  return [...Map.groupBy(beats, ({ stretch }) => stretch)].flatMap(([stretch, part]) =>
    stretch ? hurried(part, LONGEST[stretch]) : part.map((beat): TimedBeat => [beat, lengthOf(beat)]),
  );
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
  caption: Caption = {},
): Promise<boolean> {
  // Each ends by the clock, so that slow frames do not add up.
  let end = performance.now();
  for (const [beat, paces] of timed(beats)) {
    end += PACE[app.settings.speed] * paces;
    const duration = Math.max(0, end - performance.now());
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
