import { holdsCode } from "../base/code-word.ts";
import { message } from "../base/message.ts";
import { orThrow } from "../base/result.ts";
import { suggesting, UnknownName } from "../base/suggest.ts";
import { printable, quoted } from "../base/text.ts";
import type { Words } from "../base/words.ts";
import { dailyName } from "../content/destinations.ts";
import { dateOfDailyVoyage } from "../content/voyage-plans.ts";
import type { Mode } from "../island/mode.ts";
import { VOYAGE_LIST } from "../island/voyage/generate.ts";
import { sailCode } from "../session/voyage-code.ts";
import { findScoredMap } from "../store/maps.ts";
import { addScore } from "../store/scores/add-score.ts";
import { challengeList } from "../store/scores/challenges.ts";
import {
  readList,
  type ScoreList,
  scoredMaps,
  scoreList,
  voyageList,
  voyageLists,
} from "../store/scores/read-scores.ts";
import type { DataTree } from "../store/tree.ts";
import { addedText, scoreJson, scoreLines } from "../ui/text/reports/score-table.ts";
import { stderr, stdout } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, Exit, WrongArguments } from "./arguments.ts";
import { treeOption } from "./environment.ts";
import { mapInEnglish } from "./typed-names.ts";

/** A map that is played from a file has no name here until its first score, so a script is told that it has none. */
function mapMeant(words: Words, tree: DataTree, typed: string, forScript: boolean): string {
  try {
    return findScoredMap(tree, mapInEnglish(words, tree, typed));
  } catch (error) {
    if (!forScript || !(error instanceof UnknownName)) throw error;
    stderr.line(`tidefall: ${words.tell(error.told)}`);
    return typed;
  }
}

function listOfCode(tree: DataTree, code: string): ScoreList {
  const dealt = sailCode(tree, code, "", new Date());
  if (!dealt.ok) throw new WrongArguments(dealt.error);
  const { setup } = dealt.value.position.run!;
  return dealt.value.identity.challenge ? challengeList(tree, setup) : voyageList(tree, setup.map);
}

/** A name stands for the list of today's counting and, if there is one, the earlier. */
function voyageMeant(tree: DataTree, typed: string): ScoreList[] {
  if (holdsCode("voyage", typed)) return [listOfCode(tree, typed)];
  const name = typed.toLowerCase();
  const map = name === "daily" ? `${VOYAGE_LIST}-${dailyName(new Date())}` : name;
  const lists = voyageLists(tree).filter((list) => list.map === map);
  if (lists.length > 0) return lists;
  if (map === VOYAGE_LIST || dateOfDailyVoyage(map)) return [voyageList(tree, map)];
  const known = ["daily", ...new Set(voyageLists(tree).map((list) => list.map))];
  throw new UnknownName(suggesting(message("cli-scores-no-list", { typed: quoted(typed) }), typed, known));
}

interface Listing {
  /** Throws if the arguments are not those of this mode's lists. */
  check(args: Arguments): void;
  /** The lists of the one name that was asked for, or null for all of them. */
  meant(tree: DataTree, args: Arguments): ScoreList[] | null;
  all(tree: DataTree): ScoreList[];
}

const LISTINGS: Readonly<Record<Mode, Listing>> = {
  expedition: {
    check: (args) => allowOnly("scores", args, ["json"], 1),
    meant: (tree, { operands: [typed], options, words }) =>
      typed === undefined ? null : [scoreList(tree, mapMeant(words, tree, typed, options.json ?? false))],
    all: (tree) => scoredMaps(tree).map((map) => scoreList(tree, map)),
  },
  voyage: {
    check: (args) => allowOnly("scores --voyage", args, ["json", "voyage", "daily"], args.options.daily ? 0 : 1),
    meant(tree, { operands: [typed], options }) {
      const name = options.daily ? "daily" : (typed ?? (options.json && VOYAGE_LIST));
      return name === undefined ? null : voyageMeant(tree, name);
    },
    all: voyageLists,
  },
};

/** A bad line is named on stderr, and keeps nothing else from being listed. */
function listScores(args: Arguments): number {
  const { words } = args;
  const { json, voyage } = args.options;
  const mode = voyage ? "voyage" : "expedition";
  const listing = LISTINGS[mode];
  listing.check(args);
  const tree = treeOption(args.options);
  const meant = listing.meant(tree, args);
  const wanted = meant ?? listing.all(tree);
  const lists = wanted.map((list) => ({ ...list, ...readList(tree, list) }));
  const faults = lists.flatMap((list) => list.faults);

  if (json) {
    const byMap = lists.map(({ map, entries, earlier }) => {
      const rows = scoreJson(entries).map((row) => (earlier ? { ...row, earlier } : row));
      return [map, rows] as const;
    });
    stdout.line(printable(JSON.stringify(meant ? byMap.flatMap(([, rows]) => rows) : Object.fromEntries(byMap))));
  } else {
    const blocks = lists.map(({ map, entries, earlier }) => {
      const title = earlier ? words.say("report-list-earlier", { title: map }) : map;
      const lines = entries.length > 0 ? scoreLines(words, entries) : [words.say("cli-scores-empty")];
      return [printable(title), ...lines.map((line) => `  ${line}`)].join("\n");
    });
    stdout.line(blocks.join("\n\n") || words.say(`cli-scores-no-${mode}`));
    if (!voyage && !meant && voyageLists(tree).length > 0) stdout.lines(["", words.say("cli-scores-see-voyages")]);
  }
  stderr.lines(faults.map((fault) => words.tell(fault)));
  // Asked for one list of which nothing can be read, an empty answer would be a wrong one.
  const unreadable = meant && faults.length > 0 && lists.every(({ entries }) => entries.length === 0);
  return unreadable ? Exit.InvalidFile : Exit.Done;
}

function add(args: Arguments, file: string): number {
  allowOnly("scores add", args, ["json"], 2);
  const tree = treeOption(args.options);
  const added = orThrow(addScore(tree, file));
  const { list, name, score, rank, isNew } = added;
  const json = {
    map: list.map,
    kind: list.kind,
    name,
    score,
    rank,
    added: isNew && rank !== null,
    ...(list.earlier && { earlier: true }),
  };
  stdout.line(args.options.json ? printable(JSON.stringify(json)) : addedText(args.words, tree.content, added));
  return Exit.Done;
}

/** `tidefall scores [MAP]`, `scores --voyage [LIST]` and `scores add FILE`. */
export function scoresCommand(args: Arguments): number {
  const [verb, file] = args.operands;
  if (verb === "add" && file !== undefined) return add(args, file);
  // Without a file, the word may be the name of a map.
  if (verb === "add" && !args.options.json) {
    const tree = treeOption(args.options);
    if (!tree.scores.meant(verb) && !tree.maps.meant(verb)) throw new WrongArguments(message("cli-scores-add-needs"));
  }
  return listScores(args);
}
