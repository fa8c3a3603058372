// What `play` and `voyage` share: a game from the command line, to its end or until it is left.

import type { Value } from "../base/message.ts";
import { message } from "../base/message.ts";
import { orThrow } from "../base/result.ts";
import { printable } from "../base/text.ts";
import type { Words } from "../base/words.ts";
import { Game } from "../game/game.ts";
import { earns, opponentOf } from "../game/setup.ts";
import type { PlayerName } from "../net/bot/lineup.ts";
import { type Resumed, Session } from "../session/session.ts";
import { prepareTree } from "../session/start-up.ts";
import { dailyOf, mark, unfinishedAttempt } from "../store/history.ts";
import { findSave } from "../store/records.ts";
import type { DataTree } from "../store/tree.ts";
import { hasTerminal } from "../ui/terminal/terminal.ts";
import { stderr } from "../ui/text/streams/output.ts";
import { type Arguments, Exit, WrongArguments } from "./arguments.ts";
import { playPlain } from "./plain-session.ts";
import { hirePlayer } from "./player-option.ts";
import { RecordFile } from "./record-option.ts";

/** Makes a run whose options have been checked, from the profile as start-up leaves it. */
export type RunDealer = () => Game;

/** A daily cannot be scouted before its day. */
export function pastOrToday(date: Date): void {
  if (date.getTime() > Date.now())
    throw new WrongArguments(message("cli-daily-to-come", { day: date.toISOString().slice(0, 10) }));
}

/** If there is no such save, start-up's `notes` may say why: it has just completed that game's finish. */
function openSave(words: Words, tree: DataTree, name: string, notes: readonly Value[]): Resumed {
  try {
    return orThrow(Session.resume(tree, findSave(tree, name)));
  } catch (error) {
    stderr.lines(notes.map((note) => printable(words.tell(note))));
    throw error;
  }
}

/** What plain text says of a save, where the full screen would ask. */
function plainNotes({ session, notices }: Resumed, name: string): Value[] {
  const opponent = opponentOf(session.game.timeline.start);
  if (opponent === "peer") throw new WrongArguments(message("cli-load-peer", { save: name }));
  return [...notices, ...(opponent === "bot" ? [message("cli-load-bot")] : [])];
}

/** The computer plays a copy, which leaves a save as it is. It shows the game's future, though, as a hint does. */
function autoplayedCopy(tree: DataTree, { timeline, identity }: Game, isSaved: boolean, notes: Value[]): Session {
  if (isSaved) mark(tree, identity.id);
  if (isSaved) notes.push(message("cli-autoplay-save"));
  else if (earns(identity) && dailyOf(timeline.start)) notes.push(message("cli-autoplay-daily"));
  return new Session(tree, Game.branch(timeline, { autoplayed: true }));
}

/** Plays what `deal` makes, or without one the save that `--load` names: full-screen on a terminal, else as plain text. */
export async function runFromArguments(
  tree: DataTree,
  args: Arguments,
  autoplay: PlayerName | null,
  deal: RunDealer | null,
  notes: Value[],
): Promise<number> {
  const { options, words } = args;
  const recordFile = options.record === undefined ? null : new RecordFile(words, options.record);
  await using autopilot = autoplay && (await hirePlayer(autoplay, args, { fullScreen: false }));
  notes.push(...prepareTree(tree));

  const dealt = deal?.();
  const resumed = dealt ? null : openSave(words, tree, options.load!, notes);
  const isPlain = options.plain || autoplay || !hasTerminal();
  if (isPlain && resumed) notes.push(...plainNotes(resumed, options.load!));
  if (isPlain && resumed?.outdated && !autoplay) notes.push(message("cli-load-outdated"));
  const own = resumed?.session ?? new Session(tree, dealt!);
  const session = autoplay ? autoplayedCopy(tree, own.game, resumed !== null, notes) : own;
  const { game } = session;
  const daily = !autoplay && dailyOf(game.timeline.start);
  const first = daily && unfinishedAttempt(tree, daily);
  if (first && first !== game.identity.id) notes.push(message("cli-daily-unfinished"));
  const catchUp = (): void => recordFile?.update(game);
  try {
    if (isPlain) {
      await playPlain(words, tree, session, autopilot?.playerFor(game.seed) ?? null, notes, catchUp);
    } else {
      const [{ onFullScreen }, { resume }] = await Promise.all([
        import("./full-screen.ts"),
        import("../ui/menus/records.ts"),
      ]);
      game.watchers.push(catchUp);
      await onFullScreen(words, tree, false, notes, (app) =>
        resume(app, resumed ?? { session, outdated: false, notices: [] }),
      );
    }
  } finally {
    catchUp();
  }
  return session.trouble || recordFile?.failed ? Exit.Failed : Exit.Done;
}
