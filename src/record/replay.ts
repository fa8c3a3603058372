import { message, type Value } from "../base/message.ts";
import { type Fault, ok, type Result } from "../base/result.ts";
import { quoted } from "../base/text.ts";
import { wordsOf } from "../duel/notation.ts";
import type { GameSetup } from "../game/setup.ts";
import { Timeline } from "../game/timeline.ts";
import { parseAction } from "../island/notation.ts";
import { parseRecord } from "./format.ts";
import type { GameRecord } from "./record.ts";

/** The record of an expedition or a voyage. */
export type RunRecord = Exclude<GameRecord, { kind: "duel" }>;

export interface OpenedRecord {
  readonly record: GameRecord;
  /** Every good action, with the pointer after the last. */
  readonly timeline: Timeline;
  /** Where the record stops making sense, if it does. */
  readonly damage: Fault | null;
}

/** Plays one recorded action. Returns why it is no good, leaving the timeline as it was, or null. */
function replayAction(timeline: Timeline, text: string, checksum: string | undefined): Value | null {
  const number = timeline.pointer + 1;
  const place = (): { number: number; action: string } => ({ number, action: quoted(text) });
  const action = parseAction(wordsOf(text));
  if (!action.ok) return message("record-no-command", place());
  const refused = timeline.position.refusal(action.value);
  if (refused) return message("record-refused", { ...place(), refusal: refused.message });
  if (timeline.append(action.value).checksum === checksum) return null;
  timeline.seek(timeline.pointer - 1);
  timeline.dropUndone();
  return message(checksum === undefined ? "record-no-checksum" : "record-diverges", place());
}

/** Plays a record through the rules, up to its last good action. */
export function replayRecord(record: GameRecord, file: string): OpenedRecord {
  const { rules, kind, setup, actions, checksums, pointer } = record;
  const timeline = new Timeline({ rules, kind, setup } as GameSetup);
  const damaged = (why: Value): OpenedRecord => ({ record, timeline, damage: { file, message: why } });
  for (const [i, text] of actions.entries()) {
    const cause = replayAction(timeline, text, checksums[i]);
    if (cause) return damaged(cause);
  }
  if (Math.max(checksums.length, pointer) <= actions.length) return { record, timeline, damage: null };
  return damaged(message("record-ends-early", { number: actions.length + 1 }));
}

/** Reads and plays a save or replay. Damage among the actions is no failure: the good ones are kept. */
export function openRecord(text: string, file: string): Result<OpenedRecord> {
  const parsed = parseRecord(text, file);
  if (!parsed.ok) return parsed;
  const { record, broken } = parsed.value;
  const opened = replayRecord(record, file);
  if (!broken) return ok(opened);
  const syntax = broken.message;
  const why = opened.damage
    ? message("record-damaged-and-broken", { damage: opened.damage.message, syntax })
    : message("record-broken", { syntax });
  return ok({ ...opened, damage: { ...broken, message: why } });
}
