import { message } from "../base/message.ts";
import { printable } from "../base/text.ts";
import { readLogbook, replayFinder } from "../store/logbook/replays.ts";
import { historyJson, historyLines } from "../ui/text/reports/history.ts";
import { stderr, stdout } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, Exit } from "./arguments.ts";
import { treeOption } from "./environment.ts";
import { withProgress } from "./with-progress.ts";

/** `tidefall history`. A damaged line is named on stderr, and keeps nothing else from being listed. */
export function historyCommand(args: Arguments): number {
  allowOnly("history", args, ["json"], 0);
  const { words, options } = args;
  const tree = treeOption(options);
  const { games, faults } = withProgress(words, (onProgress) => readLogbook(tree, "facts", onProgress));
  if (options.json) stdout.line(printable(JSON.stringify(historyJson(games, replayFinder(tree)))));
  else stdout.lines(games.length > 0 ? historyLines(words, games) : [words.say("logbook-empty")]);
  stdout.flush();
  if (faults.length > 0) stderr.lines([...faults, message("cli-data-try-repair")].map((line) => words.tell(line)));
  // Where nothing can be read, an empty answer would be a wrong one.
  return faults.length > 0 && games.length === 0 ? Exit.InvalidFile : Exit.Done;
}
