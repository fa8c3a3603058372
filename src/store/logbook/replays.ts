// The logbook and the replays: it begins with those that a tree has, and leads back to them for as long as they last.

import type { Seat } from "../../duel/state.ts";
import { type LoggedGame, logged, mergeGames, type Thoroughness } from "../../logbook/format.ts";
import { type GameFacts, wholeGameOf } from "../../logbook/logged.ts";
import type { GameRecord } from "../../record/record.ts";
import type { NamedFile } from "../disk/folder.ts";
import { namesIn } from "../disk/read.ts";
import { hasBeenRaised, LOGBOOK_BEGUN, noteRaised } from "../history.ts";
import { type Listed, scoreListOf } from "../record-lists.ts";
import { readIntact } from "../records.ts";
import { ADDED } from "../scores/score-format.ts";
import { readSettings } from "../settings-file.ts";
import type { DataTree } from "../tree.ts";
import { enterGames, type Logbook, readEntered } from "./volumes.ts";

/** Those of the player's own games, the sooner the likelier they are to make way for new ones. */
function ownReplays(tree: DataTree): Listed[] {
  const listed = (files: readonly NamedFile[]): Listed[] => scoreListOf(tree, files).filter(({ header }) => header);
  const scored = listed(namesIn(tree.scoreReplays).flatMap((stem) => tree.replaysOf(stem).files()));
  const friends = new Set(scored.filter(({ name }) => name.startsWith(ADDED)).map(({ header }) => header!.id));
  const kept = listed(tree.replays.files());
  return [
    ...kept.filter(({ automatic }) => automatic),
    ...scored.filter(({ name }) => !name.startsWith(ADDED)),
    ...kept.filter(({ automatic, header }) => !automatic && !friends.has(header!.id)),
  ];
}

/** A host's replay and a guest's are alike, so only the player's name can tell whose seat was theirs. */
function seatIn(tree: DataTree, record: GameRecord): Seat | null | undefined {
  if (record.kind !== "duel" || record.setup.opponent !== "peer") return undefined;
  const { name } = readSettings(tree).settings;
  const [first, second] = record.setup.names.map((one) => one === name);
  return first === second ? null : first ? 0 : 1;
}

/** Told how many of the replays have been looked at. */
type OnReplay = (done: number, total: number) => void;

/** The games that were finished before there was a logbook, and are not among `entered` yet. */
function* earlierGames(tree: DataTree, entered: readonly GameFacts[], onReplay?: OnReplay): Generator<LoggedGame> {
  const known = new Set(entered.map(({ id }) => id));
  // One that still has its journal is entered by that, which knows more of it.
  const isEarlier = (id: string): boolean => !known.has(id) && tree.journals.automatic(id).length === 0;
  const games = [...Map.groupBy(ownReplays(tree), ({ header }) => header!.id)].filter(([id]) => isEarlier(id));
  for (const [done, [, copies]] of games.entries()) {
    onReplay?.(done, games.length);
    const endings = copies.flatMap(({ path }) => {
      const read = readIntact(path);
      if (!read.ok || !read.value.timeline.position.over) return [];
      const { record, timeline } = read.value;
      return logged(wholeGameOf(record, timeline.position, seatIn(tree, record)));
    });
    yield* mergeGames(endings);
  }
}

/** Enters the tree's earlier games, or the first `most` of them. Once they are all in, a replay that turns up is not. */
export function beginLogbook(tree: DataTree, most: number, onReplay?: OnReplay): void {
  if (hasBeenRaised(tree, LOGBOOK_BEGUN)) return;
  const games = earlierGames(tree, readEntered(tree, "facts").games, onReplay).take(most).toArray();
  enterGames(tree, games);
  if (games.length < most) noteRaised(tree, LOGBOOK_BEGUN);
}

/** Every finished game, newest first, with those that have yet to be entered. It changes no file. */
export function readLogbook(tree: DataTree, thoroughness: Thoroughness, onReplay?: OnReplay): Logbook {
  const entered = readEntered(tree, thoroughness);
  if (hasBeenRaised(tree, LOGBOOK_BEGUN)) return entered;
  return { ...entered, games: mergeGames([...entered.games, ...earlierGames(tree, entered.games, onReplay)]) };
}

/** Gives the path of a game's replay, or null. Only when that is no automatic one are all the replays looked at, once. */
export function replayFinder(tree: DataTree): (game: GameFacts) => string | null {
  const indexOf = (replays: readonly Listed[]): Map<string, string> =>
    new Map(replays.map(({ header, path }) => [`${header?.id} ${header?.summary.actions}`, path]));
  const automatic = indexOf(scoreListOf(tree, tree.replays.automatic()));
  let all: Map<string, string> | undefined;
  return ({ id, actions }) => {
    const key = `${id} ${actions}`;
    if (automatic.has(key)) return automatic.get(key)!;
    all ??= indexOf(ownReplays(tree));
    return all.get(key) ?? null;
  };
}
