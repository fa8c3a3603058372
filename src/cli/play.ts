import { LEVELS, type Level } from "../ai/levels.ts";
import { describeFault, orThrow } from "../base/result.ts";
import { isPlayerName, LONGEST_PLAYER_NAME, printable } from "../base/text.ts";
import { catalogue } from "../content/catalogue-files.ts";
import { dailyPlan } from "../content/destinations.ts";
import { sceneryNote } from "../content/map.ts";
import { Game } from "../game/game.ts";
import { prepareTree } from "../session/finish.ts";
import { beginRun, embark } from "../session/new-run.ts";
import { type Resumed, Session } from "../session/session.ts";
import { findDestination } from "../store/maps.ts";
import { playingProfile, readProfile } from "../store/profile-file.ts";
import { findSave } from "../store/records.ts";
import { readSettings } from "../store/settings-file.ts";
import { type DataTree, findTree } from "../store/tree.ts";
import { hasTerminal } from "../ui/terminal/terminal.ts";
import { PlainGame } from "../ui/text/plain/plain-player.ts";
import { LineReader } from "../ui/text/streams/line-reader.ts";
import { stderr, stdout } from "../ui/text/streams/output.ts";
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
import { RecordFile } from "./record-option.ts";

const DAILY = "daily";

/** Checks the options of a new run. The run is made later, from the profile as start-up leaves it. */
function planRun(tree: DataTree, options: Options, notes: string[]): () => Game {
  const { heroes, difficulties, defaultDifficulty } = catalogue();
  const name = options.name ?? readSettings(tree).settings.name;
  if (!isPlayerName(name))
    throw new WrongArguments(`--name must have 1 to ${LONGEST_PLAYER_NAME} characters, and no control characters.`);
  if (options.map?.toLowerCase() === DAILY) {
    allowOnly("the daily expedition", { operands: [], options }, ["map", "name", "autoplay", "record"], 0);
    return () => beginRun(dailyPlan(new Date(), name));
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
  return () => embark(playingProfile(tree), plan);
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

function playPlain(
  tree: DataTree,
  session: Session,
  autoplay: Level | null,
  notes: readonly string[],
  catchUp: () => void,
): void {
  const profile = readProfile(tree);
  const repair =
    'Your profile cannot be read, and has been left as it is. "tidefall data repair" restores the last good copy.';
  const faults = [...readSettings(tree).warnings, ...(profile.ok ? [] : profile.error)].map(describeFault);
  stderr.lines([...faults, ...(profile.ok ? [] : [repair]), ...notes].map(printable));
  const flush = (): void => {
    stderr.flush();
    catchUp();
    stdout.flush();
  };
  new PlainGame(tree, session, { input: new LineReader(0, flush), output: stdout, errors: stderr }, autoplay).play();
}

/** `tidefall play`: full-screen on a terminal, else plain text. */
export async function playCommand(args: Arguments): Promise<number> {
  const { options } = args;
  if (options.load !== undefined) allowOnly("play --load", args, ["load", "autoplay", "record"], 0);
  else if (options.map !== undefined)
    allowOnly("play", args, ["map", "seed", "name", "hero", "difficulty", "autoplay", "record"], 0);
  else throw new WrongArguments(`play needs --map or --load. The first stage is "${catalogue().stages[0]!.name}".`);
  const autoplay = options.autoplay === undefined ? null : oneOf("--autoplay", options.autoplay, LEVELS);
  const recordFile = options.record === undefined ? null : new RecordFile(options.record);
  const tree = findTree(options["data-dir"]);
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
      playPlain(tree, session, autoplay, [...notes, ...(resumed?.notices ?? []), ...outdated], catchUp);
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
