// A player is asked for a name only when one is first needed, so that nothing stands before their first duel.

import { existsSync } from "node:fs";
import { Game } from "../game/game.ts";
import { gameRecord } from "../record/capture.ts";
import type { RunRecord } from "../record/replay.ts";
import { withLock } from "../store/disk/lock.ts";
import { writeKept } from "../store/disk/write.ts";
import { hasBeenRaised, noteDealt, noteRaised } from "../store/history.ts";
import { endingStem, storableText } from "../store/records.ts";
import { renameScore } from "../store/scores/write-scores.ts";
import { DEFAULT_SETTINGS, type Settings } from "../store/settings-format.ts";
import type { DataTree } from "../store/tree.ts";

const TOPIC = "name";

/** Whether the player has the name that everyone starts with, and has not said that they want it. */
export function lacksName(tree: DataTree, { name }: Settings): boolean {
  return name === DEFAULT_SETTINGS.name && !hasBeenRaised(tree, TOPIC);
}

export function noteNameChosen(tree: DataTree): void {
  noteRaised(tree, TOPIC);
}

/** Puts a name to a run that has been finished and scored: to the game, its entry and its replays. */
export function signRun(tree: DataTree, game: Game, name: string): void {
  const { start, taken, pointer } = game.timeline;
  if (start.kind === "duel") return;
  game.timeline = Game.branch({ start: { ...start, setup: { ...start.setup, name } }, taken, pointer }, {}).timeline;
  const record = gameRecord(game) as RunRecord;
  withLock(tree, () => {
    noteDealt(tree, record);
    renameScore(tree, record);
    const replay = tree.replays.pathOf(endingStem(record));
    if (existsSync(replay)) writeKept(replay, storableText(record));
  });
}
