import { describeFault, type Fault } from "../base/result.ts";
import { UnknownName } from "../base/suggest.ts";
import { printable } from "../base/text.ts";
import { findScoredMap } from "../store/maps.ts";
import { readScores, scoredMaps } from "../store/scores/read-scores.ts";
import type { DataTree } from "../store/tree.ts";
import { scoreJson, scoreLines } from "../ui/text/reports/score-table.ts";
import { stderr, stdout } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, Exit } from "./arguments.ts";
import { treeOption } from "./environment.ts";

/** A map that is played from a file has no name here until its first score, so a script is told that it has none. */
function mapMeant(tree: DataTree, typed: string, forScript: boolean): string {
  try {
    return findScoredMap(tree, typed);
  } catch (error) {
    if (!forScript || !(error instanceof UnknownName)) throw error;
    stderr.line(`tidefall: ${error.message}`);
    return typed;
  }
}

/** `tidefall scores [MAP]`. A bad line is named on stderr, and keeps nothing else from being listed. */
export function scoresCommand(args: Arguments): number {
  allowOnly("scores", args, ["json"], 1);
  const [typed] = args.operands;
  const tree = treeOption(args.options);
  const maps = typed === undefined ? scoredMaps(tree) : [mapMeant(tree, typed, args.options.json ?? false)];
  const lists = maps.map((map) => ({ map, ...readScores(tree, map) }));
  const faults: Fault[] = lists.flatMap((list) => list.faults);

  if (args.options.json) {
    const byMap = lists.map(({ map, entries }) => [map, scoreJson(entries)] as const);
    stdout.line(printable(JSON.stringify(typed === undefined ? Object.fromEntries(byMap) : byMap[0]![1])));
  } else {
    const blocks = lists.map(({ map, entries }) => {
      const lines = entries.length > 0 ? scoreLines(entries) : ["No scores yet."];
      return [printable(map), ...lines.map((line) => `  ${line}`)].join("\n");
    });
    stdout.line(blocks.join("\n\n") || "No scores yet. Finish an expedition to set one.");
  }
  stderr.lines(faults.map(describeFault));
  // Asked for one list of which nothing can be read, an empty answer would be a wrong one.
  const unreadable = typed !== undefined && faults.length > 0 && lists[0]!.entries.length === 0;
  return unreadable ? Exit.InvalidFile : Exit.Done;
}
