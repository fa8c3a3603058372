import { LEVELS } from "../ai/levels.ts";
import { orThrow } from "../base/result.ts";
import { isPlayerName, LONGEST_PLAYER_NAME, printable } from "../base/text.ts";
import { dailyPlan } from "../content/destinations.ts";
import { sceneryNote } from "../content/map.ts";
import { computerPlayer } from "../game/computer.ts";
import { Game } from "../game/game.ts";
import { prepareTree } from "../session/finish.ts";
import { beginRun, embark } from "../session/new-run.ts";
import { type Resumed, Session } from "../session/session.ts";
import { findDestination } from "../store/maps.ts";
import { playingProfile } from "../store/profile-file.ts";
import { findSave } from "../store/records.ts";
import { readSettings } from "../store/settings-file.ts";
import type { DataTree } from "../store/tree.ts";
import { hasTerminal } from "../ui/terminal/terminal.ts";
import { stderr } from "../ui/text/streams/output.ts";
import {
  type Arguments,
  allowOnly,
  Exit,
  namedIn,
  type Options,
  oneOf,
  seedOption,
  WrongArguments,
} from "./arguments.ts";
import { treeOption } from "./environment.ts";
import { playPlain } from "./plain-session.ts";
import { RecordFile } from "./record-option.ts";

const DAILY = "daily";

/** Checks the options of a new run. The run is made later, from the profile as start-up leaves it. */
function planRun(tree: DataTree, options: Options, notes: string[]): () => Game {
  const { heroes, difficulties, defaultDifficulty } = tree.content.catalogue;
  const name = options.name ?? readSettings(tree).settings.name;
  if (!isPlayerName(name))
    throw new WrongArguments(`--name must have 1 to ${LONGEST_PLAYER_NAME} characters, and no control characters.`);
  if (options.map?.toLowerCase() === DAILY) {
    allowOnly("the daily expedition", { operands: [], options }, ["map", "name", "autoplay", "record"], 0);
    return () => beginRun(tree.content, dailyPlan(tree.content, new Date(), name));
  }
  const plan = {
    name,
    seed: seedOption(options),
    hero: namedIn("--hero", options.hero, heroes) ?? heroes[0]!,
    difficulty: namedIn("--difficulty", options.difficulty, difficulties) ?? defaultDifficulty,
    destination: findDestination(tree, options.map!, [DAILY]),
  };
  const scenery = plan.destination.origin === "own" && sceneryNote(plan.destination.grid);
  if (scenery) notes.push(scenery);
  return () => embark(tree.content, playingProfile(tree), plan);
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

/** `tidefall play`: full-screen on a terminal, else plain text. */
export async function playCommand(args: Arguments): Promise<number> {
  const { options } = args;
  const tree = treeOption(options);
  if (options.load !== undefined) allowOnly("play --load", args, ["load", "autoplay", "record"], 0);
  else if (options.map !== undefined)
    allowOnly("play", args, ["map", "seed", "name", "hero", "difficulty", "autoplay", "record"], 0);
  else
    throw new WrongArguments(
      `play needs --map or --load. The first stage is "${tree.content.catalogue.stages[0]!.name}".`,
    );
  const autoplay = options.autoplay === undefined ? null : oneOf("--autoplay", options.autoplay, LEVELS);
  const recordFile = options.record === undefined ? null : new RecordFile(options.record);
  const notes: string[] = [];
  const newGame = options.load === undefined ? planRun(tree, options, notes) : null;
  notes.push(...prepareTree(tree));

  const resumed = newGame ? null : openSave(tree, options.load!, notes);
  const own = resumed?.session ?? new Session(tree, newGame!());
  // The computer plays a copy, so that a save which still earns is there afterwards.
  const session = autoplay ? new Session(tree, Game.branch(own.game.timeline, { autoplayed: true })) : own;
  const { game } = session;
  if (game.identity.practice)
    notes.push("This stage or hero is still locked, so the run is practice and earns nothing.");
  const catchUp = (): void => recordFile?.update(game);
  try {
    if (options.plain || autoplay || !hasTerminal()) {
      const outdated = resumed?.outdated
        ? [
            "This game has gone further since that save. Going on marks it assisted, in all its saves: no score and no reward.",
          ]
        : [];
      await playPlain(
        tree,
        session,
        autoplay && computerPlayer(game.seed, autoplay),
        [...notes, ...(resumed?.notices ?? []), ...outdated],
        catchUp,
      );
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
