import { defaultDeck } from "../content/decks.ts";
import { Game } from "../game/game.ts";
import { findDecks } from "../session/decks.ts";
import { openDuel, opponentName } from "../session/open-duel.ts";
import { Session } from "../session/session.ts";
import { prepareTree } from "../session/start-up.ts";
import { hasTerminal } from "../ui/terminal/terminal.ts";
import { type Arguments, allowOnly, Exit, type OptionName, oneOf, seedOption } from "./arguments.ts";
import { nameOption } from "./environment.ts";
import { treeWithPacks } from "./pack-option.ts";
import { playPlain } from "./plain-session.ts";
import { hirePlayer, isBot, playerOption } from "./player-option.ts";
import { RecordFile } from "./record-option.ts";

const OPTIONS: readonly OptionName[] = [
  "opponent",
  "seat",
  "tides",
  "classic-start",
  "seed",
  "name",
  "autoplay",
  "record",
  "move-time",
  "bonus",
  "pack",
];

/** `tidefall duel [DECK [DECK2]]`: full-screen on a terminal, else plain text. */
export async function duelCommand(args: Arguments): Promise<number> {
  allowOnly("duel", args, OPTIONS, 2);
  const { operands, options, words } = args;
  const tree = treeWithPacks(options);
  const name = nameOption(tree, options);
  const opponent = options.opponent === undefined ? null : playerOption("--opponent", options.opponent);
  const autoplay = options.autoplay === undefined ? null : playerOption("--autoplay", options.autoplay);
  const seat = oneOf("--seat", options.seat ?? "1", ["1", "2"]) === "1" ? 0 : 1;
  const seed = seedOption(options);
  const rules = options.tides ? "tides" : "classic";
  const recordFile = options.record === undefined ? null : new RecordFile(words, options.record);
  const [mine = defaultDeck(tree.inPlay, rules), theirs = mine] = findDecks(tree, operands);

  const fullScreen = !options.plain && !autoplay && hasTerminal();
  await using rival = opponent && (await hirePlayer(opponent, args, { fullScreen }));
  await using autopilot = autoplay && (await hirePlayer(autoplay, args, { fullScreen }));
  const notes = prepareTree(tree);
  const setup = openDuel(tree.content, {
    decks: [mine, theirs],
    names: [name, opponentName(name, rival ? rival.name : `Player ${2 - seat}`)],
    seat,
    opponent: opponent && (isBot(opponent) ? "bot" : opponent),
    rules,
    start: options["classic-start"] ? "classic" : "fair",
    seed,
  });
  const game = Game.begin(setup, { autoplayed: autoplay !== null });
  const session = new Session(tree, game);
  const catchUp = (): void => recordFile?.update(game);
  try {
    if (fullScreen) {
      const [{ onFullScreen }, { playSession }] = await Promise.all([
        import("./full-screen.ts"),
        import("../ui/menus/play-session.ts"),
      ]);
      game.watchers.push(catchUp);
      await onFullScreen(words, tree, false, notes, (app) => playSession(app, session, rival));
    } else
      await playPlain(words, tree, session, autopilot?.playerFor(seed) ?? null, notes, catchUp, rival?.playerFor(seed));
  } finally {
    catchUp();
  }
  return session.trouble || recordFile?.failed ? Exit.Failed : Exit.Done;
}
