import { InvalidInput, orThrow } from "../base/result.ts";
import { printable } from "../base/text.ts";
import { isOver, winnerOf } from "../game/position.ts";
import type { Report, Timeline } from "../game/timeline.ts";
import { scoreOf } from "../island/score.ts";
import type { OpenedRecord } from "../record/replay.ts";
import { readRecord } from "../store/records.ts";
import { classicReport } from "../ui/text/classic/output.ts";
import { openingLines, stepLines } from "../ui/text/plain/transcript.ts";
import { stdout } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, Exit, wholeNumber } from "./arguments.ts";

const LONGEST_DELAY = 60_000;

/** A duel is shown as the classic protocol shows it, an expedition as `play --plain` does. */
function show(timeline: Timeline, report: Report): void {
  const { position, prelude } = timeline;
  if (position.kind === "duel") stdout.write(classicReport(report, position.duel, () => true));
  else stdout.lines((report === prelude ? openingLines(position) : stepLines(report, position, false)).map(printable));
}

function playOut({ timeline, damage }: OpenedRecord, delay: number): void {
  timeline.seek(0);
  show(timeline, timeline.prelude);
  for (const step of timeline.taken) {
    if (delay > 0) {
      stdout.flush();
      Bun.sleepSync(delay);
    }
    stdout.line(`${step.names[step.seat]} > ${step.text}`);
    timeline.seek(timeline.pointer + 1);
    show(timeline, step);
  }
  if (!damage && !isOver(timeline.position)) stdout.line("[INFO] The game is not finished.");
}

function outcome({ record, timeline, damage }: OpenedRecord): object {
  const { position, pointer } = timeline;
  return {
    kind: record.kind,
    finished: isOver(position),
    winner: winnerOf(position),
    actions: pointer,
    score: position.kind === "expedition" ? scoreOf(position.run).total : null,
    id: record.id,
    seed: record.setup.seed,
    assisted: record.assisted,
    autoplayed: record.autoplayed,
    damage: damage?.message ?? null,
  };
}

/** `tidefall --replay FILE`. */
export function replayCommand(args: Arguments): number {
  allowOnly("--replay", args, ["replay", "delay", "json"], 0);
  const { replay, delay = "0", json } = args.options;
  const pause = wholeNumber("--delay", delay, 0, LONGEST_DELAY);
  const opened = orThrow(readRecord(replay!));
  if (json) stdout.line(JSON.stringify(outcome(opened)));
  else playOut(opened, pause);
  if (opened.damage) throw new InvalidInput([opened.damage]);
  return Exit.Done;
}
