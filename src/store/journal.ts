// A journal holds a finished game from before the first of its results is written until after the last.

import * as v from "valibot";
import { message } from "../base/message.ts";
import { fail, ok, type Result } from "../base/result.ts";
import { parseJson } from "../content/json.ts";
import type { Position } from "../game/position.ts";
import { RECORD_BYTES } from "../record/format.ts";
import type { GameRecord } from "../record/record.ts";
import { openRecord } from "../record/replay.ts";
import { readKept } from "./disk/read.ts";
import { writeKept } from "./disk/write.ts";
import { storableText } from "./records.ts";

export interface Journal {
  readonly record: GameRecord;
  /** The file names of the saves that go with the game's end. */
  readonly saves: readonly string[];
  /** Whether it earns, and no copy of it had been finished before. */
  readonly counts: boolean;
}

const layout = v.object({ saves: v.array(v.string()), counts: v.boolean(), record: v.string() });

export function writeJournal(path: string, { record, saves, counts }: Journal): void {
  writeKept(path, `${JSON.stringify({ saves, counts, record: storableText(record) })}\n`);
}

/** The journal, and the position in which its game ended. */
export function readJournal(path: string): Result<Journal & { readonly end: Position }> {
  const read = readKept(path, 2 * RECORD_BYTES, (text, file) => parseJson(text, file, layout));
  if (!read.ok) return read;
  const opened = openRecord(read.value.record, path);
  if (!opened.ok) return opened;
  const { record, timeline, damage } = opened.value;
  if (damage || !timeline.position.over) return fail([damage ?? { file: path, message: message("record-not-over") }]);
  return ok({ ...read.value, record, end: timeline.position });
}
