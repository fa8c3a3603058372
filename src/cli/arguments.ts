import { parseArgs } from "node:util";
import type { Value } from "../base/message.ts";
import { list, message } from "../base/message.ts";
import { freshSeed, MAX_SEED } from "../base/random.ts";
import { Trouble } from "../base/result.ts";
import { suggesting } from "../base/suggest.ts";
import { quoted } from "../base/text.ts";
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
  language: TEXT,
  help: { ...FLAG, short: "h" },
  version: { ...FLAG, short: "v" },
  seed: TEXT,
  bonus: FLAG,
  opponent: TEXT,
  record: TEXT,
  replay: TEXT,
  as: TEXT,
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
  code: TEXT,
  depth: TEXT,
  islands: TEXT,
  lessons: FLAG,
  solve: FLAG,
  seat: TEXT,
  "classic-start": FLAG,
  from: TEXT,
  against: TEXT,
  deck: TEXT,
  "move-time": TEXT,
  bind: TEXT,
  address: TEXT,
  port: TEXT,
  pack: { ...TEXT, multiple: true },
} as const;

export type OptionName = keyof typeof OPTIONS;
export type Options = {
  readonly [Name in OptionName]?: (typeof OPTIONS)[Name] extends { multiple: true }
    ? readonly string[]
    : (typeof OPTIONS)[Name] extends typeof TEXT
      ? string
      : true;
};

export interface Arguments {
  /** What follows the command's own word. */
  readonly operands: readonly string[];
  readonly options: Options;
  readonly words: Words;
}

const EVERYWHERE: readonly OptionName[] = ["data-dir", "plain", "language", "help", "version"];

type Token = NonNullable<ReturnType<typeof parseArgs>["tokens"]>[number];

function mistakeIn(token: Token, args: readonly string[]): Value[] {
  if (token.kind !== "option") return [];
  const { name, rawName: option, value, inlineValue, index } = token;
  if (!Object.hasOwn(OPTIONS, name)) {
    const typed = args[index]!.split("=")[0]!;
    const known = Object.keys(OPTIONS).map((one) => `--${one}`);
    return [suggesting(message("cli-unknown-option", { typed: quoted(typed) }), typed, known)];
  }
  if (OPTIONS[name as OptionName].type === "boolean")
    return inlineValue ? [message("cli-takes-no-value", { option })] : [];
  return !value || (!inlineValue && value.startsWith("--")) ? [message("cli-needs-value", { option })] : [];
}

/**
 * Takes `--name value` and `--name=value`. After `--`, everything is an operand. A `mistake` is returned beside the
 * arguments, whose words it is to be told in.
 */
export function parseArguments(args: readonly string[]): [args: Arguments, mistake: Value | undefined] {
  // Not strict, so that the messages are ours.
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const [mistake] = tokens.flatMap((token) => mistakeIn(token, args));
  return [{ operands: positionals, options: values as Options, words: ENGLISH }, mistake];
}

/** Refuses what `command` has no use for, so that nothing typed is silently ignored. */
export function allowOnly(
  command: Value,
  args: Omit<Arguments, "words">,
  names: readonly OptionName[],
  mostOperands: number,
): void {
  const allowed: readonly string[] = [...names, ...EVERYWHERE];
  const stray = Object.keys(args.options).find((name) => !allowed.includes(name));
  if (stray) throw new WrongArguments(message("cli-stray-option", { option: `--${stray}`, command }));
  const extra = args.operands[mostOperands];
  if (extra !== undefined) throw new WrongArguments(message("cli-extra-argument", { typed: quoted(extra), command }));
}

export function wholeNumber(option: string, value: string, least: number, most: number): number {
  const number = parseNumber(value, least, most);
  if (number !== null) return number;
  throw new WrongArguments(message("cli-whole-number", { option, least, most, typed: quoted(value) }));
}

/** `--seed`, else a random seed. */
export function seedOption(options: Options): number {
  return options.seed === undefined ? freshSeed() : wholeNumber("--seed", options.seed, 0, MAX_SEED);
}

/** The choice that `value` names, whatever its letter case. */
export function oneOf<T extends string>(option: Value, value: string, choices: readonly T[]): T {
  const match = choices.find((choice) => choice.toLowerCase() === value.toLowerCase());
  if (match !== undefined) return match;
  const allowed = message("cli-one-of", { option, choices: list(choices, "or"), typed: quoted(value) });
  throw new WrongArguments(suggesting(allowed, value, choices));
}

/** The item whose name an option gives, if the option was given. */
export function namedIn<T extends { readonly name: string }>(
  option: Value,
  value: string | undefined,
  items: readonly T[],
): T | undefined {
  const names = items.map(({ name }) => name);
  return value === undefined ? undefined : items[names.indexOf(oneOf(option, value, names))];
}
