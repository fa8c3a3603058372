import { existsSync } from "node:fs";
import { version } from "../../package.json";
import { message } from "../base/message.ts";
import { InvalidInput, reasonOf } from "../base/result.ts";
import { closest, suggesting, UnknownName } from "../base/suggest.ts";
import { printable, quoted } from "../base/text.ts";
import type { Words } from "../base/words.ts";
import { OutputClosed, stderr, stdout } from "../ui/text/streams/output.ts";
import { type Arguments, Exit, type Options, parseArguments, WrongArguments } from "./arguments.ts";

/** Returns the exit code. */
type Command = (args: Arguments) => number | Promise<number>;

// Each command is loaded only when it is asked for, which keeps a classic duel's start-up short.
const NAMED = new Map<string, (options: Options) => Promise<Command>>([
  ["play", async () => (await import("./play.ts")).playCommand],
  ["duel", async () => (await import("./duel.ts")).duelCommand],
  ["deck", async () => (await import("./deck.ts")).deckCommand],
  ["pack", async () => (await import("./pack.ts")).packCommand],
  ["voyage", async () => (await import("./voyage.ts")).voyageCommand],
  ["puzzle", async () => (await import("./puzzle.ts")).puzzleCommand],
  ["bot", async () => (await import("./bot.ts")).botCommand],
  ["tournament", async () => (await import("./tournament.ts")).tournamentCommand],
  ["host", async () => (await import("./host-join.ts")).hostCommand],
  ["join", async () => (await import("./host-join.ts")).joinCommand],
  ["review", async () => (await import("./review.ts")).reviewCommand],
  ["check", async () => (await import("./check.ts")).checkCommand],
  ["scores", async () => (await import("./scores-command.ts")).scoresCommand],
  ["history", async () => (await import("./history.ts")).historyCommand],
  ["data", async () => (await import("./data.ts")).dataCommand],
  [
    "simulate",
    async ({ map, voyage }) => {
      if (voyage) return (await import("./simulate-voyage.ts")).simulateVoyageCommand;
      return map === undefined
        ? (await import("./simulate.ts")).simulateCommand
        : (await import("./simulate-map.ts")).simulateMapCommand;
    },
  ],
]);

/** A first word that is no command is a deck. One that names no file may be a slip of the finger, or a guess. */
async function classicDuel(word: string, args: Arguments): Promise<number> {
  const isBare = !/[./\\]/.test(word) && !existsSync(word);
  const commands = [...NAMED.keys(), "help"];
  if (isBare && closest(word, commands))
    throw new WrongArguments(suggesting(message("cli-unknown-command", { typed: quoted(word) }), word, commands));
  try {
    return await (await import("./classic.ts")).classicCommand(args);
  } catch (error) {
    if (!isBare || !(error instanceof InvalidInput)) throw error;
    throw (await import("./unknown-word.ts")).withCommandAdvice(error, word, commands, args.options);
  }
}

async function dispatch(args: Arguments): Promise<number> {
  const { operands, options } = args;
  const [first] = operands;
  if (options.help || options.version || first === "help") {
    stdout.lines(options.version ? [`tidefall ${version}`] : (await import("./help.ts")).helpLines(args.words));
    return Exit.Done;
  }
  const named = NAMED.get(first ?? "");
  // The binary starts with a reluctant JIT (see build.ts), which suits a classic duel between people, and a first menu.
  if (named || options.opponent) Bun.unsafe.setJITPolicy(1);
  if (named) return (await named(options))({ ...args, operands: operands.slice(1) });
  if (options.replay !== undefined) return (await import("./replay.ts")).replayCommand(args);
  if (first === undefined) return (await import("./full-screen.ts")).menusCommand(args);
  return classicDuel(first, args);
}

function report(words: Words, error: unknown): number {
  if (error instanceof OutputClosed) return Exit.Done;
  if (error instanceof InvalidInput) {
    stderr.line(words.tell(error.told));
    return Exit.InvalidFile;
  }
  stderr.line(`tidefall: ${printable(words.tell(reasonOf(error)))}`);
  if (error instanceof UnknownName) return Exit.WrongArguments;
  if (!(error instanceof WrongArguments)) return Exit.Failed;
  stderr.line(words.say("cli-see-help"));
  return Exit.WrongArguments;
}

/** A script is answered in English unless it asks otherwise, and so is a classic duel, whose protocol is fixed. */
function mayBeTranslated({ operands: [first], options }: Arguments): boolean {
  const isClassic = first !== undefined && first !== "help" && !NAMED.has(first);
  return options.language !== undefined || (process.stdout.isTTY && !isClassic && !options.version);
}

/** Runs one command line and returns its exit code. No failure leaves here as a stack trace. */
export async function runCommandLine(argv: string[]): Promise<number> {
  let [args, mistake] = parseArguments(argv);
  let code: number;
  try {
    if (typeof args.options.language !== "boolean" && mayBeTranslated(args))
      args = { ...args, words: await (await import("./language-option.ts")).languageOption(args) };
    code = mistake ? report(args.words, new WrongArguments(mistake)) : await dispatch(args);
  } catch (error) {
    code = report(args.words, error);
  }
  try {
    stdout.flush();
  } catch (error) {
    code ||= report(args.words, error);
  }
  try {
    stderr.flush();
  } catch {
    // With stderr gone there is nowhere left to complain.
  }
  return code;
}
