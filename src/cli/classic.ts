import { existsSync } from "node:fs";
import { basename } from "node:path";
import { LEVELS } from "../ai/levels.ts";
import { holdsCode } from "../base/code-word.ts";
import { message } from "../base/message.ts";
import { MAX_SEED } from "../base/random.ts";
import { InvalidInput, ok, type Result } from "../base/result.ts";
import { DECK_BYTES, parseDeck } from "../content/deck.ts";
import type { NamedDeck } from "../content/decks.ts";
import { Game } from "../game/game.ts";
import { playGame } from "../game/loop.ts";
import { COMPUTER_NAME } from "../game/stored-names.ts";
import { duelSetup } from "../session/new-duel.ts";
import { readWith } from "../store/disk/read.ts";
import { askName, ClassicPlayer } from "../ui/text/classic/dialogue.ts";
import { LineReader } from "../ui/text/streams/line-reader.ts";
import { stderr, stdout } from "../ui/text/streams/output.ts";
import { type Arguments, allowOnly, Exit, type Options, oneOf, seedOption, wholeNumber } from "./arguments.ts";

function classicSeed(options: Options): number {
  const variable = process.env.RAND_SEED;
  return options.seed === undefined && variable ? wholeNumber("RAND_SEED", variable, 0, MAX_SEED) : seedOption(options);
}

/** Only a deck that is no file costs the time to load the list of decks. */
async function readDeck(path: string, options: Options): Promise<Result<NamedDeck>> {
  const bonus = options.bonus ?? false;
  const name = basename(path, ".json");
  if (existsSync(path)) {
    const deck = readWith(path, DECK_BYTES, (text, file) => parseDeck(text, file, bonus));
    return deck.ok ? ok({ name, deck: deck.value }) : deck;
  }
  const [{ findCourseDeck }, { treeOption }] = await Promise.all([
    import("../session/decks.ts"),
    import("./environment.ts"),
  ]);
  const found = findCourseDeck(treeOption(options), path, bonus);
  return found.ok && !holdsCode("deck", path) ? ok({ ...found.value, name }) : found;
}

/** `tidefall DECK.json`. The opponents and the record writer are loaded only when they are asked for. */
export async function classicCommand(args: Arguments): Promise<number> {
  allowOnly(message("cli-for-classic-duel"), args, ["seed", "bonus", "opponent", "record"], 1);
  const { options } = args;
  const path = args.operands[0]!;
  const seed = classicSeed(options);
  const opponent = options.opponent === undefined ? null : oneOf("--opponent", options.opponent, LEVELS);
  const recordFile = options.record
    ? new (await import("./record-option.ts")).RecordFile(args.words, options.record)
    : null;
  const computer = opponent && (await import("../game/computer.ts"));

  const found = await readDeck(path, options);
  if (!found.ok) {
    stdout.line("[ERROR] Invalid config file!");
    throw new InvalidInput(found.error);
  }

  let game: Game | undefined;
  const catchUp = (): void => {
    if (game) recordFile?.update(game);
    stderr.flush();
    stdout.flush();
  };
  const input = new LineReader(0, catchUp);
  const first = await askName(1, input, stdout);
  const second = first === null ? null : opponent ? COMPUTER_NAME : await askName(2, input, stdout);
  if (first === null || second === null) return Exit.Done;

  const { name: title, deck } = found.value;
  game = Game.begin(duelSetup({ deck, title, names: [first, second], opponent, start: "classic", seed }));
  const person = new ClassicPlayer(input, stdout);
  try {
    person.report(game.timeline.prelude, game.view(0));
    await playGame(game, computer ? computer.withComputer(game, person) : [person, person]);
  } finally {
    catchUp();
  }
  return recordFile?.failed ? Exit.Failed : Exit.Done;
}
