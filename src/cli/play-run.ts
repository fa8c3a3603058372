// What `play` and `voyage` share: a game from the command line, to its end or until it is left.

import { LEVELS } from "../ai/levels.ts";
import { orThrow } from "../base/result.ts";
import { printable } from "../base/text.ts";
import { ENGLISH } from "../base/words.ts";
import { computerPlayer } from "../game/computer.ts";
import { Game } from "../game/game.ts";
import { earns, opponentOf } from "../game/setup.ts";
import { type Resumed, Session } from "../session/session.ts";
import { prepareTree } from "../session/start-up.ts";
import { dailyOf, mark, unfinishedAttempt } from "../store/history.ts";
import { findSave } from "../store/records.ts";
import type { DataTree } from "../store/tree.ts";
import { hasTerminal } from "../ui/terminal/terminal.ts";
import { stderr } from "../ui/text/streams/output.ts";
import { Exit, type Options, oneOf, WrongArguments } from "./arguments.ts";
import { playPlain } from "./plain-session.ts";
import { RecordFile } from "./record-option.ts";

/** Makes a run whose options have been checked, from the profile as start-up leaves it. */
export type RunDealer = () => Game;

/** A daily cannot be scouted before its day. */
export function pastOrToday(date: Date): void {
  if (date.getTime() > Date.now())
    throw new WrongArguments(`The daily of ${date.toISOString().slice(0, 10)} is yet to come.`);
}

/** If there is no such save, start-up's `notes` may say why: it has just completed that game's finish. */
function openSave(tree: DataTree, name: string, notes: readonly string[]): Resumed {
  try {
    return orThrow(Session.resume(tree, findSave(tree, name)));
  } catch (error) {
    stderr.lines(notes.map(printable));
    throw error;
  }
}

/** What plain text says of a save, where the full screen would ask. */
function plainNotes({ session, notices }: Resumed, name: string): string[] {
  const opponent = opponentOf(session.game.timeline.start);
  if (opponent === "peer")
    throw new WrongArguments(`That duel is against a friend. To go on: tidefall host --load ${name}`);
  return [
    ...notices.map((note) => ENGLISH.tell(note)),
    ...(opponent === "bot" ? ["The computer takes the bot's seat, as a save cannot start a program."] : []),
  ];
}

const OUTDATED =
  "This game has gone further since that save, or had help. Going on marks it assisted, in all its saves.";

/** The computer plays a copy, which leaves a save as it is. It shows the game's future, though, as a hint does. */
function autoplayedCopy(tree: DataTree, { timeline, identity }: Game, isSaved: boolean, notes: string[]): Session {
  if (isSaved) mark(tree, identity.id);
  if (isSaved) notes.push("This shows the game's future, so its saves are marked assisted.");
  else if (earns(identity) && dailyOf(timeline.start))
    notes.push("This shows the daily's future, so any attempt of yours at it is assisted.");
  return new Session(tree, Game.branch(timeline, { autoplayed: true }));
}

/** Plays what `deal` makes, or without one the save that `--load` names: full-screen on a terminal, else as plain text. */
export async function runFromArguments(
  tree: DataTree,
  options: Options,
  deal: RunDealer | null,
  notes: string[],
): Promise<number> {
  const autoplay = options.autoplay === undefined ? null : oneOf("--autoplay", options.autoplay, LEVELS);
  const recordFile = options.record === undefined ? null : new RecordFile(options.record);
  notes.push(...prepareTree(tree).map((note) => ENGLISH.tell(note)));

  const dealt = deal?.();
  const resumed = dealt ? null : openSave(tree, options.load!, notes);
  const isPlain = options.plain || autoplay || !hasTerminal();
  if (isPlain && resumed) notes.push(...plainNotes(resumed, options.load!));
  if (isPlain && resumed?.outdated && !autoplay) notes.push(OUTDATED);
  const own = resumed?.session ?? new Session(tree, dealt!);
  const session = autoplay ? autoplayedCopy(tree, own.game, resumed !== null, notes) : own;
  const { game } = session;
  const daily = !autoplay && dailyOf(game.timeline.start);
  const first = daily && unfinishedAttempt(tree, daily);
  if (first && first !== game.identity.id)
    notes.push("Your first attempt at this daily is unfinished. A move in this one marks it assisted.");
  const catchUp = (): void => recordFile?.update(game);
  try {
    if (isPlain) {
      const autopilot = autoplay && computerPlayer(game.seed, autoplay);
      await playPlain(tree, session, autopilot, notes, catchUp);
    } else {
      const [{ onFullScreen }, { resume }] = await Promise.all([
        import("./full-screen.ts"),
        import("../ui/menus/records.ts"),
      ]);
      game.watchers.push(catchUp);
      await onFullScreen(tree, false, notes, (app) =>
        resume(app, resumed ?? { session, outdated: false, notices: [] }),
      );
    }
  } finally {
    catchUp();
  }
  return session.trouble || recordFile?.failed ? Exit.Failed : Exit.Done;
}
