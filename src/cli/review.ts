import { message } from "../base/message.ts";
import { InvalidInput, orThrow, Trouble } from "../base/result.ts";
import { printable } from "../base/text.ts";
import { ENGLISH } from "../base/words.ts";
import { moveText } from "../duel/notation.ts";
import type { Seat } from "../duel/state.ts";
import { layLine } from "../game/review/better-line.ts";
import { accuracyOf, type ReviewedTurn, reviewTasks } from "../game/review/review.ts";
import { reviewOnThreads } from "../game/review/threads.ts";
import { toldPlayer } from "../game/stored-names.ts";
import type { Timeline } from "../game/timeline.ts";
import { ownSeat, viewpointOf } from "../game/viewpoint.ts";
import { keepMissedWins } from "../session/missed-wins.ts";
import { mark } from "../store/history.ts";
import { readRecord } from "../store/records.ts";
import { turnLines } from "../ui/text/reports/review-report.ts";
import { stderr, stdout } from "../ui/text/streams/output.ts";
import { tallyText } from "../ui/text/words/review-text.ts";
import { type Arguments, allowOnly, Exit, oneOf, WrongArguments } from "./arguments.ts";
import { treeOption } from "./environment.ts";
import { effortOption, watched } from "./simulation.ts";

/** `--seat`, else the first that a person has. A game that could go on is seen only from its player's. */
function seatOption(timeline: Timeline, typed: string | undefined): Seat {
  const { seat: only, mayTakeOver } = viewpointOf(timeline);
  const { position } = timeline;
  if (!mayTakeOver) throw new Trouble(message("review-friend-playing"));
  if (typed === undefined) return ownSeat(timeline);
  const seat = oneOf("--seat", typed, ["1", "2"]) === "1" ? 0 : 1;
  if (position.run && seat === 1) throw new WrongArguments(message("review-run-seat"));
  if (only !== null && seat !== only) throw new WrongArguments(message("review-hidden-seat"));
  return seat;
}

function turnJson(timeline: Timeline, turn: ReviewedTurn): object {
  const { action, chanceBefore, chanceAfter, verdict, better, duel, round, played, missedWin } = turn;
  const typed = (line: ReviewedTurn["better" | "missedWin"]): string[] | null =>
    line && layLine(timeline, action, line.moves).steps.map(({ move }) => moveText(move));
  return {
    ...{ action, chanceBefore, chanceAfter, verdict, better: typed(better) },
    ...{
      why: better && ENGLISH.tell(better.why),
      played: played.map(moveText),
      missedWin: typed(missedWin),
      duel,
      round,
    },
  };
}

/** `tidefall review FILE`. */
export async function reviewCommand(args: Arguments): Promise<number> {
  allowOnly("review", args, ["seat", "json"], 1);
  const { words, options, operands } = args;
  if (operands[0] === undefined) throw new WrongArguments(message("review-needs-file"));
  const { timeline, record, damage } = orThrow(readRecord(operands[0]));
  const seat = seatOption(timeline, options.seat);
  const { position, start } = timeline;
  if (!position.over) {
    mark(treeOption(options), record.id);
    stderr.line(words.say("review-marked"));
    stderr.flush();
  }
  const tasks = reviewTasks(timeline, seat);
  const print = (lines: readonly string[]): void => {
    if (!options.json) stdout.lines(lines);
    stdout.flush();
  };
  print([printable(words.say(`review-heading-${start.kind}`, { player: toldPlayer(position.names[seat]) }))]);
  const began = performance.now();
  const told: ReviewedTurn[] = [];
  const turns = await watched(effortOption(words, options, tasks.length), ({ signal, onProgress, eraseProgress }) =>
    reviewOnThreads(tasks, signal, (turn) => {
      eraseProgress();
      if (!options.json) print(turnLines(words, timeline, turn, told.at(-1)));
      onProgress(told.push(turn), (performance.now() - began) / 1000);
    }),
  );
  const interrupted = turns.length < tasks.length;
  print(["", ...(interrupted ? [words.say("report-interrupted")] : []), words.tell(tallyText(turns))]);
  if (options.json) {
    const judged = turns.map((turn) => turnJson(timeline, turn));
    stdout.line(JSON.stringify({ accuracy: accuracyOf(turns), turns: judged, interrupted }));
  }
  const kept = position.isPerson(seat) && !record.autoplayed && keepMissedWins(treeOption(options), timeline, turns);
  if (kept) stderr.line(printable(words.tell(kept)));
  if (damage) throw new InvalidInput([damage]);
  return Exit.Done;
}
