import { InvalidInput, orThrow } from "../base/result.ts";
import { printable } from "../base/text.ts";
import type { Words } from "../base/words.ts";
import type { Seat } from "../duel/state.ts";
import type { Report, Timeline } from "../game/timeline.ts";
import { viewpointOf } from "../game/viewpoint.ts";
import { scoreOf } from "../island/score.ts";
import type { OpenedRecord } from "../record/replay.ts";
import { voyageCodeOf } from "../session/voyage-code.ts";
import { readRecord } from "../store/records.ts";
import { SHARE_FORMS } from "../ui/share/exhibit.ts";
import { classicReport } from "../ui/text/classic/report.ts";
import { openingLines, stepLines } from "../ui/text/plain/transcript.ts";
import { stdout } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, Exit, oneOf, wholeNumber } from "./arguments.ts";
import { embeddedContent } from "./environment.ts";
import { faultJson } from "./fault-json.ts";

const LONGEST_DELAY = 60_000;

/** A duel under the classic rules is shown as the classic protocol shows it, and anything else as plain play does. */
function show(words: Words, timeline: Timeline, report: Report, seat: Seat | null): void {
  const { position, prelude } = timeline;
  const view = timeline.view(seat ?? (position.run ? 0 : position.seatToAct));
  if (!position.run && !position.duel?.tides) stdout.write(classicReport(report, view));
  else
    stdout.lines(
      (report === prelude ? openingLines(words, view) : stepLines(words, report, view)).map((line) =>
        printable(words.tell(line)),
      ),
    );
}

function playOut(words: Words, { timeline, damage }: OpenedRecord, delay: number): void {
  const { seat } = viewpointOf(timeline);
  timeline.seek(0);
  show(words, timeline, timeline.prelude, seat);
  for (const step of timeline.taken) {
    if (delay > 0) {
      stdout.flush();
      Bun.sleepSync(delay);
    }
    stdout.line(`${step.names[step.seat]} > ${step.text}`);
    timeline.seek(timeline.pointer + 1);
    show(words, timeline, step, seat);
  }
  if (!damage && !timeline.position.over) stdout.line(`[INFO] ${words.say("cli-replay-unfinished")}`);
}

function outcome({ record, timeline, damage }: OpenedRecord): object {
  const { position, pointer } = timeline;
  return {
    kind: record.kind,
    finished: position.over,
    winner: position.winner === null ? null : position.names[position.winner],
    actions: pointer,
    score: position.run && scoreOf(position.run).total,
    id: record.id,
    seed: record.setup.seed,
    code: voyageCodeOf(embeddedContent(), timeline.start),
    assisted: record.assisted,
    autoplayed: record.autoplayed,
    damage: damage ? faultJson(damage).message : null,
  };
}

/** `tidefall --replay FILE`. */
export async function replayCommand(args: Arguments): Promise<number> {
  const { replay, delay = "0", json, as } = args.options;
  if (as) allowOnly("--replay --as", args, ["replay", "as"], 0);
  else allowOnly("--replay", args, ["replay", "delay", "json"], 0);
  const form = as && oneOf("--as", as, SHARE_FORMS);
  const pause = wholeNumber("--delay", delay, 0, LONGEST_DELAY);
  const opened = orThrow(readRecord(replay!));
  if (form) await (await import("./share.ts")).printShared(args, form, opened);
  else if (json) stdout.line(JSON.stringify(outcome(opened)));
  else playOut(args.words, opened, pause);
  if (opened.damage) throw new InvalidInput([opened.damage]);
  return Exit.Done;
}
