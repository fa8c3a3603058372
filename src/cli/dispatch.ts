import { version } from "../../package.json";
import { InvalidInput, reasonOf } from "../base/result.ts";
import { printable } from "../base/text.ts";
import { OutputClosed, stderr, stdout } from "../ui/text/output.ts";
import { type Arguments, Exit, parseArguments, WrongArguments } from "./arguments.ts";

/** Returns the exit code. */
type Command = (args: Arguments) => number | Promise<number>;

// Each command is loaded only when it is asked for, which keeps a classic duel's start-up short.
const COMMANDS = new Map<string, () => Promise<Command>>([
  ["check", async () => (await import("./check.ts")).checkCommand],
  ["scores", async () => (await import("./scores.ts")).scoresCommand],
  ["data", async () => (await import("./data.ts")).dataCommand],
  ["simulate", async () => (await import("./simulate.ts")).simulateCommand],
]);

async function dispatch({ operands, options }: Arguments): Promise<number> {
  if (options.version) {
    stdout.line(`tidefall ${version}`);
    return Exit.Done;
  }
  const named = COMMANDS.get(operands[0] ?? "");
  if (named) return (await named())({ operands: operands.slice(1), options });
  throw new WrongArguments("Name a deck or a command.");
}

function report(error: unknown): number {
  if (error instanceof OutputClosed) return Exit.Done;
  if (error instanceof InvalidInput) {
    stderr.line(error.message);
    return Exit.InvalidFile;
  }
  stderr.line(`tidefall: ${printable(reasonOf(error))}`);
  if (!(error instanceof WrongArguments)) return Exit.Failed;
  stderr.line('Run "tidefall --help" for usage and examples.');
  return Exit.WrongArguments;
}

/** Runs one command line and returns its exit code. No failure leaves here as a stack trace. */
export async function runCommandLine(argv: string[]): Promise<number> {
  let code: number;
  try {
    code = await dispatch(parseArguments(argv));
  } catch (error) {
    code = report(error);
  }
  try {
    stdout.flush();
  } catch (error) {
    code ||= report(error);
  }
  try {
    stderr.flush();
  } catch {
    // With stderr gone there is nowhere left to complain.
  }
  return code;
}
