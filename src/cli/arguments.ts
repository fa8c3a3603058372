import { parseArgs } from "node:util";
import { freshSeed, MAX_SEED } from "../base/random.ts";
import { Trouble } from "../base/result.ts";
import { englishSuggestion } from "../base/suggest.ts";
import { listed, quoted } from "../base/text.ts";
import { ENGLISH, type Words } from "../base/words.ts";
import { parseNumber } from "../duel/notation.ts";

export const Exit = { Done: 0, Failed: 1, InvalidFile: 253, WrongArguments: 254 } as const;

/** Thrown for a command line that makes no sense. */
export class WrongArguments extends Trouble {}

const TEXT = { type: "string" } as const;
const FLAG = { type: "boolean" } as const;

const OPTIONS = {
  "data-dir": TEXT,
  plain: FLAG,
  help: { ...FLAG, short: "h" },
  version: { ...FLAG, short: "v" },
  seed: TEXT,
  bonus: FLAG,
  opponent: TEXT,
  record: TEXT,
  replay: TEXT,
  delay: TEXT,
  json: FLAG,
  map: TEXT,
  name: TEXT,
  hero: TEXT,
  difficulty: TEXT,
  autoplay: TEXT,
  load: TEXT,
  agents: TEXT,
  games: TEXT,
  threads: TEXT,
  "even-start": FLAG,
  yes: FLAG,
  tides: FLAG,
  voyage: FLAG,
  daily: FLAG,
  depth: TEXT,
  islands: TEXT,
  lessons: FLAG,
  seat: TEXT,
  "classic-start": FLAG,
  from: TEXT,
  against: TEXT,
  "move-time": TEXT,
  bind: TEXT,
  address: TEXT,
  port: TEXT,
} as const;

export type OptionName = keyof typeof OPTIONS;
export type Options = {
  readonly [Name in OptionName]?: (typeof OPTIONS)[Name] extends typeof TEXT ? string : true;
};

export interface Arguments {
  /** What follows the command's own word. */
  readonly operands: readonly string[];
  readonly options: Options;
  readonly words: Words;
}

const EVERYWHERE: readonly OptionName[] = ["data-dir", "plain", "help", "version"];

/** Takes `--name value` and `--name=value`. After `--`, everything is an operand. */
export function parseArguments(args: readonly string[]): Arguments {
  // Not strict, so that the messages are ours.
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue, index } = token;
    if (!Object.hasOwn(OPTIONS, name)) {
      const typed = args[index]!.split("=")[0]!;
      const known = Object.keys(OPTIONS).map((option) => `--${option}`);
      throw new WrongArguments(`Unknown option ${quoted(typed)}.${englishSuggestion(typed, known)}`);
    }
    if (OPTIONS[name as OptionName].type === "boolean") {
      if (inlineValue) throw new WrongArguments(`${rawName} takes no value.`);
    } else if (!value || (!inlineValue && value.startsWith("--")))
      throw new WrongArguments(`${rawName} needs a value.`);
  }
  return { operands: positionals, options: values as Options, words: ENGLISH };
}

/** Refuses what `command` has no use for, so that nothing typed is silently ignored. */
export function allowOnly(
  command: string,
  args: Omit<Arguments, "words">,
  names: readonly OptionName[],
  mostOperands: number,
): void {
  const allowed: readonly string[] = [...names, ...EVERYWHERE];
  const stray = Object.keys(args.options).find((name) => !allowed.includes(name));
  if (stray) throw new WrongArguments(`--${stray} does not go with ${command}.`);
  const extra = args.operands[mostOperands];
  if (extra !== undefined) throw new WrongArguments(`Unexpected argument ${quoted(extra)} for ${command}.`);
}

export function wholeNumber(option: string, value: string, least: number, most: number): number {
  const number = parseNumber(value, least, most);
  if (number !== null) return number;
  throw new WrongArguments(`${option} must be a whole number from ${least} to ${most}, not ${quoted(value)}.`);
}

/** `--seed`, else a random seed. */
export function seedOption(options: Options): number {
  return options.seed === undefined ? freshSeed() : wholeNumber("--seed", options.seed, 0, MAX_SEED);
}

/** The choice that `value` names, whatever its letter case. */
export function oneOf<T extends string>(option: string, value: string, choices: readonly T[]): T {
  const match = choices.find((choice) => choice.toLowerCase() === value.toLowerCase());
  if (match !== undefined) return match;
  const allowed = `${option} must be ${listed(choices, "or")}, not ${quoted(value)}.`;
  throw new WrongArguments(allowed + englishSuggestion(value, choices));
}

/** The item whose name an option gives, if the option was given. */
export function namedIn<T extends { readonly name: string }>(
  option: string,
  value: string | undefined,
  items: readonly T[],
): T | undefined {
  const names = items.map(({ name }) => name);
  return value === undefined ? undefined : items[names.indexOf(oneOf(option, value, names))];
}
